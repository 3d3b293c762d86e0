"""The cards of a meltdown that turn, hide, madden and kill."""

import pytest

from tests.games.outpost_31.outpost import TABLET, Outpost
from tests.games.outpost_31.scenes import (
    SEVEN_DOGS,
    TWELVE,
    banner,
    bury,
    having,
    mark,
    melt_through,
    play_out,
    proves_a_monster,
    refusal,
)


def anns_things(*characters, **others):
    return Outpost(things=["Ann"], Ann=characters, **others)


def offer_to_turn(game, card="contamination", **nearest):
    """Everybody says yes. The keywords are the isolated, each with whoever is nearest to him."""
    game.melt(card)
    game.table("isolated", isolated=list(nearest))
    for who in sorted(nearest) if card == "contamination" else ():
        game.table("nearest", nearest=nearest[who])
    game.everyone("turn", yes=game.names)
    return set(game.state.turned)


# Turning.


def test_contamination_turns_a_things_missing_man_while_a_monster_is_missing_too():
    game = anns_things("blair", "garry", Bob=["nauls"])
    mark(game, "missing", "blair", "nauls", "fuchs")
    assert offer_to_turn(game) == {"blair"}
    assert game.lines("Ann")[-1] == "You turned Blair."


def test_with_no_monster_missing_contamination_cannot_reach_the_missing():
    game = anns_things("blair", "garry")
    bury(game, "stray")
    mark(game, "missing", "blair", "garry")
    assert offer_to_turn(game) == set()


@pytest.mark.parametrize(
    ("nearest", "turns"),
    [("garry", True), ("stray", True), ("clark", False), ("nauls", False), ("tie", False)],
)
def test_an_isolated_man_turns_only_if_a_turned_monster_is_nearest_to_him(nearest, turns):
    game = anns_things("blair", "garry", "clark")
    game.state.turned.append("garry")
    game.public.characters["stray"].conditions.clear()
    assert ("blair" in offer_to_turn(game, blair=nearest)) is turns


def test_a_monster_that_death_has_taken_spreads_nothing_though_it_is_listed_as_missing():
    game = anns_things("blair")
    melt_through(game, "shape", "despair")
    game.end_turn()
    mark(game, "missing", "blair")
    assert having(game, "missing") == {"blair", "stray"}
    assert offer_to_turn(game) == set()


def test_a_monster_in_the_open_spreads_contamination_too():
    game = anns_things("blair", "garry")
    game.expose("garry", "chest-maw")
    game.table("pass", [1])
    game.table("monster")
    assert offer_to_turn(game, blair="garry") == {"blair"}


def test_a_man_turned_in_this_meltdown_does_not_pass_it_on_in_the_same_one():
    game = anns_things("blair", "clark")
    game.public.characters["stray"].conditions.clear()
    assert offer_to_turn(game, blair="stray", clark="blair") == {"blair"}


@pytest.mark.parametrize(
    ("answer", "spared", "turned"), [("no", [], []), ("yes", ["blair"], ["garry"])]
)
def test_a_thing_may_decline_or_leave_somebody_out(answer, spared, turned):
    game = anns_things("blair", "garry")
    mark(game, "missing", "blair", "garry")
    game.melt("contamination")
    game.table("isolated")
    game.tap("Ann", "turn", answer=answer, **{"except": spared})
    for name in ("Bob", "Cy"):
        game.tap(name, "turn", answer="yes")
    assert game.state.turned == turned


def test_the_norwegian_dog_card_turns_the_lone_and_the_missing_with_no_monster_near():
    game = anns_things("blair", "garry", "clark", Bob=["nauls"])
    game.public.characters["stray"].conditions.clear()
    mark(game, "missing", "garry")
    assert offer_to_turn(game, "norwegian-dog", blair=None, nauls=None) == {"blair", "garry"}


def test_a_dead_norwegian_dog_is_replaced_by_a_sled_dog_who_goes_missing_and_is_a_monster():
    game = anns_things("blair", Bob=["dog-2"])
    bury(game, "stray", "dog-1")
    melt_through(game, "norwegian-dog")
    assert (having(game, "missing"), game.hand("Bob").characters) == ({"dog-2"}, [])
    melt_through(game, "routine")
    assert proves_a_monster(game, "dog-2")


def test_a_living_norwegian_dog_is_not_replaced():
    game = Outpost()
    melt_through(game, "norwegian-dog")
    assert having(game, "missing") == {"stray"}


# Humanity.


@pytest.mark.parametrize("card", ["contamination", "norwegian-dog"])
def test_humanity_shields_one_of_the_missing_before_anybody_is_turned(card):
    game = anns_things("blair", "garry")
    mark(game, "missing", "blair", "garry")
    game.melt("humanity", card)
    game.table("next")
    game.table("isolated")
    game.everyone("turn", yes=["Ann"])
    assert (having(game, "shielded"), game.state.turned) == ({"blair"}, ["garry"])
    assert "blair" in having(game, "missing")


@pytest.mark.parametrize(("turns_later", "turned"), [(3, {"garry"}), (4, {"blair", "garry"})])
def test_the_shield_lasts_until_everybody_has_had_another_turn(turns_later, turned):
    game = anns_things("blair", "garry")
    mark(game, "missing", "blair", "garry")
    melt_through(game, "humanity")
    game.pass_turns(turns_later)
    assert offer_to_turn(game) == turned


def test_with_nobody_missing_humanity_shape_and_death_do_nothing():
    game = Outpost()
    melt_through(game, "routine", "humanity", "shape", "despair")
    assert (having(game, "shielded"), having(game, "dead")) == (set(), set())
    assert "find" not in game.keys(TABLET)


# Face-down counters.


def test_shape_has_the_next_player_hide_one_of_the_missing_who_is_well_when_found():
    game = Outpost()
    melt_through(game, "shape", "wheres-fuchs")
    assert [len(game.secrets(name).counters) for name in game.names] == [0, 1, 0]
    assert game.conditions("fuchs") == {"missing"}
    game.table("find")
    assert (game.conditions("fuchs"), game.secrets("Bob").counters) == (set(), [])


def test_death_and_shape_take_two_different_counters_and_only_deaths_is_dead():
    game = Outpost()
    mark(game, "missing", "fuchs", "nauls")
    game.arm("fuchs", "keys")
    melt_through(game, "shape", "despair")
    assert having(game, "dead") == set()
    game.table("find", counter=2)
    game.table("find", counter=1)
    assert (game.conditions("fuchs"), game.conditions("nauls")) == ({"dead"}, set())
    assert [each.gear for each in game.public.lying] == ["keys"]


def test_a_counter_that_lies_face_down_is_not_drawn_from_the_box_again():
    game = Outpost()
    melt_through(game, "shape")
    melt_through(game, "shape", "humanity")
    assert (len(game.public.counters), having(game, "shielded")) == (1, set())


def test_normal_routine_calls_back_shapes_counter_and_finds_deaths_victim_dead():
    game = Outpost()
    mark(game, "missing", "fuchs", "nauls")
    melt_through(game, "shape", "despair")
    melt_through(game, "routine")
    assert (having(game, "missing"), having(game, "dead")) == (set(), {"fuchs"})
    assert "find" not in game.keys(TABLET)


def test_death_can_take_the_last_monster_and_end_the_game_before_it_is_found():
    game = Outpost(things=["Ann"], Bob=["blair"], Cy=["nauls"])
    melt_through(game, "shape", "despair")
    assert game.results == {"Ann": "loss", "Bob": "win", "Cy": "win"}


# Bestiality.


def test_bestiality_looks_at_every_pair_and_always_catches_the_norwegian_dog():
    game = anns_things("blair", "garry")
    game.public.characters["stray"].conditions.clear()
    game.melt("bestiality")
    for pair in (["clark", "stray"], ["nauls", "fuchs"], ["blair", "windows"]):
        game.table("pairs", then="more", pair=pair)
    assert not {"clark", "blair"} & set(game.options("pairs", "pair"))
    game.table("pairs")
    play_out(game)
    assert set(game.public.monsters) == {"stray", "blair"}


# Madness.


@pytest.mark.parametrize(
    ("who", "die", "mad"),
    [
        ("nauls", 2, False),
        ("nauls", 3, True),
        ("blair", 4, False),
        ("blair", 5, True),
        ("macready", 6, False),
        ("dog-1", 6, False),
    ],
)
def test_despair_maddens_on_a_die_above_twice_the_strength(who, die, mad):
    game = Outpost()
    game.melt("despair")
    game.table("despair", [die], who=who)
    assert having(game, "mad") == ({who} if mad else set())


def test_the_next_player_picks_for_despair_but_not_the_missing_the_tied_or_the_drugged():
    game = Outpost()
    for condition, who in ("missing", "blair"), ("tied", "nauls"), ("drugged", "fuchs"):
        mark(game, condition, who)
    game.melt("despair")
    assert "Bob" in game.say(game.prompt("despair").fields[0].label)
    everybody = {*TWELVE, *SEVEN_DOGS}
    assert set(game.options("despair", "who")) == everybody - {"blair", "nauls", "fuchs"}


@pytest.mark.parametrize(("blocked", "now"), [([], {"mad", "missing"}), (["nauls"], {"mad"})])
def test_a_madman_whom_no_thing_claims_flees_unless_he_is_locked_in(blocked, now):
    game = anns_things("blair")
    game.melt("despair")
    game.table("despair", [6], who="nauls")
    game.everyone("claim", yes=["Bob"])
    game.table("flee", blocked=blocked)
    assert game.conditions("nauls") == now


def test_a_claimed_madman_stays_and_fights_only_in_his_claimers_turn():
    game = Outpost(things=["Bob"], Bob=["blair"])
    game.melt("despair")
    game.table("despair", [6], who="nauls")
    game.everyone("claim", yes=["Bob"])
    assert game.conditions("nauls") == {"mad"}
    assert "brawl" not in game.deeds("nauls")
    game.end_turn()
    assert "brawl" in game.deeds("nauls")


def test_cabin_fever_reaches_the_missing_and_the_tied_and_a_tied_madman_cannot_flee():
    game = Outpost()
    mark(game, "missing", "fuchs")
    mark(game, "tied", "nauls")
    game.melt("humanity", "despair")
    game.table("next")
    game.table("despair", [1], who="blair")
    game.table("cabin-fever", [6] * 12)
    game.everyone("claim")
    game.table("flee")
    assert having(game, "mad") == set(TWELVE) - {"childs", "macready"}
    assert set(TWELVE) - having(game, "missing") == {"childs", "macready", "nauls"}
    assert game.results is None


def test_cabin_fever_wins_for_the_things_when_every_living_man_goes_mad():
    game = anns_things("blair", Bob=["nauls"])
    bury(game, "childs", "macready")
    game.melt("humanity", "despair")
    game.table("next")
    game.table("despair", [1], who="blair")
    game.table("cabin-fever", [5] * 10)
    play_out(game)
    assert game.results == {"Ann": "win", "Bob": "loss", "Cy": "loss"}


# The Dog Pack.


@pytest.mark.parametrize(("left", "runs"), [(7, True), (3, True), (2, False)])
def test_the_norwegian_dog_leaves_with_all_the_dogs_if_three_are_alive(left, runs):
    game = Outpost()
    bury(game, *SEVEN_DOGS[left:])
    melt_through(game, "norwegian-dog", "shape")
    assert having(game, "leaving") == ({"stray", *SEVEN_DOGS[:left]} if runs else set())


def test_the_dog_pack_wins_for_the_things_two_rounds_later():
    game = anns_things("blair")
    melt_through(game, "norwegian-dog", "shape")
    game.pass_turns(6)
    assert banner(game) == ["Dog Pack to the coast: 1 turn"]
    game.end_turn()
    assert game.results == {"Ann": "win", "Bob": "loss", "Cy": "loss"}


def test_there_is_no_pack_when_death_has_just_taken_the_norwegian_dog():
    game = anns_things("blair")
    melt_through(game, "norwegian-dog", "shape", "despair")
    assert having(game, "leaving") == set()


def test_cabin_fever_rolls_for_men_on_an_expedition_too():
    game = Outpost()
    game.arm("palmer", "helicopter")
    game.do("palmer", "visit-camp", passengers=["copper"])
    melt_through(game, "humanity", "despair")
    assert "Copper 1" in game.lines()[-1]


def test_a_pair_that_is_ticked_is_looked_at_whichever_button_follows():
    game = Outpost(things=["Ann"], Ann=["blair"])
    game.melt("bestiality")
    assert "two" in refusal(game, TABLET, "pairs", pair=["blair"])
    game.table("pairs", pair=["blair", "clark"], then="done")
    assert having(game, "exposed") == {"blair"}


# What only the players concerned are told.


def contaminate(game, nearest, yes):
    game.public.characters["stray"].conditions.clear()
    game.melt("contamination")
    game.table("isolated", isolated=["blair"])
    game.table("nearest", nearest=nearest)
    game.everyone("turn", yes=yes)
    return game


def test_a_thing_whose_turning_fails_is_told_so_and_nobody_else_is():
    failed, worked = (
        contaminate(Outpost(things=["Bob"], Bob=["blair"]), nearest, ["Bob", "Cy"])
        for nearest in ("garry", "stray")
    )
    assert failed.lines("Bob") == ["You could not turn Blair: no turned monster was nearest."]
    assert worked.lines("Bob") == ["You turned Blair."]
    assert (failed.lines(), failed.lines("Cy")) == (worked.lines(), [])


def test_a_thing_with_nobody_in_reach_is_told_that_he_turned_nobody():
    game = contaminate(Outpost(things=["Bob"], Bob=["nauls"]), "stray", ["Bob"])
    assert game.lines("Bob")[-1].startswith("You turned nobody")


def test_placing_a_face_down_counter_takes_only_a_marker_so_the_missing_box_tells_nothing():
    game = Outpost()
    game.melt("shape")
    hint = game.say(game.prompt("next").hint)
    assert "put marker 1" in hint
    assert "Leave his counter in the Missing box" in hint
