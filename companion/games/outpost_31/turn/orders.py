"""What is at hand during a turn: tap a character, then a deed, then say what the board shows."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, roster
from companion.games.outpost_31.actions import chores, fights, harm, ideas, journeys
from companion.games.outpost_31.actions.deeds import Deed
from companion.games.outpost_31.components.cast import CAST
from companion.games.outpost_31.state import Public, State
from companion.games.outpost_31.table import report
from companion.games.outpost_31.things import saucer
from companion.games.outpost_31.things.exposure import Mutate, unmask
from companion.games.outpost_31.things.taint import has_turned
from companion.games.outpost_31.turn import corrections, weather
from companion.games.outpost_31.words import name_of, one_of, options

_AREAS = (ideas, fights, saucer, weather, chores, journeys, corrections)
DEEDS: dict[str, Deed] = {deed.key: deed for area in _AREAS for deed in area.DEEDS}


def deeds_of(public: Public, who: str) -> list[Deed]:
    return [deed for deed in DEEDS.values() if deed.open_to(public, who)]


def _cancel() -> Prompt:
    return Prompt("cancel", _("Never mind"), button=_("Never mind"), undoable=True, aside=True)


class InTurn(Offer[State]):
    """It interrupts the turn's question, which is asked again afterwards."""

    def __init__(self, resume: Step[State]) -> None:
        self.resume = resume


class Act(InTurn):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        public = state.public
        if seat not in (None, public.seat):
            return []
        everyone = [who for who in CAST if corrections.Correct().fit(public, who)]
        who = Choice("who", _("Who"), options((*public.monsters, *everyone)))
        return [Prompt("act", _("A character acts"), (who,), undoable=True)]

    def take(self, play: Play[State], answer: Answer) -> None:
        play.resume_at(ChooseDeed(answer.choice("who")), self.resume)


def _why_not(public: Public, who: str) -> Text | None:
    if who in public.monsters:
        return _("To attack it, go back and tap the attacker. It moves by itself, once a round.")
    if not roster.can_fight(public, who):
        return _("In this condition he can do little.")
    if not roster.obeys(public, who):
        return _("Whoever runs a monster must show a character’s card before using him.")
    if public.melted_in == public.turn:
        return _("The meltdown has ended this turn’s move, so an attack must wait for the next.")
    return _("An attack is part of a move, so it takes a roll.") if public.die is None else None


class ChooseDeed(Step[State], tag="choose-deed"):
    who: str

    def ask(self, state: State) -> Ask | None:
        return Ask()

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        deeds = tuple(Option(deed.key, deed.label) for deed in deeds_of(public, self.who))
        choice = Choice("deed", _("What does he do?"), deeds)
        hint = _why_not(public, self.who)
        return [Prompt("deed", name_of(self.who), (choice,), hint=hint, undoable=True), _cancel()]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if answers[0].prompt == "deed":
            play.state.public.report.clear()
            play.then(DoDeed(self.who, answers[0].choice("deed")))


class DoDeed(Step[State], tag="do-deed"):
    who: str
    deed: str

    def ask(self, state: State) -> Ask | None:
        return Ask()

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        deed = DEEDS[self.deed]
        # A correction of the fires can close a deed that was open when it was chosen.
        if not deed.open_to(state.public, self.who):
            return [_cancel()]
        title = _("%(who)s: %(deed)s", who=name_of(self.who), deed=deed.label)
        fields = deed.fields(state.public, self.who)
        details = Prompt("details", title, fields, _("Do it"), deed.hint, undoable=deed.undoable)
        # A death shows in its holder's secrets, so Undo goes back to the choice of the deed.
        details.keeps_undo = deed.can_be_undone(state, self.who)
        return [details, _cancel()]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        if answer.prompt != "details":
            return None
        return DEEDS[self.deed].proposal(state.public, self.who, answer)

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if answers[0].prompt == "details":
            deed, public = DEEDS[self.deed], play.state.public
            if deed.limit:
                public.tried.append(f"{deed.limit} {self.who}")
            deed.do(play, self.who, answers[0])


class Find(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        if seat not in (None, state.public.seat):
            return []
        counters = tuple(
            Option(
                str(each.number), counter_name(each.number, corpse=each.corpse), _by(each.placer)
            )
            for each in state.public.counters
        )
        lone = counters[0].value if len(counters) == 1 else None
        which = Choice("counter", _("Which"), counters, lone)
        hint = _(
            "When somebody reaches or sees a marker that Shape or Death left. The app says whose "
            "counter takes its place."
        )
        return [
            Prompt("find", _("A face-down counter is found"), (which,), _("Turn it over"), hint)
        ]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        return _(
            "Somebody has found face-down counter %(number)s. Everybody learns who it is.",
            number=answer.number("counter"),
        )

    def take(self, play: Play[State], answer: Answer) -> None:
        play.state.public.report.clear()
        harm.turn_face_up(play, play.state.face_down[answer.number("counter")])


def counter_name(number: int, *, corpse: bool) -> Text:
    if corpse:
        return _("Counter %(number)s, a body", number=number)
    return _("Counter %(number)s", number=number)


def _by(seat: int) -> Text:
    return _("placed by %(seat)s", seat=names(seat))


class BurstOut(InTurn):
    """Whoever has the turn has this form, or having it would name a Thing-Player."""

    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        if seat != state.public.seat:
            return []
        who = one_of("who", _("Who"), roster.present(state.public))
        hint = _("It works only for a character that you have turned, and shows you as a Thing.")
        return [Prompt("burst-out", _("Show a monster"), (who,), _("Show it"), hint)]

    def take(self, play: Play[State], answer: Answer) -> None:
        state, who, seat = play.state, answer.choice("who"), play.state.public.seat
        if not has_turned(state, seat, who):
            raise Refusal(_("Nothing happened, and nobody was told. You have not turned him."))
        state.public.report.clear()
        report(play, news.SHOWS_ITSELF(who))
        unmask(play, who)
        report(play, news.MONSTER_CLAIMED(who, seat=seat))
        play.resume_at(Mutate(who, seat), self.resume)


class ShowCard(Offer[State]):
    """Whoever runs a monster moves no other character until he has shown its card."""

    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        public = state.public
        if seat != public.seat or not roster.runs_a_monster(public):
            return []
        unshown = [who for who in roster.present(public) if public.characters[who].master is None]
        hint = _("Everybody will know that he is yours, and you may move him.")
        title = _("Show a character card")
        return [Prompt("show-card", title, (one_of("who", _("Who"), unshown),), _("Show it"), hint)]

    def take(self, play: Play[State], answer: Answer) -> None:
        state, who, seat = play.state, answer.choice("who"), play.state.public.seat
        if who not in state.hands[seat].characters and not state.public.real_cards:
            raise Refusal(_("Nothing happened, and nobody was told. You do not hold his card."))
        state.public.characters[who].master = seat
        report(play, news.SHOWED(who, seat=seat))


def at_hand(resume: Step[State]) -> list[Offer[State]]:
    mistakes = [corrections.CorrectCamp(), corrections.ReviveMonster()]
    return [Act(resume), Find(), BurstOut(resume), ShowCard(), *mistakes]
