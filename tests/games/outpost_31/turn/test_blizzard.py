"""Eternity, Storm Warning, and those whom the blizzard finds outdoors."""

import pytest

from tests.games.outpost_31.outpost import Outpost
from tests.games.outpost_31.scenes import having, melt_through, play_out


def raging(game):
    return game.public.weather == "blizzard"


def storm(game=None, **outdoors):
    """The blizzard has just come, in Bob's turn."""
    game = game or Outpost()
    melt_through(game, "eternity")
    game.end_turn()
    game.melt("underwear")
    game.table("blizzard", **outdoors)
    return game


def test_eternity_brings_the_blizzard_with_the_next_meltdown_and_not_before():
    game = Outpost()
    melt_through(game, "eternity")
    game.pass_turns(7)
    assert not raging(game)
    assert melt_through(game, "solitude") == ["blizzard", "solitude"]
    assert raging(game)


def test_the_blizzard_lasts_until_eternity_comes_again_and_leaves_the_helicopter_iced():
    game = storm()
    melt_through(game, "routine")
    assert raging(game)
    melt_through(game, "eternity")
    assert (raging(game), game.public.iced) == (False, True)
    melt_through(game, "routine")
    assert not raging(game)


def test_storm_warning_holds_it_back_for_a_round_after_the_next_meltdown():
    game = Outpost()
    melt_through(game, "eternity", "wait", "routine")
    melt_through(game, "underwear")
    game.pass_turns(3)
    assert not raging(game)
    game.end_turn()
    assert (raging(game), game.asked()) == (True, "blizzard")


def test_the_blizzard_puts_out_every_fire():
    game = Outpost()
    game.public.fires = 3
    assert storm(game).public.fires == 0


def test_the_lost_go_missing_and_freeze_when_the_following_meltdown_ends():
    game = storm(lost=["nauls", "dog-1"])
    game.pass_turns(4)
    game.melt("solitude")
    assert (having(game, "missing"), having(game, "dead")) == ({"nauls", "dog-1", "stray"}, set())
    play_out(game)
    assert having(game, "dead") == {"nauls", "dog-1"}


@pytest.mark.parametrize("card", ["routine", "nauls", "shape"])
def test_a_lost_man_whom_that_meltdown_brings_back_is_saved(card):
    game = storm(lost=["nauls"])
    melt_through(game, card)
    melt_through(game, "underwear")
    assert having(game, "dead") == set()


def test_a_man_who_was_saved_does_not_freeze_for_going_missing_some_other_way():
    game = storm(lost=["nauls"])
    melt_through(game, "nauls", "wheres-nauls")
    melt_through(game, "underwear")
    assert game.conditions("nauls") == {"missing"}


def test_a_man_who_strays_from_the_tether_later_has_until_the_next_meltdown():
    game = storm()
    game.do("nauls", "lost")
    assert game.conditions("nauls") == {"missing"}
    melt_through(game, "underwear")
    assert game.conditions("nauls") == {"dead"}


@pytest.mark.parametrize("bottle", ["wine", "whiskey"])
@pytest.mark.parametrize(
    ("where", "dead"),
    [({"lost": ["garry"]}, {"garry"}), ({"drinkers": ["garry"]}, {"garry"}), ({}, set())],
)
def test_a_man_with_a_bottle_freezes_at_once_anywhere_outdoors(bottle, where, dead):
    game = Outpost()
    game.arm("garry", bottle)
    assert having(storm(game, **where), "dead") == dead


def test_the_blizzard_kills_whoever_is_in_the_air():
    game = Outpost()
    game.arm("macready", "helicopter")
    game.do("macready", "visit-camp", passengers=["copper"])
    assert having(storm(game), "dead") == {"macready", "copper"}


def test_a_second_eternity_turns_away_a_blizzard_that_has_not_come_yet():
    game = Outpost()
    melt_through(game, "eternity", "wait", "routine")
    melt_through(game, "eternity")
    assert game.lines()[-1] == "Eternity: the blizzard passes the camp by."
    assert (game.public.weather, game.public.iced) == ("clear", False)
