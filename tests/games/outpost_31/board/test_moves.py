"""Spending a roll on the app's map."""

import random
from itertools import pairwise

import pytest

from companion.engine.refusal import Refusal
from companion.games.outpost_31 import roster
from companion.games.outpost_31.board import moves
from companion.games.outpost_31.board.geometry import AREAS, DOORS, INDOORS, LINKS
from companion.games.outpost_31.components.cast import CAST
from companion.games.outpost_31.state import Weather
from tests.games.outpost_31.mapped import Mapped


def rolled(die, **standing):
    game = Mapped()
    if standing:
        game.only(**standing)
    game.roll(die)
    return game


def test_a_counter_is_offered_every_area_that_the_roll_can_take_it_to():
    assert rolled(2).reach("macready") == {"hill": 1, "west-porch": 2, "north-helipad": 2}


def test_one_die_is_shared_and_the_turn_cannot_be_passed_until_it_is_spent():
    game = rolled(3)
    game.walk("macready", "west-porch")
    assert game.asked() == "rest"
    assert game.reach("nauls") == {"west-hall": 1, "dining-room": 1}
    game.walk("nauls", "west-hall")
    assert game.asked() == "pass"
    assert game.lines()[-2:] == ["MacReady moves to: West Porch.", "Nauls moves to: West Hall."]


def test_nobody_doubles_back_in_a_turn():
    game = rolled(4)
    game.walk("macready", "hill")
    assert "shack" not in game.reach("macready")
    game.walk("macready", "west-porch")
    assert "hill" not in game.reach("macready")


def test_a_counter_that_has_moved_rests_until_all_the_others_have():
    game = rolled(2, macready="shack", nauls="kitchen", blair="laboratory")
    game.walk("macready", "hill")
    game.walk("nauls", "west-hall")
    game.table("pass")
    game.roll(3)
    assert game.reach("macready") == game.reach("nauls") == {}
    game.walk("blair", "east-hall")
    assert "shack" in game.reach("macready")


def test_those_who_cannot_move_are_not_waited_for():
    game = Mapped()
    game.only(macready="shack", nauls="kitchen", blair="store-room")
    game.afflict("nauls", "asleep")
    game.roll(1)
    game.walk("macready", "hill")
    game.table("pass")
    game.roll(1)
    assert "shack" in game.reach("macready")


def test_a_roll_that_cannot_be_spent_sends_somebody_missing():
    game = rolled(3, macready="hill", blair="store-room")
    assert game.asked() == "rest"
    game.walk("macready", "shack")
    assert game.options("unspent", "target") == ["blair", "macready"]
    game.table("unspent", target="blair")
    assert game.conditions("blair") == {"missing"}
    assert game.asked() == "pass"


def test_a_move_can_be_undone_with_its_pips():
    game = rolled(3)
    game.walk("macready", "west-porch")
    game.table("undo")
    assert (game.at("macready"), game.board.pips, game.board.resting) == ("shack", 3, [])


def test_the_app_spends_the_rest_on_dogs_before_men_and_sends_nobody_into_the_blizzard():
    game = Mapped()
    game.put("dog-run", "dog-1")
    game.public.weather = Weather.BLIZZARD
    game.roll(6)
    game.table("rest")
    assert [who[:3] for who in game.board.resting] == ["dog"] * 6
    assert game.asked() == "pass"


def test_a_locked_door_keeps_others_out_but_not_in_until_he_steps_off():
    game = rolled(6, nauls="kitchen", macready="west-porch", garry="office")
    game.walk("nauls", "west-hall")
    game.do("nauls", "lock")
    assert game.reach("macready").get("west-hall") != 1
    assert game.reach("garry")["west-porch"] == 2
    game.do("nauls", "step-off")
    assert game.reach("macready")["west-hall"] == 1


def test_the_keys_open_the_store_room_and_an_axe_a_barricade():
    game = rolled(6, garry="west-hall", childs="east-hall", copper="infirmary")
    game.arm("garry", "keys")
    game.arm("copper", "tools")
    game.arm("childs", "axe")
    assert "store-room" not in game.reach("garry")
    game.do("garry", "unlock")
    assert game.reach("garry")["store-room"] == 1
    game.do("copper", "barricade")
    assert game.reach("copper") == {}
    game.do("childs", "chop")
    assert game.reach("copper")["east-hall"] == 1


def test_windows_and_vents_let_people_in_only_while_the_special_entrance_lasts():
    game = rolled(1, macready="west-porch", nauls="kitchen")
    assert "kitchen" not in game.reach("macready")
    game.public.entrances_until = game.public.turn
    assert "kitchen" in game.reach("macready")
    assert "west-porch" not in game.reach("nauls")


def test_a_man_drags_the_helpless_along():
    game = rolled(2, childs="kitchen", nauls="kitchen", blair="laboratory")
    game.afflict("nauls", "tied")
    game.do("childs", "drag")
    game.walk("childs", "west-hall")
    game.do("childs", "let-go")
    game.walk("childs", "main-hall")
    assert game.at("nauls") == "west-hall"


def test_whoever_stops_out_in_the_blizzard_is_lost_once_another_device_agrees():
    game = rolled(2, macready="shack", nauls="kitchen")
    game.public.weather = Weather.BLIZZARD
    game.walk("macready", "north-helipad")
    assert game.conditions("macready") == set()
    game.table("end-move")
    assert "freezing: MacReady" in game.proposed
    assert game.conditions("macready") == {"missing"}


@pytest.mark.parametrize("cut", [False, True])
def test_a_tether_is_safe_in_a_blizzard_until_it_is_cut(cut):
    game = rolled(1, macready="bulldozer", nauls="kitchen")
    game.arm("macready", "knife")
    game.public.weather = Weather.BLIZZARD
    if cut:
        game.do("macready", "cut")
    game.end_move()
    assert game.conditions("macready") == ({"missing"} if cut else set())


def test_a_counter_can_be_moved_anywhere_by_hand_if_another_device_agrees():
    game = Mapped()
    game.to_the_move()
    game.table("act", who="blair")
    game.table("deed", deed="by-hand")
    game.table("details", area="store-room")
    assert game.proposed == "Blair is moved by hand to: Store Room."
    assert game.lines()[-1] == "Moved by hand: Blair is now here: Store Room."
    assert game.at("blair") == "store-room"


def test_the_table_can_correct_the_fires_and_doors():
    game = rolled(1)
    game.burning("kitchen")
    with pytest.raises(Refusal):
        game.table("correct-map")
    game.table("correct-map", fires=[], barricades=["shack.hill"])
    assert game.proposed == (
        "The map is corrected. On fire: none, Barricaded doors: MacReady’s Shack to The Hill."
    )
    assert (game.public.fires, game.reach("macready")) == (0, {})


@pytest.mark.parametrize("seed", range(12))
def test_no_run_of_taps_breaks_a_rule_of_movement(seed):
    dice, game = random.Random(seed), Mapped()
    for who in CAST:
        game.put(dice.choice(list(AREAS)), who)
    for who in dice.sample(list(CAST), 2 + seed):
        game.afflict(who, dice.choice(["missing", "tied", "asleep"]))
    game.board.barricades = dice.sample(list(DOORS), 4)
    empty = [area for area in INDOORS if area not in game.board.at.values()]
    game.board.fires = dice.sample(empty, 2)
    shut = {*game.board.barricades, "store-room.west-hall"}
    moved = []
    for _turn in range(8):
        game.roll(die := dice.randint(1, 6))
        last = None
        while game.asked() == "rest":
            who = dice.choice(list(moves.movable(game.public)))
            able = roster.up_and_about(game.public)
            stuck = [
                e for e in able if all(_barred(game, each, shut) for each in LINKS[game.at(e)])
            ]
            if who != last and set(able) <= {*moved, *stuck}:
                moved = []
            assert who in able
            assert who == last or who not in moved
            game.walk(last := who, dice.choice(list(game.reach(who))))
            moved.append(who)
        trails = game.board.trails.values()
        assert sum(len(trail) - 1 for trail in trails) == die - game.board.pips
        assert all(len(set(trail)) == len(trail) for trail in trails)
        for here, there in (leg for trail in trails for leg in pairwise(trail)):
            assert any(e.end == there and not _barred(game, e, shut) for e in LINKS[here])
        if game.asked() == "unspent":
            game.table("unspent")
        game.table("pass")


def _barred(game, link, shut):
    return link.door in shut or link.end in game.board.fires
