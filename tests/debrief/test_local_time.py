"""BG Stats shows a time as it is written, so it is written in the laptop's own zone."""

import json
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from companion.tables.models import Command, LogEntry
from tests.server import Server
from tests.tables.people import evening_at

CALIFORNIA = "America/Los_Angeles"


def play_of(evening):
    [play] = json.loads(evening.tablet.get(evening.address + "play.bgsplay").body)["plays"]
    return play


@pytest.mark.parametrize(
    ("moment", "written"),
    [
        (datetime(2026, 1, 10, 4, tzinfo=UTC), "2026-01-09 20:00:00"),
        (datetime(2026, 7, 11, 4, tzinfo=UTC), "2026-07-10 21:00:00"),
    ],
)
def test_a_friday_evening_in_california_stays_on_friday_and_keeps_its_id(
    game, settings, moment, written
):
    game.end()
    for model in (Command, LogEntry):
        model.objects.update(created_at=moment)
    settings.LOCAL_ZONE = UTC
    in_utc = play_of(game)
    settings.LOCAL_ZONE = ZoneInfo(CALIFORNIA)
    times = dict.fromkeys(("playDate", "entryDate", "modificationDate"), written)
    assert play_of(game) == in_utc | times


def check_it_writes_californian_time(server):
    def now():
        return f"{datetime.now(ZoneInfo(CALIFORNIA)):%Y-%m-%d %H:%M:%S}"

    before, evening = now(), evening_at(server, "Ann", "Bob", "Cy").start()
    evening.end()
    assert before <= play_of(evening)["playDate"] <= now()


def test_the_server_knows_its_machines_zone_though_django_runs_in_utc(tmp_path):
    with Server(tmp_path, TZ=CALIFORNIA) as server:
        check_it_writes_californian_time(server)
