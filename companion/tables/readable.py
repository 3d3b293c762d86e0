"""Finding out that a table cannot be played as it loads, rather than halfway through a page."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import msgspec
from django.db import OperationalError

from companion.engine.saves import UnreadableSave
from companion.tables.models import Status

if TYPE_CHECKING:
    from companion.tables.snapshots import Snapshot

logger = logging.getLogger(__name__)


class ClosedByHand(UnreadableSave):
    """Its match can be read again, as after an update, but the table has ended without it."""


@contextmanager
def or_unreadable(code: str) -> Iterator[None]:
    """Whatever is wrong with what one table has stored becomes UnreadableSave."""
    try:
        yield
    except msgspec.DecodeError as error:
        raise UnreadableSave(str(error)) from error
    except OperationalError as error:
        # The driver has no code for stored bytes that are no text. Its message would quote them.
        if "decode to UTF-8" not in str(error):
            raise
        raise UnreadableSave from None
    except (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError):
        # It may be stored well enough, and still be a position that the rules cannot handle.
        logger.exception("Could not read table %s", code)
        raise UnreadableSave from None


def try_out(table: "Snapshot") -> None:
    """What every page needs. The snapshot keeps most of it, so little is done twice."""
    if table.status != Status.LOBBY:
        _parts = table.public_view, table.public_lines, table.calls
        for seat in range(len(table.seats)):
            table.lines(seat)
    if table.status == Status.OVER and table.outcome is None:
        raise ClosedByHand
