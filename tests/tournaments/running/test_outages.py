"""A round's clock counts only time in which people could play, and its end is logged."""

import pytest

from companion.tables.models import Heartbeat
from companion.tables.store import heartbeat
from tests.days import timer
from tests.tournaments.organizers import Cup

ASLEEP = "The round’s clock was paused because the server was asleep or not answering."
CALLED = "Time is called"


@pytest.fixture
def cup(day):
    """Two tables are playing, with two minutes left. The second has five more."""
    cup = Cup(minutes=3)
    cup.usual, cup.favoured = (cup.start(players)[0] for players in cup.publish().values())
    cup.does("", "round-clock", do="start")
    cup.does("round/1/table/2/", "judge", do="extend")
    day.goes_on(60)
    return cup


def logged(cup, words):
    return sum(words in line for line in cup.log())


def screens(cup):
    return [cup.get(), *(cup.usual.get(cup.address + each) for each in ("projector/", "me/"))]


@pytest.mark.parametrize("seconds", [20, 3600], ids=["before the deadline", "past it"])
def test_after_a_sleep_every_clock_is_paused_and_every_screen_says_why(day, cup, seconds):
    news = cup.event.news
    day.sleeps(seconds)
    day.goes_on(20)
    pages = [cup.usual.get(), cup.favoured.get(), *screens(cup)]
    assert [ASLEEP in page.text for page in pages] == [True] * 5
    assert list(map(timer, pages[:4])) == [(t, "paused") for t in ("2:00", "7:00", "2:00", "2:00")]
    assert (logged(cup, ASLEEP), cup.event.news) == (1, news + 1)
    cup.does("", "round-clock", do="start")
    assert not any(ASLEEP in page.text for page in (cup.usual.get(), *screens(cup)))
    assert timer(cup.favoured.get()) == ("7:00", "running")


def test_no_page_calls_time_before_the_server_has_noticed(day, cup):
    day.sleeps(3600)
    assert not any(CALLED in page.text for page in screens(cup))
    page = cup.usual.get()
    assert (CALLED in page.text, timer(page)) == (False, ("2:00", "paused"))


@pytest.mark.parametrize("noticed", [False, True])
def test_a_pause_tapped_during_the_outage_keeps_the_time(day, cup, noticed):
    pause = cup.organizer.fields(cup.get(), "round-clock") | {"do": "pause"}
    day.sleeps(3600)
    if noticed:
        heartbeat.beat()
    page = cup.organizer.post(pause, cup.desk)
    assert (page.error, timer(page)) == (None, ("2:00", "paused"))


def test_extra_time_is_paused_too_and_the_call_on_the_others_stands(day, cup):
    day.goes_on(180)
    day.sleeps(3600)
    assert timer(cup.favoured.get()) == ("4:00", "paused")
    assert (CALLED in cup.usual.get().text, CALLED in cup.get().text) == (True, True)
    cup.does("", "round-clock", do="start")
    day.goes_on(239)
    assert timer(cup.favoured.get()) == ("0:01", "running")
    day.goes_on(1)
    assert CALLED in cup.favoured.get().text
    assert logged(cup, "so time was called") == 1


def test_the_log_tells_once_of_each_deadline_though_no_page_is_open(day, cup):
    lines = "The clock of round 1 ran out", "Round 1, table 2: the extra time ran out."
    found = []
    for seconds in (119, 1, 299, 1, 20):
        day.goes_on(seconds)
        found.append([logged(cup, each) for each in lines])
    assert found == [[0, 0], [1, 0], [1, 0], [1, 1], [1, 1]]
    assert Heartbeat.objects.get().at is None


def test_a_call_by_the_staff_is_not_also_put_down_to_the_clock(day, cup):
    day.sleeps(1)
    cup.does("", "round-clock", do="time")
    day.goes_on(10)
    assert (logged(cup, "Time was called"), logged(cup, "ran out")) == (1, 0)


def test_a_restart_does_not_take_back_a_call(day, cup):
    day.goes_on(430)
    heartbeat.note_start()
    assert (timer(cup.get())[0], logged(cup, "was paused")) == ("Time is called.", 0)


def test_a_round_with_every_result_in_is_left_alone(day, cup):
    for table in (1, 2):
        cup.enter(1, table)
    day.sleeps(3600)
    day.goes_on(10)
    assert (logged(cup, "was paused"), logged(cup, "ran out")) == (0, 0)


def test_a_backup_from_before_heartbeats_goes_by_the_events_last_change(day, cup):
    cup.usual.tap("character", character="garry")
    Heartbeat.objects.all().delete()
    day.sleeps(3600)
    heartbeat.note_restore()
    assert timer(cup.usual.get()) == ("2:00", "paused")
    assert logged(cup, "a saved copy was restored") == 1
