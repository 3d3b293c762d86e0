"""The seven matrices and the three small offspring. The monster is always Norris."""

import pytest

from companion.engine.refusal import Refusal
from tests.games.outpost_31.outpost import TABLET, Outpost
from tests.games.outpost_31.scenes import give_test

LARGE = ("puddle", "split-head", "peeler", "green-man", "eyeball", "pincushion", "chest-maw")
SMALL = ("finger", "spider", "glob")
YOUNG = "offspring-1"
CROWD = ["blair", "clark", "garry", "palmer"]

either_way = pytest.mark.parametrize("claimed", [False, True], ids=["unclaimed", "claimed"])


def camp(**setup):
    """The men who fight count as shown, so that they may act while Ann runs a monster."""
    game = Outpost(Ann=["norris"], Bob=["garry"], things=["Ann"], **setup)
    for who in ("childs", "copper", "macready"):
        game.public.characters[who].master = 0
    return game


def loose(form, claimed=False, **setup):
    """In Ann's turn and, if claimed, by her: either way it acts when she passes."""
    game = camp(**setup)
    game.expose("norris", form, claimed_by="Ann" if claimed else None)
    return game


def attack(game, *targets, dice=()):
    """The turn of whichever monster is waiting to take one."""
    if game.asked() == "monster":
        game.table("monster", dice, targets=targets)
    else:
        game.rampage(game.on_turn, targets, dice)


def rampage(game, *targets, dice=()):
    game.end_turn([1])
    attack(game, *targets, dice=dice)


def about_to_be_feared(form, claimed):
    """The game and the monster, with the fear question open."""
    game = camp()
    if form in LARGE:
        game.next_matrix(form)
        give_test(game, "norris")
        game.table("verdict")
        game.everyone("claim", yes=["Ann"] if claimed else [])
        if claimed:
            game.tap("Ann", "matrix", matrix=1)
        return game, "norris"
    game = loose({"finger": "peeler", "spider": "eyeball", "glob": "pincushion"}[form], claimed)
    if form == "finger":
        rampage(game)
    elif form == "glob":
        rampage(game, "childs", dice=[1])
    else:
        game.arm("macready", "flamethrower")
        game.do("macready", "flame", victims=["norris"], areas=0)
    return game, YOUNG


def alone(form, claimed=False):
    """The game and its only monster, in Ann's turn."""
    game, who = about_to_be_feared(form, claimed)
    game.table("fear", witnesses=[])
    if form == "finger":
        game.do("norris", "correct-monster", fate="dead")
    while game.on_turn != "Ann":
        game.end_turn()
    assert game.state.bodies[who].form == form
    return game, who


def forms(game):
    return {who: body.form for who, body in game.state.bodies.items()}


# The figures on each matrix.


@either_way
@pytest.mark.parametrize(
    ("form", "fear"),
    [
        *(("puddle", 0), ("split-head", 1), ("peeler", -1), ("green-man", 2), ("eyeball", -1)),
        *(("pincushion", 0), ("chest-maw", 0), ("finger", 1), ("spider", 1), ("glob", 2)),
    ],
)
def test_a_witness_is_afraid_if_he_rolls_over_his_strength_plus_the_fear(form, fear, claimed):
    game, _who = about_to_be_feared(form, claimed)
    game.table("fear", [2 + fear, 3 + fear], witnesses=["blair", "garry"])
    assert [game.conditions(who) for who in ("blair", "garry", "nauls")] == [
        set(),
        {"afraid"},
        set(),
    ]


def test_fear_costs_one_round():
    game = camp()
    game.expose("norris", "chest-maw", witnesses=["garry"], dice=[6])
    game.do("norris", "correct-monster", fate="dead")
    game.pass_turns(3)
    assert "brawl" not in game.deeds("garry")
    game.end_turn()
    assert "brawl" in game.deeds("garry")


HALF, WHOLE, ONE, NONE = (1, 2, 3), (1, 4, 5), (1, 1, 1), (0, 0, 0)


@either_way
@pytest.mark.parametrize(
    ("form", "areas"),
    [
        *(("puddle", HALF), ("split-head", HALF), ("peeler", ONE), ("green-man", WHOLE)),
        *(("eyeball", HALF), ("pincushion", NONE), ("chest-maw", ONE)),
        *(("finger", WHOLE), ("spider", HALF), ("glob", ONE)),
    ],
)
def test_how_far_each_monster_moves_on_a_one_a_four_and_a_five(form, areas, claimed):
    for die, reach in zip((1, 4, 5), areas, strict=True):
        game, _who = alone(form, claimed)
        game.end_turn([die])
        if claimed:
            assert game.prompt("rampage", "Ann").secret.reach == reach
        else:
            assert f"may move: {reach}." in game.say(game.prompt("monster").hint)


BLOWS = [
    ("puddle", 4, {"exposed"}),
    ("split-head", 5, {"mutating"}),
    ("peeler", 6, {"mutating"}),
    ("green-man", 4, {"out"}),
    ("eyeball", 3, {"out", "held"}),
    ("chest-maw", 6, {"dead"}),
    ("finger", 3, {"dead"}),
    ("spider", 2, {"out"}),
    ("glob", 1, {"out"}),
]


@either_way
@pytest.mark.parametrize(("form", "strength", "fate"), BLOWS)
def test_what_each_monster_does_to_a_man_whom_it_beats_by_one(form, strength, fate, claimed):
    game, _who = alone(form, claimed)
    rampage(game, "garry", dice=[7 - strength, 4, *[2] * ("out" in fate)])
    assert game.conditions("garry") == fate


@either_way
@pytest.mark.parametrize(("form", "strength"), [each[:2] for each in BLOWS])
@pytest.mark.parametrize("defence", [5, 6], ids=["tie", "loss"])
def test_an_attack_that_ties_or_loses_hurts_neither_side(form, strength, defence, claimed):
    game, who = alone(form, claimed)
    game.arm("garry", "revolver")
    rampage(game, "garry", dice=[7 - strength, defence])
    assert game.conditions("garry") == set()
    assert not game.public.monsters[who].stunned
    assert game.asked() != "shoot-back"


@either_way
@pytest.mark.parametrize(
    ("form", "most"),
    [
        *(("puddle", 2), ("split-head", 1), ("peeler", 1), ("green-man", 3), ("eyeball", 3)),
        *(("chest-maw", 1), ("finger", 1), ("spider", 1), ("glob", 1)),
    ],
)
def test_how_many_each_monster_may_attack_in_a_turn(form, most, claimed):
    game, _who = alone(form, claimed)
    game.end_turn([1])
    with pytest.raises(Refusal):
        attack(game, *CROWD[: most + 1])
    attack(game, *CROWD[:most], dice=[1, 6] * most)
    assert sum("fends it off" in line for line in game.lines()) == most


def test_an_unclaimed_monster_prefers_flamethrowers_then_free_men_then_dogs_then_the_tied():
    game = loose("chest-maw")
    game.arm("windows", "flamethrower", "rope")
    game.do("windows", "tie", victims=["bennings"])
    game.end_turn([1])
    order = game.options("monster", "targets")
    assert (order[0], order[-1]) == ("windows", "bennings")
    assert order.index("palmer") < order.index("dog-1")


# Weapons against monsters.


def hit(game, who, gear):
    game.arm("childs", *[gear] * (gear != "fists"))
    if gear in ("rifle", "shotgun", "revolver"):
        game.do("childs", "shoot", [6], target=who)
    else:
        game.do("childs", "brawl", [6, 1], target=who, weapon=gear)


@either_way
@pytest.mark.parametrize("gear", ["fists", "axe", "shotgun"])
@pytest.mark.parametrize("form", ["puddle", "split-head", "peeler", "green-man", "eyeball"])
def test_five_of_the_large_monsters_shrug_off_guns_and_brawls(form, gear, claimed):
    game = loose(form, claimed)
    hit(game, "norris", gear)
    game.end_turn([1])
    assert game.conditions("norris") == {"exposed"}
    assert game.asked("Ann") == ("rampage" if claimed else "monster")


@pytest.mark.parametrize("gear", ["axe", "rifle"])
@pytest.mark.parametrize(("fixes", "dies"), [(False, True), (True, False)])
def test_the_chest_maw_can_be_shot_or_cut_down_except_with_the_fixes(fixes, dies, gear):
    game = loose("chest-maw", fixes=fixes)
    hit(game, "norris", gear)
    assert ("dead" in game.conditions("norris")) == dies


@either_way
@pytest.mark.parametrize("gear", ["fists", "axe", "shotgun"])
@pytest.mark.parametrize("form", [*SMALL, "pincushion"])
def test_a_hit_costs_a_small_monster_or_the_pincushion_one_turn(form, gear, claimed):
    game, who = alone(form, claimed)
    hit(game, who, gear)
    game.pass_turns(3)
    game.end_turn([1])
    assert game.asked("Ann") == ("rampage" if claimed else "monster")


def test_a_man_who_punches_a_monster_and_loses_is_knocked_out():
    game = loose("split-head")
    game.do("childs", "brawl", [3, 2, 1], target="norris")
    assert game.conditions("childs") == {"out"}


@either_way
@pytest.mark.parametrize(
    "form", ["puddle", "split-head", "peeler", "pincushion", "chest-maw", *SMALL]
)
def test_fire_kills_and_leaves_something_to_dissect(form, claimed):
    game, who = alone(form, claimed)
    game.arm("childs", "flamethrower")
    game.do("childs", "flame", victims=[who])
    assert game.public.monsters == {}
    assert "autopsy" in game.deeds("copper")


@pytest.mark.parametrize("form", LARGE)
def test_dynamite_kills_any_monster_outright(form):
    game = camp()
    game.arm("childs", "dynamite")
    game.melt("sterilization")
    game.expose("norris", form)
    game.do("childs", "dynamite", victims=["norris"])
    assert (game.public.monsters, game.asked()) == ({}, "pass")


def test_a_torched_room_burns_the_monster_in_it():
    game = loose("puddle")
    game.arm("childs", "gasoline")
    game.do("childs", "torch", victims=["norris"])
    assert game.public.monsters == {}


@pytest.mark.parametrize(("die", "left"), [(4, ["norris"]), (5, [])])
def test_a_monster_meets_the_bulldozer_with_the_strength_of_its_matrix(die, left):
    game = loose("puddle")
    game.arm("childs", "bulldozer")
    game.do("childs", "bulldoze", [die], indoors=["norris"])
    assert list(game.public.monsters) == left


def test_the_bulldozer_does_not_kill_what_only_fire_kills():
    game, who = alone("glob")
    game.arm("childs", "bulldozer")
    game.do("childs", "bulldoze", [6], indoors=[who])
    assert who in game.public.monsters


# The Puddle.


@either_way
def test_a_puddles_victim_is_a_puddle_at_once_and_his_player_loses_only_the_card(claimed):
    game = loose("puddle", claimed)
    rampage(game, "garry", dice=[6, 1])
    assert forms(game) == {"norris": "puddle", "garry": "puddle"}
    assert game.public.monsters["garry"].keeper == game.public.monsters["norris"].keeper
    assert (game.hand("Bob").characters, game.secrets("Bob").thing) == ([], False)
    assert (len(game.state.matrices), game.asked()) == (6, "fear")


def test_an_axe_is_no_defence_against_a_puddle_but_a_bottle_is():
    game = loose("puddle")
    game.arm("blair", "axe")
    game.arm("garry", "wine")
    rampage(game, "blair", "garry", dice=[2, 3, 2, 3])
    assert list(forms(game)) == ["norris", "blair"]


def test_a_puddle_kills_a_man_whom_humanity_shields_without_breeding():
    game = camp()
    game.do("stray", "correct", conditions=[])
    game.do("garry", "vanish")
    game.end_turn()
    game.melt("humanity")
    game.table("next")
    game.do("garry", "correct", conditions=["shielded"])
    game.expose("norris", "puddle")
    rampage(game, "garry", dice=[6, 1])
    assert (game.conditions("garry"), list(forms(game))) == ({"dead"}, ["norris"])


@either_way
@pytest.mark.parametrize(("die", "gone"), [(1, True), (3, True), (4, False)])
def test_a_cornered_puddle_gets_into_the_ducts_on_three_or_less(die, gone, claimed):
    game = loose("puddle", claimed)
    game.end_turn([1])
    game.tap("Ann" if claimed else TABLET, "puddle", [die], fate="ducts")
    assert ("missing" in game.conditions("norris")) == gone


def test_a_puddle_that_cannot_get_back_indoors_freezes():
    game = loose("puddle")
    game.end_turn([1])
    game.table("puddle", fate="freeze")
    assert (game.public.monsters, "dead" in game.conditions("norris")) == ({}, True)


def test_no_other_monster_can_take_to_the_ducts():
    unclaimed, claimed = loose("eyeball"), loose("eyeball", claimed=True)
    unclaimed.end_turn([1])
    claimed.end_turn([1])
    assert "puddle" not in unclaimed.keys(TABLET)
    with pytest.raises(Refusal):
        claimed.tap("Ann", "puddle", fate="ducts")


# The Split Head and the Peeler.


@either_way
@pytest.mark.parametrize("form", ["split-head", "peeler"])
def test_a_mauled_man_draws_a_new_matrix_a_round_later_even_if_the_mauler_is_dead(form, claimed):
    game = loose(form, claimed)
    game.next_matrix("green-man")
    rampage(game, "garry", dice=[6, 1])
    if form == "peeler":
        game.table("fear", witnesses=[])
    for who in list(game.public.monsters):
        game.do(who, "correct-monster", fate="dead")
    game.pass_turns(2)
    assert forms(game) == {}
    game.end_turn()
    assert forms(game) == {"garry": "green-man"}
    assert game.public.monsters["garry"].keeper.claimed == claimed
    assert (game.hand("Bob").characters, game.secrets("Bob").thing) == ([], False)


def test_a_mauled_man_who_is_killed_in_time_stays_dead():
    game = loose("split-head")
    game.arm("childs", "rifle")
    rampage(game, "garry", dice=[6, 1])
    game.do("childs", "shoot", [6], target="garry")
    game.pass_turns(2)
    rampage(game)
    assert (game.conditions("garry"), list(forms(game))) == ({"dead"}, ["norris"])


@pytest.mark.parametrize(
    ("gear", "margin", "saved"),
    [
        (["knife"], 1, True),
        (["knife"], 2, False),
        (["axe"], 2, True),
        (["axe", "wine"], 3, True),
        (["axe", "knife"], 3, False),
    ],
)
def test_one_weapon_counts_against_the_split_head_and_is_spent_if_it_saves(gear, margin, saved):
    game = loose("split-head")
    game.arm("garry", *gear)
    rampage(game, "garry", dice=[margin, 3])
    assert ("mutating" not in game.conditions("garry")) == saved
    assert game.gear("garry") == ([] if saved else gear)


@either_way
def test_the_peeler_sheds_a_finger_and_a_point_of_strength_each_turn(claimed):
    game = loose("peeler", claimed)
    rampage(game)
    game.table("fear", witnesses=[])
    assert (forms(game), game.on_turn) == ({"norris": "peeler", YOUNG: "finger"}, "Bob")
    game.pass_turns(2)
    rampage(game, "garry", dice=[2, 5])
    assert game.conditions("garry") == set()
    assert (game.state.bodies["norris"].strength, forms(game)["offspring-2"]) == (4, "finger")


# The Green Man.


@either_way
@pytest.mark.parametrize(("snow", "fate"), [("yes", "missing"), ("no", "dead")])
def test_a_burning_green_man_lives_only_if_it_reaches_the_snow(snow, fate, claimed):
    game = loose("green-man", claimed)
    game.arm("childs", "flamethrower")
    game.do("childs", "flame", [4], victims=["norris"])
    assert "rolls 4" in game.say(game.prompt("snow").hint)
    game.table("snow", answer=snow)
    assert game.conditions("norris") == {"exposed", fate}
    assert ("autopsy" in game.deeds("copper")) == (fate == "dead")


# The Eyeball.


def clutching(claimed=False):
    game = loose("eyeball", claimed)
    rampage(game, "blair", "garry", dice=[6, 1, 1, 6, 1, 1])
    return game


@either_way
def test_a_burning_eyeball_takes_its_captives_with_it_and_lets_out_a_spider(claimed):
    game = clutching(claimed)
    game.arm("childs", "flamethrower")
    game.do("childs", "flame", victims=["norris"])
    assert game.conditions("blair") == game.conditions("garry") == {"dead"}
    assert forms(game) == {YOUNG: "spider"}


@either_way
@pytest.mark.parametrize(
    ("gear", "freed"),
    [("axe", True), ("shotgun", True), ("rifle", False), ("knife", False), ("fists", False)],
)
def test_any_hit_stops_the_spider_but_only_axe_or_shotgun_frees_the_captives(gear, freed, claimed):
    game = clutching(claimed)
    hit(game, "norris", gear)
    game.arm("macready", "flamethrower")
    game.do("macready", "flame", victims=["norris"])
    assert game.conditions("garry") == ({"out"} if freed else {"dead"})
    assert forms(game) == {}


def test_a_captive_who_comes_round_is_still_held():
    game = clutching()
    game.pass_turns(2)
    rampage(game)
    assert game.conditions("garry") == {"held"}
    assert "brawl" not in game.deeds("garry")


# The Pincushion.


def spiked_garry(claimed=False):
    game = loose("pincushion", claimed)
    game.arm("garry", "revolver", "keys")
    rampage(game, "garry", dice=[3])
    return game


@either_way
def test_the_pincushion_bursts_once_at_the_whole_room_and_each_miss_is_a_glob(claimed):
    game = loose("pincushion", claimed)
    rampage(game, *CROWD, dice=[1, 2, 3, 6])
    assert [game.conditions(who) for who in CROWD] == [set(), set(), {"spiked"}, {"spiked"}]
    assert forms(game) == {YOUNG: "glob", "offspring-2": "glob"}


def test_a_spiked_man_drops_everything():
    game = spiked_garry()
    assert game.gear("garry") == []
    assert [each.gear for each in game.public.lying] == ["revolver", "keys"]


@either_way
@pytest.mark.parametrize(
    ("who", "die", "out"),
    [("garry", 2, True), ("garry", 3, False), ("childs", 3, True), ("nauls", 2, False)],
)
def test_a_spike_comes_out_on_the_pullers_strength_or_less_as_a_glob(who, die, out, claimed):
    game = spiked_garry(claimed)
    game.do(who, "pull-spike", [die], target="garry")
    assert game.conditions("garry") == (set() if out else {"spiked"})
    assert forms(game) == ({YOUNG: "glob"} if out else {})


def test_each_character_pulls_at_a_spike_once_a_turn():
    game = spiked_garry()
    game.do("garry", "pull-spike", [6])
    assert "pull-spike" not in game.deeds("garry")
    assert "pull-spike" in game.deeds("nauls")


@either_way
def test_a_spike_left_for_a_round_knocks_a_man_out_and_he_wakes_as_a_monster(claimed):
    game = spiked_garry(claimed)
    game.next_matrix("chest-maw")
    game.pass_turns(2)
    game.end_turn([2])
    assert game.conditions("garry") == {"out", "mutating"}
    assert "pull-spike" not in game.deeds("childs")
    game.pass_turns(5)
    assert forms(game) == {}
    game.end_turn()
    assert (forms(game), game.conditions("garry")) == ({"garry": "chest-maw"}, {"exposed"})


# When a monster acts.


def test_an_unclaimed_monster_acts_once_a_round_as_the_turn_that_exposed_it_ends():
    game = camp()
    game.end_turn()
    game.expose("norris", "chest-maw")
    for _round in range(2):
        assert game.on_turn == "Bob"
        rampage(game)
        game.pass_turns(2)
    assert sum("stirs" in line for line in game.lines()) == 2


def test_a_claimed_monster_waits_for_its_claimers_turn_and_obeys_nobody_else():
    game = camp()
    game.end_turn()
    game.expose("norris", "chest-maw", claimed_by="Ann")
    game.pass_turns(2)
    game.end_turn([1])
    assert game.asked("Ann") == "rampage"
    assert not {"rampage", "monster"} & {*game.keys(), *game.keys("Bob")}


def test_a_missing_monster_does_nothing_until_normal_routine_brings_it_back():
    game = loose("puddle")
    game.end_turn([1])
    game.table("puddle", [1], fate="ducts")
    game.pass_turns(5)
    game.melt("routine")
    game.table("next")
    game.end_turn([1])
    assert game.asked() == "monster"


def test_a_monster_drops_its_gear_and_sheds_its_ropes():
    game = camp()
    game.arm("norris", "axe")
    game.arm("childs", "rope")
    game.do("childs", "tie", victims=["norris"])
    game.expose("norris", "chest-maw")
    assert [each.gear for each in game.public.lying] == ["axe"]
    rampage(game, "garry", dice=[6, 1])
    assert game.conditions("garry") == {"dead"}


# Running out of matrices.

SUSPECTS = ("bennings", "blair", "clark", "fuchs", "nauls", "norris", "palmer", "windows")


def after_exposing(count):
    game = Outpost(Ann=SUSPECTS, things=["Ann"])
    for who, form in zip(SUSPECTS[:count], LARGE, strict=False):
        game.expose(who, form)
    give_test(game, "windows")
    game.table("verdict")
    return game


def test_a_claimer_takes_the_last_matrix_without_a_choice():
    game = after_exposing(6)
    game.everyone("claim", yes=["Ann"])
    assert (forms(game)["windows"], game.asked()) == ("chest-maw", "fear")


@pytest.mark.parametrize("claimers", [[], ["Ann"]])
def test_an_eighth_monster_copies_one_of_the_seven(claimers):
    game = after_exposing(7)
    game.everyone("claim", yes=claimers)
    assert forms(game)["windows"] in LARGE
    assert game.asked() == "fear"


def test_a_sleeper_is_not_ranked_among_the_men_who_can_move():
    game = Outpost(things=["Ann"], Ann=["norris"])
    game.expose("norris", "chest-maw")
    game.afflict("bennings", "asleep")
    game.end_turn([1])
    order = game.options("monster", "targets")
    assert order.index("windows") < order.index("bennings")


def test_a_sleeper_does_not_swing_an_axe_in_his_own_defence():
    game = Outpost(things=["Ann"], Ann=["norris"])
    game.arm("garry", "axe")
    game.expose("norris", "chest-maw")
    game.afflict("garry", "asleep")
    game.end_turn([1])
    game.table("monster", [1, 3], targets=["garry"])
    assert game.conditions("garry") == {"dead"}


def test_a_monsters_killing_blow_exposes_a_hidden_monster():
    game = Outpost(things=["Ann"], fixes=True, Ann=["norris", "palmer"])
    game.expose("norris", "chest-maw")
    game.end_turn([1])
    game.table("monster", [6, 1], targets=["palmer"])
    assert game.conditions("palmer") == {"exposed"}
