"""Words that are translated, and given their players' names, only when somebody reads them."""

from __future__ import annotations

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


def names(*seats: int) -> Names:
    return Names(seats)


def gettext_noop(message: str, /, **values: Words) -> Text:
    """Import as `_`, which makemessages looks for."""
    return Text(message, values)


def ngettext_noop(singular: str, plural: str, count: int, /, **values: Words) -> Text:
    """Import as `ngettext`, which makemessages looks for. The number is `%(count)s`."""
    return Text(singular, {"count": count, **values}, plural)
