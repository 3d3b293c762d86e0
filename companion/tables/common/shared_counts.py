"""The counts of `limits` that all workers share. With no Redis there are none."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from functools import cache
from typing import Any

from django.conf import settings

PATIENCE = 0.5
# How long Redis is left alone once it has failed. Each process goes on counting for itself.
REST_SECONDS = 5.0

_rest_until = 0.0


@cache
def client() -> Any:
    """Django's Redis cache would open a connection for every request, as each has a thread."""
    from redis import Redis

    return Redis.from_url(
        settings.REDIS_URL, socket_timeout=PATIENCE, socket_connect_timeout=PATIENCE
    )


def read(keys: Sequence[str]) -> dict[str, int]:
    if keys and _available():
        with _or_rest():
            counts = client().mget(map(_name, keys))
            return {key: int(count or 0) for key, count in zip(keys, counts, strict=True)}
    return {}


def add(key: str, window: timedelta) -> None:
    if _available():
        with _or_rest():
            client().pipeline().set(_name(key), 0, px=window, nx=True).incr(_name(key)).execute()


def _name(key: str) -> str:
    return f"{settings.REDIS_PREFIX}:{key}"


def _available() -> bool:
    return bool(settings.REDIS_URL) and time.monotonic() >= _rest_until


@contextmanager
def _or_rest() -> Iterator[None]:
    global _rest_until
    from redis import RedisError

    try:
        yield
    except RedisError:
        _rest_until = time.monotonic() + REST_SECONDS
