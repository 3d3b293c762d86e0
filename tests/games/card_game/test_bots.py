"""Bots alone finish the game, and play for their side."""

import pytest

from companion.engine import bots, moves
from companion.engine.chance import Chance
from companion.engine.questions import outcome
from tests.games.card_game.circle import GAME, Circle
from tests.games.card_game.contract import ON_PHONES, check_cards


def winner(players, settings, chance):
    match = moves.start(GAME, players, settings, chance).match
    while not (over := outcome(GAME, match)):
        question, _reply, applied = bots.move(GAME, match, min(bots.awaited(match)), chance)
        assert not question.prompt.aside, "its own choice was refused"
        match = applied.match
        check_cards(match.position)
    return over.headline.message


@pytest.mark.parametrize("settings", ON_PHONES, ids=str)
@pytest.mark.parametrize("players", [3, 8])
def test_both_sides_win_games_among_bots(players, settings):
    winners = {winner(players, settings, Chance(seed)) for seed in range(20)}
    assert winners >= {"The humans win", "The monsters win"}


def test_a_bot_burns_the_suspect_with_the_lowest_diamond_that_hits():
    game = Circle("2h 3d 9d Kd", "3h", "2s", clubs={"Bob": "5c"})
    _question, reply, _applied = bots.move(GAME, game.match, 0, Chance(0))
    assert reply == {"slot": [str(game.slot("Ann", "9d"))], "to": ["1"]}
