"""What each equipment card does, who may use it and whether it is spent; sleep, timers and fire."""

import pytest

from companion.engine.refusal import Refusal
from companion.games.outpost_31.components.cast import MEN
from tests.games.outpost_31.outpost import Outpost


def carrying(who, *gear, **setup):
    game = Outpost(**setup)
    game.arm(who, *gear)
    return game


def with_a_fire():
    game = carrying("palmer", "gasoline")
    game.do("palmer", "torch")
    return game


def asleep(game, *sleepers):
    game.melt("wait")
    everyone = game.options("wait", "awake")
    game.table("wait", awake=[who for who in everyone if who not in sleepers])
    return game


def wreck(game, *machines):
    game.to_the_move()
    game.table("correct-camp", wrecked=machines)


def into_a_blizzard(game):
    game.melt("eternity")
    game.end_turn()
    game.melt("underwear")


def turns_until_rid_of(game, who, condition):
    """Not counting the turn in which it began."""
    game.end_turn()
    for turns in range(1, 19):
        assert condition in game.conditions(who)
        game.end_turn()
        if condition not in game.conditions(who):
            return turns
    return None


# Claiming, handing over and picking up.


def test_claimed_equipment_cannot_be_used_until_the_turn_has_ended():
    game = Outpost()
    game.to_the_move()
    game.deal("Ann", "axe")
    game.tap("Ann", "equip", slots=[1], who="nauls")
    assert "chop" not in game.deeds("nauls")
    game.end_turn()
    assert game.gear("nauls") == ["axe"]
    assert "chop" in game.deeds("nauls")


def test_only_men_can_be_given_equipment():
    game = carrying("clark", "knife")
    game.to_the_move()
    assert set(game.options("equip", "who", "Ann")) == set(MEN)
    with pytest.raises(Refusal):
        game.do("clark", "give", item="knife", to="dog-1")


def test_equipment_that_is_handed_over_changes_hands_and_is_not_spent():
    game = carrying("garry", "revolver", "keys")
    game.do("garry", "give", item="revolver", to="fuchs")
    assert (game.gear("garry"), game.gear("fuchs")) == (["keys"], ["revolver"])
    assert "shoot" in game.deeds("fuchs")
    assert "shoot" not in game.deeds("garry")


def test_a_tied_man_can_be_relieved_of_his_gun():
    game = carrying("garry", "revolver")
    game.arm("childs", "rope")
    game.do("childs", "tie", victims=["garry"])
    game.do("garry", "give", item="revolver", to="childs")
    assert game.gear("childs") == ["revolver"]


def test_what_a_meltdown_turns_up_waits_for_a_man_and_no_dog_can_take_it():
    game = Outpost()
    game.melt("shotgun")
    game.table("equipment")
    assert [(each.gear, each.place) for each in game.public.lying] == [("shotgun", "shack")]
    assert "pick-up" not in game.deeds("dog-1")
    game.do("norris", "pick-up")
    assert (game.gear("norris"), game.public.lying) == (["shotgun"], [])


def test_a_dead_mans_equipment_can_be_picked_up_piece_by_piece():
    game = carrying("garry", "keys", "rope")
    game.arm("childs", "rifle")
    game.do("childs", "shoot", [6], target="garry")
    game.do("childs", "pick-up", items=[1])
    assert (game.gear("garry"), game.gear("childs")) == ([], ["rope"])
    assert [each.gear for each in game.public.lying] == ["keys"]


# Spent, or not.


@pytest.mark.parametrize("fixes", [False, True])
@pytest.mark.parametrize(
    ("gear", "deed", "dice", "fields"),
    [
        ("gasoline", "torch", [], {}),
        ("flamethrower", "flame", [], {"victims": ["dog-1"]}),
        ("knife", "cut", [], {}),
        ("knife", "brawl", [1, 6], {"target": "nauls"}),
        ("rifle", "shoot", [1], {"target": "nauls", "range": 3}),
        ("revolver", "shoot", [1], {"target": "nauls", "range": 3}),
        ("shotgun", "shoot", [1], {"target": "nauls", "range": 3}),
        ("axe", "chop", [], {}),
        ("axe", "brawl", [6, 1], {"target": "nauls"}),
        ("axe", "wreck-with-axe", [], {"machine": "tractor"}),
        ("ice-pick", "brawl", [6, 1], {"target": "nauls"}),
        ("ice-pick", "wreck-with-pick", [], {"machine": "tractor"}),
        ("rope", "tie", [], {"victims": ["nauls"]}),
        ("tools", "barricade", [], {}),
        ("morphine", "drug", [1], {"victims": ["nauls"]}),
    ],
)
def test_one_use_sends_the_card_under_the_deck(gear, deed, dice, fields, fixes):
    game = Outpost(fixes=fixes)
    assert deed == "brawl" or deed not in game.deeds("palmer")
    game.arm("palmer", gear)
    game.do("palmer", deed, dice, **fields)
    assert game.gear("palmer") == []
    assert game.state.deck[0] == gear


@pytest.mark.parametrize(
    ("vehicle", "deed"),
    [
        ("helicopter", "hop"),
        ("dogsled", "escape-by-dogsled"),
    ],
)
def test_a_vehicle_outlasts_its_use(vehicle, deed):
    game = carrying("palmer", vehicle)
    game.after_a_meltdown()
    game.do("palmer", deed)
    assert game.gear("palmer") == [vehicle]


def test_a_snowmobile_goes_nowhere_without_gasoline_and_burns_it():
    game = carrying("nauls", "snowmobile")
    game.after_a_meltdown()
    assert "escape-by-snowmobile" not in game.deeds("nauls")
    game.arm("nauls", "gasoline")
    game.do("nauls", "escape-by-snowmobile")
    assert game.gear("nauls") == ["snowmobile"]


@pytest.mark.parametrize(("fixes", "left"), [(False, []), (True, ["keys"])])
def test_the_keys_outlast_an_unlocking_only_with_the_fixes(fixes, left):
    game = carrying("garry", "keys", fixes=fixes)
    game.do("garry", "unlock")
    assert game.gear("garry") == left


@pytest.mark.parametrize(("fixes", "left"), [(False, []), (True, ["radio"])])
def test_the_radio_outlasts_a_call_only_with_the_fixes(fixes, left):
    game = carrying("windows", "radio", fixes=fixes)
    game.melt("humanity")
    game.table("radio", [6], answer="yes")
    assert game.gear("windows") == left


# Card by card.


def test_dynamite_works_only_between_sterilization_and_the_next_meltdown():
    game = carrying("childs", "dynamite")
    assert "dynamite" not in game.deeds("childs")
    game.end_turn()
    game.melt("sterilization")
    game.pass_turns(4)
    assert "dynamite" in game.deeds("childs")
    game.end_turn()
    game.melt("underwear")
    assert "dynamite" not in game.deeds("childs")


@pytest.mark.parametrize("who", MEN)
def test_only_the_five_named_men_can_give_morphine(who):
    allowed = who in ("blair", "copper", "fuchs", "norris", "palmer")
    assert ("drug" in carrying(who, "morphine").deeds(who)) == allowed


@pytest.mark.parametrize("who", MEN)
def test_only_the_two_pilots_can_fly(who):
    allowed = who in ("macready", "palmer")
    assert ("hop" in carrying(who, "helicopter").deeds(who)) == allowed


@pytest.mark.parametrize("who", MEN)
def test_any_man_can_barricade_but_only_the_two_mechanics_can_mend(who):
    game = carrying(who, "tools")
    wreck(game, "tractor")
    assert "barricade" in game.deeds(who)
    assert ("mend" in game.deeds(who)) == (who in ("childs", "palmer"))


def test_tools_mend_one_machine_and_are_spent():
    game = carrying("childs", "tools")
    wreck(game, "tractor", "radio")
    game.do("childs", "mend", machine="tractor")
    assert (game.public.wrecked, game.gear("childs")) == (["radio"], [])
    game.after_a_meltdown()
    game.arm("childs", "gasoline")
    assert "escape-by-tractor" in game.deeds("childs")


def test_waste_of_time_stops_the_tools_for_a_round():
    game = carrying("childs", "tools")
    game.public.wrecked.append("tractor")
    game.melt("waste-of-time")
    game.pass_turns(3)
    assert not {"mend", "barricade"} & set(game.deeds("childs"))
    game.end_turn()
    assert {"mend", "barricade"} <= set(game.deeds("childs"))


@pytest.mark.parametrize(
    ("gear", "deed", "machines"),
    [
        ("axe", "wreck-with-axe", {"helicopter", "bulldozer", "tractor", "radio"}),
        ("ice-pick", "wreck-with-pick", {"helicopter", "bulldozer", "tractor"}),
    ],
)
def test_axe_and_pick_wreck_vehicles_and_only_the_axe_the_radio(gear, deed, machines):
    game = carrying("blair", gear)
    game.to_the_move()
    game.table("act", who="blair")
    game.table("deed", deed=deed)
    assert set(game.options("details", "machine")) == machines


@pytest.mark.parametrize(
    ("machine", "deed"),
    [("helicopter", "hop"), ("bulldozer", "bulldoze"), ("tractor", "escape-by-tractor")],
)
def test_a_wrecked_vehicle_does_not_start(machine, deed):
    game = carrying("palmer", "helicopter", "bulldozer", "axe", "gasoline")
    game.after_a_meltdown()
    assert deed in game.deeds("palmer")
    game.do("palmer", "wreck-with-axe", machine=machine)
    assert deed not in game.deeds("palmer")


def test_a_blizzard_grounds_the_helicopter_and_afterwards_a_flamethrower_must_thaw_it():
    game = carrying("macready", "helicopter")
    game.arm("childs", "flamethrower")
    into_a_blizzard(game)
    game.table("blizzard")
    assert "hop" not in game.deeds("macready")
    game.end_turn()
    game.melt("eternity")
    assert "hop" not in game.deeds("macready")
    game.do("childs", "de-ice")
    assert "hop" in game.deeds("macready")
    assert (game.gear("childs"), game.public.fires) == ([], 0)


@pytest.mark.parametrize(("dogs", "goes"), [(6, True), (5, False)])
def test_the_dogsled_needs_six_dogs(dogs, goes):
    game = carrying("clark", "dogsled")
    game.after_a_meltdown()
    for number in range(dogs + 1, 8):
        game.do(f"dog-{number}", "vanish")
    assert ("escape-by-dogsled" in game.deeds("clark")) == goes


@pytest.mark.parametrize("bottle", ["wine", "whiskey"])
def test_a_man_outdoors_with_a_bottle_freezes_as_the_blizzard_comes(bottle):
    game = carrying("macready", bottle)
    into_a_blizzard(game)
    game.table("blizzard", lost=["nauls"], drinkers=["macready"])
    assert (game.conditions("macready"), game.conditions("nauls")) == ({"dead"}, {"missing"})


def test_a_man_with_a_bottle_lives_through_a_blizzard_until_he_steps_outside():
    game = carrying("macready", "whiskey")
    into_a_blizzard(game)
    game.table("blizzard")
    assert game.conditions("macready") == set()
    game.do("macready", "freeze")
    assert game.conditions("macready") == {"dead"}


@pytest.mark.parametrize(("held", "ruined"), [(["keys"], False), ([], True)])
def test_keys_in_a_pocket_guard_the_blood_and_are_not_spent_by_it(held, ruined):
    game = carrying("garry", *held)
    game.melt("sterilization", "shape")
    game.table("next")
    assert (game.public.blood_ruined, game.gear("garry")) == (ruined, held)


def test_one_rope_ties_a_roomful_and_one_knife_frees_whom_it_chooses():
    game = carrying("macready", "rope", "knife")
    game.do("macready", "tie", victims=["garry", "clark", "dog-1"])
    assert "brawl" not in game.deeds("garry")
    game.do("macready", "cut", freed=["garry", "dog-1"])
    assert [game.conditions(who) for who in ("garry", "clark", "dog-1")] == [set(), {"tied"}, set()]


def test_a_tied_man_cannot_cut_himself_free():
    game = carrying("macready", "rope")
    game.arm("clark", "knife")
    game.do("macready", "tie", victims=["clark"])
    assert "cut" not in game.deeds("clark")


# Timers.


@pytest.mark.parametrize(("players", "die"), [(3, 1), (3, 4), (5, 2)])
def test_morphine_wears_off_after_a_die_of_rounds(players, die):
    game = carrying("copper", "morphine", players=players)
    game.do("copper", "drug", [die], victims=["blair"])
    assert "brawl" not in game.deeds("blair")
    assert turns_until_rid_of(game, "blair", "drugged") == players * die
    assert "brawl" in game.deeds("blair")


def test_morphine_is_rolled_for_each_of_the_drugged():
    game = carrying("copper", "morphine")
    game.do("copper", "drug", [1, 2], victims=["blair", "garry"])
    game.pass_turns(4)
    assert (game.conditions("blair"), game.conditions("garry")) == (set(), {"drugged"})


@pytest.mark.parametrize("die", [1, 3])
def test_a_knocked_out_man_comes_round_after_a_die_of_rounds(die):
    game = Outpost()
    game.do("childs", "brawl", [6, 1, die], target="nauls")
    assert turns_until_rid_of(game, "nauls", "out") == 3 * die
    assert "Nauls: no longer knocked out." in game.lines()


def test_rope_does_not_wear_off():
    game = carrying("childs", "rope")
    game.do("childs", "tie", victims=["nauls"])
    assert turns_until_rid_of(game, "nauls", "tied") is None


# Sleep.


def test_a_sleeper_can_do_nothing_and_does_not_wake_by_himself():
    game = asleep(carrying("garry", "revolver"), "garry")
    assert not {"shoot", "brawl", "escape-by-tractor"} & set(game.deeds("garry"))
    assert turns_until_rid_of(game, "garry", "asleep") is None


@pytest.mark.parametrize(("die", "wakes"), [(1, False), (4, False), (5, True), (6, True)])
def test_a_sleeper_wakes_on_five_or_six(die, wakes):
    game = asleep(Outpost(), "garry", "nauls")
    game.do("garry", "wake", [die])
    assert game.conditions("garry") == (set() if wakes else {"asleep"})
    assert game.conditions("nauls") == {"asleep"}


def test_a_sleeper_has_one_try_at_waking_each_turn():
    game = asleep(Outpost(), "garry")
    game.do("garry", "wake", [1])
    assert "wake" not in game.deeds("garry")
    game.end_turn()
    assert "wake" in game.deeds("garry")


def test_the_love_doll_keeps_a_man_awake_once():
    game = asleep(carrying("palmer", "love-doll"), "palmer")
    assert (game.conditions("palmer"), game.gear("palmer")) == (set(), [])


@pytest.mark.parametrize("bottle", ["wine", "whiskey"])
def test_the_love_doll_is_no_help_to_a_man_with_a_bottle(bottle):
    game = asleep(carrying("palmer", "love-doll", bottle), "palmer")
    assert game.conditions("palmer") == {"asleep"}


@pytest.mark.parametrize("gun", ["rifle", "revolver", "shotgun"])
@pytest.mark.parametrize(("where", "after"), [("indoors", set()), ("outdoors", {"asleep"})])
def test_even_a_miss_wakes_every_sleeper_if_it_is_fired_indoors(gun, where, after):
    game = asleep(carrying("childs", gun), "garry", "dog-1")
    game.do("childs", "shoot", [1], target="nauls", range=2, where=where)
    assert game.conditions("garry") == game.conditions("dog-1") == after


def test_the_alarm_takes_a_fire_to_pull_and_wakes_everybody():
    game = asleep(carrying("palmer", "gasoline"), "garry", "nauls")
    assert "alarm" not in game.deeds("childs")
    game.do("palmer", "torch")
    assert "alarm" not in game.deeds("garry")
    game.do("childs", "alarm")
    assert game.conditions("garry") == game.conditions("nauls") == set()


def test_a_monster_is_cause_for_the_alarm_too():
    game = asleep(Outpost(Ann=["blair"], things=["Ann"]), "garry")
    game.expose("blair", "chest-maw")
    game.do("childs", "alarm")
    assert game.conditions("garry") == set()


# Fire.


def test_no_fire_is_rolled_for_while_nothing_burns():
    game = Outpost()
    game.end_turn()
    assert game.asked("Bob") == "card"


@pytest.mark.parametrize(("die", "fires"), [(1, 2), (2, 1), (6, 1)])
def test_a_turn_begins_with_a_roll_and_the_fire_spreads_on_a_one(die, fires):
    game = with_a_fire()
    game.end_turn()
    assert game.hand("Bob").cards == []
    game.table("fire", [die], answer="yes")
    assert game.public.fires == fires


def test_every_player_rolls_once_however_many_areas_burn():
    game = with_a_fire()
    for name in ("Bob", "Cy", "Ann"):
        game.end_turn()
        game.table("fire", [1], answer="yes")
        assert game.asked(name) == "card"
    assert game.public.fires == 4


def test_an_extinguisher_puts_out_one_area_and_is_spent():
    game = with_a_fire()
    game.arm("nauls", "extinguisher", "extinguisher")
    game.end_turn()
    game.table("fire", [1], answer="yes")
    game.do("nauls", "extinguish")
    assert (game.public.fires, game.gear("nauls")) == (1, ["extinguisher"])
    game.do("nauls", "extinguish")
    game.end_turn()
    assert game.asked("Cy") == "card"


def test_an_extinguisher_cannot_be_wasted_on_no_fire():
    assert "extinguish" not in carrying("nauls", "extinguisher").deeds("nauls")


def test_a_blizzard_puts_out_every_fire():
    game = with_a_fire()
    game.end_turn()
    game.table("fire", [1], answer="yes")
    into_a_blizzard(game)
    assert game.public.fires == 0
