"""Time in which nobody could play: telling that there has been some, and stopping a clock."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from django.dispatch import Signal
from django.utils import timezone

from companion.engine.saves import UnreadableSave
from companion.tables.models import Heartbeat, Table
from companion.tables.state.entries import Cause, ClockStopped
from companion.tables.state.snapshots import Snapshot
from companion.tables.store import clock, storing
from companion.tables.store.storing import SAME_SEATS, Changed, write_among_others

# A heartbeat is never this old while the server works.
LONGEST_GAP = timedelta(seconds=8)

noticed = Signal()
"""Sent with `outage`, inside the heartbeat's transaction. A receiver pauses its own clocks."""


class Outage(NamedTuple):
    cause: Cause
    # The last heartbeat. With none, each clock goes by its own last change.
    since: datetime | None


def after(heartbeat: Heartbeat, now: datetime, cause: Cause | None) -> Outage | None:
    """`cause` is one that this process knows of, which counts however short the gap is."""
    if cause is None and heartbeat.at and now - heartbeat.at > LONGEST_GAP:
        cause = "asleep"
    return Outage(cause, heartbeat.at) if cause else None


def stop_every_clock(outage: Outage) -> None:
    """In a transaction. Events come first, since an event is always locked before its tables."""
    noticed.send(None, outage=outage)
    running = Table.objects.exclude(clock_at=None).order_by("pk")
    for code in running.values_list("code", flat=True):
        stop_table(code, outage)


def stop_table(code: str, outage: Outage) -> None:
    def change(row: Table, table: Snapshot) -> Changed:
        return stop_turn_clock(row, table, outage) and SAME_SEATS

    with suppress(Table.DoesNotExist, UnreadableSave):
        write_among_others(code, change)


def stop_turn_clock(row: Table, table: Snapshot, outage: Outage) -> bool:
    if row.clock_at is None:
        return False
    since = outage.since if outage.since and outage.since < row.clock_at else row.changed_at
    # A tap may have wound it for a new call since the outage.
    full = timedelta(seconds=table.game.time_allowed(table.match.position.state) or 0)
    clock.pause(row, min(max(since, row.clock_at - full), timezone.now()), outage.cause)
    storing.announce(row, ClockStopped(outage.cause))
    return True
