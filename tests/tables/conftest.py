import pytest

from tests.tables.people import Evening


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
