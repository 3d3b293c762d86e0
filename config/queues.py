"""Requests take turns on a few threads. Django would give each a new one, and a new connection."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import ThreadSensitiveContext

from config.headers import Application

# More threads would only take turns with the tables' taps.
THREADS, HALL_THREADS = 16, 2

# What every phone at an event asks for at once. It has its own queue, so nothing waits behind it.
_HALL = re.compile(r"/e/[^/]+/(?:|me/|seat/|projector/)")


def queued(application: Application) -> Application:
    hall, others = _threads(HALL_THREADS), _threads(THREADS)

    async def in_turn(scope: Any, receive: Any, send: Any) -> None:
        idle = hall if scope["method"] == "GET" and _HALL.fullmatch(scope["path"]) else others
        thread = await idle.get()
        try:
            async with ThreadSensitiveContext(executor=thread):
                await application(scope, receive, send)
        finally:
            idle.put_nowait(thread)

    return in_turn


def _threads(count: int) -> asyncio.LifoQueue[ThreadPoolExecutor]:
    """The last to be used is the next, so a quiet server starts only one or two."""
    idle: asyncio.LifoQueue[ThreadPoolExecutor] = asyncio.LifoQueue()
    for _ in range(count):
        idle.put_nowait(ThreadPoolExecutor(1, "request"))
    return idle
