"""Slow work holds up no table. Nothing is timed: the work lasts until a table has played."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tests.server import Server, eventually, patched
from tests.tables.people import Caller, Evening
from tests.tournaments.organizers import Cup, first_organizer

# While the file hold-NAME is there, that function makes the file in-NAME and goes no further.
HELD = """
import time
from pathlib import Path
from companion.engine import bots
from companion.tournaments.seating import drafting
from companion.tournaments.views import importing

def hold(module, name):
    work = getattr(module, name)
    def held(*arguments, **options):
        while Path(f"hold-{name}").exists():
            Path(f"in-{name}").touch()
            time.sleep(0.02)
        return work(*arguments, **options)
    setattr(module, name, held)

hold(bots, "move"), hold(drafting, "draft"), hold(importing, "read_roster")
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("slow"), patched(HELD)) as running:
        yield running


@pytest.fixture(scope="module")
def cup(server):
    return Cup(organizer=first_organizer(server))


def a_table_plays_during(server, name, work):
    table = Evening("Ann", "Bob", "Cy", person=partial(Caller, server)).start()
    hold = server.folder / f"hold-{name}"
    with table.tablet.socket() as socket, ThreadPoolExecutor() as pool:
        hold.touch()
        working = pool.submit(work)
        try:
            eventually((server.folder / f"in-{name}").exists)
            assert socket.send(socket.first.form("next-round")) is None
            assert not working.done()
        finally:
            hold.unlink()
        working.result()


def test_a_table_plays_while_the_bots_of_another_think(server):
    practice = Evening("Ann", person=partial(Caller, server))
    practice.tablet.tap("bots")

    def start_and_wait_for_the_bots():
        with practice.tablet.socket() as socket:
            socket.send(socket.first.form("start"))
            eventually(lambda: server.sql("SELECT 1 FROM tables_command WHERE token = ''"))

    a_table_plays_during(server, "move", start_and_wait_for_the_bots)


def test_a_table_plays_while_a_sign_up_sheet_is_read(server, cup):
    a_table_plays_during(server, "read_roster", partial(cup.paste, "Nauls\nWindows"))


def test_a_table_plays_while_a_round_is_seated(server, cup):
    a_table_plays_during(server, "draft", cup.draft)
