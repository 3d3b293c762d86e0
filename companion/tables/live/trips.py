"""Taps that queue for the database's thread go there together, led by the first of them."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Generic, TypeVar

T = TypeVar("T")

# Pages that write wait for the lock meanwhile.
MOST_TOGETHER = 20


class Trip(Generic[T]):
    """It promises a follower nothing: one that joins as the trip leaves is left behind."""

    _latest: ClassVar["Trip[Any] | None"] = None

    def __init__(self) -> None:
        self._followers: list[T] = []
        self._has_left = False
        self._back = asyncio.Event()

    @classmethod
    def with_room(cls) -> "Trip[T] | None":
        trip = cls._latest
        is_open = trip and not trip._has_left and 1 + len(trip._followers) < MOST_TOGETHER
        return trip if is_open else None

    @classmethod
    @contextmanager
    def led(cls) -> Iterator["Trip[T]"]:
        """However the leader's turn ends, its followers go on."""
        trip = Trip._latest = cls()
        try:
            yield trip
        finally:
            trip.leave()
            trip._back.set()

    async def follow(self, follower: T) -> None:
        self._followers.append(follower)
        await self._back.wait()

    def leave(self) -> list[T]:
        """Called on the database's thread, so that all who came while it was busy are taken."""
        self._has_left = True
        followers, self._followers = self._followers, []
        return followers
