"""A socket's form on its way to the disk. Moves that queue there share one commit.

SQLite has one writer, so a disk that takes 20 ms to sync would hold a hall to 50 taps a second.
"""

import asyncio
from collections import deque
from contextlib import suppress

from channels.db import database_sync_to_async
from django.db import DatabaseError, connection, transaction

from companion.engine.prompts import Reply
from companion.tables import ahead, commands, limits
from companion.tables.disk import DiskFull
from companion.tables.snapshots import Snapshot
from companion.tables.viewers import Place, viewer_of

# Pages that write wait for the lock meanwhile.
MOST_TOGETHER = 20


class Tap:
    def __init__(self, known: Snapshot, device: str | None, place: Place, reply: Reply) -> None:
        # First, so that a flood of taps costs the event loop no work.
        limits.spend_command(device)
        self._known, self._form = known, (known.code, device, place, reply)
        loop = asyncio.get_running_loop()
        self.ahead = ahead.work_out(
            known,
            viewer_of(known, device, place),
            reply,
            lambda after: loop.call_soon_threadsafe(_get_ready, after),
        )
        # Set only once it is on disk. A wrong PIN is both stored and refused.
        self.stored: Snapshot | None = None

    async def submit(self) -> None:
        """Raises what `commands.submit` does."""
        if self.ahead and self.ahead.writes:
            _queued.append(self)
        try:
            await self._take_turn()
        finally:
            with suppress(ValueError):
                _queued.remove(self)

    @database_sync_to_async
    def _take_turn(self) -> None:
        if not self.stored and len(_queued) > 1 and connection.vendor == "sqlite":
            _store_together()
        with suppress(ValueError):
            _queued.remove(self)
        if not self.stored:
            commands.submit(*self._form, self._known, self._keep, self.ahead, True)

    def _keep(self, table: Snapshot) -> None:
        self.stored = table


_queued: deque[Tap] = deque()


def _store_together() -> None:
    """Only the usual case. A tap that is refused or fails here tries again in its own turn."""
    taps: list[Tap] = []
    with suppress(DatabaseError, DiskFull):
        with transaction.atomic():
            # Only now that the lock is held: the event loop takes back those that give up.
            with suppress(IndexError):
                while len(taps) < MOST_TOGETHER:
                    taps.append(_queued.popleft())
            settled = [tap.ahead.settle() if tap.ahead else None for tap in taps]
        for tap, table in zip(taps, settled, strict=True):
            tap.stored = table


def _get_ready(table: Snapshot) -> None:
    """While the disk is syncing. The snapshot keeps all this, and drawing reports any fault."""
    with suppress(Exception):
        _parts = table.calls, table.public_lines, [table.asked.of(seat) for seat in table.humans]
