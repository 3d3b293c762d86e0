"""The table is the authority."""

from copy import deepcopy

import pytest

from tests.games.outpost_31.last_days import (
    HUMANS_WIN,
    camp,
    correct_to,
    fleeing,
    to_the_coast,
)
from tests.games.outpost_31.real_table import RealTable


@pytest.mark.parametrize(
    "condition", ["missing", "asleep", "mad", "tied", "out", "drugged", "afraid", "dead"]
)
def test_the_table_can_set_a_condition_and_lift_it_and_both_go_in_the_log(condition):
    game = camp()
    correct_to(game, condition, "garry")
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
        correct_to(game, "dead", "norris")
    assert (monster.lines(), monster.view) == (man.lines(), man.view)


def test_a_man_who_was_dead_by_mistake_gets_his_card_back_into_the_deck():
    game = camp()
    correct_to(game, "dead", "nauls")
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


def test_a_flamethrower_used_on_the_wrong_man_can_be_given_back_and_used_again():
    game = camp()
    game.arm("childs", "flamethrower")
    game.to_the_move()
    deck = list(game.state.deck)
    game.do("childs", "flame", victims=["nauls"], areas=0)
    game.do("nauls", "correct", conditions=[])
    game.do("childs", "correct", returned=["flamethrower"])
    assert (game.conditions("nauls"), game.state.deck) == (set(), deck)
    assert "flame" in game.deeds("childs")


def test_a_man_who_was_mad_by_mistake_is_nobodys_madman():
    game = camp()
    game.melt("despair")
    game.table("despair", [6], who="nauls")
    game.everyone("claim", yes=["Bob"])
    game.do("nauls", "correct", conditions=[])
    assert game.public.characters["nauls"].master is None


def roster_of(game):
    public = game.public
    return deepcopy(
        (public.characters, public.monsters, game.state.bodies, public.lying, public.remains)
    )


@pytest.mark.parametrize("deed", ["flame", "dynamite"])
def test_a_man_who_is_not_dead_after_all_has_his_equipment_and_his_condition_back(deed):
    game = camp()
    game.melt("sterilization")
    game.arm("childs", "flamethrower", "dynamite")
    game.arm("garry", "keys", "rope")
    game.afflict("garry", "tied")
    garry = deepcopy(game.public.characters["garry"])
    game.do("childs", deed, victims=["garry"])
    game.do("garry", "correct", conditions=[])
    assert (game.public.characters["garry"], game.public.lying) == (garry, [])
    assert "keys" not in game.state.deck


def test_a_traveller_who_is_not_dead_after_all_travels_on():
    game = fleeing("tractor", "norris")
    correct_to(game, "dead", "norris")
    game.do("norris", "correct", conditions=[])
    to_the_coast(game)
    assert game.public.ending == "escape"


@pytest.mark.parametrize("claimer", [None, "Bob"])
@pytest.mark.parametrize("form", ["peeler", "eyeball"])
def test_a_monster_that_was_burned_by_mistake_comes_back_as_it_was(form, claimer):
    game = camp()
    game.expose("norris", form, claimed_by=claimer)
    game.arm("childs", "flamethrower")
    before = roster_of(game)
    game.do("childs", "flame", victims=["norris"], areas=0)
    if form == "eyeball":
        game.table("fear", witnesses=[])
    game.table("revive", who="norris")
    game.do("childs", "correct", returned=["flamethrower"])
    game.public.characters["childs"].saw_monster = False
    assert roster_of(game) == before
    assert game.public.fallen == {}


@pytest.mark.parametrize("order", [("norris", "garry"), ("garry", "norris")])
def test_a_monster_and_the_captive_who_died_with_it_come_back_in_either_order(order):
    game = camp()
    game.expose("norris", "eyeball")
    game.end_turn([1])
    game.table("monster", [6, 1, 3], targets=["garry"])
    game.arm("childs", "dynamite")
    game.public.sterilized = True
    game.do("childs", "dynamite", victims=["norris"])
    for who in order:
        if who == "norris":
            game.table("revive", who=who)
        else:
            game.do(who, "correct", conditions=[])
    assert game.conditions("garry") == {"out", "held"}
    assert game.public.characters["garry"].held_by == "norris"


def test_a_wrong_burning_is_undone_whole_as_long_as_it_showed_no_secret():
    game = camp()
    game.arm("childs", "flamethrower")
    game.to_the_move()
    game.public.die = 6
    before = deepcopy(game.state)
    game.do("childs", "flame", victims=["garry"], areas=2)
    game.table("undo")
    game.table("cancel")
    assert game.state == before


def test_a_burning_that_could_have_shown_a_secret_form_is_not_undone():
    game = camp()
    game.expose("norris", "peeler", claimed_by="Bob")
    game.arm("childs", "flamethrower")
    game.do("childs", "flame", victims=["norris"])
    assert game.match.checkpoints == []


def test_with_real_cards_a_pass_can_be_undone():
    game = RealTable()
    game.end_turn()
    game.table("undo")
    assert (game.on_turn, game.asked()) == ("Ann", "pass")


def test_a_fire_entered_by_mistake_leaves_no_mark_on_the_camp():
    game = camp()
    game.table("fix", fires=2)
    game.table("fix", fires=0)
    correct_to(game, "dead", "norris", "stray")
    game.end_turn()
    assert game.results == HUMANS_WIN
