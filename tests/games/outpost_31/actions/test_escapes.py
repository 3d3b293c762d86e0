"""Every way to the coast, and the chase."""

import pytest

from companion.engine.refusal import Refusal
from companion.games.outpost_31.components.cast import MEN, SLED_DOGS
from tests.games.outpost_31.last_days import (
    MONSTERS,
    RIDES,
    THINGS_WIN,
    camp,
    correct_to,
    fleeing,
    results,
    to_the_coast,
)


@pytest.mark.parametrize("ride", dict(RIDES))
def test_a_hidden_monster_that_rides_to_the_coast_wins_for_the_things(ride):
    game = fleeing(ride, "norris")
    to_the_coast(game)
    assert game.results == THINGS_WIN


@pytest.mark.parametrize("ride", dict(RIDES))
def test_men_who_reach_the_coast_are_safe_and_take_their_vehicle_out_of_the_game(ride):
    game = fleeing(ride, "garry")
    to_the_coast(game)
    assert game.results is None
    assert game.conditions("macready") == game.conditions("garry") == {"safe"}
    game.arm("palmer", "gasoline")
    assert f"escape-by-{ride}" not in game.deeds("palmer")


@pytest.mark.parametrize(
    ("ride", "seats"), [("helicopter", 4), ("tractor", 2), ("snowmobile", 2), ("dogsled", 2)]
)
def test_the_helicopter_seats_four_and_the_others_two(ride, seats):
    game = camp()
    game.after_a_meltdown()
    game.arm("macready", *dict(RIDES)[ride])
    with pytest.raises(Refusal):
        game.do("macready", f"escape-by-{ride}", passengers=MEN[:seats])
    game.table("details", passengers=MEN[: seats - 1])
    assert sum(game.conditions(who) == {"leaving"} for who in MEN) == seats


@pytest.mark.parametrize("fixes", [False, True])
@pytest.mark.parametrize(("ride", "gear"), RIDES)
def test_nobody_sets_out_for_the_coast_before_the_first_meltdown(ride, gear, fixes):
    game = camp(fixes=fixes)
    game.arm("macready", *gear)
    assert f"escape-by-{ride}" not in game.deeds("macready")
    game.end_turn()
    game.melt("underwear")
    assert f"escape-by-{ride}" in game.deeds("macready")


@pytest.mark.parametrize("fixes", [False, True])
def test_the_tractor_needs_its_drivers_gasoline_and_burns_it(fixes):
    game = camp(fixes=fixes)
    game.melt("underwear")
    assert "escape-by-tractor" not in game.deeds("norris")
    game.arm("norris", "gasoline")
    game.do("norris", "escape-by-tractor")
    assert (game.conditions("norris"), game.gear("norris")) == ({"leaving"}, [])


@pytest.mark.parametrize(("dog", "outcome"), [("dog-6", THINGS_WIN), ("dog-7", None)])
def test_a_monster_in_the_dogsleds_harness_escapes_too(dog, outcome):
    game = fleeing("dogsled", "garry", camp(Ann=[dog]))
    to_the_coast(game)
    assert game.results == outcome


def test_a_man_at_the_coast_stays_human_when_his_player_becomes_a_thing():
    game = fleeing("tractor", "garry")
    to_the_coast(game)
    game.stack("thing")
    game.pass_turns(2)
    assert game.secrets("Cy").thing
    correct_to(game, "dead", *MONSTERS)
    game.end_turn()
    assert game.results == results("loss", "loss", "loss", "draw")


def test_a_blizzard_brings_down_an_escaping_helicopter():
    game = camp()
    game.melt("eternity")
    fleeing("helicopter", "norris", game).end_turn()
    game.melt("underwear")
    game.table("blizzard")
    game.pass_turns(8)
    assert (game.conditions("norris"), game.results) == ({"dead"}, None)


def dog_pack(game):
    game.melt("norwegian-dog", "shape")
    game.table("isolated")
    while game.asked() == "next":
        game.table("next")
    return game


def test_the_dog_pack_wins_for_the_things_after_two_rounds():
    game = dog_pack(camp())
    to_the_coast(game)
    assert game.results == THINGS_WIN


@pytest.mark.parametrize(
    ("dead", "runs"), [(SLED_DOGS[3:], True), (SLED_DOGS[2:], False)], ids=["three", "two"]
)
def test_a_pack_takes_three_dogs_beside_the_norwegian(dead, runs):
    game = camp()
    correct_to(game, "dead", *dead)
    game.end_turn()
    assert ("leaving" in dog_pack(game).conditions("stray")) == runs


# The mini-saucer.


def saucer_parts(count=2, wrecked=("bulldozer",)):
    """In the last turn of the first round."""
    game = camp()
    game.melt(*["saucer"] * count)
    game.table("correct-camp", wrecked=wrecked)
    game.pass_turns(3)
    return game


def launch(isolated="norris", yes=("Ann",)):
    game = saucer_parts()
    game.end_turn()
    game.table("launch-window", isolated=[isolated])
    game.everyone("launch", yes=yes)
    return game


@pytest.mark.parametrize(
    ("parts", "wrecked", "ready"),
    [
        (2, ["bulldozer"], True),
        (2, ["tractor"], True),
        (2, ["helicopter"], True),
        (2, ["radio", "generator"], False),
        (1, ["tractor"], False),
    ],
)
def test_the_saucer_takes_both_components_and_a_wrecked_vehicle(parts, wrecked, ready):
    game = saucer_parts(parts, wrecked)
    assert ("search" in game.deeds("garry")) == ready
    game.end_turn()
    assert (game.asked() == "launch-window") == ready


def test_the_saucer_reaches_the_coast_two_rounds_after_its_launch():
    game = launch()
    game.pass_turns(7)
    assert game.results is None
    game.end_turn()
    assert game.results == THINGS_WIN


@pytest.mark.parametrize(
    ("isolated", "yes"), [("norris", []), ("norris", ["Bob"]), ("garry", ["Ann", "Cy"])]
)
def test_only_a_thing_player_who_holds_the_isolated_character_can_launch(isolated, yes):
    game = launch(isolated, yes)
    assert game.conditions(isolated) == set()
    game.pass_turns(4)
    assert game.asked() == "launch-window"


@pytest.mark.parametrize(("die", "found"), [(1, True), (2, True), (3, False)])
def test_a_search_finds_the_saucer_on_one_or_two_and_then_it_never_flies(die, found):
    game = saucer_parts()
    game.do("garry", "search", [die])
    assert "search" not in game.deeds("garry")
    assert ("search" in game.deeds("nauls")) != found
    game.end_turn()
    assert (game.asked() == "launch-window") != found


def test_finding_the_saucer_calls_off_a_launch_and_leaves_its_pilot_missing():
    game = launch()
    game.do("garry", "search", [2])
    game.pass_turns(8)
    assert (game.conditions("norris"), game.results) == ({"missing"}, None)


# Pursuit.


def chase(game, target, weapon, dice=()):
    game.arm("childs", "snowmobile", "gasoline", *[weapon] * (weapon != "fists"))
    game.do("childs", "pursue", dice, target=target, weapon=weapon)
    return game


@pytest.mark.parametrize("ride", ["snowmobile", "dogsled", "tractor"])
def test_a_pursuer_who_burns_the_monster_lets_the_driver_go_on_without_it(ride):
    game = chase(fleeing(ride, "norris"), "norris", "flamethrower")
    assert (game.gear("childs"), game.public.fires) == (["snowmobile"], 0)
    to_the_coast(game)
    assert (game.conditions("macready"), game.results) == ({"safe"}, None)


@pytest.mark.parametrize(("weapon", "dice"), [("revolver", [1]), ("knife", [1, 6])])
def test_a_pursuer_has_one_attack_and_the_escape_goes_on_if_it_fails(weapon, dice):
    game = chase(fleeing("snowmobile", "norris"), "norris", weapon, dice)
    game.end_turn()
    assert "pursue" not in game.deeds("childs")
    game.pass_turns(8)
    assert game.results == THINGS_WIN


def test_a_pursuers_bullet_exposes_the_monster_and_ends_its_escape():
    game = chase(fleeing("snowmobile", "norris", camp(fixes=True)), "norris", "rifle", [1])
    game.everyone("claim")
    assert game.conditions("norris") == {"exposed"}
    assert [each.travellers for each in game.public.journeys] == [["macready"]]


def test_no_snowmobile_catches_the_helicopter():
    game = fleeing("helicopter", "norris")
    game.arm("childs", "snowmobile", "gasoline")
    assert "pursue" not in game.deeds("childs")


def test_the_saucer_can_be_chased_down():
    game = chase(launch(), "norris", "flamethrower")
    game.end_turn()
    assert (game.conditions("norris"), game.public.journeys) == ({"dead"}, [])


def test_a_dogsled_stops_when_it_loses_one_of_its_six_dogs():
    game = chase(fleeing("dogsled", "norris"), "dog-1", "rifle", [1])
    to_the_coast(game)
    assert (game.conditions("norris"), game.results) == ({"missing"}, None)


@pytest.mark.parametrize(("target", "outcome"), [("stray", None), ("dog-1", THINGS_WIN)])
def test_only_the_loss_of_its_leader_stops_the_dog_pack(target, outcome):
    game = chase(dog_pack(camp()), target, "flamethrower")
    to_the_coast(game)
    assert game.results == outcome


# The Things win in the camp.


def mauled(who):
    game = camp()
    game.expose("norris", "split-head")
    game.end_turn([1])
    game.table("monster", [6, 1], targets=[who])
    game.do("norris", "correct-monster", fate="dead")
    return game


def test_there_is_no_second_helicopter_when_the_pilot_changes_in_the_air():
    game = fleeing("helicopter", "garry", mauled("macready"))
    game.pass_turns(4)
    assert game.public.lying == []
    assert "escape-by-helicopter" not in game.deeds("palmer")


def test_a_flamethrower_that_explodes_on_the_way_to_the_coast_starts_no_fire_in_the_camp():
    game = camp()
    game.arm("norris", "flamethrower")
    chase(fleeing("tractor", "norris", game), "norris", "rifle", [6])
    game.table("explosion")
    assert game.public.fires == 0


def test_a_shot_outdoors_preselects_an_explosion_outdoors():
    game = camp()
    game.arm("garry", "flamethrower")
    game.arm("childs", "rifle")
    game.do("childs", "shoot", [6], target="garry", range=1, where="outdoors")
    game.table("explosion")
    assert game.public.fires == 0


def test_a_saucer_that_was_chased_down_does_not_fly_again():
    game = chase(launch(), "norris", "flamethrower")
    game.pass_turns(4)
    assert game.asked() != "launch-window"


def test_a_pursuer_who_knocks_out_the_only_driver_stops_the_escape():
    game = camp()
    game.after_a_meltdown()
    game.arm("norris", "gasoline")
    game.do("norris", "escape-by-tractor")
    chase(game, "norris", "fists", [6, 1, 6])
    game.pass_turns(9)
    assert game.results is None


def test_a_dog_cannot_drive_the_tractor_on_alone():
    game = chase(fleeing("tractor", "dog-1", camp(Ann=["dog-1"])), "macready", "rifle", [6])
    game.pass_turns(9)
    assert game.results is None


def test_a_mauled_man_who_sets_out_reaches_the_coast_as_a_monster():
    game = fleeing("tractor", "garry", mauled("garry"))
    game.pass_turns(9)
    assert game.public.ending == "escape"


def test_a_mauled_man_under_deaths_counter_is_found_dead_when_he_would_have_changed():
    game = mauled("garry")
    game.do("stray", "correct", conditions=[])
    game.do("garry", "vanish")
    game.end_turn()
    game.melt("despair", "shape")
    game.table("next")
    game.table("despair", [1], who="childs")
    game.pass_turns(3)
    assert game.conditions("garry") == {"dead"}
