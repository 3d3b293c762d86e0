"""The laptop is kept from idling into sleep. The system's side of that is imitated."""

from contextlib import contextmanager
from datetime import timedelta

import pytest
from wakepy import keep

from companion.tables.ops.awake import QUIET_FOR, Vigil
from tests.tables.people import Evening


@pytest.fixture
def kept_awake(db, monkeypatch):
    requests, vigil = [], Vigil()

    @contextmanager
    def running(**_options):
        requests.append("awake")
        yield
        requests.pop()

    def review():
        vigil.review()
        assert len(requests) <= 1
        return bool(requests)

    monkeypatch.setattr(keep, "running", running)
    return review


def test_the_laptop_stays_awake_from_the_lobby_until_the_game_is_over(kept_awake):
    assert not kept_awake()
    evening = Evening("Ann", "Bob", "Cy")
    assert kept_awake()
    evening.start()
    assert kept_awake()
    evening.end()
    assert not kept_awake()


def test_a_game_that_was_left_unfinished_lets_it_sleep_until_somebody_plays_on(
    kept_awake, game, later
):
    later(QUIET_FOR - timedelta(minutes=1))
    assert kept_awake()
    later(timedelta(minutes=2))
    assert not kept_awake()
    game.tablet.tap("next-round")
    assert kept_awake()
