"""Talking to the table: its questions, its die and the report that it reads."""

from collections.abc import Sequence

from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt, Reply
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31.news import News
from companion.games.outpost_31.state import Public, State

FACES = 6


def report(play: Play[State], news: News) -> None:
    play.announce(news)
    play.state.public.report.append(news)


def roll(play: Play[State]) -> int:
    return play.chance.between(1, FACES)


def bots_can_play(public: Public) -> bool:
    """They can move no real counter, and hold no real card."""
    return public.board is not None and not public.real_cards


class Question(Step[State]):
    """What the board alone knows. The app's map answers, or else the tablet or any phone."""

    def needed(self, state: State) -> bool:
        return True

    def from_map(self, state: State) -> Reply | None:
        """What a table would say that looked at the app's map. None if somebody has a choice."""
        return None

    def chooser(self, public: Public) -> int | None:
        """The player who has that choice."""
        return None

    def answered(self, play: Play[State], answer: Answer) -> None:
        raise NotImplementedError

    def _known(self, state: State) -> Reply | None:
        return self.from_map(state) if state.public.board else None

    def ask(self, state: State) -> Ask | None:
        return Ask() if self.needed(state) and self._known(state) is None else None

    def played_by(self, state: State) -> int | None:
        return self.chooser(state.public) if bots_can_play(state.public) else None

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if answers:
            play.state.public.report.clear()
            self.answered(play, answers[0])
        elif self.needed(play.state) and (known := self._known(play.state)) is not None:
            self.answered(play, Answer(None, "map", {k: tuple(v) for k, v in known.items()}))


class InTurnQuestion(Question):
    def chooser(self, public: Public) -> int | None:
        return public.seat


def says(yes: bool) -> Reply:
    return {"answer": ["yes" if yes else "no"]}


class Notice(Question, tag="notice"):
    """A pause while the table moves its counters."""

    title: Text
    hint: Text | None = None

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        return [Prompt("next", self.title, button=_("Next"), hint=self.hint)]

    def answered(self, play: Play[State], answer: Answer) -> None:
        pass


def move_counters(play: Play[State], title: Text, hint: Text | None = None) -> None:
    """The app's map has moved them already."""
    if not play.state.public.board:
        play.then(Notice(title, hint))
