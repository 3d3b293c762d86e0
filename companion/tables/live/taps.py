"""A socket's form on its way to the disk. Moves that queue there share one commit.

SQLite has one writer, so a disk that takes 20 ms to sync would hold a hall to 50 taps a second.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from channels.db import database_sync_to_async
from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, DatabaseError, transaction

from companion.engine.prompts import Reply
from companion.engine.refusal import Refusal
from companion.engine.text import Text
from companion.tables.actions import ahead, commands
from companion.tables.live.trips import Trip
from companion.tables.render.sealing import sealers
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Place, viewer_of

_TapTrip = Trip["Tap"]


class Tap:
    def __init__(self, known: Snapshot, device: str | None, place: Place, reply: Reply) -> None:
        """Its frame has already been counted towards the device's limit."""
        self._known, self._form = known, (known.code, device, place, reply)
        loop = asyncio.get_running_loop()
        self.ahead = ahead.work_out(
            known,
            viewer_of(known, device, place),
            reply,
            lambda after: loop.call_soon_threadsafe(_get_ready, known, after),
        )
        # Set only once it is on disk. A wrong PIN is both stored and refused.
        self.stored: Snapshot | None = None
        self.confirmed_refusal: Text | None = None

    async def submit(self) -> None:
        """Raises what `commands.submit` does."""
        ahead = self.ahead
        if not (ahead and (ahead.writes or ahead.refusal) and _is_sqlite()):
            await self._take_turn()
        elif trip := _TapTrip.with_room():
            await trip.follow(self)
            if self.confirmed_refusal:
                raise Refusal(self.confirmed_refusal)
            if not self.stored:
                await self._take_turn()
        else:
            with _TapTrip.led() as trip:
                await self._take_turn(trip)

    @database_sync_to_async
    def _take_turn(self, trip: "_TapTrip | None" = None) -> None:
        if trip and (followers := trip.leave()):
            _store_together([self, *followers])
            _confirm_refusals(followers)
        # A follower whose leader gave up may have been stored since it last looked.
        if not self.stored:
            commands.submit(*self._form, self._known, self._keep, self.ahead, True)

    def _keep(self, table: Snapshot) -> None:
        self.stored = table


def _is_sqlite() -> bool:
    """Asking `connection` on the event loop would make one for each socket."""
    return str(settings.DATABASES[DEFAULT_DB_ALIAS]["ENGINE"]).endswith("sqlite3")


def _store_together(taps: Sequence[Tap]) -> None:
    """Only the usual case. A tap that is stale or fails here tries again in its own turn."""
    if moves := {tap.ahead.writes: tap for tap in taps if tap.ahead and tap.ahead.writes}:
        with suppress(DatabaseError):
            with transaction.atomic():
                written = ahead.store(list(moves))
            for move in written:
                moves[move].stored = move.after


def _confirm_refusals(taps: Sequence[Tap]) -> None:
    with suppress(DatabaseError):
        for tap in taps:
            tap.confirmed_refusal = tap.ahead.confirmed_refusal() if tap.ahead else None


def _get_ready(before: Snapshot, table: Snapshot) -> None:
    """While the disk is syncing. The snapshot keeps all this, and drawing reports any fault."""
    with suppress(Exception):
        seats = sealers(before, table) or table.humans
        _parts = table.calls, table.public_lines, [table.asked.of(seat) for seat in seats]
