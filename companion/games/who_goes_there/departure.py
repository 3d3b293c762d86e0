"""The Reveal, the Bonus Total and the endings."""

from collections.abc import Sequence

from companion.engine.fields import Number
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import Text, commas, names
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there import entries
from companion.games.who_goes_there.data import THRESHOLD_PER_HUMAN, Status
from companion.games.who_goes_there.state import Bonuses, Ending, Public, Stage, State

# Only guards against a slip of the thumb: the cards' values and the die's faces are not known.
MOST_ENTERED = 99
ON_TAKING_OFF = {
    Ending.ESCAPE: _("The helicopter will take off, and the humans will win."),
    Ending.STOWAWAY: _("The helicopter will take off, and the infected will win."),
    Ending.SHORT: _("The helicopter will take off, and nobody will win."),
}


def escape_threshold(public: Public) -> int:
    return THRESHOLD_PER_HUMAN * public.revealed.count(Status.HUMAN)


def side_score(public: Public, side: Status) -> int:
    return sum(each.score for seat, each in public.bonuses.items() if public.revealed[seat] is side)


def bonus_total(public: Public) -> int:
    return side_score(public, Status.HUMAN) - side_score(public, Status.INFECTED)


def before_the_reveal(claim: Text) -> Text:
    """The proposal on every road to the Reveal."""
    return _("%(claim)s Everyone’s status will be shown, and there is no way back.", claim=claim)


class Reveal(Step[State], tag="reveal"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state = play.state
        state.public.stage = Stage.REVEAL
        state.public.revealed = [hand.status for hand in state.hands]
        play.announce(entries.RevealBegan())
        play.instead(TakeItIn())


class TakeItIn(Step[State], tag="take-it-in"):
    """The cards stay on every screen until the table has had its say about them."""

    def ask(self, state: State) -> Ask:
        return Ask()

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        return [Prompt("after-reveal", _("Who goes there?"), button=_("Go on"))]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public = play.state.public
        public.stage = Stage.DEPARTURE
        humans = [seat for seat in public.turn_order if public.revealed[seat] is Status.HUMAN]
        play.announce(entries.Revealed(tuple(s for s in public.turn_order if s not in humans)))
        if not humans:
            _end(play, Ending.OVER_INFECTION)
            return
        if public.aboard and not set(public.aboard) & set(humans):
            public.boarding_error = True
            public.aboard = [seat for seat in public.living if seat in humans]
            play.announce(entries.BoardingError())
            if public.aboard:
                play.announce(entries.Boarded(tuple(public.aboard)))
        if not public.aboard:
            _end(play, Ending.NO_PILOT)
            return
        for seat in public.aboard:
            play.open(CountBonuses(seat))
        play.then(TakeOff())


class CountBonuses(Step[State], tag="count-bonuses"):
    seat: int

    def ask(self, state: State) -> Ask:
        return Ask((self.seat,))

    def call(self, state: State) -> Text:
        return _("%(who)s counts their Bonuses.", who=names(self.seat))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        fields = _bonus_fields(state.public, self.seat)
        return [
            Prompt("bonuses", _("Your Helicopter Bonuses"), fields, _("Add them"), undoable=True)
        ]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public = play.state.public
        public.bonuses[self.seat] = _entered(public, answers[0])
        play.announce(entries.Scored(self.seat, public.bonuses[self.seat]))


class Recount(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        return [
            Prompt(
                f"recount-{passenger}",
                _("Correct the Bonuses of %(who)s", who=names(passenger)),
                _bonus_fields(state.public, passenger),
                _("Correct"),
                undoable=True,
                aside=True,
            )
            for passenger in state.public.bonuses
        ]

    def take(self, play: Play[State], answer: Answer) -> None:
        public, seat = play.state.public, int(answer.prompt.removeprefix("recount-"))
        before, public.bonuses[seat] = public.bonuses[seat], _entered(public, answer)
        play.announce(entries.Recounted(seat, answer.seat, before, public.bonuses[seat]))


class TakeOff(Step[State], tag="take-off"):
    def ask(self, state: State) -> Ask:
        return Ask()

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        hint = _("A wrong number can be corrected under Table until you take off.")
        return [Prompt("take-off", _("Is the sum right?"), button=_("Take off"), hint=hint)]

    def offers(self, state: State) -> Sequence[Offer[State]]:
        return [Recount()]

    def proposal(self, state: State, answer: Answer) -> Text:
        """Every number so far is on one device's word, whether it was counted or corrected."""
        public = state.public
        counts = [
            _("%(who)s: %(score)s", who=names(seat), score=public.bonuses[seat].score)
            for seat in public.aboard
        ]
        return _(
            "The Helicopter Bonuses are right (%(counts)s). %(ending)s",
            counts=commas(counts),
            ending=ON_TAKING_OFF[_flight(public)],
        )

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        _end(play, _flight(play.state.public))


def _flight(public: Public) -> Ending:
    if bonus_total(public) >= escape_threshold(public):
        return Ending.ESCAPE
    if any(public.revealed[seat] is Status.INFECTED for seat in public.aboard):
        return Ending.STOWAWAY
    return Ending.SHORT


def _bonus_fields(public: Public, seat: int) -> tuple[Number, ...]:
    entered = public.bonuses.get(seat, Bonuses(0, 0, 0))
    cards = Number(
        "cards", _("Bonus cards"), 0, MOST_ENTERED, entered.cards, _("their total value")
    )
    roll = Number("roll", _("Helicopter die"), 0, MOST_ENTERED, entered.roll, _("roll it once"))
    note = _("0 unless it is unlocked")
    tray = Number("xp", _("XP in Overstock"), 0, MOST_ENTERED, entered.overstock_xp, note)
    return (cards, roll, tray) if public.helicopter_die else (cards, tray)


def _entered(public: Public, answer: Answer) -> Bonuses:
    roll = answer.number("roll") if public.helicopter_die else 0
    return Bonuses(answer.number("cards"), roll, answer.number("xp"))


def _end(play: Play[State], ending: Ending) -> None:
    play.state.public.ending = ending
    play.announce(entries.Ended(ending))
