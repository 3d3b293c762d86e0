"""On the app's map, bots play whole turns for their side."""

import pytest

from companion.engine import bots, saves
from companion.engine.chance import Chance
from companion.engine.simulation import play_out
from tests.contract.playing import Case, played
from tests.games.outpost_31 import contract
from tests.games.outpost_31.mapped import Mapped
from tests.games.outpost_31.outpost import GAME


def camp(thing, **standing):
    game = Mapped(things=[thing], Ann=["childs"], Bob=["blair"], Cy=["garry"])
    game.only(**standing)
    game.after_a_meltdown()
    return game


def let_ann_play(game, die):
    game.roll(die)
    chance = Chance(0)
    while bots.awaited(game.match) == {0}:
        applied = bots.move(GAME, game.match, 0, chance)[2]
        game.match = applied.match
        game.log += applied.log


@pytest.mark.parametrize("players", GAME.players)
def test_a_table_of_bots_finishes_a_game_with_no_question_guessed(players):
    game = play_out(GAME, players, {"map": "app"}, Chance(players))
    assert game.outcome
    assert game.guesses == 0


def test_a_thing_with_gasoline_walks_to_the_tractor_and_drives_off():
    game = camp("Ann", childs="fuel-dump", blair="shack", garry="shack")
    game.arm("childs", "gasoline")
    let_ann_play(game, 2)
    assert "Tractor: two rounds from the coast are Childs." in game.lines()


def test_a_human_in_his_place_does_not():
    game = camp("Bob", childs="fuel-dump", blair="shack", garry="shack")
    game.arm("childs", "gasoline")
    let_ann_play(game, 2)
    assert game.public.journeys == []


def test_a_human_takes_a_flamethrower_to_the_stray():
    game = camp("Bob", childs="kitchen", stray="north-yard", blair="shack", garry="shack")
    game.public.characters["stray"].conditions.clear()
    game.arm("childs", "flamethrower")
    let_ann_play(game, 2)
    assert "Norwegian Dog burns." in game.lines()


def test_with_a_real_map_or_real_cards_a_bot_leaves_the_tables_questions_alone():
    game = camp("Bob", childs="kitchen")
    game.roll(2)
    assert bots.awaited(game.match) == {0}
    game.public.real_cards = True
    assert bots.awaited(game.match) == set()


def test_a_bot_plays_the_same_whatever_the_others_hold():
    compared = 0
    for number, move in enumerate(played(Case(GAME, 4, {"map": "app"}))[::3]):
        for seat in bots.awaited(move.before):
            twin = saves.load(GAME, saves.dump(move.before))
            contract.twin(twin.position, seat, Chance(number))
            first, second = (bots.move(GAME, e, seat, Chance(number)) for e in (move.before, twin))
            assert (first[0].prompt.key, first[1]) == (second[0].prompt.key, second[1])
            compared += 1
    assert compared > 20
