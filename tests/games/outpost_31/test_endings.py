"""How the game ends in the camp, and how each player fares."""

import pytest

from companion.engine import moves
from companion.engine.chance import Chance
from companion.games.outpost_31.components.cast import MEN
from tests.games.outpost_31.last_days import (
    ALL_DRAW,
    HUMANS_WIN,
    MONSTERS,
    THINGS_WIN,
    THINGS_WIN_WITH_NOBODY_LEFT,
    WORLD_WARNED,
    camp,
    correct_to,
    fleeing,
    men_but,
    no_monster_left,
    results,
    to_the_coast,
)
from tests.games.outpost_31.outpost import GAME


def test_the_things_win_as_the_turn_ends_in_which_the_last_human_dies():
    game = camp()
    correct_to(game, "dead", *men_but("norris", "garry"))
    game.end_turn()
    game.arm("norris", "rifle")
    game.do("norris", "shoot", [6], target="garry")
    assert game.results is None
    game.end_turn()
    assert game.results == THINGS_WIN


def test_the_norwegian_dog_alone_beats_the_humans_but_wins_for_no_player():
    game = camp()
    correct_to(game, "dead", *MEN)
    game.end_turn()
    assert game.results == THINGS_WIN_WITH_NOBODY_LEFT


@pytest.mark.parametrize(
    ("claimer", "outcome"),
    [(None, THINGS_WIN_WITH_NOBODY_LEFT), ("Bob", results("draw", "win", "loss", "loss"))],
)
def test_an_exposed_monster_is_a_survivor_only_for_its_claimer(claimer, outcome):
    game = camp()
    game.expose("norris", "chest-maw", claimed_by=claimer)
    correct_to(game, "dead", *men_but("norris"))
    game.end_turn([] if claimer else [1])
    if not claimer:
        game.table("monster")
    assert game.results == outcome


def test_a_missing_man_keeps_the_game_going():
    game = camp()
    correct_to(game, "dead", *men_but("norris", "nauls"))
    correct_to(game, "missing", "nauls")
    game.end_turn()
    assert game.results is None


def test_the_things_win_in_the_meltdown_that_drives_the_last_sane_man_mad():
    game = camp()
    correct_to(game, "dead", "childs", "macready")
    correct_to(game, "mad", *men_but("childs", "macready", "garry"))
    game.end_turn()
    game.melt("despair")
    game.table("despair", [5], who="garry")
    game.everyone("claim")
    game.table("flee")
    assert game.results == THINGS_WIN


# The humans win.


def test_the_humans_win_when_the_last_monster_dies_in_an_unharmed_camp():
    assert no_monster_left(camp(), *MEN, fire=False).results == HUMANS_WIN


@pytest.mark.parametrize("left", MONSTERS)
def test_one_hidden_monster_keeps_the_game_going(left):
    game = camp()
    correct_to(game, "dead", *(who for who in MONSTERS if who != left))
    game.end_turn()
    assert game.results is None


def test_a_small_offspring_keeps_the_game_going():
    game = camp()
    game.expose("norris", "eyeball", claimed_by="Bob")
    game.arm("garry", "flamethrower")
    correct_to(game, "dead", "stray")
    game.do("garry", "flame", victims=["norris"], areas=0)
    game.table("fear", witnesses=[])
    game.end_turn()
    assert game.results is None
    game.do("offspring-1", "correct-monster", fate="dead")
    game.end_turn()
    assert game.results == HUMANS_WIN


def test_a_mauled_man_keeps_the_game_going():
    game = camp()
    game.expose("norris", "split-head")
    game.end_turn([1])
    game.table("monster", [6, 1], targets=["nauls"])
    game.do("norris", "correct-monster", fate="dead")
    correct_to(game, "dead", "stray")
    game.end_turn()
    assert game.results is None


@pytest.mark.parametrize(("held", "result"), [("nauls", "draw"), ("dog-1", "win")])
def test_a_human_player_wins_only_with_a_living_character_and_a_dog_will_do(held, result):
    game = no_monster_left(camp(Dee=[held]), "garry", fire=False)
    assert game.results == HUMANS_WIN | {"Dee": result}


def test_a_camp_that_still_stands_needs_no_vehicles():
    game = no_monster_left(camp(), *MEN)
    game.table("aftermath", vehicles=[], answer="yes")
    assert game.results == HUMANS_WIN


# Stalemates.


@pytest.mark.parametrize(
    ("vehicles", "others", "outcome"),
    [
        ([], [], ALL_DRAW),
        (["tractor"], ["nauls"], HUMANS_WIN),
        (["tractor"], ["nauls", "blair"], ALL_DRAW),
        (["dogsled"], ["nauls"], HUMANS_WIN),
        (["snowmobile-1", "snowmobile-2"], ["nauls", "blair", "clark"], HUMANS_WIN),
        (["snowmobile-1", "snowmobile-2"], ["nauls", "blair", "clark", "fuchs"], ALL_DRAW),
        (["helicopter"], ["palmer", "nauls", "blair"], HUMANS_WIN),
        (["helicopter"], ["palmer", "nauls", "blair", "clark"], ALL_DRAW),
        (["helicopter"], ["nauls"], ALL_DRAW),
    ],
)
def test_a_burned_down_camp_is_a_draw_unless_each_survivor_has_a_seat(vehicles, others, outcome):
    game = no_monster_left(camp(), "garry", *others)
    game.table("aftermath", vehicles=vehicles, answer="no")
    assert game.results == outcome


def test_a_dogsled_without_six_dogs_saves_nobody():
    game = camp()
    correct_to(game, "dead", "dog-1", "dog-2")
    no_monster_left(game, "garry").table("aftermath", vehicles=["dogsled"], answer="no")
    assert game.results == ALL_DRAW


def test_wrecked_and_departed_vehicles_are_not_there_for_the_survivors():
    game = fleeing("snowmobile", "nauls")
    game.table("correct-camp", wrecked=["helicopter", "tractor"])
    no_monster_left(game, *MEN)
    assert sorted(game.options("aftermath", "vehicles")) == ["dogsled", "snowmobile-2"]


def nobody_lives(game):
    correct_to(game, "dead", "stray", *MEN)
    game.end_turn()


def camp_in_ashes(game):
    no_monster_left(game, "garry").table("aftermath", vehicles=[], answer="no")


def camp_abandoned(game):
    correct_to(game, "dead", *men_but("norris", "macready", "garry"))
    to_the_coast(fleeing("tractor", "garry", game))


def radio(game, die=1, who="windows"):
    game.arm(who, "radio")
    game.melt("humanity")
    game.table("radio", [die], answer="yes")
    game.table("next")


def tape(game, bottles=("whiskey",)):
    game.arm("blair", *bottles)
    game.melt("humanity", "solitude")
    game.table("tape", alone=["blair"])
    game.table("solitude")
    game.table("next")


@pytest.mark.parametrize("stalemate", [nobody_lives, camp_in_ashes, camp_abandoned])
@pytest.mark.parametrize("warn", [None, radio, tape])
def test_a_stalemate_is_a_draw_but_radio_or_tape_wins_it_for_every_human(stalemate, warn):
    game = camp()
    if warn:
        warn(game)
    stalemate(game)
    assert game.results == (WORLD_WARNED if warn else ALL_DRAW)


@pytest.mark.parametrize(
    ("who", "die", "outcome"),
    [
        ("windows", 3, WORLD_WARNED),
        ("windows", 4, ALL_DRAW),
        ("nauls", 1, WORLD_WARNED),
        ("nauls", 2, ALL_DRAW),
    ],
)
def test_windows_gets_through_on_three_or_less_and_anybody_else_on_a_one(who, die, outcome):
    game = camp()
    radio(game, die, who)
    nobody_lives(game)
    assert game.results == outcome


def test_no_tape_is_recorded_without_a_bottle():
    game = camp()
    tape(game, bottles=())
    nobody_lives(game)
    assert game.results == ALL_DRAW


@pytest.mark.parametrize("warn", [radio, tape])
def test_a_warning_does_not_undo_a_win_for_the_things(warn):
    game = camp()
    warn(game)
    to_the_coast(fleeing("tractor", "norris", game))
    assert game.results == THINGS_WIN


def test_a_warning_adds_nothing_to_a_plain_win_for_the_humans():
    game = camp()
    radio(game)
    assert no_monster_left(game, *MEN, fire=False).results == HUMANS_WIN


# The table's corrections.


def test_an_iced_helicopter_that_nobody_can_thaw_is_not_offered_to_the_survivors():
    game = camp()
    game.to_the_move()
    game.table("correct-camp", flags=["iced"])
    no_monster_left(game, "garry", "palmer")
    assert "helicopter" not in game.prompt("aftermath").preset["vehicles"]


# Ending early, and a time call.


@pytest.mark.parametrize(
    ("verdict", "expected"), [("human", HUMANS_WIN), ("thing", THINGS_WIN), ("draw", ALL_DRAW)]
)
def test_in_a_game_ended_early_a_winner_with_no_character_only_draws(verdict, expected):
    game = camp()
    game.table("end", result=verdict)
    assert game.results == expected


def test_in_a_game_ended_early_a_winner_whose_characters_are_dead_only_draws():
    game = camp()
    correct_to(game, "dead", "garry")
    game.table("end", result="human")
    assert game.results == results("loss", "loss", "draw", "draw")


def test_after_time_is_called_everybody_has_his_turn_in_that_round():
    game = camp()
    game.match = moves.call_time(GAME, game.match, Chance(0)).match
    game.pass_turns(3)
    assert game.results is None
    game.end_turn()
    assert game.results == ALL_DRAW
