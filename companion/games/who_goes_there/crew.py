"""Setting up: characters, the leader and the turn order."""

from collections.abc import Sequence

from companion.engine.common_steps import Cast, ChangeCharacter, PickCharacter
from companion.engine.fields import Choice, Field, Option, Pick, seat_options
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import gettext_noop as _
from companion.engine.text import names
from companion.games.who_goes_there import entries
from companion.games.who_goes_there.data import CHARACTERS
from companion.games.who_goes_there.state import Public, State
from companion.games.who_goes_there.tracker.entries import Moved


def leader_field(public: Public, default: int) -> Choice:
    return Choice("leader", _("Team leader"), seat_options(sorted(public.living)), str(default))


def meter_field(public: Public) -> Choice:
    options = (Option("0", _("Food, then Sleep")), Option("1", _("Sleep, then Food")))
    return Choice("sleep_first", _("Each Phase ends with"), options, str(public.sleep_first))


class Muster(Step[State], tag="muster"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        for seat in play.state.public.order:
            play.open(ChooseCharacter(seat))


class Crew(Cast[State]):
    label = _("Tap the character board that you have taken")
    options = tuple(Option(key, each.name, each.job) for key, each in CHARACTERS.items())

    def chosen(self, state: State) -> Sequence[str | None]:
        return state.public.characters

    def give(self, play: Play[State], seat: int, character: str) -> None:
        play.state.public.characters[seat] = character
        play.announce(entries.CharacterChosen(seat, character))


CHANGE_CHARACTER = ChangeCharacter(Crew())


class ChooseCharacter(PickCharacter[State], tag="choose-character"):
    def cast(self) -> Crew:
        return Crew()


class ChooseLeader(Step[State], tag="choose-leader"):
    def ask(self, state: State) -> Ask:
        return Ask()

    def offers(self, state: State) -> Sequence[Offer[State]]:
        return [CHANGE_CHARACTER]

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        best_rank = next(key for key in CHARACTERS if key in public.characters)
        orders = (
            Option("seats", _("As seated")),
            Option("reversed", _("The other way")),
            Option("custom", _("One by one")),
        )
        fields: tuple[Field, ...] = (
            leader_field(public, public.characters.index(best_rank)),
            Choice("order", _("Turn order, from the leader"), orders, "seats"),
            meter_field(public),
        )
        if public.tracker:
            seats = seat_options(public.order)
            fields += (Pick("outside", _("Who starts outside?"), seats, 0, len(seats)),)
        hint = _(
            "The character with the best rank leads, or picks who does. Check the order of Food "
            "and Sleep on your Phase Meter."
        )
        return [Prompt("leader", _("Who leads?"), fields, _("Begin round 1"), hint, undoable=True)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public, [answer] = play.state.public, answers
        public.leader = answer.number("leader")
        public.sleep_first = answer.number("sleep_first")
        play.announce(entries.Leads(public.leader))
        if public.tracker:
            for seat in answer.numbers("outside"):
                public.tracker.rows[seat].outside = True
                play.announce(Moved(seat, outside=True, with_key=False))
        if answer.choice("order") == "custom":
            play.open(NextInOrder((public.leader,)))
            return
        if answer.choice("order") == "reversed":
            public.order.reverse()
        play.announce(entries.OrderSet(tuple(public.turn_order)))


class NextInOrder(Step[State], tag="next-in-order"):
    placed: tuple[int, ...]

    def _unplaced(self, state: State) -> list[int]:
        return [seat for seat in state.public.order if seat not in self.placed]

    def ask(self, state: State) -> Ask | None:
        return Ask() if len(self._unplaced(state)) > 1 else None

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        rest = self._unplaced(state)
        field = Choice("who", _("Next in turn order"), seat_options(rest), str(rest[0]))
        title = _("Who goes after %(who)s?", who=names(self.placed[-1]))
        return [Prompt("next-in-order", title, (field,), undoable=True)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if answers:
            play.open(NextInOrder((*self.placed, answers[0].number("who"))))
            return
        public = play.state.public
        public.order = [*self.placed, *self._unplaced(play.state)]
        play.announce(entries.OrderSet(tuple(public.turn_order)))


class Reorder(Offer[State]):
    """A correction: the order is a list, so the engine's form for facts cannot hold it."""

    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        title = _("Correct the turn order")
        return [Prompt("reorder", title, button=title, undoable=True, aside=True)]

    def take(self, play: Play[State], answer: Answer) -> None:
        if not play.is_open(NextInOrder):
            play.open(NextInOrder((play.state.public.leader,)))
