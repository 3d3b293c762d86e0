"""The socket of a player's own page. It says only that there is news, and the page fetches it.

Each process reads an event's count once a second, where a hall of phones that polled would cost
more than its games do. It needs no channel layer, so it cannot miss a message.
"""

import asyncio
import logging
from contextlib import suppress
from io import BytesIO
from typing import Any

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.core.handlers.asgi import ASGIRequest
from django.db import DatabaseError

from companion.tables.common import addresses, limits
from companion.tables.common.codes import read_code
from companion.tables.common.devices import device_of
from companion.tournaments.models import Event

logger = logging.getLogger(__name__)

EVERY_SECONDS = 1.0

_listening: dict[str, set["EventConsumer"]] = {}
_ringers: dict[str, "asyncio.Task[None]"] = {}


@database_sync_to_async
def _news(**which: str) -> int | None:
    return Event.objects.filter(**which).values_list("news", flat=True).first()


async def _ring(code: str) -> None:
    while True:
        await asyncio.sleep(EVERY_SECONDS)
        try:
            news = await _news(code=code)
        except DatabaseError:
            logger.exception("Could not read an event's news")
            continue
        for each in list(_listening[code]):
            await each.tell(news)


class EventConsumer(AsyncWebsocketConsumer):
    channel_layer_alias = "none"
    code = ""
    device: str | None = None
    told: int | None = None

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Channels' own would queue every message behind the database thread."""
        await getattr(self, get_handler_name(message))(message)

    async def tell(self, news: int | None) -> None:
        if news != self.told:
            self.told = news
            with suppress(Disconnected):
                await self.send(str(news))

    async def connect(self) -> None:
        request = ASGIRequest({**self.scope, "method": "GET"}, BytesIO())
        code, device = read_code(self.scope["url_route"]["kwargs"]["event"]), device_of(request)
        allowed = addresses.host_allowed(request) and addresses.origin_allowed(request)
        news = await _news(code=code, players__device=device) if allowed and device else None
        if news is None:
            await self.close()
            return
        await self.accept()
        self.code, self.device = code, device
        _listening.setdefault(code, set()).add(self)
        if code not in _ringers:
            _ringers[code] = asyncio.create_task(_ring(code))
        await self.tell(news)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """A page sends nothing here, so there is no refusal to show it."""
        try:
            limits.spend_command(self.device)
        except limits.TooMany:
            with suppress(Disconnected):
                await self.close()

    async def disconnect(self, code: int) -> None:
        if self.code:
            _listening[self.code].remove(self)
            if not _listening[self.code]:
                del _listening[self.code]
                _ringers.pop(self.code).cancel()
