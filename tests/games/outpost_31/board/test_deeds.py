"""On the app's map a character is offered only what he can do where he stands."""

import pytest

from companion.engine.refusal import Refusal
from companion.games.outpost_31.state import Lying
from tests.games.outpost_31.mapped import Mapped

ALWAYS = ["by-hand", "correct"]


def camp(**standing):
    game = Mapped(things=["Bob"], Ann=["childs"], Bob=["blair"], Cy=["garry"])
    game.only(**standing)
    game.after_a_meltdown()
    return game


def test_a_man_alone_with_nothing_has_nothing_to_do_but_move():
    assert camp(childs="kitchen", blair="shack").deeds("childs") == ALWAYS


@pytest.mark.parametrize(
    ("deed", "gear", "area"),
    [
        ("escape-by-tractor", "gasoline", "tractor"),
        ("wreck-with-axe", "axe", "radio-room"),
        ("wreck-with-pick", "ice-pick", "north-helipad"),
        ("unlock", "keys", "dining-room"),
        ("bulldoze", "bulldozer", "bulldozer"),
        ("hop", "helicopter", "north-helipad"),
        ("torch", "gasoline", "kitchen"),
        ("barricade", "tools", "kitchen"),
        ("cut", "knife", "north-yard"),
    ],
)
def test_a_deed_is_offered_only_at_its_place(deed, gear, area):
    game = camp(macready="west-yard", blair="shack")
    game.arm("macready", gear)
    assert deed not in game.deeds("macready")
    game.put(area, "macready")
    assert deed in game.deeds("macready")


def test_a_brawl_takes_the_same_area_and_a_shot_a_line_of_sight_at_the_maps_range():
    game = camp(childs="west-hall", nauls="west-hall", fuchs="east-hall", blair="shack")
    game.arm("childs", "rifle")
    assert game.offered("childs", "brawl", "target") == ["nauls"]
    assert game.offered("childs", "shoot", "target") == ["fuchs", "nauls"]
    game.do("childs", "shoot", [2], target="fuchs")
    assert "Childs shoots at Fuchs, range 2, and rolls 2: a miss." in game.lines()


def test_only_the_moving_counter_attacks_for_free():
    game = camp(childs="kitchen", garry="dining-room", nauls="dining-room", blair="shack")
    game.roll(2)
    game.walk("childs", "dining-room")
    game.do("childs", "brawl", [1, 3], target="nauls")
    assert game.board.pips == 1
    game.do("garry", "brawl", [1, 2], target="nauls")
    assert game.board.pips == 0
    assert "brawl" not in game.deeds("nauls")


def test_handing_over_costs_a_pip_and_takes_the_same_area():
    game = camp(childs="kitchen", nauls="kitchen", blair="shack")
    game.arm("childs", "rope", "knife")
    game.roll(1)
    assert game.offered("childs", "give", "to") == ["nauls"]
    game.do("childs", "give")
    assert game.asked() == "pass"
    assert "give" not in game.deeds("childs")


def test_flame_reaches_next_door_and_sets_that_room_on_fire():
    game = camp(childs="west-hall", nauls="kitchen", fuchs="east-hall", blair="shack")
    game.arm("childs", "flamethrower", "extinguisher")
    assert game.offered("childs", "flame", "victims") == ["nauls"]
    game.do("childs", "flame", victims=["nauls"])
    assert (game.board.fires, game.public.fires) == (["kitchen"], 1)
    assert "kitchen" not in game.reach("childs")
    game.do("childs", "extinguish")
    assert (game.board.fires, game.public.fires) == ([], 0)


def test_dynamite_kills_everybody_in_the_next_area_and_leaves_a_ruin():
    game = camp(childs="west-hall", nauls="kitchen", fuchs="kitchen", blair="shack")
    game.arm("childs", "dynamite")
    game.public.sterilized = True
    game.do("childs", "dynamite", area="kitchen")
    assert "at Fuchs, Nauls" in game.proposed
    assert game.conditions("nauls") == game.conditions("fuchs") == {"dead"}
    assert game.board.ruins == game.board.fires == ["kitchen"]


def test_the_bulldozer_rams_a_wall_and_opens_the_room_to_the_snow():
    game = camp(childs="bulldozer", fuchs="laboratory", nauls="north-yard", blair="shack")
    game.arm("childs", "bulldozer")
    with pytest.raises(Refusal):
        game.do("childs", "bulldoze", area="laboratory", outdoors=["nauls"])
    game.table("details", [2], area="laboratory")
    assert game.conditions("fuchs") == {"dead"}
    assert game.at("childs") == game.board.bulldozer == "laboratory"
    assert game.reach("nauls")["laboratory"] == 2


def test_the_helicopter_takes_its_passengers_to_the_other_pad():
    game = camp(macready="north-helipad", nauls="north-helipad", blair="shack")
    game.arm("macready", "helicopter")
    game.do("macready", "hop", passengers=["nauls"])
    assert game.at("macready") == game.at("nauls") == game.board.helicopter == "south-helipad"


def test_equipment_lies_where_its_owner_fell():
    game = camp(childs="kitchen", nauls="kitchen", garry="office", blair="shack")
    game.arm("nauls", "rope")
    game.do("nauls", "correct", conditions=["dead"])
    assert "pick-up" not in game.deeds("garry")
    game.do("childs", "pick-up")
    assert game.gear("childs") == ["rope"]


def test_the_rifle_cabinet_must_be_unlocked():
    game = camp(childs="dining-room", blair="shack")
    game.public.lying = [Lying("rifle", "rifle-cabinet")]
    game.arm("childs", "keys")
    game.roll(1)
    assert "pick-up" not in game.deeds("childs")
    game.do("childs", "unlock")
    assert "pick-up" in game.deeds("childs")


def test_equipment_is_claimed_only_by_a_man_at_one_of_its_places():
    game = camp(childs="workshop", nauls="kitchen", blair="shack")
    game.deal("Ann", "rope", "flamethrower")
    game.to_the_move()
    [flamethrower, *_rest] = game.prompt("equip", "Ann").menu
    assert [each.answer["who"] for each in flamethrower.buttons] == [("childs",)]
    with pytest.raises(Refusal):
        game.tap("Ann", "equip", slots=1, who="nauls")


def test_a_doctor_takes_the_remains_to_the_laboratory_for_an_autopsy():
    game = camp(copper="east-hall", blair="east-hall", childs="main-hall")
    game.know("same-room-test")
    game.put("infirmary", "copper", "blair")
    game.next_matrix("chest-maw")
    game.do("copper", "same-room-test", subjects=["blair"])
    game.table("verdict")
    game.everyone("claim", dice=[1, 1])
    game.put("north-yard", "blair", "childs", "copper")
    game.arm("childs", "flamethrower")
    game.do("childs", "flame", victims=["blair"])
    game.do("copper", "drag")
    assert "autopsy" not in game.deeds("copper")
    game.walk("copper", "laboratory")
    game.do("copper", "autopsy")
    assert game.public.milestones == ["autopsy"]


def test_a_man_in_the_vehicle_shed_can_chase_an_escape_with_no_card():
    game = camp(blair="tractor", childs="motor-yard", garry="office")
    game.arm("blair", "gasoline")
    game.do("blair", "escape-by-tractor")
    assert "chase" not in game.deeds("childs")
    game.walk("childs", "vehicle-shed")
    game.do("childs", "chase", [6, 1, 3], target="blair")
    game.end_turn()
    assert game.public.journeys == []
    assert "missing" in game.conditions("blair")


def test_the_helicopter_can_be_rushed_for_one_round():
    game = camp(macready="north-helipad", childs="north-helipad", blair="shack")
    game.arm("macready", "helicopter")
    game.do("macready", "escape-by-helicopter")
    for _turn in range(len(game.names)):
        game.end_turn()
        assert "rush-helicopter" in game.deeds("childs")
    game.end_turn()
    assert "rush-helicopter" not in game.deeds("childs")


def test_a_game_stored_under_the_old_rulings_has_no_free_chase():
    game = camp(blair="tractor", childs="vehicle-shed")
    game.public.old_rulings = True
    game.do("blair", "escape-by-tractor")
    assert "chase" not in game.deeds("childs")
