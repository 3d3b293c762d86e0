"""Frames as the real server sends and takes them."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server import Server, patched
from tests.tables.people import evening_at

SMALL_FRAMES = "from companion.tables.common import limits; limits.LARGEST_FRAME = 1000"


def evening_on(server):
    return evening_at(server, "Ann", "Bob", "Cy").start()


def test_a_page_may_be_larger_than_any_frame_that_a_device_may_send(tmp_path):
    with (
        Server(tmp_path, patched(SMALL_FRAMES)) as server,
        evening_on(server).tablet.socket() as screen,
    ):
        assert len(screen.first.body) > 1000
        with pytest.raises(ConnectionClosed):
            screen.send({"token": "0" * 1000})


def test_a_form_over_the_limit_closes_the_socket_even_if_it_comes_in_pieces(tmp_path):
    with (
        Server(tmp_path, patched(SMALL_FRAMES)) as server,
        evening_on(server).tablet.socket() as screen,
        pytest.raises(ConnectionClosed),
    ):
        screen.send(["0" * 600] * 2)
