import asyncio

import pytest
from asgiref.sync import async_to_sync
from autobahn.exception import Disconnected

from companion.tables import rooms, snapshots
from companion.tables.consumers import TableConsumer
from companion.tables.rooms import Listener, Room
from companion.tables.viewers import Place


@pytest.fixture
def rounds(game, monkeypatch):
    """One table in rounds 1, 2 and 3. The room's own look at the disk finds the first."""
    tables = []
    for _round in range(3):
        tables.append(snapshots.load(game.code))
        game.tablet.tap("next-round")
    monkeypatch.setattr(snapshots, "load", lambda _code: tables[0])
    return tables


class Screen(Listener):
    def __init__(self, fail_on=None):
        self.frames, self.fail_on = [], fail_on
        super().__init__(None, Place.WATCH, "en", None, self.receive)

    async def receive(self, html):
        if self.fail_on and self.fail_on in html:
            self.fail_on = None
            raise OSError
        self.frames.append(html)


@async_to_sync
async def show(first, screens, *tables):
    for screen in screens:
        room = await Room.enter(first, screen)
    for table in tables:
        await room.show(table)
    for screen in screens:
        room.leave(screen)
    assert first.code not in rooms._rooms


def test_a_screen_that_fails_leaves_no_other_behind_and_catches_up_whole(rounds):
    failing, other = Screen(fail_on="Round 2"), Screen()
    show(rounds[0], [failing, other], *rounds[1:])
    assert [frame.startswith("<main") for frame in other.frames] == [True, False, False]
    assert [frame.startswith("<main") for frame in failing.frames] == [True, True]
    assert "Round 3" in failing.frames[-1]


def test_an_older_version_that_arrives_late_is_ignored(rounds):
    screen = Screen()
    show(rounds[0], [screen], rounds[2], rounds[1])
    assert len(screen.frames) == 2
    assert "Round 3" in screen.frames[-1]


def test_a_lost_message_is_made_good_from_the_disk(rounds, monkeypatch):
    screen = Screen()
    monkeypatch.setattr(rooms, "RECHECK_SECONDS", 0.01)

    @async_to_sync
    async def watch():
        room = await Room.enter(rounds[0], screen)
        await asyncio.sleep(0.05)
        rounds[0] = rounds[2]
        async with asyncio.timeout(30):
            while len(screen.frames) < 2:
                await asyncio.sleep(0.01)
        room.leave(screen)

    watch()
    assert "Round 3" in screen.frames[-1]


def test_pushing_to_a_socket_that_is_closing_is_no_fault():
    consumer, attempts = TableConsumer(), []

    async def closing(message):
        attempts.append(message["text"])
        raise Disconnected

    consumer.base_send = closing
    async_to_sync(consumer.push)("news")
    assert attempts == ["news"]
