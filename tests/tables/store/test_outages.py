"""The turn clock counts only time in which people could play."""

from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from companion.tables.common import disk
from companion.tables.models import Heartbeat, Table
from companion.tables.store import heartbeat
from tests.days import timer
from tests.tables.store.test_clock import started

ASLEEP = "The clock was paused because the server was asleep or not answering."


@pytest.fixture
def evening(day):
    """Nechto's first phase, with a minute left."""
    evening = started()
    day.goes_on(30)
    return evening


def notice(page):
    found = page.html.select_one("#stopped [role=status]")
    return found and found.get_text()


@pytest.mark.parametrize("seconds", [20, 3600], ids=["before the deadline", "past it"])
def test_after_a_sleep_it_is_paused_with_the_time_that_it_had_and_says_why(day, evening, seconds):
    day.sleeps(seconds)
    day.goes_on(100)
    for person in (evening.tablet, evening.players[0], evening.newcomer("watch/")):
        page = person.get()
        assert (timer(page), notice(page)) == (("1:00", "paused"), ASLEEP)
        assert page.log.count(ASLEEP) == 1
    assert "move" in evening.players[0].get().prompts


def test_once_started_again_it_runs_out_as_usual(day, evening):
    day.sleeps(3600)
    heartbeat.beat()
    assert notice(evening.players[1].tap("resume")) is None
    day.goes_on(59)
    assert "move" in evening.players[0].get().prompts
    day.goes_on(1)
    assert "act" in evening.players[0].get().prompts


def test_a_page_that_loads_before_the_server_has_noticed_forfeits_nothing(day, evening):
    day.sleeps(3600)
    page = evening.players[0].get()
    assert (timer(page), "move" in page.prompts) == (("1:00", "paused"), True)


def test_an_order_that_arrives_first_counts_and_does_not_hide_the_outage(day, evening):
    ann, bob, *_others = evening.players
    order = ann.get().form("move", place="lab")
    day.sleeps(3600)
    assert ann.post(order).error is None
    assert (timer(bob.get()), "move" in bob.get().prompts) == (("1:00", "paused"), True)


def test_a_phase_that_begins_before_the_server_has_noticed_gets_just_the_full_time(day, evening):
    for player in evening.players[1:]:
        player.tap("move", place="lab")
    order = evening.players[0].get().form("move", place="lab")
    day.sleeps(3600)
    evening.players[0].post(order)
    heartbeat.beat()
    assert timer(evening.tablet.get()) == ("1:30", "paused")


@pytest.mark.parametrize("noticed", [False, True])
def test_a_pause_tapped_during_the_outage_keeps_the_time_and_starts_nothing(day, evening, noticed):
    pause = evening.tablet.get().form("pause")
    day.sleeps(3600)
    if noticed:
        heartbeat.beat()
    evening.tablet.post(pause)
    day.goes_on(10)
    page = evening.tablet.get()
    assert (timer(page), page.log.count(ASLEEP)) == (("1:00", "paused"), 1)


def test_a_start_that_arrives_before_the_server_has_noticed_is_refused(day, evening):
    started()
    evening.tablet.tap("pause")
    day.sleeps(3600)
    assert "only just come back" in evening.tablet.refused("resume")
    heartbeat.beat()
    assert timer(evening.tablet.tap("resume")) == ("1:00", "running")


def test_a_lid_that_closes_as_the_game_starts_costs_nothing(day):
    tablet = started().tablet
    day.sleeps(3600)
    assert timer(tablet.get()) == ("1:30", "paused")


def test_a_night_with_no_clock_is_no_outage_for_the_next_one(day, evening):
    evening.tablet.tap("pause")
    day.goes_on(2)
    day.sleeps(36000)
    evening.tablet.tap("resume")
    day.goes_on(10)
    assert timer(evening.tablet.get()) == ("0:50", "running")


@pytest.mark.parametrize(
    ("mishap", "words"),
    [
        (heartbeat.note_start, "the server was stopped"),
        (partial(disk.report, OSError()), "disk was full"),
        (heartbeat.note_restore, "a backup was restored"),
    ],
    ids=["restart", "full disk", "restore"],
)
def test_an_outage_that_the_server_knows_of_counts_however_short(day, evening, mishap, words):
    day.goes_on(58)
    day.sleeps(3)
    mishap()
    page = evening.players[0].get()
    assert (timer(page), words in notice(page)) == (("0:02", "paused"), True)


def test_a_database_from_before_heartbeats_goes_by_the_tables_last_move(day, evening):
    evening.players[0].tap("move", place="lab")
    Heartbeat.objects.all().delete()
    day.sleeps(3600)
    heartbeat.note_start()
    assert timer(evening.tablet.get()) == ("1:00", "paused")


def test_a_damaged_table_keeps_no_other_clock_from_being_paused(day, evening):
    other = started()
    Table.objects.filter(code=evening.code).update(state="{")
    day.sleeps(3600)
    assert timer(other.tablet.get()) == ("1:30", "paused")


def test_when_every_page_falls_silent_it_is_paused_where_the_last_was_heard(day, evening):
    day.goes_on(20, partial(heartbeat.hear, evening.code))
    assert timer(evening.tablet.get()) == ("0:40", "running")
    day.goes_on(100)
    page = evening.tablet.get()
    assert (timer(page), "no phone or screen" in notice(page)) == (("0:40", "paused"), True)


def test_pages_that_fall_silent_shortly_before_the_deadline_forfeit_nothing(day, evening):
    day.goes_on(50, partial(heartbeat.hear, evening.code))
    day.goes_on(10)
    page = evening.players[0].get()
    assert (timer(page), "move" in page.prompts) == (("0:10", "paused"), True)


def test_a_page_that_another_worker_hears_keeps_it_running(day, evening):
    heartbeat.hear(evening.code)

    def another_worker():
        with pytest.MonkeyPatch.context() as worker:
            worker.setattr(heartbeat, "_heard", {evening.code: day.now})
            heartbeat.beat()

    day.goes_on(60, another_worker)
    assert "act" in evening.players[0].get().prompts


def test_nothing_is_written_while_no_clock_runs(day, evening):
    evening.tablet.tap("pause")
    day.goes_on(2)
    with CaptureQueriesContext(connection) as queries:
        day.goes_on(20)
    assert {each["sql"].split()[0] for each in queries} == {"SELECT"}


def test_an_order_does_not_ask_for_the_heartbeat(evening):
    with CaptureQueriesContext(connection) as queries:
        evening.players[0].tap("move", place="lab")
    assert not any("heartbeat" in each["sql"] for each in queries)
