"""Finding out that a table cannot be played as it loads, rather than halfway through a page."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import msgspec
from django.db import OperationalError

from companion.engine import saves
from companion.engine.saves import UnreadableSave
from companion.games import GAMES
from companion.tables.models import Status, Table

if TYPE_CHECKING:
    from companion.tables.state.snapshots import Snapshot

logger = logging.getLogger(__name__)


class ClosedByHand(UnreadableSave):
    """Its match can be read again, as after an update, but the table has ended without it."""


class _Row(msgspec.Struct):
    """The columns that are used as they come. SQLite and JSON would let them hold anything."""

    game: str
    state: str
    format: int
    version: int
    settings: dict[str, str]
    revisions: dict[str, int]
    recent: dict[str, list[tuple[int, str]]]


@contextmanager
def or_unreadable(code: str) -> Iterator[None]:
    """Whatever is wrong with what one table has stored becomes UnreadableSave. A bug does not."""
    try:
        yield
    except msgspec.DecodeError as error:
        raise UnreadableSave(str(error)) from error
    except OperationalError as error:
        # The driver has no code for stored bytes that are no text. Its message would quote them.
        if "decode to UTF-8" not in str(error):
            raise
        raise UnreadableSave from None
    except (AttributeError, TypeError):
        # Data of the right types cannot cause these.
        if _has_the_right_types(code):
            raise
        logger.exception("Could not read table %s", code)
        raise UnreadableSave from None
    except (ArithmeticError, AssertionError, LookupError, ValueError):
        # It may be stored well enough, and still be a position that the rules cannot handle.
        logger.exception("Could not read table %s", code)
        raise UnreadableSave from None


def _has_the_right_types(code: str) -> bool:
    """Asked only after a fault, so that loading a sound table pays nothing for it."""
    try:
        row = msgspec.convert(Table.objects.values().get(code=code), _Row)
        # An upgrade works on bare JSON, before its types can be checked.
        if row.state and row.format < saves.FORMAT and row.game in GAMES:
            saves.load(GAMES[row.game], row.state, row.format)
    except (AttributeError, TypeError, msgspec.ValidationError):
        return False
    return True


def try_out(table: "Snapshot") -> None:
    """What every page needs. The snapshot keeps most of it, so little is done twice."""
    if table.status != Status.LOBBY:
        _parts = table.public_view, table.public_lines, table.calls
        for seat in range(len(table.seats)):
            table.lines(seat)
    if table.status == Status.OVER and table.outcome is None:
        raise ClosedByHand
