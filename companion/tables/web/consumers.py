"""The table's socket: forms come in, and its room sends the page out."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from typing import Any
from weakref import WeakValueDictionary

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.core.exceptions import TooManyFieldsSent
from django.core.handlers.asgi import ASGIRequest
from django.db import DatabaseError
from django.utils import translation

from companion.engine.refusal import Refusal
from companion.engine.text import Text
from companion.tables.actions import commands
from companion.tables.common import addresses, error_pages, limits
from companion.tables.common.codes import read_code
from companion.tables.common.devices import device_of
from companion.tables.live.audience import Listener
from companion.tables.live.frames import awaits_receipt, read_frame
from companion.tables.live.rooms import GONE, Room, table_in_memory
from companion.tables.models import Table
from companion.tables.render.updates import Shown, receipt
from companion.tables.state import snapshots
from companion.tables.state.viewers import place_flagged
from companion.tables.web import code_throttle

logger = logging.getLogger(__name__)

PONG = "<!-- pong -->"

# A table's sockets often queue together, before the first has opened its room.
_found: WeakValueDictionary[str, snapshots.Snapshot] = WeakValueDictionary()


def _load(code: str) -> snapshots.Snapshot:
    table = _found[code] = snapshots.load(code, table_in_memory(code) or _found.get(code))
    return table


def _find(request: ASGIRequest, code: str) -> snapshots.Snapshot:
    code_throttle.check(request, code)
    try:
        return _load(code)
    except Table.DoesNotExist:
        code_throttle.missed(request)
        raise


class TableConsumer(AsyncWebsocketConsumer):
    # It uses no layer: the room subscribes once for all of its sockets.
    channel_layer_alias = "none"
    room: Room | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self._next_message = receive
        await super().__call__(scope, receive, send)

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Channels' own would queue every ping behind the database thread."""
        await getattr(self, get_handler_name(message))(message)

    async def push(self, html: str) -> None:
        # Daphne raises for a socket that is closing, before it has told us of the close.
        with suppress(Disconnected):
            await self.send(html)

    async def hang_up(self) -> None:
        with suppress(Disconnected):
            await self.close()

    async def connect(self) -> None:
        request = ASGIRequest({**self.scope, "method": "GET"}, BytesIO())
        if not (addresses.host_allowed(request) and addresses.origin_allowed(request)):
            await self.close()
            return
        code = read_code(self.scope["url_route"]["kwargs"].get("code", ""))
        try:
            place = place_flagged(request.GET)
            table = await database_sync_to_async(_find)(request, code)
        except (*GONE, Refusal, TooManyFieldsSent):
            await self.close()
            return
        if await self._has_given_up():
            # It will be back. Drawing its page now would make the whole queue give up in turn.
            raise StopConsumer
        await self.accept()
        self.listener = Listener(
            device=device_of(request),
            place=place,
            language=translation.get_language_from_request(request),
            origin=addresses.origin_for_phones(request),
            send=self.push,
            hang_up=self.hang_up,
            shown=Shown(request.GET.get("sheet", "")),
        )
        self.sender = limits.sender_of_frames(self.listener.device)
        # For as long as this socket's task lasts, and for no other.
        translation.activate(self.listener.language)
        self.room = await Room.enter(table, self.listener)

    async def _has_given_up(self) -> bool:
        """Until a socket is accepted, the only message that can come is its close."""
        with suppress(TimeoutError):
            async with asyncio.timeout(0):
                await self._next_message()
            return True
        return False

    async def disconnect(self, code: int) -> None:
        if self.room:
            self.room.leave(self.listener)
            self.room = None
            # It refers back to this socket, which would leave both to the garbage collector.
            del self.listener

    async def _follow(self, room: Room, code: str) -> None:
        """The code is no guess, since every page of a table shows its rematch."""
        rematch = await database_sync_to_async(_load)(code)
        # It leaves last, so that a fault finds it still at a table.
        here, there = self.listener, replace(self.listener, shown=Shown())
        self.room, self.listener = await Room.enter(rematch, there), there
        room.leave(here)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        room, listener = self.room, self.listener
        assert room is not None
        if len(text_data or bytes_data or "") > limits.LARGEST_FRAME:
            await self.hang_up()
            return
        try:
            limits.spend_command(self.sender)
        except limits.TooMany as refusal:
            if awaits_receipt(text_data):
                await self.push(receipt(refusal.reason, ()))
            return
        reason: Text | None = None
        try:
            reply = read_frame(text_data)
            if "ping" in reply:
                room.hear(listener)
                await self.push(PONG)
                return
            if "looked" in reply:
                await room.looked(listener, reply["looked"])
                return
            if "sheet" in reply:
                await room.open_sheet(listener, "".join(reply["sheet"]))
                return
            if (code := room.table.rematch) and reply == {"rematch": [code]}:
                await self._follow(room, code)
                return
            # Before the receipt, so that a form is never unlocked while it is out of date.
            await room.submit(listener, reply)
        except Refusal as refusal:
            reason = refusal.reason
            if isinstance(refusal, commands.Stale):
                # The room may be what is out of date, as after a restore.
                await room.reread()
        except GONE:
            await room.reread()
            await self.hang_up()
            return
        except DatabaseError:
            logger.exception("Could not store a command at table %s", room.table.code)
            reason = error_pages.SERVER_FAULT
        await self.push(receipt(reason, room.table.names))
