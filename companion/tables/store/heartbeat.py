"""While any clock runs, each worker stores the time every two seconds. A gap is an outage.

A deadline counts only once the heartbeat has passed it, so nothing can expire between the end of
an outage and the beat that notices it. Call nothing that beats with an event or a table locked.
"""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from channels.db import database_sync_to_async
from django.conf import settings
from django.db import Error, connection, transaction
from django.dispatch import Signal
from django.utils import timezone

from companion.tables.common import disk, server_locks
from companion.tables.models import Heartbeat, Table
from companion.tables.state.entries import Cause
from companion.tables.state.snapshots import Snapshot
from companion.tables.store import outages, publishing
from companion.tables.store.outages import Outage

logger = logging.getLogger(__name__)

BEAT_SECONDS = 2.0
# An open page pings or polls every six seconds, or later if it has just been sent something.
LONGEST_SILENCE = timedelta(seconds=15)
# At the deadline, when a needless pause costs less than a lost order would.
LONGEST_LAST_SILENCE = timedelta(seconds=8)
NEVER = datetime.min.replace(tzinfo=UTC)

played = Signal()
"""People could play from `since` to `until`. A receiver returns whether a clock of its own runs.

It may write only about a deadline between the two, and is then inside the heartbeat's transaction.
"""

# An outage that this process knows of, until the clocks have been paused for it.
_cause: Cause | None = None
# When each table's pages last pinged or polled this process.
_heard: dict[str, datetime] = {}
_beating: "asyncio.Task[None] | None" = None


def note_outage(cause: Cause, **_signal: object) -> None:
    global _cause
    _cause = _cause or cause


disk.refused.connect(note_outage)


def hear(code: str) -> None:
    _heard[code] = timezone.now()


def unnoticed() -> Outage | None:
    """An outage for which the clocks have not been paused yet. It is one read."""
    heartbeat = Heartbeat.objects.first()
    return outages.after(heartbeat, timezone.now(), _cause) if heartbeat else None


def catch_up() -> None:
    """Before a change that depends on what a clock says."""
    if unnoticed():
        with suppress(disk.DiskFull):
            beat()


def follow_new_clock() -> None:
    """From the transaction that starts a clock, as the lid may close before the next beat."""

    def first_beat() -> None:
        with suppress(disk.DiskFull):
            beat()

    if Heartbeat.objects.exists():
        transaction.on_commit(first_beat, robust=True)


def played_until(table: Snapshot) -> datetime:
    """The table's clocks may act on a deadline up to this moment. Raises DiskFull."""
    now = timezone.now()
    due = [moment for moment in (table.clock_at, table.time_call_at) if moment and moment <= now]
    if not due:
        return NEVER
    if (heartbeat := Heartbeat.objects.first()) is None:
        return now
    if heartbeat.at and heartbeat.at >= max(due) and not outages.after(heartbeat, now, _cause):
        return heartbeat.at
    return beat()


def beat() -> datetime:
    """Pause the clocks if there has been an outage, and return the time. Raises DiskFull."""
    global _cause
    now, cause = timezone.now(), _cause
    heard = _lately_heard(now)
    at_rest = cause is None and Heartbeat.objects.filter(at=None).exists()
    if at_rest and not _pass_time(now, now):
        return now
    with disk.all_or_nothing():
        heartbeat, _created = Heartbeat.objects.select_for_update().get_or_create(pk=1)
        # Another beat may have held the lock, and dealt with the same cause.
        now, cause = timezone.now(), _cause
        if outage := outages.after(heartbeat, now, cause):
            outages.stop_every_clock(outage)
        pages = _stop_unheard_tables(heartbeat, heard, now)
        at = now if _pass_time(heartbeat.at or now, now) else None
        if at or heartbeat.at:
            heartbeat.at, heartbeat.pages = at, pages
            heartbeat.save()
    if cause:
        _cause = None
    return now


def _pass_time(since: datetime, until: datetime) -> bool:
    """Returns whether any clock is still running."""
    replies = played.send(None, since=since, until=until)
    return any(each for _, each in replies) or Table.objects.filter(clock_at__gt=until).exists()


def _lately_heard(now: datetime) -> dict[str, datetime]:
    heard = _heard.copy()
    for code, moment in heard.items():
        if now - moment > LONGEST_SILENCE:
            _heard.pop(code, None)
    return heard


def _stop_unheard_tables(
    heartbeat: Heartbeat, heard: dict[str, datetime], now: datetime
) -> dict[str, str]:
    """Returns the new `Heartbeat.pages`. A table played with no script has no link to lose."""
    pages = {}
    running = Table.objects.filter(clock_at__gt=heartbeat.at or now).order_by("pk")
    for code, deadline, changed_at in running.values_list("code", "clock_at", "changed_at"):
        last = heard.get(code, NEVER)
        if stored := heartbeat.pages.get(code):
            last = max(last, datetime.fromisoformat(stored))
        if last == NEVER:
            continue
        longest = LONGEST_SILENCE if deadline and deadline > now else LONGEST_LAST_SILENCE
        # A page that is being sent moves has no need to ping.
        if now - max(last, changed_at) > longest:
            outages.stop_table(code, Outage("offline", last))
        else:
            pages[code] = last.isoformat()
    return pages


def note_start() -> None:
    """Once for each `serve`, before it takes a request. One that joins others ends no outage."""
    # SQLite cannot say who else is serving, which only Redis allows. The gap tells instead.
    can_tell = connection.vendor != "sqlite" or not settings.REDIS_URL
    if (can_tell and server_locks.alive() == {server_locks.THIS_RUN}) or unnoticed():
        note_outage("stopped")
    with suppress(disk.DiskFull), publishing.withheld():
        beat()


def note_restore() -> None:
    """On the private copy of a backup, of which no screen may hear."""
    with publishing.withheld(), transaction.atomic():
        heartbeat, _created = Heartbeat.objects.get_or_create(pk=1)
        outages.stop_every_clock(Outage("restored", heartbeat.at))
        Heartbeat.objects.update(at=None, pages={})


def keep_beating() -> None:
    """On the server's event loop, through which the screens are told."""
    global _beating
    _beating = asyncio.create_task(_beat_forever())


async def _beat_forever() -> None:
    # A thread of its own, so that a queue of taps is not taken for an outage.
    one_beat = database_sync_to_async(beat, thread_sensitive=False, executor=ThreadPoolExecutor(1))
    while True:
        await asyncio.sleep(BEAT_SECONDS)
        try:
            # A command reports a database in trouble, and the gap that it leaves is an outage.
            with suppress(disk.DiskFull, Error):
                await one_beat()
        except Exception:
            logger.exception("The heartbeat will try again")
