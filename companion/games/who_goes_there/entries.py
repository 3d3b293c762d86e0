"""The game's log entries."""

from companion.engine.log import Entry
from companion.engine.text import Names, Text, names
from companion.engine.text import gettext_noop as _
from companion.engine.text import ngettext_noop as ngettext
from companion.games.who_goes_there.data import (
    CHARACTERS,
    DRAW_CAUSES,
    Card,
    Contact,
    DrawCause,
    Setting,
)
from companion.games.who_goes_there.state import Bonuses, Ending, Special

# Everyone reads these.


class CharacterChosen(Entry, tag="character-chosen"):
    who: int
    character: str

    def words(self) -> Text:
        name = CHARACTERS[self.character].name
        return _("%(who)s plays %(character)s.", who=names(self.who), character=name)


class Leads(Entry, tag="leads"):
    who: int

    def words(self) -> Text:
        return _("%(who)s leads the team.", who=names(self.who))


class OrderSet(Entry, tag="order-set"):
    order: tuple[int, ...]

    def words(self) -> Text:
        return _("Turn order: %(order)s.", order=names(*self.order))


class RoundBegan(Entry, tag="round-began"):
    round: int
    phase: int
    special: Special | None

    def words(self) -> Text:
        if self.special is Special.FOOD:
            return _("Round %(round)s begins: a Food round.", round=self.round)
        if self.special is Special.SLEEP:
            return _("Round %(round)s begins: a Sleep round.", round=self.round)
        return _("Round %(round)s begins.", round=self.round)


class Ate(Entry, tag="ate"):
    hungry: tuple[int, ...]

    def words(self) -> Text:
        if not self.hungry:
            return _("Everyone has eaten.")
        return _("Going hungry: %(who)s.", who=names(*self.hungry))


class Bunked(Entry, tag="bunked"):
    first: int
    second: int

    def words(self) -> Text:
        return _("%(first)s bunks with %(second)s.", **_pair(self.first, self.second))


class SleptAlone(Entry, tag="slept-alone"):
    who: tuple[int, ...]

    def words(self) -> Text:
        return _("Sleeping alone: %(who)s.", who=names(*self.who))


class Excused(Entry, tag="excused"):
    who: tuple[int, ...]

    def words(self) -> Text:
        return _("Excused from drawing by a card: %(who)s.", who=names(*self.who))


class Drew(Entry, tag="drew"):
    who: int
    cause: DrawCause

    def words(self) -> Text:
        who = names(self.who)
        if self.cause is DrawCause.THING_ATTACK:
            return _("%(who)s draws a Vulnerable card and takes a Strike (Thing Attack).", who=who)
        cause = DRAW_CAUSES[self.cause]
        return _("%(who)s draws a Vulnerable card (%(cause)s).", who=who, cause=cause)


class Struck(Entry, tag="struck"):
    who: int
    cause: DrawCause

    def words(self) -> Text:
        return _(
            "%(who)s takes one Strike, as the deck is empty (%(cause)s).",
            who=names(self.who),
            cause=DRAW_CAUSES[self.cause],
        )


class Declined(Entry, tag="declined"):
    who: int
    cause: DrawCause

    def words(self) -> Text:
        return _(
            "%(who)s says that they should not draw, and does not (%(cause)s).",
            who=names(self.who),
            cause=DRAW_CAUSES[self.cause],
        )


class CalledOff(Entry, tag="called-off"):
    who: int | None
    what: Text

    def words(self) -> Text:
        if self.who is None:
            return _("Called off: %(what)s", what=self.what)
        return _("%(who)s called this off: %(what)s", who=names(self.who), what=self.what)


class DodgeRolled(Entry, tag="dodge-rolled"):
    """`rolls` is 0 when the real die was used."""

    who: int
    giver: int
    rolls: int
    dodged: bool

    def words(self) -> Text:
        who, giver = names(self.who), names(self.giver)
        if not self.rolls:
            return _("%(who)s dodges the Clicker of %(giver)s.", who=who, giver=giver)
        if self.dodged:
            return ngettext(
                "%(who)s dodges the Clicker of %(giver)s, for %(count)s Action.",
                "%(who)s dodges the Clicker of %(giver)s, for %(count)s Actions.",
                self.rolls,
                who=who,
                giver=giver,
            )
        return ngettext(
            "%(who)s fails to dodge, for %(count)s Action.",
            "%(who)s fails to dodge, for %(count)s Actions.",
            self.rolls,
            who=who,
        )


class Revived(Entry, tag="revived"):
    helper: int
    who: int

    def words(self) -> Text:
        return _("%(first)s Revives %(second)s.", **_pair(self.helper, self.who))


class ClickerPassed(Entry, tag="clicker-passed"):
    giver: int
    viewer: int
    contact: Contact

    def words(self) -> Text:
        pair = _pair(self.giver, self.viewer)
        if self.contact is Contact.TRADE:
            return _("%(first)s trades with %(second)s and passes the Clicker.", **pair)
        return _("%(first)s passes the Clicker to %(second)s.", **pair)


class BloodTested(Entry, tag="blood-tested"):
    first: int
    second: int

    def words(self) -> Text:
        return _("%(first)s and %(second)s take a Blood Test.", **_pair(self.first, self.second))


class HostTested(Entry, tag="host-tested"):
    who: int
    viewer: int

    def words(self) -> Text:
        pair = _pair(self.who, self.viewer)
        return _("Host Test: %(first)s shows their Vulnerable cards to %(second)s.", **pair)


class Attacked(Entry, tag="attacked"):
    host: int
    targets: tuple[int, ...]

    def words(self) -> Text:
        return _(
            "Infection Attack! %(host)s shows the contaminated card and attacks %(targets)s.",
            host=names(self.host),
            targets=names(*self.targets),
        )


class CardsReentered(Entry, tag="cards-reentered"):
    who: int

    def words(self) -> Text:
        return _("%(who)s entered their Vulnerable cards again.", who=names(self.who))


class Died(Entry, tag="died"):
    who: int

    def words(self) -> Text:
        return _("%(who)s has died.", who=names(self.who))


class NotDead(Entry, tag="not-dead"):
    who: int

    def words(self) -> Text:
        return _("Correction: %(who)s is alive.", who=names(self.who))


class HelicopterCame(Entry, tag="helicopter-came"):
    def words(self) -> Text:
        return _("The Helicopter round begins.")


class Voted(Entry, tag="voted"):
    candidate: int
    trust: tuple[int, ...]
    distrust: tuple[int, ...]

    def words(self) -> Text:
        return _(
            "Vote on %(who)s. For: %(trust)s. Against: %(distrust)s.",
            who=names(self.candidate),
            trust=names(*self.trust) if self.trust else _("nobody"),
            distrust=names(*self.distrust) if self.distrust else _("nobody"),
        )


class Boarded(Entry, tag="boarded"):
    who: tuple[int, ...]

    def words(self) -> Text:
        return _("Aboard the helicopter: %(who)s.", who=names(*self.who))


class RevealBegan(Entry, tag="reveal-began"):
    def words(self) -> Text:
        return _("The Reveal begins.")


class Revealed(Entry, tag="revealed"):
    infected: tuple[int, ...]

    def words(self) -> Text:
        if not self.infected:
            return _("The Reveal: everyone is human.")
        return _("The Reveal. Infected: %(who)s.", who=names(*self.infected))


class BoardingError(Entry, tag="boarding-error"):
    def words(self) -> Text:
        return _("Boarding error: no human is aboard, so the infected step off.")


class Scored(Entry, tag="scored"):
    who: int
    bonuses: Bonuses

    def words(self) -> Text:
        return ngettext(
            "%(who)s brings %(count)s Helicopter Bonus.",
            "%(who)s brings %(count)s Helicopter Bonuses.",
            self.bonuses.score,
            who=names(self.who),
        )


class Recounted(Entry, tag="recounted"):
    """`by` is None for the screen."""

    who: int
    by: int | None
    before: Bonuses
    after: Bonuses

    def words(self) -> Text:
        who, before, after = names(self.who), self.before.score, self.after.score
        if self.by is None:
            return _(
                "Correction: the Bonuses of %(who)s go from %(before)s to %(after)s.",
                who=who,
                before=before,
                after=after,
            )
        return _(
            "Correction by %(by)s: the Bonuses of %(who)s go from %(before)s to %(after)s.",
            by=names(self.by),
            who=who,
            before=before,
            after=after,
        )


ENDINGS = {
    Ending.ESCAPE: _("The Bonus Total meets the Escape Threshold, and the humans get away."),
    Ending.STOWAWAY: _("The Bonus Total falls short, and the Thing is aboard."),
    Ending.SHORT: _("The Bonus Total falls short, with only humans aboard."),
    Ending.OVER_INFECTION: _("Over-infection: not one human is left."),
    Ending.NO_PILOT: _("No human is alive to board the helicopter."),
}


class Ended(Entry, tag="ended"):
    ending: Ending

    def words(self) -> Text:
        return ENDINGS[self.ending]


# One seat reads these. They never say what was seen, or a phone could prove its owner's word.


class SawCard(Entry, tag="saw-card"):
    round: int

    def words(self) -> Text:
        return _("Round %(round)s: you got a Vulnerable card.", round=self.round)


class SawClicker(Entry, tag="saw-clicker"):
    round: int
    giver: int

    def words(self) -> Text:
        giver = names(self.giver)
        return _("Round %(round)s: Clicker from %(who)s, seen.", round=self.round, who=giver)


class ClickerSeen(Entry, tag="clicker-seen"):
    round: int
    viewer: int

    def words(self) -> Text:
        viewer = names(self.viewer)
        return _("Round %(round)s: your Clicker to %(who)s, seen.", round=self.round, who=viewer)


class SawTest(Entry, tag="saw-test"):
    round: int
    tested: int

    def words(self) -> Text:
        tested = names(self.tested)
        return _("Round %(round)s: test of %(who)s, seen.", round=self.round, who=tested)


# Nobody reads these until the game is over.


class CardWas(Entry, tag="card-was"):
    who: int
    card: Card

    def words(self) -> Text:
        if self.card is Card.CONTAMINATED:
            return _("%(who)s got the contaminated card.", who=names(self.who))
        return _("%(who)s got a clean card.", who=names(self.who))


class ClickerWas(Entry, tag="clicker-was"):
    giver: int
    viewer: int
    setting: Setting

    def words(self) -> Text:
        pair = _pair(self.giver, self.viewer)
        if self.setting is Setting.INFECTED:
            return _("%(first)s showed Infected to %(second)s.", **pair)
        return _("%(first)s showed Clean to %(second)s.", **pair)


class HandWas(Entry, tag="hand-was"):
    who: int
    host: bool

    def words(self) -> Text:
        if self.host:
            return _("%(who)s held the contaminated card.", who=names(self.who))
        return _("%(who)s held only clean cards.", who=names(self.who))


def _pair(first: int, second: int) -> dict[str, Names]:
    return {"first": names(first), "second": names(second)}


ENTRIES = tuple(kind for kind in Entry.__subclasses__() if kind.__module__ == __name__)
