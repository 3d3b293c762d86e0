"""Every way in which a game ends and how each player fares; and the table's corrections."""

import pytest

from companion.engine.refusal import Refusal
from companion.games.outpost_31.cast import MEN, SLED_DOGS
from tests.games.outpost_31.outpost import Outpost


def camp(**holding):
    """Ann and Bob are Things, Cy and Dee humans. Bob and Dee have no character."""
    usual = {"Ann": ["norris"], "Cy": ["garry"]}
    return Outpost(players=4, things=["Ann", "Bob"], **usual | holding)


def results(*four):
    return dict(zip(("Ann", "Bob", "Cy", "Dee"), four, strict=True))


THINGS_WIN = results("win", "draw", "loss", "loss")
THINGS_WIN_WITH_NOBODY_LEFT = results("draw", "draw", "loss", "loss")
HUMANS_WIN = results("loss", "loss", "win", "draw")
WORLD_WARNED = results("loss", "loss", "win", "win")
ALL_DRAW = results("draw", "draw", "draw", "draw")
MONSTERS = ("norris", "stray")


def mark(game, condition, *characters):
    for who in characters:
        game.do(who, "correct", conditions=[condition])


def men_but(*spared):
    return [who for who in MEN if who not in spared]


def to_the_coast(game):
    """The rest of this turn and two rounds, with the game still on until the last of them."""
    game.pass_turns(8)
    assert game.results is None
    game.end_turn()


def no_monster_left(game, *survivors, fire=True):
    game.arm("garry", "flamethrower")
    game.do("garry", "flame", victims=["norris"], areas=int(fire))
    mark(game, "dead", "stray", *men_but("norris", *survivors))
    game.end_turn()
    return game


# Escapes.

RIDES = [
    ("helicopter", ["helicopter"]),
    ("tractor", []),
    ("snowmobile", ["snowmobile", "gasoline"]),
    ("dogsled", ["dogsled"]),
]


def fleeing(ride, passenger, game=None):
    game = game or camp()
    game.arm("macready", *dict(RIDES)[ride])
    game.do("macready", f"escape-by-{ride}", passengers=[passenger])
    return game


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
    assert f"escape-by-{ride}" not in game.deeds("palmer")


@pytest.mark.parametrize(
    ("ride", "seats"), [("helicopter", 4), ("tractor", 2), ("snowmobile", 2), ("dogsled", 2)]
)
def test_the_helicopter_seats_four_and_the_others_two(ride, seats):
    game = camp()
    game.arm("macready", *dict(RIDES)[ride])
    with pytest.raises(Refusal):
        game.do("macready", f"escape-by-{ride}", passengers=MEN[:seats])
    game.table("details", passengers=MEN[: seats - 1])
    assert sum(game.conditions(who) == {"leaving"} for who in MEN) == seats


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
    mark(game, "dead", *MONSTERS)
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
    mark(game, "dead", *dead)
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
    game = chase(fleeing("snowmobile", "norris"), "norris", "rifle", [1])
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


def test_the_things_win_as_the_turn_ends_in_which_the_last_human_dies():
    game = camp()
    mark(game, "dead", *men_but("norris", "garry"))
    game.end_turn()
    game.arm("norris", "rifle")
    game.do("norris", "shoot", [6], target="garry")
    assert game.results is None
    game.end_turn()
    assert game.results == THINGS_WIN


def test_the_norwegian_dog_alone_beats_the_humans_but_wins_for_no_player():
    game = camp()
    mark(game, "dead", *MEN)
    game.end_turn()
    assert game.results == THINGS_WIN_WITH_NOBODY_LEFT


@pytest.mark.parametrize(
    ("claimer", "outcome"),
    [(None, THINGS_WIN_WITH_NOBODY_LEFT), ("Bob", results("draw", "win", "loss", "loss"))],
)
def test_an_exposed_monster_is_a_survivor_only_for_its_claimer(claimer, outcome):
    game = camp()
    game.expose("norris", "chest-maw", claimed_by=claimer)
    mark(game, "dead", *men_but("norris"))
    game.end_turn([] if claimer else [1])
    if not claimer:
        game.table("monster")
    assert game.results == outcome


def test_a_missing_man_keeps_the_game_going():
    game = camp()
    mark(game, "dead", *men_but("norris", "nauls"))
    mark(game, "missing", "nauls")
    game.end_turn()
    assert game.results is None


def test_the_things_win_in_the_meltdown_that_drives_the_last_sane_man_mad():
    game = camp()
    mark(game, "dead", "childs", "macready")
    mark(game, "mad", *men_but("childs", "macready", "garry"))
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
    mark(game, "dead", *(who for who in MONSTERS if who != left))
    game.end_turn()
    assert game.results is None


def test_a_small_offspring_keeps_the_game_going():
    game = camp()
    game.expose("norris", "eyeball", claimed_by="Bob")
    game.arm("garry", "flamethrower")
    mark(game, "dead", "stray")
    game.do("garry", "flame", victims=["norris"], areas=0)
    game.table("fear")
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
    mark(game, "dead", "stray")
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
    mark(game, "dead", "dog-1", "dog-2")
    no_monster_left(game, "garry").table("aftermath", vehicles=["dogsled"], answer="no")
    assert game.results == ALL_DRAW


def test_wrecked_and_departed_vehicles_are_not_there_for_the_survivors():
    game = fleeing("snowmobile", "nauls")
    game.table("correct-camp", wrecked=["helicopter", "tractor"])
    no_monster_left(game, *MEN)
    assert sorted(game.options("aftermath", "vehicles")) == ["dogsled", "snowmobile-2"]


def nobody_lives(game):
    mark(game, "dead", "stray", *MEN)
    game.end_turn()


def camp_in_ashes(game):
    no_monster_left(game, "garry").table("aftermath", vehicles=[], answer="no")


def camp_abandoned(game):
    mark(game, "dead", *men_but("norris", "macready", "garry"))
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


@pytest.mark.parametrize(
    "condition", ["missing", "asleep", "mad", "tied", "out", "drugged", "afraid", "dead"]
)
def test_the_table_can_set_a_condition_and_lift_it_and_both_go_in_the_log(condition):
    game = camp()
    mark(game, condition, "garry")
    assert game.conditions("garry") == {condition}
    assert "brawl" not in game.deeds("garry")
    game.do("garry", "correct", conditions=[])
    assert "brawl" in game.deeds("garry")
    assert sum(line.startswith("Corrected by the table") for line in game.lines()) == 2


@pytest.mark.parametrize("condition", ["out", "drugged", "afraid"])
def test_a_corrected_timer_runs_for_the_rounds_given_and_a_later_correction_keeps_it(condition):
    game = camp()
    game.do("garry", "correct", conditions=[condition], rounds=2)
    game.pass_turns(8)
    game.do("garry", "correct", conditions=[condition, "tied"], rounds=6)
    game.end_turn()
    assert game.conditions("garry") == {"tied"}


def test_a_correction_can_discard_equipment():
    game = camp()
    game.arm("garry", "keys", "revolver")
    game.do("garry", "correct", spent=["revolver"])
    assert (game.gear("garry"), game.state.deck[0]) == (["keys"], "revolver")


def test_marking_a_hidden_monster_dead_shows_nothing():
    monster, man = camp(), camp(Ann=[], Dee=["norris"])
    for game in (monster, man):
        mark(game, "dead", "norris")
    assert (monster.lines(), monster.view) == (man.lines(), man.view)


def test_a_man_who_was_dead_by_mistake_gets_his_card_back_into_the_deck():
    game = camp()
    mark(game, "dead", "nauls")
    game.stack("nauls")
    game.end_turn()
    assert "nauls" not in (*game.state.deck, *game.hand("Bob").characters)
    game.do("nauls", "correct", conditions=[])
    assert game.state.deck.count("nauls") == 1


def test_a_passenger_who_is_corrected_off_an_escape_does_not_arrive():
    game = fleeing("tractor", "norris")
    game.do("norris", "correct", conditions=[])
    to_the_coast(game)
    assert (game.conditions("norris"), game.results) == (set(), None)


def test_a_missing_monster_can_be_put_back_on_the_map():
    game = camp()
    game.expose("norris", "puddle")
    game.end_turn([1])
    game.table("puddle", [1], fate="ducts")
    game.do("norris", "correct-monster", fate="back")
    assert game.conditions("norris") == {"exposed"}


def test_a_correction_of_the_camp_changes_only_what_the_table_changes():
    game = camp()
    game.to_the_move()
    game.table("correct-camp", weather="blizzard", wrecked=["radio"], flags=["iced"])
    game.table("correct-camp", milestones=["autopsy"])
    public = game.public
    assert (public.weather, public.wrecked, public.milestones) == (
        "blizzard",
        ["radio"],
        ["autopsy"],
    )
    assert (public.iced, public.blood_ruined, public.damaged) == (True, False, False)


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


def test_an_iced_helicopter_that_nobody_can_thaw_is_not_offered_to_the_survivors():
    game = camp()
    game.to_the_move()
    game.table("correct-camp", flags=["iced"])
    no_monster_left(game, "garry", "palmer")
    assert "helicopter" not in game.prompt("aftermath").preset["vehicles"]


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
