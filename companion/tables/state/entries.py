"""What the log says about the table itself: proposals, seats, screens and the clock."""

from collections.abc import Sequence
from typing import Literal

from companion.engine import saves
from companion.engine.game import AnyGame
from companion.engine.log import Entry, actor
from companion.engine.text import Text, Words, commas, names
from companion.engine.text import gettext_noop as _

Warrant = Literal["player", "table", "code"]
"""What allowed a change to a seat: its own player, the others, or a restored screen's code."""

Party = int | Literal["screen", "staff", "device"]
"""Who proposes or agrees: a seat, a shared screen, an event's staff, or a device with no seat."""

Cause = Literal["asleep", "stopped", "disk", "restored", "offline"]
"""Why nobody could play for a while."""


class Agreed(Entry, tag="agreed"):
    by: Party
    agreed: tuple[Party, ...]
    what: Text

    def words(self) -> Text:
        return _(
            "Proposed by %(by)s, and agreed by %(agreed)s: %(what)s",
            by=listed([self.by]),
            agreed=listed(self.agreed),
            what=self.what,
        )


class TurnedDown(Entry, tag="turned-down"):
    by: Party
    against: tuple[Party, ...]
    what: Text

    def words(self) -> Text:
        return _(
            "Proposed by %(by)s, and refused by %(against)s: %(what)s",
            by=listed([self.by]),
            against=listed(self.against),
            what=self.what,
        )


class SeatMoved(Entry, tag="seat-moved"):
    who: int
    warrant: Warrant
    behind_pin: bool

    def words(self) -> Text:
        who = names(self.who)
        if self.warrant == "code":
            return _("The seat of %(who)s was taken with its code from the screen.", who=who)
        if self.warrant == "player":
            return _("%(who)s moved to another device, and the old one is signed out.", who=who)
        if self.behind_pin:
            return _("The table let %(who)s take their seat with a new PIN.", who=who)
        return _("The table moved %(who)s to another device, and signed the old one out.", who=who)


class SeatKept(Entry, tag="seat-kept"):
    who: int
    warrant: Warrant

    def words(self) -> Text:
        if self.warrant == "player":
            return _("%(who)s refused a device that asked for their seat.", who=names(self.who))
        return _("The table refused a device that asked to be %(who)s.", who=names(self.who))


class WentAway(Entry, tag="went-away"):
    who: int
    warrant: Warrant
    bot: bool

    def words(self) -> Text:
        who = names(self.who)
        if self.warrant == "player" and self.bot:
            return _("%(who)s left, and handed their seat to a bot.", who=who)
        if self.warrant == "player":
            return _("%(who)s left, and will be skipped.", who=who)
        if self.bot:
            return _("The table let a bot play for %(who)s.", who=who)
        return _("The table chose to play on without %(who)s.", who=who)


class CameBack(Entry, tag="came-back"):
    who: int

    def words(self) -> Text:
        return _("%(who)s is back.", who=names(self.who))


class ScreenRestored(Entry, tag="screen-restored"):
    def words(self) -> Text:
        return _("The server’s link restored the screen, with a code for each seat.")


class ScreenAdded(Entry, tag="screen-added"):
    by: int | None

    def words(self) -> Text:
        if self.by is None:
            return _("Another screen was added, with the link on a shared screen.")
        return _("Another screen was added, with the link of %(who)s.", who=names(self.by))


class ScreensSignedOut(Entry, tag="screens-signed-out"):
    by: int | None
    every_other: bool = True

    def words(self) -> Text:
        if not self.every_other:
            return _("%(by)s signed out a screen.", by=actor(self.by))
        return _("%(by)s signed out every other screen.", by=actor(self.by))


class ClockPaused(Entry, tag="clock-paused"):
    by: int | None

    def words(self) -> Text:
        return _("%(by)s paused the clock.", by=actor(self.by))


class ClockStarted(Entry, tag="clock-started"):
    by: int | None

    def words(self) -> Text:
        return _("%(by)s started the clock again.", by=actor(self.by))


class ClockStopped(Entry, tag="clock-stopped"):
    why: Cause

    def words(self) -> Text:
        return CLOCK_STOPPED[self.why]


CLOCK_STOPPED: dict[str, Text] = {
    "asleep": _("The clock was paused because the server was asleep or not answering."),
    "stopped": _("The clock was paused because the server was stopped."),
    "disk": _("The clock was paused because the server’s disk was full."),
    "restored": _("The clock was paused because a backup was restored."),
    "offline": _("The clock was paused because no phone or screen of this table was connected."),
}


_PARTIES = {"screen": _("the shared screen"), "staff": _("a judge"), "device": _("a new device")}


def listed(parties: Sequence[Party]) -> Words:
    """One or more, as in "Ann, Bob and the shared screen"."""
    *others, last = (names(each) if isinstance(each, int) else _PARTIES[each] for each in parties)
    return _("%(others)s and %(last)s", others=commas(others), last=last) if others else last


TABLE_ENTRIES: tuple[type[Entry], ...] = (
    *(SeatMoved, SeatKept, WentAway, CameBack, ScreenRestored, ScreensSignedOut),
    *(Agreed, TurnedDown, ScreenAdded, ClockPaused, ClockStarted, ClockStopped),
)


def load_entry(game: AnyGame, saved: str) -> Entry:
    """Any line of a table's log: the game's, the engine's or one of these."""
    return saves.load_entry(game, saved, TABLE_ENTRIES)


def weight_of(game: AnyGame, entry: Entry) -> str:
    """Changes to seats and screens are never minor: they are how a table notices an intruder."""
    if game.director.round_begun(entry) is not None:
        return "heading"
    if game.director.is_bookkeeping(entry) or isinstance(entry, ClockPaused | ClockStarted):
        return "minor"
    return "major" if game.director.turning_point(entry) else ""
