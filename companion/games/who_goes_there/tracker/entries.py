"""The tracker's log entries. Everyone reads them all."""

from enum import StrEnum

from companion.engine.log import Entry
from companion.engine.text import Text, Words, names
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there.data import TRACKS, Track


class StrikeCause(StrEnum):
    COLD = "cold"
    CRITICAL = "critical"


class Moved(Entry, tag="moved"):
    who: int
    outside: bool
    with_key: bool

    def words(self) -> Text:
        who = names(self.who)
        if self.with_key and self.outside:
            return _("%(who)s goes outside, with a key.", who=who)
        if self.with_key:
            return _("%(who)s goes inside, with a key.", who=who)
        if self.outside:
            return _("%(who)s goes outside.", who=who)
        return _("%(who)s goes inside.", who=who)


class Counted(Entry, tag="counted"):
    """`who` is None for one of the camp's tracks."""

    who: int | None
    track: Track
    before: int
    after: int

    def words(self) -> Text:
        change = _(
            "%(track)s from %(before)s to %(after)s.",
            track=TRACKS[self.track],
            before=self.before,
            after=self.after,
        )
        if self.who is None:
            return change
        return _("%(who)s: %(change)s", who=names(self.who), change=change)


class CardioSet(Entry, tag="cardio-set"):
    who: int
    unlocked: bool

    def words(self) -> Text:
        if self.unlocked:
            return _("%(who)s unlocks Cardio, and gains a Stamina.", who=names(self.who))
        return _("Correction: %(who)s has no Cardio, nor its Stamina.", who=names(self.who))


class AgilitySet(Entry, tag="agility-set"):
    who: int
    unlocked: bool

    def words(self) -> Text:
        if self.unlocked:
            return _("%(who)s unlocks Agility, and gains an Action cube.", who=names(self.who))
        return _("Correction: %(who)s has no Agility, nor its Action cube.", who=names(self.who))


class TurnEnded(Entry, tag="turn-ended"):
    who: int

    def words(self) -> Text:
        return _("%(who)s’s turn ends.", who=names(self.who))


class TurnCorrected(Entry, tag="turn-corrected"):
    who: int

    def words(self) -> Text:
        return _("Correction: it is %(who)s’s turn.", who=names(self.who))


class Chilled(Entry, tag="chilled"):
    who: int
    before: int
    after: int

    def words(self) -> Text:
        return _(
            "Temperature Drop: %(who)s goes from %(before)s Stamina to %(after)s.",
            who=names(self.who),
            before=self.before,
            after=self.after,
        )


class Hurt(Entry, tag="hurt"):
    who: int
    cause: StrikeCause

    def words(self) -> Text:
        who = names(self.who)
        if self.cause is StrikeCause.COLD:
            return _("Temperature Drop: %(who)s has no Stamina, and takes a Strike.", who=who)
        return _("%(who)s takes a Strike for an unhealed Critical Strike.", who=who)


class Fed(Entry, tag="fed"):
    who: tuple[int, ...]

    def words(self) -> Text:
        return _("One Stamina for eating: %(who)s.", who=names(*self.who))


class KnockedOut(Entry, tag="knocked-out"):
    who: int

    def words(self) -> Text:
        return _("%(who)s falls unconscious.", who=names(self.who))


class CameRound(Entry, tag="came-round"):
    who: int

    def words(self) -> Text:
        return _("%(who)s is conscious again.", who=names(self.who))


class TurnSkipped(Entry, tag="turn-skipped"):
    who: int
    frostbite: int

    def words(self) -> Text:
        return _(
            "%(who)s misses a turn, and Frostbite rises to %(frostbite)s.",
            who=names(self.who),
            frostbite=self.frostbite,
        )


class BoilerExploded(Entry, tag="boiler-exploded"):
    inside: tuple[int, ...]

    def words(self) -> Text:
        return _("The Boiler explodes! A Strike for %(who)s.", who=_anyone(self.inside))


class DoorBroke(Entry, tag="door-broke"):
    inside: tuple[int, ...]

    def words(self) -> Text:
        return _("The Door breaks! That leaves %(who)s vulnerable.", who=_anyone(self.inside))


class BonfireLit(Entry, tag="bonfire-lit"):
    inside: tuple[int, ...]

    def words(self) -> Text:
        return _(
            "The Bonfire is lit: two Stamina more and a Frostbite less for %(who)s.",
            who=_anyone(self.inside),
        )


class LockdownSet(Entry, tag="lockdown-set"):
    locked: bool

    def words(self) -> Text:
        return _("The camp is in Lockdown.") if self.locked else _("The Lockdown ends.")


class LimitsSet(Entry, tag="limits-set"):
    waived: bool

    def words(self) -> Text:
        if self.waived:
            return _("A card makes an exception, so the tracker’s limits are waived.")
        return _("The tracker’s limits apply again.")


def _anyone(seats: tuple[int, ...]) -> Words:
    return names(*seats) if seats else _("nobody")


TRACKER_ENTRIES = tuple(kind for kind in Entry.__subclasses__() if kind.__module__ == __name__)
