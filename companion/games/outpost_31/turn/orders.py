"""What is at hand during a turn: tap a character, then a deed, then say what the board shows."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.engine.text import ngettext_noop as ngettext
from companion.games.outpost_31 import news, roster
from companion.games.outpost_31.actions import harm
from companion.games.outpost_31.actions.deeds import Deed
from companion.games.outpost_31.board import moves
from companion.games.outpost_31.components.cast import CAST
from companion.games.outpost_31.state import Public, State
from companion.games.outpost_31.table import bots_can_play, report
from companion.games.outpost_31.things.exposure import Mutate, unmask
from companion.games.outpost_31.things.taint import has_turned
from companion.games.outpost_31.turn import corrections
from companion.games.outpost_31.turn.map_corrections import CorrectMap
from companion.games.outpost_31.turn.repertoire import all_deeds, deeds_of
from companion.games.outpost_31.words import area_among, name_of, one_of, options


def _cancel() -> Prompt:
    return Prompt("cancel", _("Never mind"), button=_("Never mind"), undoable=True, aside=True)


class InTurn(Offer[State]):
    """It interrupts the turn's question, which is asked again afterwards."""

    def __init__(self, resume: Step[State]) -> None:
        self.resume = resume


class Act(Offer[State]):
    """With no question to resume, it takes the place of another character's."""

    def __init__(self, *resume: Step[State]) -> None:
        self.resume = resume

    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        public = state.public
        if seat not in (None, public.seat):
            return []
        everyone = [who for who in CAST if corrections.Correct().fit(public, who)]
        who = Choice("who", _("Who"), options((*public.monsters, *everyone)))
        return [Prompt("act", _("A character acts"), (who,), undoable=True)]

    def take(self, play: Play[State], answer: Answer) -> None:
        _pick(play.state.public, answer.choice("who"))
        play.ask_instead(ChooseDeed(answer.choice("who")), *self.resume)


def _pick(public: Public, who: str | None) -> None:
    if public.board:
        public.board.picked = who


def _why_not(public: Public, who: str) -> Text | None:
    if who in public.monsters:
        return _("To attack it, go back and tap the attacker. It moves by itself, once a round.")
    if not roster.can_fight(public, who):
        return _("In this condition he can do little.")
    if not roster.obeys(public, who):
        return _("Whoever runs a monster must show a character’s card before using him.")
    if public.melted_in == public.turn:
        return _("The meltdown has ended this turn’s move, so an attack must wait for the next.")
    if public.board:
        return _about_his_move(public, who)
    return _("An attack is part of a move, so it takes a roll.") if public.die is None else None


def _about_his_move(public: Public, who: str) -> Text | None:
    if public.die is None:
        return _("To move or attack, he needs a roll.")
    if moves.reach(public, who):
        return None
    if not public.map.pips:
        return _("The roll is spent.")
    if moves.may_take_part(public, who):
        return _("He has nowhere to go: the ways are shut, on fire, or already trodden this turn.")
    return _("He has moved, and rests until all the others have moved too.")


def _walk(public: Public, who: str) -> list[Prompt]:
    notes = {}
    for area, route in (moves.reach(public, who) if public.board else {}).items():
        cost = ngettext("%(count)s pip", "%(count)s pips", len(route))
        deadly = moves.is_deadly(public, who, area)
        notes[area] = _("%(pips)s, deadly in this blizzard", pips=cost) if deadly else cost
    if not notes:
        return []
    title = _("%(who)s: tap a lit area to move there", who=name_of(who))
    return [Prompt("walk", title, (area_among(_("Move to"), notes, notes),), undoable=True)]


class Orders(Step[State]):
    who: str

    def ask(self, state: State) -> Ask | None:
        return Ask()

    def played_by(self, state: State) -> int | None:
        return state.public.seat if bots_can_play(state.public) else None


class ChooseDeed(Orders, tag="choose-deed"):
    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        deeds = tuple(Option(deed.key, deed.label) for deed in deeds_of(public, self.who))
        label = _("What does he do?")
        if public.board and roster.is_present(public, self.who):
            label = _(
                "His Strength is %(strength)s. What does he do?", strength=CAST[self.who].strength
            )
        choice = Choice("deed", label, deeds)
        hint = _why_not(public, self.who)
        deed = Prompt("deed", name_of(self.who), (choice,), hint=hint, undoable=True)
        return [*_walk(public, self.who), deed, _cancel()]

    def offers(self, state: State) -> Sequence[Offer[State]]:
        return [Act()] if state.public.board else []

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public, [answer] = play.state.public, answers
        if answer.prompt != "cancel":
            public.report.clear()
        if answer.prompt == "deed":
            play.then(DoDeed(self.who, answer.choice("deed")))
            return
        _pick(public, None)
        if answer.prompt == "walk":
            moves.walk(play, self.who, answer.choice("area"))


def title_of(who: str, deed: Deed) -> Text:
    return _("%(who)s: %(deed)s", who=name_of(who), deed=deed.label)


class DoDeed(Orders, tag="do-deed"):
    deed: str

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        deed = all_deeds(state.public)[self.deed]
        # A correction of the fires can close a deed that was open when it was chosen.
        if not deed.open_to(state.public, self.who):
            return [_cancel()]
        title = title_of(self.who, deed)
        fields = deed.fields(state.public, self.who)
        button = None if fields and fields[-1].name == "area" else _("Do it")
        details = Prompt("details", title, fields, button, deed.hint, undoable=deed.undoable)
        # A death shows in its holder's secrets, so Undo goes back to the choice of the deed.
        details.keeps_undo = deed.can_be_undone(state, self.who)
        return [details, _cancel()]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        if answer.prompt != "details":
            return None
        return all_deeds(state.public)[self.deed].proposal(state.public, self.who, answer)

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public = play.state.public
        _pick(public, None)
        if answers[0].prompt == "details":
            deed = all_deeds(public)[self.deed]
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
        play.ask_instead(Mutate(who, seat), self.resume)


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


def at_hand(public: Public, resume: Step[State]) -> list[Offer[State]]:
    """The first two interrupt the turn's question, which is asked again afterwards."""
    mistakes = [corrections.CorrectCamp(), corrections.ReviveMonster()]
    of_the_map = CorrectMap() if public.board else Find()
    return [Act(resume), BurstOut(resume), of_the_map, ShowCard(), *mistakes]
