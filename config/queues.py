"""Django gives each request a thread. These queues bound how many there are at once."""

import asyncio
import re
from typing import Any

from config.headers import Application

# More threads would only take turns with the tables' taps.
THREADS, HALL_THREADS = 16, 2

# What every phone at an event asks for at once. It has its own queue, so nothing waits behind it.
_HALL = re.compile(r"/e/[^/]+/(?:|me/|seat/|projector/)")


def queued(application: Application) -> Application:
    hall, others = asyncio.Semaphore(HALL_THREADS), asyncio.Semaphore(THREADS)

    async def in_turn(scope: Any, receive: Any, send: Any) -> None:
        async with hall if scope["method"] == "GET" and _HALL.fullmatch(scope["path"]) else others:
            await application(scope, receive, send)

    return in_turn
