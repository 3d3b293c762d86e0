"""A page with no socket, as its room sees it. So bots, the clock and attendance go on as usual."""

import asyncio
import secrets
from collections.abc import Collection
from typing import NamedTuple

from companion.tables.live.audience import Listener
from companion.tables.live.rooms import Room
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Place

# How long a page keeps its place in the room after its last poll.
LEASE_SECONDS = 20.0
# Each costs the room a page on every tap. One that is pushed out comes back with its next poll.
MOST_AT_A_TABLE = 64


class Asker(NamedTuple):
    code: str
    device: str | None
    place: Place
    language: str
    origin: str | None


class News(NamedTuple):
    tag: str
    # Empty if the asker already has the page with this tag.
    html: str


_pollers: dict[Asker, "Poller"] = {}


class Poller:
    room: Room

    def __init__(self, asker: Asker) -> None:
        self.asker = asker
        self.listener = Listener(
            asker.device, asker.place, asker.language, asker.origin, self._note_change
        )
        self.tag = secrets.token_hex(8)
        self._lease: asyncio.TimerHandle | None = None

    async def _note_change(self, _html: str) -> None:
        """The tag is random and changes only when a socket would get a frame: it tells no more."""
        self.tag = secrets.token_hex(8)

    def renew(self) -> None:
        if self._lease:
            self._lease.cancel()
        self._lease = asyncio.get_running_loop().call_later(LEASE_SECONDS, self.leave)

    def leave(self) -> None:
        if self._lease:
            self._lease.cancel()
        del _pollers[self.asker]
        self.room.leave(self.listener)


async def poll(table: Snapshot, asker: Asker, tag: str = "", looked: Collection[str] = ()) -> News:
    """`tag` names the page that the asker has, and `looked` the calls that it has shown."""
    poller = _pollers.get(asker)
    if poller is None or not poller.room.is_open:
        poller = await _admit(table, asker)
    poller.renew()
    room = poller.room
    room.hear(poller.listener)
    await room.show(table)
    await room.looked(poller.listener, looked)
    return News(poller.tag, "" if tag == poller.tag else room.whole_page(poller.listener))


async def _admit(table: Snapshot, asker: Asker) -> Poller:
    poller = Poller(asker)
    poller.room = await Room.enter(table, poller.listener)
    if asker in _pollers:
        _pollers[asker].leave()
    others = [each for each in _pollers.values() if each.room is poller.room]
    if len(others) >= MOST_AT_A_TABLE:
        others[0].leave()
    _pollers[asker] = poller
    return poller
