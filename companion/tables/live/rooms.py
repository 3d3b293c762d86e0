"""One room a table in each process. It holds the only subscription and pushes to every screen."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Collection, Coroutine
from contextlib import suppress
from contextvars import Context
from functools import partial
from math import inf

import msgspec
from channels.db import database_sync_to_async
from django.utils import timezone

from companion.engine.prompts import Reply
from companion.engine.saves import UnreadableSave
from companion.tables.actions import bot_plans, commands
from companion.tables.common.disk import DiskFull
from companion.tables.live.attendance import Attendance
from companion.tables.live.audience import Audience, Listener
from companion.tables.models import Table
from companion.tables.state import snapshots
from companion.tables.state.snapshots import Snapshot, is_current
from companion.tables.state.viewers import Role, viewer_of
from companion.tables.store import heartbeat, presence, publishing

logger = logging.getLogger(__name__)

# The layer may drop a message or a membership, so a room compares itself with the disk this often.
RECHECK_SECONDS = 15.0
RETRY_SECONDS = 1.0
GONE = (Table.DoesNotExist, UnreadableSave)

_rooms: dict[str, "Room"] = {}


def table_in_memory(code: str) -> Snapshot | None:
    room = _rooms.get(code)
    return room.table if room else None


def _devices(table: Snapshot) -> set[str | None]:
    return {seat.device for seat in table.seats}


def _start(job: Coroutine[None, None, None]) -> asyncio.Task[None]:
    # A poll can open a room, which must outlive that request's context and its thread.
    task = asyncio.create_task(job, context=Context())
    task.add_done_callback(_drop_traceback)
    return task


def _drop_traceback(task: asyncio.Task[None]) -> None:
    """A cancelled task keeps its frames, and so its room, until somebody asks for its result."""
    with suppress(asyncio.CancelledError):
        task.result()


class Room:
    def __init__(self, table: Snapshot) -> None:
        self._audience = Audience(table)
        self._attendance = Attendance()
        self._attendance.follow(table.calls, table.bots, time.monotonic())
        self._channel = ""
        self._recheck_at = 0.0
        self._wakes_at = inf
        # Presence costs a disk sync, so those who come in together are noted together.
        self._unnoted = False
        self._changed = asyncio.Event()
        self._task = _start(self._run())

    @property
    def table(self) -> Snapshot:
        return self._audience.table

    @property
    def is_open(self) -> bool:
        return _rooms.get(self.table.code) is self

    @classmethod
    async def enter(cls, table: Snapshot, listener: Listener) -> "Room":
        if table.code not in _rooms:
            _rooms[table.code] = cls(table)
        room = _rooms[table.code]
        room._audience.listeners.append(listener)
        room._unnoted = True
        room._changed.set()
        try:
            await room.show(table)
            if room.is_open:
                await room._audience.push([listener])
        except BaseException:
            room.leave(listener)
            raise
        return room

    def leave(self, listener: Listener) -> None:
        self._audience.listeners.remove(listener)
        if self.is_open and not self._audience.listeners:
            del _rooms[self.table.code]
            self._task.cancel()

    async def show(self, table: Snapshot) -> None:
        if table.version > self.table.version:
            await self._adopt(table)
        elif table != self.table:
            # Either it arrived late or a backup has been restored, and only the disk knows which.
            await self.reread()

    async def submit(self, listener: Listener, reply: Reply) -> None:
        """On return, or on Refusal, every screen of this room has been sent what was stored."""
        # A wrong PIN is both stored and refused, so the new table does not come as a result.
        stored: list[Snapshot] = []
        submit = database_sync_to_async(commands.submit)
        code, device, place = self.table.code, listener.device, listener.place
        try:
            await submit(code, device, place, reply, known=self.table, tell=stored.append)
        except asyncio.CancelledError:
            # It may be stored all the same.
            self._recheck_now()
            raise
        finally:
            for table in stored:
                await self.show(table)
                if publishing.is_shared() or not self.is_open:
                    await publishing.publish_table(table)

    async def reread(self) -> None:
        """Follow the disk, even back to a lower version, and close if the table has gone."""
        known = self.table
        try:
            stored = await database_sync_to_async(snapshots.load)(known.code)
        except GONE:
            await self._close()
            return
        # If a command came in meanwhile, what was read may be the older of the two.
        went_back = self.table is known and stored != known
        if went_back or stored.version > self.table.version:
            await self._adopt(stored)

    async def open_sheet(self, listener: Listener, sheet: str) -> None:
        """It is sent now, and kept current until the page names another, or none."""
        listener.shown.turn_to(sheet)
        if sheet:
            await self._audience.push([listener])

    def whole_page(self, listener: Listener) -> str:
        return self._audience.whole_page(listener)

    async def _adopt(self, table: Snapshot) -> None:
        # Somebody who takes a seat over a socket is as present as one who opens it seated.
        if table.seats is not self.table.seats and _devices(table) != _devices(self.table):
            self._unnoted = True
        self._audience.table = table
        self._attendance.follow(table.calls, table.bots, now := time.monotonic())
        if self._unnoted or self._next_job(now) < self._wakes_at:
            self._changed.set()
        await self._push_all()

    async def _close(self) -> None:
        """A page that loses its socket polls, and the reply tells it why."""
        if not self.is_open:
            return
        del _rooms[self.table.code]
        try:
            for listener in list(self._audience.listeners):
                if listener.hang_up:
                    await listener.hang_up()
        finally:
            self._task.cancel()

    def hear(self, listener: Listener) -> None:
        """A page has pinged or polled. A spectator may be anywhere, and cannot pause the clock."""
        if viewer_of(self.table, listener.device, listener.place).role is not Role.SPECTATOR:
            heartbeat.hear(self.table.code)

    async def looked(self, listener: Listener, calls: Collection[str]) -> None:
        seat = viewer_of(self.table, listener.device, listener.place).seat
        if seat is None:
            return
        if decisions := [each for each in self._attendance.unseen(seat) if str(each) in calls]:
            # Noted here as well, since a new room may not have subscribed yet.
            self._note_look(seat, decisions)
            if publishing.is_shared():
                await publishing.publish_look(self.table.code, seat, decisions)

    def _note_look(self, seat: int, decisions: list[int]) -> None:
        self._attendance.looked(seat, decisions)
        if self._attendance.late(time.monotonic()) != self._audience.late:
            self._changed.set()

    async def _push_all(self) -> None:
        self._audience.late = self._attendance.late(time.monotonic())
        await self._audience.push(self._audience.listeners)

    async def _run(self) -> None:
        layer = publishing.layer()
        self._channel = await layer.new_channel()
        try:
            await asyncio.gather(
                _start(self._forever(self._listen)), _start(self._forever(self._keep_time))
            )
        finally:
            for group in publishing.groups_for(self.table.code):
                await layer.group_discard(group, self._channel)

    async def _forever(self, job: Callable[[], Awaitable[None]]) -> None:
        while True:
            await self._attempt(job)

    async def _attempt(self, job: Callable[[], Awaitable[None]]) -> None:
        try:
            await job()
        except DiskFull:
            await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            logger.exception("The room of table %s will try again", self.table.code)
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self) -> None:
        message = await publishing.layer().receive(self._channel)
        if message["type"] == "look":
            self._note_look(message["seat"], message["decisions"])
        elif message["type"] == "roll-call":
            for seat, decisions in self._attendance.seen().items():
                await publishing.publish_look(self.table.code, seat, decisions)
        elif message["type"] == publishing.RECHECK:
            self._recheck_now()
        else:
            await self.show(msgspec.json.decode(message["table"], type=Snapshot))

    def _recheck_now(self) -> None:
        self._recheck_at = 0.0
        self._changed.set()

    async def _keep_time(self) -> None:
        self._changed.clear()
        code = self.table.code
        if time.monotonic() >= self._recheck_at:
            self._recheck_at = time.monotonic() + RECHECK_SECONDS
            for group in publishing.groups_for(code):
                await publishing.layer().group_add(group, self._channel)
            if not await database_sync_to_async(is_current)(self.table):
                await self.reread()
            if self._attendance.is_waiting:
                await publishing.call_the_roll(code)
            self._unnoted = True
        if self._unnoted:
            self._unnoted = False
            devices = [listener.device for listener in self._audience.listeners]
            await database_sync_to_async(presence.note)(code, devices)
        if self.table.is_due:
            plan = await asyncio.to_thread(bot_plans.plan_for, self.table)
            # A room that closes stops waiting. The move is still stored, and others must hear.
            await asyncio.shield(_start(self._attempt(partial(self._run_due, plan))))
        now = time.monotonic()
        if self._attendance.late(now) != self._audience.late:
            await self._push_all()
        self._wakes_at = self._next_job(now)
        with suppress(TimeoutError):
            async with asyncio.timeout(self._wakes_at - time.monotonic()):
                await self._changed.wait()

    async def _run_due(self, plan: bot_plans.Plan) -> None:
        try:
            await self.show(await database_sync_to_async(commands.run_due)(self.table.code, plan))
        except GONE:
            await self._close()

    def _next_job(self, now: float) -> float:
        moments = [self._recheck_at, self._attendance.next_deadline(now) or inf]
        if due := self.table.next_due:
            moments.append(time.monotonic() + (due - timezone.now()).total_seconds())
        return min(moments)
