"""New games get the fixes, and a stored game plays on under the rulings that it began with."""

import json

from companion.engine import moves, saves
from companion.engine.chance import Chance
from tests.games.outpost_31.outpost import GAME, Outpost


def test_a_new_game_has_the_recommended_fixes():
    assert moves.start(GAME, 3, {}, Chance(0)).match.position.state.public.fixes


def stored_as_printed():
    game = Outpost(things=["Bob"], Bob=["norris"])
    game.arm("childs", "rifle", "bulldozer")
    raw = json.loads(saves.dump(game.match))
    del raw["position"]["state"]["public"]["old_rulings"]
    game.match = saves.load(GAME, json.dumps(raw), version=3)
    return game


def test_in_a_stored_game_a_bullet_still_exposes_a_hidden_monster():
    game = stored_as_printed()
    game.do("childs", "shoot", [6], target="norris")
    assert game.conditions("norris") == {"exposed"}


def test_in_a_stored_game_the_bulldozer_still_lasts_and_the_tractor_needs_nothing():
    game = stored_as_printed()
    game.do("childs", "bulldoze")
    assert "bulldozer" in game.gear("childs")
    assert "escape-by-tractor" in game.deeds("garry")
