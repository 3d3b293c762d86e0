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


def test_on_windows_the_451st_connection_is_told_why_and_play_goes_on(tmp_path, crowd):
    windows = "from companion.tables.ops import capacity; capacity.on_windows = lambda: True"
    with Server(tmp_path, patched(windows)) as server:
        evening = Evening("Ann", "Bob", "Cy", person=partial(Caller, server)).start()
        latecomer = Caller(server)
        with evening.tablet.socket() as screen:
            crowd(server, 448)
            eventually(lambda: latecomer.get().status == 200)
            [last] = crowd(server, 1)
            refused = latecomer.get()
            assert (refused.status, "Linux or macOS" in refused.body) == (503, True)
            assert screen.send(screen.first.form("next-round")) is None
            last.close()
            eventually(lambda: latecomer.get().status == 200)
        assert server.errors.read_text() == capacity.FULL + "\n"
        server.errors.write_text("")
