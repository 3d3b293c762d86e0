"""A short arranged game that coaches one person. It is played by the real rules."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from companion.engine.chance import Chance
from companion.engine.fields import Choice, Field, Number, Values
from companion.engine.menus import Item, button
from companion.engine.prompts import Prompt, Reply
from companion.engine.steps import Play
from companion.engine.text import Text

LEARNER = 0


class LoadedDice(Chance):
    """Each use of chance gives the next of these numbers, and then the lowest that it can."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self._faces = iter(faces)

    def below(self, limit: int) -> int:
        return next(self._faces, 0)

    def between(self, low: int, high: int) -> int:
        return next(self._faces, low)


class Beat(msgspec.Struct):
    """One move of a lesson. A field that it does not name keeps its default."""

    seat: int
    prompt: str
    answer: Mapping[str, Values]
    coach: Text | None = None
    dice: tuple[int, ...] = ()

    def reply(self, prompt: Prompt) -> Reply:
        return {**prompt.preset, **self.answer}

    def narrowed(self, prompt: Prompt) -> Prompt:
        """The learner sees every choice, and can make only this one."""
        wanted = self.reply(prompt)
        fields = tuple(_only(field, tuple(wanted[field.name])) for field in prompt.fields)
        return replace(prompt, fields=fields, menu=[_only_in(each, wanted) for each in prompt.menu])


def you(coach: Text, prompt: str, /, dice: tuple[int, ...] = (), **answer: object) -> Beat:
    return Beat(LEARNER, prompt, button("", **answer).answer, coach, dice)


def bot(seat: int, prompt: str, /, dice: tuple[int, ...] = (), **answer: object) -> Beat:
    return Beat(seat, prompt, button("", **answer).answer, None, dice)


class Lesson(msgspec.Struct, kw_only=True):
    players: int
    settings: Mapping[str, str]
    # Stacks the deck, between the set-up and the first step.
    arrange: Callable[[Play[Any]], None]
    beats: tuple[Beat, ...]
    farewell: Text


def _only(field: Field, values: Values) -> Field:
    if isinstance(field, Number):
        number = int(values[0])
        return replace(field, least=number, most=number, default=number)
    options = tuple(replace(each, enabled=each.value in values) for each in field.options)
    if isinstance(field, Choice):
        return replace(field, options=options, default=values[0])
    ticked = values if field.folded else ()
    return replace(field, options=options, least=len(values), most=len(values), default=ticked)


def _only_in(item: Item, wanted: Reply) -> Item:
    buttons = [
        each
        for each in item.buttons
        if all(tuple(wanted[name]) == values for name, values in each.answer.items())
    ]
    values = tuple(wanted[item.ticks.name]) if item.ticks else ()
    ticks = _only(item.ticks, values) if item.ticks and values else None
    return replace(item, buttons=buttons, ticks=ticks)
