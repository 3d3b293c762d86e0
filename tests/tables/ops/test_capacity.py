"""The socket limits of macOS and Windows, imitated."""

import socket
from contextlib import ExitStack
from functools import partial

import pytest

from companion.tables.ops import capacity
from tests.server import Server, eventually, patched
from tests.tables.people import Caller, Evening

resource = pytest.importorskip("resource")


@pytest.fixture
def crowd():
    """Opens this many idle connections to a server."""
    capacity.raise_open_files()

    def connect(server, count):
        address = "127.0.0.1", server.port
        return [stack.enter_context(socket.create_connection(address)) for _ in range(count)]

    with ExitStack() as stack:
        yield connect


def with_files(soft, hard):
    return patched(f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, {soft, hard})")


def test_with_the_limit_of_macos_it_holds_more_than_256_connections(tmp_path, crowd):
    with Server(tmp_path, with_files(256, 4096)) as server:
        crowd(server, 300)
        assert Caller(server).get().status == 200
        assert "hard limit" not in server.output.read_text()


def test_a_low_limit_that_cannot_be_raised_is_pointed_out(tmp_path):
    with Server(tmp_path, with_files(256, 256)) as server:
        eventually(lambda: "only 256 files" in server.output.read_text())


def test_macos_has_no_hard_limit_and_refuses_more_than_10240(monkeypatch):
    granted = []

    def grant(_kind, limits):
        if limits[0] > 10_240:
            raise ValueError
        granted.append(limits[0])

    monkeypatch.setattr(resource, "getrlimit", lambda _kind: (256, resource.RLIM_INFINITY))
    monkeypatch.setattr(resource, "setrlimit", grant)
    assert (capacity.raise_open_files(), granted) == (None, [10_240])


@pytest.fixture
def windows(tmp_path):
    imitation = "from companion.tables.ops import capacity; capacity.on_windows = lambda: True"
    with Server(tmp_path, patched(imitation)) as server:
        yield server


def test_on_windows_300_phones_load_their_pages_and_keep_their_sockets(windows, crowd):
    evening = Evening("Ann", "Bob", "Cy", person=partial(Caller, windows)).start()
    request = f"GET {windows.static('lamp.svg')} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode()
    with ExitStack() as stack:
        sockets = []
        for _phone in range(300):
            # A browser keeps these open after a page has loaded.
            for connection in (loading := crowd(windows, 6)):
                connection.sendall(request)
            assert {connection.recv(12) for connection in loading} == {b"HTTP/1.1 200"}
            sockets.append(stack.enter_context(evening.newcomer("watch/").socket()))
        evening.tablet.tap("next-round")
        assert all(each.until("Round 2") for each in sockets)


def test_on_windows_the_451st_busy_connection_is_told_why_and_play_goes_on(windows, crowd):
    evening = Evening("Ann", "Bob", "Cy", person=partial(Caller, windows)).start()
    latecomer = Caller(windows)

    def busy(count):
        for connection in (connections := crowd(windows, count)):
            connection.sendall(b"GET / HTTP/1.1\r\n")
        return connections

    with evening.tablet.socket() as screen:
        busy(448)
        eventually(lambda: latecomer.get().status == 200)
        [last] = busy(1)
        refused = latecomer.get()
        assert (refused.status, "Linux or macOS" in refused.body) == (503, True)
        assert screen.send(screen.first.form("next-round")) is None
        last.close()
        eventually(lambda: latecomer.get().status == 200)
    assert windows.errors.read_text() == capacity.FULL + "\n"
    windows.errors.write_text("")
