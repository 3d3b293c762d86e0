"""Pages and files as the real server hands them over."""

import asyncio
import threading

import pytest
from asgiref.sync import async_to_sync
from channels.testing import HttpCommunicator
from django.core.asgi import get_asgi_application

from companion.tables.web import views
from companion.tournaments.views import access
from config.queues import THREADS, queued
from tests.server import ROOT

pytestmark = pytest.mark.django_db(transaction=True)


def serving():
    return queued(get_asgi_application())


async def ask(path, server=None, query=b"", language=b"en"):
    headers = [(b"host", b"outpost.test"), (b"accept-language", language)]
    asking = HttpCommunicator(server or serving(), "GET", path, headers=headers)
    asking.scope["query_string"] = query
    await asking.send_input({"type": "http.request"})
    start, body, more = await asking.receive_output(10), b"", True
    while more:
        part = await asking.receive_output(10)
        body, more = body + part.get("body", b""), part.get("more_body")
    await asking.wait(10)
    return start["status"], dict(start["headers"]), body


get = async_to_sync(ask)


def test_a_crowd_of_requests_is_answered_a_few_at_a_time(game, monkeypatch):
    together, busy, most = threading.Barrier(THREADS, timeout=30), set(), []
    status_of = views.status_of

    def wait_for_the_others(refusal):
        busy.add(threading.current_thread())
        together.wait()
        most.append(len(busy))
        busy.remove(threading.current_thread())
        return status_of(refusal)

    async def all_at_once():
        server = serving()
        return await asyncio.gather(*(ask(game.address, server) for _ in range(3 * THREADS)))

    monkeypatch.setattr(views, "status_of", wait_for_the_others)
    assert [status for status, *_rest in async_to_sync(all_at_once)()] == [200] * 3 * THREADS
    assert max(most) == THREADS


def test_the_next_page_on_a_thread_gets_nothing_of_the_last(game):
    async def one_after_another():
        server = serving()
        return [(await ask(game.address, server, language=each))[2] for each in (b"ru", b"")]

    russian, unsaid = async_to_sync(one_after_another)()
    assert (b'<html lang="ru"' in russian, b'<html lang="en"' in unsaid) == (True, True)


def test_a_table_does_not_wait_behind_a_hall_of_phones(game, monkeypatch):
    served = threading.Event()

    def held_up(code):
        assert served.wait(30)
        return code

    async def a_hall_and_then_a_table():
        server = serving()
        hall = [asyncio.ensure_future(ask("/e/ABCDEF/me/", server)) for _ in range(2 * THREADS)]
        await asyncio.sleep(0.1)
        status, *_rest = await ask(game.address, server)
        waiting = sum(not each.done() for each in hall)
        served.set()
        await asyncio.gather(*hall)
        return status, waiting

    monkeypatch.setattr(access, "read_code", held_up)
    assert async_to_sync(a_hall_and_then_a_table)() == (200, 2 * THREADS)


def test_an_address_that_cannot_be_decoded_is_a_bad_request():
    assert get("/", query=b"\xff")[0] == 400


def test_a_static_file_comes_whole_and_with_its_type_fixed():
    status, headers, body = get("/static/js/link.js")
    assert (status, body) == (200, (ROOT / "static/js/link.js").read_bytes())
    assert headers[b"X-Content-Type-Options"] == b"nosniff"


def test_a_static_file_that_is_not_there_gets_the_usual_page():
    status, headers, _body = get("/static/nothing.js")
    assert (status, b"Content-Security-Policy" in headers) == (404, True)
