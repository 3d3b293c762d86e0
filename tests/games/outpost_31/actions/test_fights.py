"""Brawls, guns, flame, dynamite and the bulldozer, against men and against hidden monsters."""

import pytest

from companion.engine.refusal import Refusal
from tests.games.outpost_31.outpost import Outpost

STRENGTHS = {
    **dict.fromkeys(("fuchs", "nauls", "windows"), 1),
    **dict.fromkeys(("bennings", "blair", "clark", "copper", "garry", "norris", "palmer"), 2),
    **dict.fromkeys(("childs", "macready", "dog-1"), 3),
}


def armed(fixes=False, **gear):
    """Bob is a Thing-Player, so his Norris is a hidden monster. Cy's Garry is a man."""
    game = Outpost(Bob=["norris"], Cy=["garry"], things=["Bob"], fixes=fixes)
    for who, items in gear.items():
        game.arm(who, *items.split())
    return game


def with_dynamite(**gear):
    game = armed(childs="dynamite", **gear)
    game.melt("sterilization")
    return game


def mad_palmer(claimed_by):
    game = armed(palmer="axe")
    game.melt("despair")
    game.table("despair", [5], who="palmer")
    game.everyone("claim", yes=claimed_by)
    return game


# Bare hands.


@pytest.mark.parametrize(("who", "strength"), STRENGTHS.items())
def test_each_side_adds_its_strength_to_a_die_and_a_tie_hurts_nobody(who, strength):
    game = Outpost()
    game.do("dog-7", "brawl", [2, 5 - strength], target=who)
    assert game.lines()[-2].count("5 against 5") == 1
    assert game.conditions(who) == game.conditions("dog-7") == set()


@pytest.mark.parametrize(
    ("dice", "attacker", "defender"),
    [([4, 3, 2], set(), {"out"}), ([3, 4, 2], {"out"}, set())],
)
def test_with_bare_hands_whoever_loses_is_knocked_out(dice, attacker, defender):
    game = armed()
    game.do("clark", "brawl", dice, target="garry")
    assert (game.conditions("clark"), game.conditions("garry")) == (attacker, defender)


def test_an_armed_man_may_use_his_fists_and_keep_his_weapon():
    game = armed(clark="axe")
    game.do("clark", "brawl", [4, 3, 1], target="garry", weapon="fists")
    assert (game.conditions("garry"), game.gear("clark")) == ({"out"}, ["axe"])


def test_only_a_knocked_out_man_can_be_killed_without_a_roll():
    game = armed()
    assert "finish" not in game.deeds("nauls")
    game.do("clark", "brawl", [4, 3, 1], target="garry")
    game.do("nauls", "finish", target="garry")
    assert game.conditions("garry") == {"dead"}


def test_a_character_attacks_once_a_turn_whatever_he_carries():
    game = armed(clark="rifle flamethrower")
    game.do("clark", "brawl", [3, 3], target="garry")
    assert not {"brawl", "shoot", "flame"} & set(game.deeds("clark"))
    assert "brawl" in game.deeds("garry")
    game.end_turn()
    assert {"brawl", "shoot", "flame"} <= set(game.deeds("clark"))


def test_the_missing_neither_attack_nor_are_attacked():
    game = armed()
    game.do("garry", "vanish")
    assert "brawl" not in game.deeds("garry")
    with pytest.raises(Refusal):
        game.do("clark", "brawl", target="garry")


# Weapons and bottles.


@pytest.mark.parametrize(("weapon", "bonus"), [("knife", 1), ("ice-pick", 1), ("axe", 2)])
@pytest.mark.parametrize(("margin", "fate"), [(1, {"dead"}), (0, set()), (-1, set())])
def test_a_weapon_adds_its_bonus_kills_on_a_win_and_risks_no_knockout(weapon, bonus, margin, fate):
    game = armed(clark=weapon)
    game.do("clark", "brawl", [2, 2 + bonus - margin], target="garry", weapon=weapon)
    assert (game.conditions("garry"), game.conditions("clark")) == (fate, set())
    assert game.asked() == "pass"


def test_a_weapon_is_no_defence_against_a_man():
    game = armed(clark="knife", garry="axe")
    game.do("clark", "brawl", [3, 3], target="garry")
    assert game.conditions("garry") == {"dead"}


@pytest.mark.parametrize("bottle", ["wine", "whiskey"])
def test_a_bottle_turns_a_loss_by_one_into_a_tie_and_is_spent(bottle):
    game = armed(clark="knife", garry=bottle)
    game.do("clark", "brawl", [3, 3], target="garry")
    assert ("dead" in game.conditions("garry"), game.gear("garry")) == (False, [])


@pytest.mark.parametrize(("dice", "fate"), [([3, 3], set()), ([5, 3, 1], {"out"})])
def test_a_bottle_that_would_change_nothing_stays_corked(dice, fate):
    game = armed(garry="wine")
    game.do("clark", "brawl", dice, target="garry")
    assert (game.conditions("garry"), game.gear("garry")) == (fate, ["wine"])


def test_a_bottle_adds_nothing_in_attack():
    game = armed(clark="whiskey")
    game.do("clark", "brawl", [3, 3], target="garry")
    assert (game.conditions("garry"), game.gear("clark")) == (set(), ["whiskey"])


def test_a_drink_helps_in_every_fight_for_a_round():
    game = armed(garry="wine")
    game.do("clark", "brawl", [4, 3], target="garry")
    game.pass_turns(3)
    game.do("clark", "brawl", [4, 3], target="garry")
    assert "out" not in game.conditions("garry")
    game.end_turn()
    game.do("clark", "brawl", [4, 3, 1], target="garry")
    assert game.conditions("garry") == {"out"}


# The return shot.


@pytest.mark.parametrize(
    ("gun", "die", "fate"),
    [
        ("rifle", 1, {"dead"}),
        ("shotgun", 1, {"dead"}),
        ("revolver", 1, set()),
        ("revolver", 2, {"dead"}),
    ],
)
def test_a_defender_who_beats_an_armed_attacker_may_shoot_him_point_blank(gun, die, fate):
    game = armed(clark="knife", garry=gun)
    game.do("clark", "brawl", [1, 6], target="garry")
    game.table("shoot-back", [die], weapon=gun)
    assert (game.conditions("clark"), game.gear("garry")) == (fate, [])


@pytest.mark.parametrize(("where", "fires"), [("indoors", 1), ("outdoors", 0)])
def test_the_return_shot_may_be_a_flamethrower(where, fires):
    game = armed(clark="knife", garry="flamethrower")
    game.do("clark", "brawl", [1, 6], target="garry")
    game.table("shoot-back", weapon="flamethrower", where=where)
    assert (game.conditions("clark"), game.public.fires) == ({"dead"}, fires)


def test_the_defender_may_hold_his_fire():
    game = armed(clark="knife", garry="rifle")
    game.do("clark", "brawl", [1, 6], target="garry")
    game.table("shoot-back", weapon="none")
    assert (game.conditions("clark"), game.gear("garry")) == (set(), ["rifle"])


@pytest.mark.parametrize(("weapon", "dice"), [("knife", [3, 4]), ("fists", [1, 6, 1])])
def test_neither_a_tie_nor_an_unarmed_attack_earns_a_return_shot(weapon, dice):
    game = armed(clark="knife", garry="rifle")
    game.do("clark", "brawl", dice, target="garry", weapon=weapon)
    assert game.asked() == "pass"


def test_a_tied_man_cannot_shoot_back():
    game = armed(clark="knife rope", garry="rifle")
    game.do("clark", "tie", victims=["garry"])
    game.do("clark", "brawl", [1, 6], target="garry")
    assert game.asked() == "pass"


# Guns.


@pytest.mark.parametrize("distance", range(6))
@pytest.mark.parametrize(("gun", "handicap"), [("rifle", 0), ("shotgun", 0), ("revolver", 1)])
def test_a_gun_kills_on_more_than_the_range_and_a_revolver_needs_one_more(gun, handicap, distance):
    def kills(die):
        game = armed(clark=gun)
        game.do("clark", "shoot", [die], target="garry", range=distance)
        return game.conditions("garry") == {"dead"}

    faces = range(1, 7)
    assert [die for die in faces if kills(die)] == list(faces[distance + handicap :])


@pytest.mark.parametrize(("where", "fires"), [("indoors", 1), ("outdoors", 0)])
def test_a_bullet_blows_up_a_flamethrower_and_everybody_in_its_area(where, fires):
    game = armed(clark="rifle", garry="flamethrower")
    game.do("clark", "shoot", [3], target="garry", range=2)
    game.table("explosion", victims=["nauls", "dog-1"], where=where)
    assert [game.conditions(who) for who in ("garry", "nauls", "dog-1")] == [{"dead"}] * 3
    assert (game.conditions("clark"), game.public.fires, game.public.lying) == (set(), fires, [])


def test_neither_a_miss_nor_a_knife_sets_off_a_flamethrower():
    game = armed(clark="rifle", childs="knife", garry="flamethrower")
    game.do("clark", "shoot", [2], target="garry", range=2)
    game.do("childs", "brawl", [6, 1], target="garry")
    assert (game.asked(), game.public.fires) == ("pass", 0)
    assert [each.gear for each in game.public.lying] == ["flamethrower"]


def test_a_return_shot_at_a_flamethrower_can_take_the_shooter_too():
    game = armed(clark="knife flamethrower", garry="rifle")
    game.do("clark", "brawl", [1, 6], target="garry")
    game.table("shoot-back", [1], weapon="rifle")
    game.table("explosion", victims=["garry"])
    assert game.conditions("clark") == game.conditions("garry") == {"dead"}


# Flame, dynamite and gasoline.


@pytest.mark.parametrize("areas", [0, 1, 2])
def test_a_flamethrower_kills_without_a_roll_and_lights_each_indoor_area_that_it_hits(areas):
    game = armed(childs="flamethrower")
    game.do("childs", "flame", victims=["garry", "dog-1"], areas=areas)
    assert game.conditions("garry") == game.conditions("dog-1") == {"dead"}
    assert game.public.fires == areas


@pytest.mark.parametrize(("where", "fires"), [("indoors", 1), ("outdoors", 0)])
def test_dynamite_kills_everybody_in_the_area_and_leaves_nothing(where, fires):
    game = with_dynamite(garry="keys")
    game.do("childs", "dynamite", victims=["garry", "macready"], where=where)
    assert game.conditions("garry") == game.conditions("macready") == {"dead"}
    assert (game.public.fires, game.public.lying, game.gear("childs")) == (fires, [], [])


def test_a_torched_room_burns_the_tied_but_not_those_who_can_walk_out():
    game = armed(childs="rope gasoline")
    game.do("childs", "tie", victims=["garry"])
    game.table("act", who="childs")
    game.table("deed", deed="torch")
    assert game.options("details", "victims") == ["garry"]
    game.table("details", victims=["garry"])
    assert (game.conditions("garry"), game.public.fires) == ({"dead"}, 1)


def test_a_spreading_fire_takes_only_the_helpless():
    game = armed(childs="rope gasoline")
    game.do("childs", "tie", victims=["garry"])
    assert "caught-in-fire" not in game.deeds("garry")
    game.do("childs", "torch")
    assert "caught-in-fire" not in game.deeds("nauls")
    game.do("garry", "caught-in-fire")
    assert game.conditions("garry") == {"dead"}


def test_a_body_is_burned_outdoors_once_and_starts_no_fire():
    game = armed(clark="rifle", childs="gasoline", nauls="gasoline")
    assert "burn-body" not in game.deeds("childs")
    game.do("clark", "shoot", [6], target="garry")
    game.do("childs", "burn-body", target="garry")
    assert (game.public.fires, game.gear("childs")) == (0, [])
    assert "burn-body" not in game.deeds("nauls")


# The bulldozer.


@pytest.mark.parametrize(
    ("where", "who", "die", "lives"),
    [
        ("indoors", "nauls", 1, True),
        ("indoors", "nauls", 2, False),
        ("indoors", "childs", 3, True),
        ("indoors", "childs", 4, False),
        ("outdoors", "nauls", 2, True),
        ("outdoors", "nauls", 3, False),
        ("outdoors", "garry", 4, True),
        ("outdoors", "garry", 5, False),
        ("outdoors", "childs", 6, True),
    ],
)
def test_the_bulldozer_spares_strength_or_less_and_outdoors_twice_that(where, who, die, lives):
    game = armed(clark="bulldozer")
    game.do("clark", "bulldoze", [die], **{where: [who]})
    assert game.conditions(who) == (set() if lives else {"dead"})


@pytest.mark.parametrize(("rooms", "damaged"), [(0, False), (1, True)])
def test_a_flattened_room_damages_the_camp_without_a_fire(rooms, damaged):
    game = armed(clark="bulldozer")
    game.do("clark", "bulldoze", rooms=rooms)
    assert (game.public.damaged, game.public.fires) == (damaged, 0)


@pytest.mark.parametrize(
    "fields",
    [
        {"indoors": ["nauls"], "outdoors": ["nauls"]},
        {"outdoors": [f"dog-{number}" for number in range(1, 8)]},
        {"rooms": 7},
    ],
)
def test_the_bulldozer_covers_six_areas_and_meets_each_victim_once(fields):
    with pytest.raises(Refusal):
        armed(clark="bulldozer").do("clark", "bulldoze", **fields)


# Hidden monsters.


@pytest.mark.parametrize(
    ("gear", "deed", "dice"), [("axe", "brawl", [6, 1]), ("rifle", "shoot", [6])]
)
def test_a_blow_or_a_bullet_that_would_kill_a_hidden_monster_exposes_it(gear, deed, dice):
    game = armed(fixes=True, clark=gear)
    game.do("clark", deed, dice, target="norris")
    game.everyone("claim")
    assert game.conditions("norris") == {"exposed"}
    assert list(game.public.monsters) == ["norris"]


@pytest.mark.parametrize(
    ("gear", "deed", "dice"), [("axe", "brawl", [6, 1]), ("rifle", "shoot", [6])]
)
def test_as_printed_a_blow_or_a_bullet_kills_a_hidden_monster_and_shows_nothing(gear, deed, dice):
    monster, man = Outpost(things=["Bob"], Bob=["norris"]), Outpost(things=["Bob"], Cy=["norris"])
    for game in (monster, man):
        game.arm("clark", gear)
        game.do("clark", deed, dice, target="norris")
    assert monster.conditions("norris") == {"dead"}
    assert (monster.lines(), monster.view) == (man.lines(), man.view)


@pytest.mark.parametrize(("fixes", "left"), [(True, ["bulldozer"]), (False, [])])
def test_the_bulldozer_outlasts_a_drive_only_with_the_fixes(fixes, left):
    game = armed(fixes=fixes, childs="bulldozer")
    game.do("childs", "bulldoze", rooms=1)
    assert game.gear("childs") == left


def test_a_lone_victim_is_not_preselected():
    game = armed()
    game.afflict("garry", "out")
    with pytest.raises(Refusal):
        game.do("clark", "finish")
    assert game.options("details", "target") == ["garry"]


def test_after_a_rolled_meltdown_the_app_says_that_the_move_is_over_and_asks_for_no_roll():
    game = armed()
    game.melt("underwear")
    game.table("act", who="clark")
    assert "meltdown has ended this turn’s move" in game.say(game.prompt("deed").hint)
    game.table("cancel")
    game.end_turn()
    game.to_the_move()
    game.table("act", who="clark")
    assert "takes a roll" in game.say(game.prompt("deed").hint)


def test_a_return_shot_exposes_a_hidden_monster_too():
    game = armed(fixes=True, norris="knife", garry="rifle")
    game.do("norris", "brawl", [1, 6], target="garry")
    game.table("shoot-back", [1], weapon="rifle")
    assert game.conditions("norris") == {"exposed"}


def test_a_hidden_monster_is_knocked_out_like_a_man_and_shows_only_when_he_is_finished_off():
    game = armed(fixes=True)
    game.do("clark", "brawl", [6, 1, 2], target="norris")
    assert game.conditions("norris") == {"out"}
    game.do("nauls", "finish", target="norris")
    assert game.conditions("norris") == {"exposed"}


def test_a_miss_shows_nothing():
    game = armed(clark="rifle")
    game.do("clark", "shoot", [1], target="norris", range=1)
    assert (game.conditions("norris"), game.asked()) == (set(), "pass")


def by_flame(game):
    game.do("childs", "flame", victims=["norris"])


def by_dynamite(game):
    game.do("childs", "dynamite", victims=["norris"])


def by_gasoline(game):
    game.do("childs", "tie", victims=["norris"])
    game.do("childs", "burn-body", target="norris")


def by_bulldozer(game):
    game.do("childs", "bulldoze", [6], outdoors=["norris"])


def by_his_own_flamethrower(game):
    game.do("childs", "give", item="flamethrower", to="norris")
    game.do("childs", "shoot", [6], target="norris", range=1)
    game.table("explosion")


@pytest.mark.parametrize(
    "kill", [by_flame, by_dynamite, by_gasoline, by_bulldozer, by_his_own_flamethrower]
)
def test_fire_blast_and_bulldozer_kill_a_hidden_monster_just_as_they_kill_a_man(kill):
    def death_of_norris(holder):
        game = Outpost(things=["Bob"], **{holder: ["norris"]})
        game.arm("childs", "flamethrower", "dynamite", "gasoline", "rope", "bulldozer", "rifle")
        game.melt("sterilization")
        kill(game)
        assert game.conditions("norris") == {"dead"}
        return game.lines(), game.view, game.deeds("copper")

    assert death_of_norris("Bob") == death_of_norris("Cy")


# Madmen.


def test_a_claimed_madman_fights_only_on_his_claimers_turn():
    game = mad_palmer(claimed_by=["Bob"])
    assert "brawl" not in game.deeds("palmer")
    game.end_turn()
    game.do("palmer", "brawl", [3, 3], target="garry")
    assert game.conditions("garry") == {"dead"}
    game.end_turn()
    assert "brawl" not in game.deeds("palmer")


def test_a_claimed_madman_is_good_for_nothing_but_fighting():
    game = mad_palmer(claimed_by=["Bob"])
    game.end_turn()
    assert not {"chop", "wreck-with-axe", "escape-by-tractor"} & set(game.deeds("palmer"))


def test_a_madman_whom_only_a_human_asks_for_fights_for_nobody():
    game = mad_palmer(claimed_by=["Cy"])
    game.table("flee", blocked=["palmer"])
    for _turn in range(3):
        assert "brawl" not in game.deeds("palmer")
        game.end_turn()


def test_a_claimed_madman_is_still_a_man_and_dies_of_a_bullet():
    game = mad_palmer(claimed_by=["Bob"])
    game.arm("clark", "rifle")
    game.do("clark", "shoot", [6], target="palmer")
    assert game.conditions("palmer") == {"dead"}


def test_an_attack_is_part_of_a_move_so_it_needs_a_roll_and_comes_before_the_meltdown():
    def can_brawl():
        game.table("act", who="childs")
        offered = game.options("deed", "deed")
        game.table("cancel")
        return "brawl" in offered

    game = Outpost()
    game.play_unseen(*["gasoline"] * 5)
    game.tap("Ann", "card", slot=1, to="discard")
    assert not can_brawl()
    game.table("roll", [1])
    assert can_brawl()
    for key in ("meltdown", "reveal", "equipment"):
        game.table(key)
    assert not can_brawl()


def test_a_tied_man_who_wins_the_roll_does_not_knock_his_attacker_out():
    game = Outpost()
    game.afflict("garry", "tied")
    game.do("childs", "brawl", [1, 6], target="garry")
    assert game.conditions("childs") == set()
