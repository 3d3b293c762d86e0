import asyncio
import gc
import time
import weakref
from types import SimpleNamespace

import msgspec
import pytest
from asgiref.sync import async_to_sync, sync_to_async
from autobahn.exception import Disconnected

from companion.engine.saves import UnreadableSave
from companion.tables.live import pollers, rooms
from companion.tables.live.audience import Listener
from companion.tables.live.rooms import Room
from companion.tables.models import Table
from companion.tables.state import snapshots
from companion.tables.state.viewers import Place
from companion.tables.web import consumers
from companion.tables.web.consumers import TableConsumer


@pytest.fixture
def disk(monkeypatch):
    """What a room finds when it rereads its table: the last thing put here."""
    found = []

    def load(_code):
        if isinstance(found[-1], Exception):
            raise found[-1]
        return found[-1]

    monkeypatch.setattr(rooms, "snapshots", SimpleNamespace(load=load))
    return found


@pytest.fixture
def rounds(game, disk):
    """One table in rounds 1, 2 and 3. The disk has the first."""
    tables = []
    for _round in range(3):
        tables.append(snapshots.load(game.code))
        game.tablet.tap("next-round")
    disk.append(tables[0])
    return tables


@pytest.fixture
def no_recheck(monkeypatch):
    """For tests whose disk lags behind their commands, which a recheck would take for a restore."""
    monkeypatch.setattr(Room, "_keep_time", lambda _room: asyncio.Event().wait())


class Screen(Listener):
    def __init__(self, fail_on=None):
        self.frames, self.fail_on, self.closed = [], fail_on, False
        super().__init__(None, Place.WATCH, "en", None, self.receive, self.close)

    async def close(self):
        self.closed = True

    async def receive(self, html):
        if self.fail_on and self.fail_on in html:
            self.fail_on = None
            raise OSError
        self.frames.append(html)


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


@async_to_sync
async def show(first, screens, *tables):
    for screen in screens:
        room = await Room.enter(first, screen)
    for table in tables:
        await room.show(table)
    for screen in screens:
        room.leave(screen)
    assert first.code not in rooms._rooms


@pytest.mark.usefixtures("no_recheck")
def test_a_screen_that_fails_leaves_no_other_behind_and_catches_up_whole(rounds):
    failing, other = Screen(fail_on="Round 2"), Screen()
    show(rounds[0], [failing, other], *rounds[1:])
    assert [frame.startswith("<main") for frame in other.frames] == [True, False, False]
    assert [frame.startswith("<main") for frame in failing.frames] == [True, True]
    assert "Round 3" in failing.frames[-1]


@pytest.mark.usefixtures("no_recheck")
@pytest.mark.parametrize("busy", [False, True], ids=["idle", "waiting for another thread"])
def test_a_room_that_everybody_has_left_does_not_wait_for_the_garbage_collector(
    rounds, monkeypatch, busy
):
    async def read_slowly(_room):
        await sync_to_async(time.sleep, thread_sensitive=False)(0.05)

    if busy:
        monkeypatch.setattr(Room, "_keep_time", read_slowly)

    @async_to_sync
    async def visit():
        room = await Room.enter(rounds[0], screen := Screen())
        await asyncio.sleep(0.01)
        room.leave(screen)
        left = weakref.ref(room)
        del room
        await until(lambda: left() is None)
        return left()

    gc.disable()
    try:
        assert visit() is None
    finally:
        gc.enable()


@pytest.mark.usefixtures("no_recheck")
def test_an_older_version_that_arrives_late_is_ignored(rounds, disk):
    screen = Screen()
    disk.append(rounds[2])
    show(rounds[0], [screen], rounds[2], rounds[1])
    assert len(screen.frames) == 2
    assert "Round 3" in screen.frames[-1]


@pytest.mark.parametrize(("first", "then"), [(0, 2), (2, 0)], ids=["a lost message", "a restore"])
def test_an_idle_room_follows_the_disk(rounds, disk, monkeypatch, first, then):
    screen = Screen()
    disk.append(rounds[first])
    monkeypatch.setattr(rooms, "RECHECK_SECONDS", 0.01)

    @async_to_sync
    async def watch():
        room = await Room.enter(rounds[first], screen)
        await asyncio.sleep(0.05)
        disk.append(rounds[then])
        await until(lambda: len(screen.frames) == 2)
        room.leave(screen)

    watch()
    assert ("Round 3" in screen.frames[-1]) == (then == 2)


@pytest.mark.usefixtures("no_recheck")
def test_a_restored_table_that_has_reached_the_same_version_is_still_shown(rounds, disk):
    screen = Screen()
    disk.append(msgspec.structs.replace(rounds[2], version=rounds[0].version))
    show(rounds[0], [screen], disk[-1])
    assert "Round 3" in screen.frames[-1]


@pytest.mark.usefixtures("no_recheck")
def test_a_slow_read_of_the_disk_does_not_take_back_a_newer_command(rounds):
    screen = Screen()

    @async_to_sync
    async def race():
        room = await Room.enter(rounds[0], screen)
        reading = asyncio.create_task(room.reread())
        await asyncio.sleep(0)
        await room.show(rounds[2])
        await reading
        room.leave(screen)

    race()
    assert len(screen.frames) == 2


@pytest.mark.parametrize("fault", [Table.DoesNotExist(), UnreadableSave()], ids=repr)
def test_a_room_whose_table_has_gone_hangs_up_on_everyone(rounds, disk, fault, caplog):
    screens = [Screen(), Screen()]

    @async_to_sync
    async def watch():
        disk.append(fault)
        for screen in screens:
            room = await Room.enter(rounds[0], screen)
        await until(lambda: all(screen.closed for screen in screens))
        assert rooms.table_in_memory(rounds[0].code) is None
        for screen in screens:
            room.leave(screen)

    watch()
    assert not caplog.records


def test_a_room_holds_only_so_many_pollers_and_closes_when_they_stop(rounds, monkeypatch):
    monkeypatch.setattr(pollers, "MOST_AT_A_TABLE", 2)
    monkeypatch.setattr(pollers, "LEASE_SECONDS", 0.01)
    table = rounds[0]
    askers = [pollers.Asker(table.code, name, Place.WATCH, "en", None) for name in "abc"]

    @async_to_sync
    async def visit():
        tags = [(await pollers.poll(table, asker)).tag for asker in askers]
        assert not (await pollers.poll(table, askers[2], tags[2])).html
        assert (await pollers.poll(table, askers[0], tags[0])).html
        await until(lambda: rooms.table_in_memory(table.code) is None)

    visit()


def test_pushing_to_a_socket_that_is_closing_is_no_fault():
    consumer, attempts = TableConsumer(), []

    async def closing(message):
        attempts.append(message["text"])
        raise Disconnected

    consumer.base_send = closing
    async_to_sync(consumer.push)("news")
    assert attempts == ["news"]


@pytest.mark.parametrize("gives_up", [False, True])
def test_no_page_is_drawn_for_a_phone_that_gave_up_in_the_queue(game, monkeypatch, gives_up):
    table, inbox, sent = snapshots.load(game.code), asyncio.Queue(), []
    monkeypatch.setattr(consumers, "_find", lambda _request, _code: table)
    monkeypatch.setattr(Room, "_keep_time", lambda _room: asyncio.Event().wait())
    scope = {
        **{"type": "websocket", "path": "/", "url_route": {"kwargs": {"code": game.code}}},
        "headers": [(b"host", b"192.168.1.20:8000"), (b"origin", b"http://192.168.1.20:8000")],
    }
    close = {"type": "websocket.disconnect", "code": 1006}

    async def send(message):
        sent.append(message["type"])
        if "text" in message:
            inbox.put_nowait(close)

    inbox.put_nowait({"type": "websocket.connect"})
    if gives_up:
        inbox.put_nowait(close)
    async_to_sync(TableConsumer.as_asgi())(scope, inbox.get, send)
    assert sent == ([] if gives_up else ["websocket.accept", "websocket.send"])
    assert rooms.table_in_memory(game.code) is None
