"""Talking to the table: its questions, its die and the report that it reads."""

from collections.abc import Sequence

from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31.news import News
from companion.games.outpost_31.state import State

FACES = 6


def report(play: Play[State], news: News) -> None:
    play.announce(news)
    play.state.public.report.append(news)


def roll(play: Play[State]) -> int:
    return play.chance.between(1, FACES)


class Question(Step[State]):
    """What the board alone knows. The tablet or any phone answers."""

    def needed(self, state: State) -> bool:
        return True

    def answered(self, play: Play[State], answer: Answer) -> None:
        raise NotImplementedError

    def ask(self, state: State) -> Ask | None:
        return Ask() if self.needed(state) else None

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if answers:
            play.state.public.report.clear()
            self.answered(play, answers[0])


class Notice(Question, tag="notice"):
    """A pause while the table moves its counters."""

    title: Text
    hint: Text | None = None

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        return [Prompt("next", self.title, button=_("Next"), hint=self.hint)]

    def answered(self, play: Play[State], answer: Answer) -> None:
        pass
