"""Meltdowns, monsters, fire and face-down counters, with nobody asked what the map shows."""

import pytest

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.log import EVERYONE
from companion.engine.refusal import Refusal
from companion.games.outpost_31.board.geometry import MAIN_ROOMS, OUTDOORS
from companion.games.outpost_31.components.matrices import MATRICES, Form
from companion.games.outpost_31.state import Body, Keeper, Monster
from tests.games.outpost_31.mapped import Mapped
from tests.games.outpost_31.outpost import GAME


def camp(**standing):
    game = Mapped(things=["Bob"], Ann=["childs"], Bob=["blair"], Cy=["garry"])
    if standing:
        game.only(**standing)
    return game


def with_a_monster(form, claimed=False, **standing):
    """Blair is exposed, and acts as this turn ends."""
    game = camp(**standing)
    game.afflict("blair", "exposed")
    game.public.monsters["blair"] = Monster(Keeper(0, claimed))
    game.state.bodies["blair"] = Body(Form(form), MATRICES[form].strength)
    return game


def test_routine_sends_everybody_home_but_the_locked_in():
    game = camp(childs="kitchen", nauls="store-room")
    game.melt("routine")
    assert (game.at("childs"), game.at("nauls")) == ("vehicle-shed", "store-room")
    assert (game.at("blair"), game.conditions("blair")) == ("laboratory", set())
    assert game.asked() == "pass"


def test_wait_puts_to_bed_those_who_are_away_from_their_stations():
    game = camp(childs="kitchen", nauls="kitchen", dog_1="kitchen")
    game.melt("wait")
    assert [game.at(e) for e in ("childs", "nauls", "dog-1")] == [
        "childss-room",
        "kitchen",
        "kennels",
    ]
    assert (game.conditions("childs"), game.conditions("nauls")) == ({"asleep"}, set())


def test_solitude_takes_whoever_has_nobody_in_sight():
    game = camp(childs="west-hall", nauls="east-hall", blair="shack")
    game.melt("solitude")
    assert game.lines()[-1] == "To the Missing box: Blair."


def test_equipment_goes_to_the_man_at_its_place_who_carries_least():
    game = camp(childs="kitchen", nauls="kitchen", blair="shack")
    game.arm("childs", "rope")
    game.melt("knife", "morphine")
    assert game.gear("nauls") == ["knife"]
    assert [each.gear for each in game.public.lying] == ["morphine"]


@pytest.mark.parametrize(("stray", "turned"), [("hill", ["blair"]), ("fuel-dump", [])])
def test_contamination_takes_an_isolated_man_whose_nearest_is_a_monster(stray, turned):
    game = camp(blair="shack", stray=stray, childs="kitchen", garry="kitchen")
    game.public.characters["stray"].conditions.clear()
    game.melt("contamination")
    game.everyone("turn", yes=["Bob"])
    assert game.state.turned == turned


def test_bestiality_catches_a_monster_in_a_pair_and_only_those_in_sight_are_afraid():
    game = camp(blair="shack", nauls="shack", childs="hill")
    game.next_matrix("chest-maw")
    game.melt("bestiality")
    game.everyone("claim", dice=[6])
    assert "Blair is a monster, caught attacking Nauls!" in game.lines()
    assert (game.conditions("nauls"), game.conditions("childs")) == ({"afraid"}, set())


def test_only_its_placer_knows_who_a_face_down_counter_is_until_somebody_sees_it():
    game = camp(childs="west-porch", garry="west-hall", blair="kennels")
    game.melt("shape")
    who = game.say(game.prompt("place", "Bob").secret.name)
    assert {"hill", "kitchen"}.isdisjoint(game.options("place", "area", "Bob"))
    game.tap("Bob", "place", area="shack")
    assert who not in " ".join(game.lines())
    game.table("pass")
    game.roll(2)
    game.walk("childs", "shack")
    assert who not in " ".join(game.lines())
    game.table("end-move")
    assert game.lines()[-1] == f"Face-down counter 1 is {who}."


def test_death_lays_its_body_outdoors():
    game = camp(childs="kitchen", blair="shack")
    game.melt("shape", "despair")
    assert game.options("place", "area", "Bob") == list(OUTDOORS)


def test_players_can_place_all_the_counters_face_down_in_turn():
    game = Mapped()
    game.match, game.log = moves.start(GAME, 3, {"map": "app"}, Chance(0)).match, []
    for name in game.names:
        game.tap(name, "hand")
    game.table("counters", how="in-turn")
    placed = {}
    for number in range(19):
        placer = game.names[(game.public.first + number) % 3]
        area = game.options("place", "area", placer)[number]
        placed[game.say(game.prompt("place", placer).secret.name)] = area
        assert not any(each.entry.who for each in game.log if each.reader == EVERYONE)
        game.tap(placer, "place", area=area)
    rows = [*game.view.men, *game.view.dogs[:-1]]
    assert {game.say(row.name): game.at(row.key) for row in rows} == placed
    assert not any(row.tags for row in rows)


def test_the_fire_is_rolled_for_first_and_a_player_chooses_only_if_it_spreads():
    game = camp(childs="shack", blair="shack", nauls="dining-room")
    game.burning("kitchen")
    game.afflict("nauls", "asleep")
    game.end_turn([2])
    assert game.asked("Bob") == "card"
    game.end_turn([1])
    assert set(game.options("fire-catches", "area")) == {"west-hall", "dining-room"}
    game.table("fire-catches", area="dining-room")
    game.to_the_move()
    game.table("end-move")
    assert "Nauls burns." in game.lines()


def test_an_unclaimed_monster_goes_for_the_man_with_the_flamethrower():
    game = with_a_monster(
        "chest-maw", blair="west-hall", nauls="kitchen", garry="office", childs="shack"
    )
    game.arm("garry", "flamethrower")
    game.end_turn([3, 6, 1])
    assert (game.at("blair"), game.conditions("garry")) == ("office", {"dead"})


def test_a_split_head_goes_through_one_wall_and_breaks_a_barricade():
    game = with_a_monster("split-head", blair="laboratory", childs="infirmary", garry="shack")
    game.board.barricades = ["laboratory.east-hall", "infirmary.east-hall"]
    game.end_turn([3, 1, 6])
    assert (game.at("blair"), game.board.barricades) == ("infirmary", [])


def test_a_green_man_runs_after_its_third_turn():
    game = with_a_monster("green-man", blair="west-hall", childs="west-hall")
    game.public.monsters["blair"].turns = 3
    game.end_turn([2])
    assert game.at("blair") != "west-hall"
    assert "Blair attacks nobody." in game.lines()


def test_a_puddle_that_stays_outdoors_freezes():
    game = with_a_monster("puddle", blair="west-yard", childs="shack")
    game.end_turn([1])
    assert "Frozen to death: Blair." in game.lines()


def test_the_lit_areas_do_not_give_a_claimed_monsters_form_away():
    lit = []
    for form in ("green-man", "chest-maw"):
        game = with_a_monster(form, claimed=True, blair="kitchen", childs="west-hall")
        game.end_turn([4])
        lit.append(game.options("prowl", "area", "Ann"))
    assert lit[0] == lit[1]
    with pytest.raises(Refusal):
        game.tap("Ann", "prowl", area="main-hall")
    game.tap("Ann", "prowl", area="west-hall")
    game.tap("Ann", "rampage", [1, 6], targets=["childs"])
    assert "Childs fends it off." in game.lines()


@pytest.mark.parametrize(("gutted", "result"), [(MAIN_ROOMS[1:], "win"), (MAIN_ROOMS, "draw")])
def test_the_map_says_whether_the_camp_has_burned_down(gutted, result):
    game = camp()
    for who in ("blair", "stray"):
        game.afflict(who, "dead")
    game.board.burnt, game.public.damaged, game.public.iced = list(gutted), True, True
    game.end_turn()
    assert game.results["Ann"] == result
