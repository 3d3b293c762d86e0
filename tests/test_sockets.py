"""What the real server holds for a socket, and lets go of."""

from functools import partial

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server import Server, eventually, patched
from tests.tables.people import Caller, Evening

# With no collector, only what is in no cycle is ever freed.
SAY_WHAT_IS_FREED = """
import gc, weakref
from django.core.handlers.asgi import ASGIRequest
from companion.tables.web.consumers import TableConsumer
from companion.tables.ops.sockets import LeanSocket
gc.disable()

def watch(kind):
    make = kind.__init__
    def watched(self, *arguments, **options):
        make(self, *arguments, **options)
        weakref.finalize(self, print, "freed", kind.__name__, flush=True)
    kind.__init__ = watched

watch(TableConsumer)
watch(LeanSocket)
watch(ASGIRequest)
"""
SAY_WHO_CONNECTS = """
import threading
from django.db.backends.signals import connection_created

def say(**_signal):
    if threading.current_thread().name.startswith("request"):
        print("opened SQLite", flush=True)

connection_created.connect(say)
"""
SHORT_WRITES = (
    "from twisted.internet.abstract import FileDescriptor; FileDescriptor.SEND_LIMIT = 100"
)
SMALL_FRAMES = "from companion.tables.ops import listening; listening.LARGEST_FRAME = 1000"


def evening_on(server):
    return Evening("Ann", "Bob", "Cy", person=partial(Caller, server)).start()


def test_a_closed_socket_does_not_wait_for_the_garbage_collector(tmp_path):
    with Server(tmp_path, patched(SAY_WHAT_IS_FREED)) as server:
        with evening_on(server).tablet.socket() as screen:
            assert screen.send(screen.first.form("next-round")) is None
            assert "freed LeanSocket" not in server.output.read_text()
            assert "freed TableConsumer" not in server.output.read_text()
        eventually(lambda: "freed LeanSocket" in server.output.read_text())
        eventually(lambda: "freed TableConsumer" in server.output.read_text())


def test_a_page_that_has_been_sent_does_not_wait_for_the_garbage_collector(tmp_path):
    with Server(tmp_path, patched(SAY_WHAT_IS_FREED)) as server:
        ann = evening_on(server).players[0]
        before = server.output.read_text().count("freed ASGIRequest")
        assert [ann.get().me for _page in range(20)] == ["Ann"] * 20
        eventually(lambda: server.output.read_text().count("freed ASGIRequest") >= before + 19)


def test_frames_too_large_for_one_write_arrive_whole_and_in_order(tmp_path):
    with Server(tmp_path, patched(SHORT_WRITES)) as server:
        evening = evening_on(server)
        with evening.tablet.socket() as screen, evening.players[0].socket() as phone:
            assert phone.first.body.rstrip().endswith("</main>")
            assert screen.send(screen.first.form("next-round")) is None
            assert "Round 2" in phone.until("Round 2")[-1].body


def test_a_page_may_be_larger_than_any_frame_that_a_device_may_send(tmp_path):
    with (
        Server(tmp_path, patched(SMALL_FRAMES)) as server,
        evening_on(server).tablet.socket() as screen,
    ):
        assert len(screen.first.body) > 1000
        with pytest.raises(ConnectionClosed):
            screen.send({"token": "0" * 1000})


def test_pages_take_turns_with_one_connection_and_see_what_others_wrote(tmp_path):
    with Server(tmp_path, patched(SAY_WHO_CONNECTS)) as server:
        evening = evening_on(server)
        before = server.output.read_text().count("opened SQLite")
        server.sql("UPDATE tables_seat SET name = 'Zoya' WHERE name = 'Ann'")
        assert [evening.players[0].get().me for _page in range(20)] == ["Zoya"] * 20
        assert server.output.read_text().count("opened SQLite") == before > 0


def test_the_server_does_not_load_the_libraries_that_it_never_uses(tmp_path):
    with Server(tmp_path, PYTHONPROFILEIMPORTTIME="1") as server:
        assert Caller(server).get().status == 200
        imported = server.errors.read_text()
        server.errors.write_text("")
    assert "daphne.server" in imported
    # A refused import is listed too, so look for what only a real one brings in.
    assert "OpenSSL._util" not in imported
    assert "autobahn.wamp.auth" not in imported
