"""The turn clock: it locks missing orders, it can be paused, and it is kept on disk."""

from datetime import timedelta

import pytest
from django.utils import timezone

from companion.engine.show.scenes import Drawing, Scene, Shot
from companion.games import GAMES
from companion.tables.models import Table
from companion.tables.render.pages import page_for
from companion.tables.state import snapshots
from companion.tables.state.viewers import Place, viewer_of
from tests.tables.people import Evening

pytestmark = pytest.mark.django_db


@pytest.fixture
def pass_time(monkeypatch):
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def forward(seconds):
        now[0] += timedelta(seconds=seconds)

    return forward


def started(clock="90"):
    evening = Evening("Ann", "Bob", "Cy", "Dee", game="nechto")
    evening.tablet.tap("settings", clock=clock)
    evening.tablet.tap("start")
    return evening


def shown(person):
    return person.get().html.select_one("[role=timer]").get_text()


def test_when_time_is_up_missing_orders_lock_and_the_next_phase_gets_the_full_time(pass_time):
    ann, bob, *_others = started().players
    ann.tap("move", place="lab")
    pass_time(89)
    assert (shown(bob), "move" in bob.get().prompts) == ("0:01", True)
    pass_time(1)
    assert ("act" in bob.get().prompts, shown(bob)) == (True, "1:30")
    assert ("Lab" in ann.get().secrets, "Quarters" in bob.get().secrets) == (True, True)


def test_the_seconds_that_a_scene_takes_are_added_to_the_next_phase(pass_time, monkeypatch):
    evening = started()
    scene = Scene(Drawing.BLACKOUT, "", (Shot("", 2.0), Shot("", 3.0)))
    monkeypatch.setattr(GAMES["nechto"].director, "scenes", lambda _moment: [scene])
    for player in evening.players:
        assert shown(player) == "1:30"
        player.tap("move", place="lab")
    assert shown(evening.tablet) == "1:35"


def test_a_long_silence_costs_one_phase_and_no_more(pass_time):
    evening = started()
    pass_time(3600)
    assert "Turn 1: everybody acts." in evening.tablet.get().text
    assert shown(evening.tablet) == "1:30"


def test_any_phone_can_pause_it_and_it_goes_on_from_where_it_stopped(pass_time):
    evening = started()
    pass_time(30)
    evening.players[2].tap("pause")
    pass_time(600)
    assert (shown(evening.tablet), "move" in evening.players[0].get().prompts) == ("1:00", True)
    evening.tablet.tap("resume")
    pass_time(60)
    assert "act" in evening.players[0].get().prompts


def test_the_log_names_who_paused_it_and_who_started_it_again():
    evening = started()
    evening.players[2].tap("pause")
    log = evening.tablet.tap("resume").log
    assert log[:2] == ["The table started the clock again.", "Cy paused the clock."]


def test_it_stays_paused_into_the_next_phase(pass_time):
    evening = started()
    pass_time(30)
    evening.tablet.tap("pause")
    for player in evening.players:
        player.tap("move", place="lab")
    pass_time(600)
    assert (shown(evening.tablet), "resume" in evening.tablet.get().prompts) == ("1:30", True)


def test_a_double_tap_on_pause_does_not_start_it_again():
    tablet = started().tablet
    form = tablet.get().form("pause")
    tablet.post(form)
    assert "already counted" in tablet.post(form).error
    assert Table.objects.get().clock_at is None


def test_a_spectator_sees_it_and_cannot_pause_it():
    page = started().newcomer("watch/").get()
    assert (bool(page.html.select("[role=timer]")), page.prompts) == (True, [])


def test_an_order_does_not_move_the_clock_or_anything_else_on_the_tablet(pass_time):
    evening = started()

    def tablet():
        table = snapshots.load(evening.code)
        return page_for(table, viewer_of(table, table.screens[0], Place.SCREEN), None).fragments

    before = tablet()
    pass_time(20)
    evening.players[0].tap("move", place="lab")
    assert tablet() == before


def test_with_no_clock_or_no_game_nothing_is_timed():
    untimed = started(clock="0").tablet.get()
    assert (untimed.html.select("[role=timer]"), "pause" in untimed.prompts) == ([], False)
    ended = started().end("draw")
    assert ended.prompts == ["delete-for-all", "rematch", "next-game"]
    assert not Table.objects.exclude(clock_at=None).exists()
