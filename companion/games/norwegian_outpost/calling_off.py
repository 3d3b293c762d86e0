"""A way out of a question that was put to the wrong phones."""

from collections.abc import Sequence

from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play
from companion.engine.text import Text
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.state import State


def call_off(label: Text, *, fallback: bool = True) -> Prompt:
    return Prompt(
        "call-off",
        label,
        button=label,
        keeps_undo=True,
        aside=True,
        decisive=True,
        fallback=fallback,
    )


def called_off(play: Play[State], answers: Sequence[Answer]) -> bool:
    first = answers[0]
    if first.prompt == "call-off" and first.seat is not None and not first.skipped:
        play.announce(News(Event.CALLED_OFF, (first.seat,)))
    return first.prompt == "call-off"
