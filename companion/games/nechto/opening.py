"""Before the first move."""

from collections.abc import Sequence

from companion.engine.log import Infected
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.nechto.news import Event, News
from companion.games.nechto.state import State
from companion.games.nechto.view import secrets


class Begin(Step[State], tag="begin"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        play.record(Infected(play.state.first_thing, None, "deal", 1))
        play.announce(News(Event.TURN, number=1))


class MeetRoles(Step[State], tag="meet-roles"):
    """In a first game, the clock waits until everybody has read their card."""

    def ask(self, state: State) -> Ask:
        return Ask(tuple(state.living))

    def call(self, state: State) -> Text:
        return _("See who you are. The game begins when everybody is ready.")

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        assert seat is not None
        return [Prompt("role", _("Who are you?"), button=_("Ready"), secret=secrets(state, seat))]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        play.state.public.ready = True
