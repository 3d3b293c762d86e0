"""The two baselines: a Channels server that only repeats each tap to its table's sockets.

It has no database, rules, templates or cookies. With --floor it loses two costs that Channels has
as it comes: a scan of every channel for each message, and a trip to the database thread for each.
"""

import argparse
import time
from typing import Any

import django
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import InMemoryChannelLayer
from daphne.server import Server
from django.conf import settings

MESSAGE = "x" * 1350


class Stock(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        self.table = self.scope["path"].split("/")[2]
        await self.channel_layer.group_add(self.table, self.channel_name)
        await self.accept()
        await self.send(MESSAGE)

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(self.table, self.channel_name)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.channel_layer.group_send(self.table, {"type": "tapped", "text": MESSAGE})

    async def tapped(self, message: dict[str, Any]) -> None:
        await self.send(message["text"])


class Floor(Stock):
    async def dispatch(self, message: dict[str, Any]) -> None:
        await getattr(self, get_handler_name(message))(message)


class RarelyCleanedLayer(InMemoryChannelLayer):
    _cleaned_at = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() > self._cleaned_at + 1:
            self._cleaned_at = time.monotonic()
            super()._clean_expired()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--floor", action="store_true")
    parser.add_argument("command", choices=["serve"])
    parser.add_argument("--host", choices=["127.0.0.1"], required=True)
    parser.add_argument("--port", type=int, required=True)
    options = parser.parse_args()
    layer = RarelyCleanedLayer if options.floor else InMemoryChannelLayer
    settings.configure(
        CHANNEL_LAYERS={"default": {"BACKEND": f"{layer.__module__}.{layer.__name__}"}}
    )
    django.setup()
    endpoint = f"tcp:port={options.port}:interface={options.host}:backlog=1024"
    Server((Floor if options.floor else Stock).as_asgi(), endpoints=[endpoint]).run()


if __name__ == "__main__":
    main()
