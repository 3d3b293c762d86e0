"""Whoever reads the server's window may be playing, and a log gets pasted into bug reports."""

import logging
from functools import partial

import pytest
from websockets.exceptions import ConnectionClosed

from config.logs import WithoutSecrets
from tests.server import Server, eventually, patched
from tests.tables.people import Caller, Evening

# Faults that quote everything in reach, as a library's might.
CARELESS = patched("""
import os
from django.db import IntegrityError
from companion.tables.actions import commands
from companion.tables.seats import screens
from companion.tables.state import snapshots
submit = commands.submit
def fail(code, device, place="", reply={"fault": "page"}, **more):
    if "fault" not in reply:
        return submit(code, device, place, reply, **more)
    quoted = f"{snapshots.load(code).state} {device} {reply} {os.environ['A_URL']}"
    try:
        raise KeyError(quoted)
    except KeyError as error:
        raise (IntegrityError if reply["fault"] == ["database"] else ValueError)(quoted) from error
commands.submit = screens.add = fail
""")


def test_a_failing_page_or_socket_logs_where_it_failed_and_nothing_that_it_held(tmp_path):
    server = Server(tmp_path, CARELESS, A_URL="postgres://outpost:swordfish@db/outpost")
    with server:
        evening = Evening("Ann", "Bob", "Cy", person=partial(Caller, server)).start()
        ann = evening.players[0]
        link, form = ann.get().link("#another-screen .qr"), ann.get().form("revive", partner="1")
        assert ann.get(link + "?also=swordfish").status == 500
        assert ann.post(form | {"fault": "page"}).status == 500
        with ann.socket() as socket:
            assert "could not" in socket.send(form | {"fault": "database"})
            with pytest.raises(ConnectionClosed):
                socket.send(form | {"fault": "socket"})
        eventually(lambda: server.errors.read_text().count("\nValueError\n") == 3)
        log = server.errors.read_text()
        server.errors.write_text("")

    assert "GET /t/<str:code>/screen/<str:key>/ failed with 500" in log
    assert "POST /t/<str:code>/ failed with 500" in log
    assert "in add_screen" in log
    assert "django.db.utils.IntegrityError" in log
    [(state,)] = server.sql("SELECT state FROM tables_table")
    assert "kinner" in state
    secrets = ["kinner", "swordfish", link.split("/")[-2], *form["token"]]
    assert [each for each in (*secrets, *(each.value for each in ann.jar)) if each in log] == []


def test_a_traceback_that_a_library_logs_as_text_is_rebuilt_without_its_words():
    hand = "infected"
    try:
        raise OSError(28, hand, hand)
    except OSError:
        record = logging.makeLogRecord({"name": "daphne", "msg": f"Traceback\nOSError: {hand}"})
        logged = WithoutSecrets().format(record)
    assert logged.endswith("OSError: No space left on device")
    assert hand not in logged
