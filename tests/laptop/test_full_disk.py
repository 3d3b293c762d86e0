"""A real server whose writes really fail."""

import json
from contextlib import contextmanager
from functools import partial

import pytest
from django.db import connection

from companion.tables.common import disk
from tests.server import stored_in
from tests.tables.people import Caller, Evening, everything_stored

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")

FULL = "disk is full"


@contextmanager
def full(laptop, at=4096):
    """None of the server's files can be written beyond this many bytes."""
    limit = partial(resource.prlimit, laptop.process.pid, resource.RLIMIT_FSIZE)
    usual = limit()
    limit((at, usual[1]))
    yield
    limit(usual)
    said = laptop.errors.read_text()
    assert FULL in said
    assert "Traceback" not in said
    laptop.errors.write_text("")


def test_every_way_of_writing_says_so_and_the_same_tap_counts_once_there_is_room(laptop, evening):
    tablet, (ann, *_others) = evening.tablet, evening.players
    form, before = tablet.get().form("next-round"), stored_in(laptop.database)
    with tablet.socket() as socket:
        with full(laptop):
            assert FULL in socket.send(form)
            posted = tablet.post(form)
            opened = ann.post(ann.get("/").form("new-table"), "/")
            assert [(p.status, FULL in p.error) for p in (posted, opened)] == [(507, True)] * 2
            assert "next-round" in posted.prompts
        assert stored_in(laptop.database) == before
        assert socket.send(form) is None
    assert "Round 2" in ann.get().text
    assert ann.post(ann.get("/").form("new-table"), "/").stage == "lobby"


@pytest.mark.parametrize("room", [0, 10_000])
def test_the_health_check_fails_for_as_long_as_moves_do_and_stores_nothing(laptop, evening, room):
    form, before = evening.tablet.get().form("next-round"), stored_in(laptop.database)
    size = laptop.database.with_name("outpost.sqlite3-wal").stat().st_size
    with full(laptop, at=size + room):
        for query in ("", "?only=database"):
            page = Caller(laptop).get(f"/health/{query}")
            assert (page.status, json.loads(page.body)["database"]) == (503, "down")
        assert evening.tablet.post(form).status == 507
    assert Caller(laptop).get("/health/").status == 200
    assert stored_in(laptop.database) == before


def test_a_write_that_fails_halfway_leaves_nothing_even_after_a_kill(laptop, evening):
    form, before = evening.tablet.get().form("next-round"), stored_in(laptop.database)
    log = laptop.database.with_name("outpost.sqlite3-wal")
    size = log.stat().st_size
    with full(laptop, at=size + 10_000):
        assert FULL in evening.tablet.post(form).error
    assert log.stat().st_size == size + 10_000
    laptop.kill()
    laptop.start()
    # Each start makes one, until there is an organizer.
    newest_link = "SELECT max(until) FROM tournaments_invitation"
    laptop.sql(f"DELETE FROM tournaments_invitation WHERE until = ({newest_link})")
    assert stored_in(laptop.database) == before
    assert evening.tablet.post(form).error is None


def test_pages_can_be_read_meanwhile_and_the_bots_go_on_afterwards(laptop):
    evening = Evening("Ann", person=partial(Caller, laptop))
    tablet, [ann] = evening.tablet, evening.players
    tablet.tap("bots")
    tablet.post(tablet.get().form("start"))
    picked = "SELECT count(*) FROM tables_command WHERE prompt = 'character'"
    with full(laptop):
        laptop.sql("UPDATE tables_table SET due_at = created_at")
        before = laptop.sql(picked)
        for address in ("/", ann.path, evening.address + "log/", evening.address + "watch/"):
            page = ann.get(address)
            assert (page.status, page.error) == (200, None)
        with ann.socket() as socket:
            assert "character" in socket.first.prompts
        assert laptop.sql(picked) == before
    ann.get()
    assert laptop.sql(picked) == [(2,)]


@pytest.mark.django_db(transaction=True)
def test_sqlites_own_error_for_a_full_disk_is_recognised(game):
    ann, cursor = game.players[0], connection.cursor()
    [usual] = cursor.execute("PRAGMA max_page_count").fetchone()
    cursor.execute("VACUUM")
    cursor.execute("PRAGMA max_page_count = 1")
    try:
        for _tap in range(100):
            form, before = ann.get().form("revive", partner="1"), everything_stored()
            if (page := ann.post(form)).error:
                break
    finally:
        cursor.execute(f"PRAGMA max_page_count = {usual}")
    assert (page.status, page.error) == (507, disk.FULL.message)
    assert everything_stored() == before
    assert ann.post(form).error is None
