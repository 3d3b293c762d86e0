"""Pages and files as the real server hands them over."""

import pytest
from asgiref.sync import SyncToAsync, async_to_sync
from channels.testing import HttpCommunicator
from django.template.loader import render_to_string

from companion.tables import views
from config.handler import OneTripHandler
from tests.server import ROOT

pytestmark = pytest.mark.django_db(transaction=True)


@async_to_sync
async def get(path):
    asking = HttpCommunicator(OneTripHandler(), "GET", path, headers=[(b"host", b"outpost.test")])
    await asking.send_input({"type": "http.request"})
    start, body, more = await asking.receive_output(10), b"", True
    while more:
        part = await asking.receive_output(10)
        body, more = body + part.get("body", b""), part.get("more_body")
    await asking.wait(10)
    return start["status"], dict(start["headers"]), body


def test_a_page_and_all_its_middleware_take_one_trip_to_its_thread(game, monkeypatch):
    trips, call = [], SyncToAsync.__call__

    async def counted(self, *given, **named):
        trips.append(getattr(self.func, "__name__", "middleware"))
        return await call(self, *given, **named)

    monkeypatch.setattr(SyncToAsync, "__call__", counted)
    status, _headers, body = get(game.address)
    assert (status, game.code.encode() in body) == (200, True)
    # Around it, Django signals the start of a request and closes its response.
    assert trips == ["sync_send", "get_response", "close"]


def test_a_static_file_comes_whole_and_with_its_type_fixed():
    status, headers, body = get("/static/link.js")
    assert (status, body) == (200, (ROOT / "static/link.js").read_bytes())
    assert headers[b"X-Content-Type-Options"] == b"nosniff"


def test_a_static_file_that_is_not_there_gets_the_usual_page():
    status, headers, _body = get("/static/nothing.js")
    assert (status, b"Content-Security-Policy" in headers) == (404, True)


@pytest.mark.parametrize("place", ["", "screen/", "watch/"])
def test_a_tables_page_is_drawn_as_django_would(game, monkeypatch, place):
    compiled = game.players[0].get(game.address + place)
    monkeypatch.setattr(views, "draw", render_to_string)
    assert compiled.status == 200
    assert game.players[0].get(game.address + place).body == compiled.body
