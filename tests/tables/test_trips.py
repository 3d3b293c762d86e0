"""Taps that queue for the disk go there together, and each ends as it would have alone."""

import asyncio
import threading

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from companion.engine.refusal import Refusal
from companion.tables.actions import commands
from companion.tables.live import trips
from companion.tables.live.taps import Tap
from companion.tables.models import Command, Table
from companion.tables.state import snapshots, statements
from tests.tables.people import Evening
from tests.tables.test_ahead import filled, tap, viewer_at
from tests.tables.test_tap_costs import queries

pytestmark = pytest.mark.django_db


@async_to_sync
async def queued_together(tables, *, illegal=(), leaving=()):
    """Each table's next round, while the database's thread is busy. What each tap raised."""
    viewers, busy = [viewer_at(table, None) for table in tables], threading.Event()
    holding = asyncio.create_task(sync_to_async(busy.wait)())

    async def send(table, viewer):
        key, fields = ("draw", {"who": ["9"]}) if table in illegal else ("next-round", {})
        await Tap(table, viewer.device, viewer.place, filled(table, viewer, key, **fields)).submit()

    sent = [asyncio.create_task(each) for each in map(send, tables, viewers)]
    await asyncio.sleep(0)
    for number in leaving:
        sent[number].cancel()
    busy.set()
    await holding
    return await asyncio.gather(*sent, return_exceptions=True)


@pytest.fixture
def three_tables():
    return [snapshots.load(Evening("Ann", "Bob", "Cy").start().code) for _ in range(3)]


def rounds_begun(tables):
    return [Command.objects.filter(table=each.id, prompt="next-round").count() for each in tables]


def test_moves_that_queue_for_the_disk_share_one_commit(three_tables):
    with CaptureQueriesContext(connection) as asked:
        assert queued_together(three_tables) == [None] * 3
    # A test's own transaction turns a commit into this.
    assert sum(each["sql"].startswith("RELEASE") for each in asked) == 1
    assert rounds_begun(three_tables) == [1, 1, 1]


def test_a_stale_move_among_others_is_refused_alone(three_tables):
    tap(three_tables[1], "next-round")
    first, stale, last = queued_together(three_tables)
    assert (first, type(stale), last) == (None, commands.Repeated, None)
    assert rounds_begun(three_tables) == [1, 1, 1]


@pytest.mark.django_db(transaction=True)
def test_one_tables_fault_in_a_shared_commit_costs_no_other_its_move(three_tables, monkeypatch):
    insert = statements.insert

    def faulty(*rows):
        if any(row.table_id == three_tables[1].id for row in rows):
            raise OperationalError("database is locked")
        insert(*rows)

    monkeypatch.setattr(statements, "insert", faulty)
    first, fault, last = queued_together(three_tables)
    assert (first, type(fault), last) == (None, OperationalError, None)
    assert rounds_begun(three_tables) == [1, 0, 1]
    assert snapshots.is_current(three_tables[1])


def test_moves_that_share_a_commit_share_their_inserts(three_tables):
    asked = queries(lambda: queued_together(three_tables))
    assert asked == ["UPDATE table"] * 3 + ["INSERT logentry", "INSERT command"]
    assert all(snapshots.load(each.code).version == each.version + 1 for each in three_tables)


def test_a_commit_takes_only_so_many_moves(three_tables, monkeypatch):
    monkeypatch.setattr(trips, "MOST_TOGETHER", 2)
    assert queries(lambda: queued_together(three_tables)).count("INSERT command") == 2
    assert rounds_begun(three_tables) == [1, 1, 1]


@pytest.mark.parametrize("place", range(3))
def test_an_illegal_move_among_others_is_refused_alone(three_tables, place):
    raised = queued_together(three_tables, illegal=[three_tables[place]])
    assert type(raised.pop(place)) is Refusal
    assert raised == [None, None]
    assert rounds_begun(three_tables) == [int(number != place) for number in range(3)]


def test_a_device_that_was_signed_out_meanwhile_does_not_hear_the_rules(three_tables):
    row = Table.objects.filter(pk=three_tables[1].id)
    row.get().screens.clear()
    row.update(version=three_tables[1].version + 1)
    assert type(queued_together(three_tables, illegal=[three_tables[1]])[1]) is commands.Stale


@pytest.mark.parametrize("place", range(3))
def test_a_socket_that_closes_in_the_queue_costs_no_other_its_move(three_tables, place):
    raised, begun = queued_together(three_tables, leaving=[place]), rounds_begun(three_tables)
    assert type(raised.pop(place)) is asyncio.CancelledError
    assert begun.pop(place) <= 1
    assert (raised, begun) == ([None, None], [1, 1])
