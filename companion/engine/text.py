"""Words that are translated, and given their players' names, only when somebody reads them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

import msgspec

from companion.engine.stored import Stored


class Names(Stored, tag="names"):
    """The players in these seats. Games never learn a name."""

    seats: tuple[int, ...]


class Text(Stored, tag="text"):
    message: str
    values: dict[str, int | str | Names | Text] = msgspec.field(default_factory=dict)
    plural: str = ""


Words = int | str | Names | Text
W = TypeVar("W", bound=Words)


def names(*seats: int) -> Names:
    return Names(seats)


def gettext_noop(message: str, /, **values: Words) -> Text:
    """Import as `_`, which Babel looks for."""
    return Text(message, values)


# The name that Babel looks for.
_ = gettext_noop


def ngettext_noop(singular: str, plural: str, count: int, /, **values: Words) -> Text:
    """Import as `ngettext`, which Babel looks for. The number is `%(count)s`."""
    return Text(singular, {"count": count, **values}, plural)


def commas(words: Sequence[W]) -> W | Text:
    """One or more. Halved at each comma, so that a long list does not nest deeply."""
    half = len(words) // 2
    if not half:
        return words[0]
    return _("%(first)s, %(rest)s", first=commas(words[:half]), rest=commas(words[half:]))
