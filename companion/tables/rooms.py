"""One room a table in each process. It holds the only subscription and pushes to every socket."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

import msgspec
from channels.db import database_sync_to_async
from django.utils import timezone, translation

from companion.tables import commands, publishing, snapshots
from companion.tables.attendance import Attendance
from companion.tables.pages import Page, page_for
from companion.tables.rendering import Renderer
from companion.tables.snapshots import Snapshot
from companion.tables.viewers import Place, viewer_of

logger = logging.getLogger(__name__)

# The layer may drop a message or a membership, so a room compares itself with the disk this often.
RECHECK_SECONDS = 15.0
RETRY_SECONDS = 1.0

_rooms: dict[str, "Room"] = {}


@dataclass(eq=False)
class Listener:
    device: str | None
    place: Place
    language: str
    origin: str | None
    send: Callable[[str], Awaitable[None]]
    shown: Page | None = None


class Room:
    def __init__(self, table: Snapshot) -> None:
        self.table = table
        self._listeners: list[Listener] = []
        self._renderer = Renderer()
        self._attendance = Attendance()
        self._attendance.follow(table.calls, table.bots, time.monotonic())
        self._late: list[int] = []
        self._channel = ""
        self._recheck_at = 0.0
        self._changed = asyncio.Event()
        self._task = asyncio.create_task(self._run())

    @classmethod
    async def enter(cls, table: Snapshot, listener: Listener) -> "Room":
        if table.code not in _rooms:
            _rooms[table.code] = cls(table)
        room = _rooms[table.code]
        room._listeners.append(listener)
        await room.show(table)
        await room._push(listener)
        return room

    def leave(self, listener: Listener) -> None:
        self._listeners.remove(listener)
        if not self._listeners:
            del _rooms[self.table.code]
            self._task.cancel()

    async def show(self, table: Snapshot) -> None:
        if table.version > self.table.version:
            self.table = table
            self._attendance.follow(table.calls, table.bots, time.monotonic())
            self._changed.set()
            await self._push_all()

    async def looked(self, listener: Listener, decisions: list[int]) -> None:
        seat = viewer_of(self.table, listener.device, listener.place).seat
        if seat is not None:
            # Noted here as well, since a new room may not have subscribed yet.
            self._note_look(seat, decisions)
            await publishing.publish_look(self.table.code, seat, decisions)

    def _note_look(self, seat: int, decisions: list[int]) -> None:
        self._attendance.looked(seat, decisions)
        self._changed.set()

    async def _push_all(self) -> None:
        self._late = self._attendance.late(time.monotonic())
        for listener in list(self._listeners):
            await self._push(listener)

    async def _push(self, listener: Listener) -> None:
        try:
            with translation.override(listener.language):
                viewer = viewer_of(self.table, listener.device, listener.place)
                page = page_for(self.table, viewer, listener.origin, self._late)
                changes = self._renderer.changes(listener.shown, page)
            listener.shown = page
            if changes:
                await listener.send(changes)
        except Exception:
            # One screen's trouble must not leave the others behind. It gets everything next time.
            listener.shown = None
            logger.exception("Could not update a screen of table %s", self.table.code)

    async def _run(self) -> None:
        layer = publishing.layer()
        self._channel = await layer.new_channel()
        try:
            await asyncio.gather(self._forever(self._listen), self._forever(self._keep_time))
        finally:
            await layer.group_discard(publishing.group_of(self.table.code), self._channel)

    async def _forever(self, job: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                await job()
            except Exception:
                logger.exception("The room of table %s will try again", self.table.code)
                await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self) -> None:
        message = await publishing.layer().receive(self._channel)
        if message["type"] == "look":
            self._note_look(message["seat"], message["decisions"])
        else:
            await self.show(msgspec.json.decode(message["table"], type=Snapshot))

    async def _keep_time(self) -> None:
        self._changed.clear()
        code = self.table.code
        if time.monotonic() >= self._recheck_at:
            self._recheck_at = time.monotonic() + RECHECK_SECONDS
            await publishing.layer().group_add(publishing.group_of(code), self._channel)
            await self.show(await database_sync_to_async(snapshots.load)(code))
        if self.table.is_due:
            await self.show(await database_sync_to_async(commands.run_due)(code))
        now = time.monotonic()
        deadline = self._attendance.next_deadline(now)
        if self._attendance.late(now) != self._late:
            await self._push_all()
        waits = [self._recheck_at - now]
        if deadline:
            waits.append(deadline - now)
        if self.table.next_due:
            waits.append((self.table.next_due - timezone.now()).total_seconds())
        with suppress(TimeoutError):
            async with asyncio.timeout(min(waits)):
                await self._changed.wait()
