"""Pages and files as the real server hands them over."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from asgiref.sync import SyncToAsync, async_to_sync
from channels.testing import HttpCommunicator
from django.core.signals import request_finished, request_started
from django.db import connections
from django.template.loader import render_to_string

from companion.tables.web import views
from companion.tournaments.views import access
from config import handler
from config.handler import OneTripHandler
from tests.server import ROOT

pytestmark = pytest.mark.django_db(transaction=True)


async def ask(path, language=b"en", query=b""):
    headers = [(b"host", b"outpost.test"), (b"accept-language", language)]
    asking = HttpCommunicator(OneTripHandler(), "GET", path, headers=headers)
    asking.scope["query_string"] = query
    await asking.send_input({"type": "http.request"})
    start, body, more = await asking.receive_output(10), b"", True
    while more:
        part = await asking.receive_output(10)
        body, more = body + part.get("body", b""), part.get("more_body")
    await asking.wait(10)
    return start["status"], dict(start["headers"]), body


get = async_to_sync(ask)


def test_a_page_and_all_its_middleware_take_one_trip_to_its_thread(game, monkeypatch):
    trips, call = [], SyncToAsync.__call__

    async def counted(self, *given, **named):
        trips.append(getattr(self.func, "__name__", "middleware"))
        return await call(self, *given, **named)

    monkeypatch.setattr(SyncToAsync, "__call__", counted)
    status, _headers, body = get(game.address)
    assert (status, game.code.encode() in body) == (200, True)
    assert trips == ["_answer"]


@pytest.fixture
def heard():
    """Each of Django's signals around a request, with the thread that sent it."""
    found = []

    def note(signal, **_others):
        found.append((signal, threading.current_thread()))

    for each in (request_started, request_finished):
        each.connect(note)
    yield found
    for each in (request_started, request_finished):
        each.disconnect(note)


@pytest.mark.parametrize("path", ["/", "/health/", "/nowhere/", "/static/link.js"])
def test_every_request_is_signalled_once_as_started_and_once_as_finished(heard, path):
    get(path)
    assert [signal for signal, _thread in heard] == [request_started, request_finished]


def test_the_next_page_gets_nothing_that_was_left_on_its_thread(game, heard, monkeypatch):
    monkeypatch.setattr(handler, "_threads", thread := ThreadPoolExecutor(1))
    assert b'lang="ru"' in get(game.address, language=b"ru")[2]
    get("/health/")
    assert b'lang="en"' in get(game.address)[2]
    assert len({thread for _signal, thread in heard}) == 1
    assert thread.submit(connections.all, True).result() == []


def test_a_crowd_of_requests_shares_a_bounded_number_of_threads(game, heard, monkeypatch):
    count = 3 * handler.THREADS
    together, draw = threading.Barrier(handler.THREADS, timeout=30), views.draw

    def draw_together(*given):
        together.wait()
        return draw(*given)

    async def all_at_once():
        return await asyncio.gather(*(ask(game.address) for _ in range(count)))

    monkeypatch.setattr(views, "draw", draw_together)
    assert [status for status, *_rest in async_to_sync(all_at_once)()] == [200] * count
    assert len({thread for _signal, thread in heard}) == handler.THREADS


def test_a_table_does_not_wait_behind_a_hall_of_phones(game, monkeypatch):
    served = threading.Event()

    def held_up(code):
        assert served.wait(30)
        return code

    async def a_hall_and_then_a_table():
        hall = [asyncio.ensure_future(ask("/e/ABCDEF/me/")) for _ in range(2 * handler.THREADS)]
        await asyncio.sleep(0.1)
        status, *_rest = await ask(game.address)
        waiting = sum(not each.done() for each in hall)
        served.set()
        await asyncio.gather(*hall)
        return status, waiting

    monkeypatch.setattr(access, "read_code", held_up)
    assert async_to_sync(a_hall_and_then_a_table)() == (200, 2 * handler.THREADS)


def test_an_address_that_cannot_be_decoded_is_a_bad_request():
    assert get("/", query=b"\xff")[0] == 400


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
