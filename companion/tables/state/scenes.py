"""The scenes that a table has had lately. A page plays those that it has not seen before."""

from collections.abc import Sequence
from functools import lru_cache

import msgspec

from companion.engine.show.scenes import Scene

# A page can be sent two moves at once, so some of the scenes before the latest move's are kept.
EARLIER = 2


class Staged(msgspec.Struct, frozen=True):
    number: int
    scene: Scene


@lru_cache(maxsize=256)
def read(stored: str) -> tuple[Staged, ...]:
    """What another version has stored is dropped, not upgraded: it has been played by now."""
    try:
        return msgspec.json.decode(stored or "[]", type=tuple[Staged, ...])
    except msgspec.DecodeError:
        return ()


def with_more(stored: str, scenes: Sequence[Scene]) -> str:
    had = read(stored)[-EARLIER:]
    first = had[-1].number + 1 if had else 1
    added = (Staged(number, scene) for number, scene in enumerate(scenes, first))
    return msgspec.json.encode((*had, *added)).decode()
