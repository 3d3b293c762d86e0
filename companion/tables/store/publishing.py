"""What is said on the channel layer. Each table's room, in every process, is listening."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import msgspec
from asgiref.sync import async_to_sync
from channels.layers import BaseChannelLayer, InMemoryChannelLayer, get_channel_layer

from companion.tables.state.snapshots import Snapshot

logger = logging.getLogger(__name__)

# A group, and the type of its one message: news may have been missed, so read the database again.
RECHECK = "recheck"

_withheld = ContextVar("withheld", default=False)


def layer() -> BaseChannelLayer:
    found = get_channel_layer()
    assert found is not None
    return found


def group_of(code: str) -> str:
    return f"table.{code}"


def is_shared() -> bool:
    """Whether a table can have rooms in other processes, which a room must tell what it learns."""
    return not isinstance(layer(), InMemoryChannelLayer)


def groups_for(code: str) -> list[str]:
    """Those that the table's room joins."""
    return [group_of(code), RECHECK] if is_shared() else [group_of(code)]


@contextmanager
def withheld() -> Iterator[None]:
    """For changes to tables that are not being served yet."""
    token = _withheld.set(True)
    try:
        yield
    finally:
        _withheld.reset(token)


def publish(table: Snapshot) -> None:
    if not _withheld.get():
        async_to_sync(publish_table)(table)


async def publish_table(table: Snapshot) -> None:
    # The whole table, as one string: the layer may drop a message, and it copies every dict.
    await _send(table.code, {"type": "table", "table": msgspec.json.encode(table).decode()})


async def publish_look(code: str, seat: int, decisions: list[int]) -> None:
    await _send(code, {"type": "look", "seat": seat, "decisions": decisions})


async def call_the_roll(code: str) -> None:
    """Another worker's room may know of looks from before this one opened."""
    if is_shared():
        await _send(code, {"type": "roll-call"})


async def _send(code: str, message: dict[str, Any]) -> None:
    try:
        await layer().group_send(group_of(code), message)
    except Exception:
        # The command is on disk, so it must not look refused. Rooms find it at their next check.
        logger.exception("Could not tell the screens of table %s", code)
