"""The channel layer of several workers: channels-redis's pub/sub, made safe to lose.

That layer raises, or hangs, in every call while Redis is away, and says nothing of what it missed.
Here a process's own channels need no Redis, and no call fails or waits long for it.
"""

import asyncio
import logging
import secrets
import time
from collections import defaultdict
from contextlib import suppress
from contextvars import Context
from typing import Any

from channels.layers import BaseChannelLayer
from channels_redis.pubsub import RedisPubSubChannelLayer
from redis import RedisError

from companion.tables.store.publishing import RECHECK

logger = logging.getLogger(__name__)

PATIENCE = 3.0
# Shorter than the second that channels-redis rests after an error, so that no break goes unseen.
BEAT_SECONDS = 0.5
RETRY_SECONDS = 2.0
LOST = (RedisError, OSError)

Message = dict[str, Any]


class HallLayer(BaseChannelLayer):
    extensions = ["groups"]  # noqa: RUF012

    def __init__(self, url: str, prefix: str) -> None:
        super().__init__()
        self._redis = RedisPubSubChannelLayer(hosts=[url], prefix=prefix)
        # The name of this process, and of a group that it alone is in.
        self._name = secrets.token_hex(8)
        self._queues: dict[str, asyncio.Queue[Message]] = defaultdict(asyncio.Queue)
        self._groups: dict[str, set[str]] = {}
        # The one Redis channel that joins every group for this process, while there is one.
        self._line: str | None = None
        self._keeper: asyncio.Task[None] | None = None
        self._failed = False
        self._rest_until = 0.0

    def start(self) -> None:
        if self._keeper is None or self._keeper.done():
            self._keeper = asyncio.create_task(self._keep(), context=Context())

    @property
    def is_up(self) -> bool:
        return not self._failed

    async def new_channel(self, prefix: str = "specific.") -> str:
        self.start()
        return f"{prefix}{secrets.token_hex(8)}.{self._name}"

    async def receive(self, channel: str) -> Message:
        try:
            return await self._queues[channel].get()
        except asyncio.CancelledError:
            self._forget_if_idle(channel)
            raise

    async def send(self, channel: str, message: Message) -> None:
        await self._post(channel.rpartition(".")[2], message, channel)

    async def group_send(self, group: str, message: Message) -> None:
        await self._post(group, message)

    async def group_add(self, group: str, channel: str) -> None:
        self._groups.setdefault(group, set()).add(channel)
        if self._line:
            await self._try("group_add", group, self._line)

    async def group_discard(self, group: str, channel: str) -> None:
        self._groups.get(group, set()).discard(channel)
        self._forget_if_idle(channel)
        if group in self._groups and not self._groups[group]:
            del self._groups[group]
            if self._line and group != RECHECK:
                await self._try("group_discard", group, self._line)

    def _forget_if_idle(self, channel: str) -> None:
        if not any(channel in members for members in self._groups.values()):
            self._queues.pop(channel, None)

    async def _post(self, group: str, message: Message, channel: str | None = None) -> None:
        self._deliver(group, message, channel)
        await self._try("group_send", group, [self._name, group, message, channel])

    def _deliver(self, group: str, message: Message, channel: str | None = None) -> None:
        for each in [channel] if channel else self._groups.get(group, ()):
            if not channel or channel in self._queues:
                self._queues[each].put_nowait(message)

    async def _try(self, call: str, *arguments: object) -> None:
        if time.monotonic() >= self._rest_until:
            try:
                async with asyncio.timeout(PATIENCE):
                    await getattr(self._redis, call)(*arguments)
            except LOST as error:
                self._note_failure(error)

    def _note_failure(self, error: BaseException) -> None:
        if not self._failed:
            logger.error("Redis is not answering (%s). Play goes on, but screens may lag.", error)
        # Longer than one try to reconnect, so that no tap is what finds Redis still hanging.
        self._failed, self._rest_until = True, time.monotonic() + 3 * PATIENCE + RETRY_SECONDS

    async def _keep(self) -> None:
        while True:
            try:
                await self._connect()
                await self._relay()
            except Exception as error:
                self._note_failure(error)
            self._line = None
            self._deliver(RECHECK, {"type": RECHECK})
            with suppress(*LOST):
                async with asyncio.timeout(PATIENCE):
                    await self._redis.flush()
            await asyncio.sleep(RETRY_SECONDS)

    async def _connect(self) -> None:
        joined: set[str] = set()
        async with asyncio.timeout(PATIENCE):
            line = await self._redis.new_channel()
            while missing := {self._name, RECHECK, *self._groups} - joined:
                for group in missing:
                    await self._redis.group_add(group, line)
                joined |= missing
        if self._failed:
            logger.error("Redis is answering again.")
        self._line, self._failed, self._rest_until = line, False, 0.0
        # To every process: they may have missed this one's news, or a dead worker's last.
        await self.group_send(RECHECK, {"type": RECHECK})

    async def _relay(self) -> None:
        """Until a call fails, or a beat that went round by Redis does not come back."""
        beat = asyncio.Event()
        listening = asyncio.create_task(self._listen(beat))
        try:
            while not self._failed:
                beat.clear()
                async with asyncio.timeout(PATIENCE):
                    await self._redis.send(self._line, None)
                    await beat.wait()
                await asyncio.sleep(BEAT_SECONDS)
        finally:
            listening.cancel()

    async def _listen(self, beat: asyncio.Event) -> None:
        line = self._line
        while True:
            letter = await self._redis.receive(line)
            if letter is None:
                beat.set()
            elif letter[0] != self._name:
                self._deliver(*letter[1:])
