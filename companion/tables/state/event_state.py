"""What a table keeps about the event that it is part of. It is one JSON column of its row."""

from datetime import datetime, timedelta
from typing import Any

import msgspec
from django.dispatch import Signal

from companion.engine.saves import UnreadableSave
from companion.engine.text import gettext_noop as _
from companion.tables.models import Table

finished = Signal()
"""A hosted game is over. Sent in its transaction, with `row`, `standings` and `early`."""

ROUND_STOPPED = {
    "asleep": _("The round’s clock was paused because the server was asleep or not answering."),
    "stopped": _("The round’s clock was paused because the server was stopped."),
    "disk": _("The round’s clock was paused because the server’s disk was full."),
    "restored": _("The round’s clock was paused because a saved copy was restored."),
}


class Hosting(msgspec.Struct, frozen=True):
    """All of it is public."""

    event: str
    # None for the final.
    round: int | None
    number: int
    # Addresses: a player's own page, where a player goes next, and where the screen goes next.
    own_page: str
    next_seat: str
    next_screen: str
    # The round's deadline or, while its clock is paused, what is left.
    ends_at: datetime | None = None
    left: timedelta | None = None
    # A Cause from tables.state.entries, while the clock is paused and the staff did not pause it.
    stopped_by: str = ""
    time_called: bool = False
    judge_called_at: datetime | None = None
    # The event needs no game from this table any more, so none can be started.
    closed: bool = False
    # The event has gone on to another round, and the table's devices follow it.
    moved_on: bool = False
    # Its players are playing without the app, so no game can be started in it.
    on_cardboard: bool = False


def hosting_of(row: Table) -> Hosting | None:
    try:
        return msgspec.convert(row.hosting, Hosting) if row.hosting else None
    except msgspec.ValidationError as error:
        raise UnreadableSave(str(error)) from error


def if_readable(row: Table | None) -> Hosting | None:
    """For the event, which must outlive any one of its tables."""
    try:
        return hosting_of(row) if row else None
    except UnreadableSave:
        return None


def update(row: Table, **changes: Any) -> None:
    hosting = hosting_of(row)
    assert hosting is not None
    row.hosting = msgspec.to_builtins(msgspec.structs.replace(hosting, **changes))
