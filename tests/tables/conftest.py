import pytest
from django.utils import timezone

from tests.tables.people import Evening


@pytest.fixture
def later(monkeypatch):
    """Time passes without a test having to wait for it."""

    def move_on(by):
        now = timezone.now
        monkeypatch.setattr(timezone, "now", lambda: now() + by)

    return move_on


@pytest.fixture
def lobby(db):
    return Evening("Ann", "Bob", "Cy")


@pytest.fixture
def game(db):
    """In round 1, with the real deck, so that a test can say who draws what."""
    return Evening("Ann", "Bob", "Cy", cards="real").start()


@pytest.fixture
def game_with_host(game):
    """Ann is the Host."""
    game.players[0].tap("draw", cause="door")
    game.players[0].tap("real-card", card="contaminated")
    return game
