"""Choosing inside a held panel, from only what this player can do."""

from collections.abc import Sequence
from urllib.parse import urlencode

import msgspec

from companion.engine.fields import Pick
from companion.engine.text import Text, Words

BLANK = "blank"


class Button(msgspec.Struct, gc=False):
    """It sends the form, with all of these fields' values."""

    words: Words
    answer: dict[str, tuple[str, ...]]
    note: Text | None = None

    @property
    def value(self) -> str:
        return urlencode(self.answer, doseq=True)


def button(words: Words, note: Text | None = None, /, **answer: object) -> Button:
    def values(given: object) -> tuple[str, ...]:
        return tuple(map(str, given if isinstance(given, tuple) else (given,)))

    return Button(words, {name: values(each) for name, each in answer.items()}, note)


class Item(msgspec.Struct, gc=False):
    """A card or a verb. A tap opens it, to show what can be done with it."""

    key: str
    label: Words
    note: Text | None = None
    buttons: Sequence[Button] = ()
    # It is itself its only button, and so takes one tap.
    at_once: bool = False
    # They go with whichever button is pressed.
    ticks: Pick | None = None
    # Such items change places with each other, so that a thumb gives nothing away.
    shuffled: bool = False
    # For a game that draws its items itself, in choice.html.
    face: object = None


def at_once(key: str, only: Button, face: object = None) -> Item:
    return Item(key, only.words, only.note, (only,), at_once=True, face=face)


def padded(items: Sequence[Item], count: int) -> list[Item]:
    """With blanks among them, so that from across the table every menu has as many."""
    return [*items, *[Item(BLANK, "")] * (count - len(items))]
