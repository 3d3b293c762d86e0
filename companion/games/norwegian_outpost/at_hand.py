"""What may be done in the base whenever the table is being asked something."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option, seat_options
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost.data import LABELS, Room
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.phases.action_cards import CardEffect
from companion.games.norwegian_outpost.phases.deaths import Death
from companion.games.norwegian_outpost.phases.dog import Rifle
from companion.games.norwegian_outpost.phases.escapes import Escape, Weather
from companion.games.norwegian_outpost.phases.exposure import ExposeMyself
from companion.games.norwegian_outpost.state import Stage, State
from companion.games.norwegian_outpost.tracker import Count, SetCounts


class CorrectRoom(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        public = state.public
        if busy or public.rules.real_cards or public.stage not in (Stage.MOVES, Stage.ACTIONS):
            return []
        rooms = tuple(Option(room, LABELS[room]) for room in (*public.rooms, Room.DORMITORY))
        fields = (
            Choice("who", _("Who"), seat_options(public.in_play)),
            Choice("room", _("Is really in"), rooms),
        )
        return [Prompt("correct-room", _("Correct a room"), fields, undoable=True, aside=True)]

    def take(self, play: Play[State], answer: Answer) -> None:
        seat, room = answer.number("who"), Room(answer.choice("room"))
        play.state.public.crew[seat].room = room
        play.announce(News(Event.MOVED, (seat,), thing=room))


class InTheBase(Step[State]):
    """A question for the table, between one secret step and the next."""

    def ask(self, state: State) -> Ask | None:
        return Ask()

    def offers(self, state: State) -> Sequence[Offer[State]]:
        always = [
            Escape(),
            Rifle(),
            Death(),
            ExposeMyself(),
            Weather(),
            CardEffect(),
            CorrectRoom(),
        ]
        return [*always, Count(), SetCounts()] if state.public.tracker else always
