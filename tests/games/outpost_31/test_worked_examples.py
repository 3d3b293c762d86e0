"""Positions worked out from the rules. The counters stay on the real map."""

from collections import Counter

import pytest

from companion.engine.chance import Chance
from companion.games.outpost_31.turn.hands import deal
from tests.games.outpost_31.outpost import TABLET, Outpost
from tests.games.outpost_31.scenes import (
    TWELVE,
    bury,
    give_test,
    having,
    mark,
    melt_through,
    play_out,
    proves_a_monster,
)

THE_BOOKS_SEVEN = (
    *("humanity", "dynamite", "shape", "saucer"),
    *("contamination", "despair", "special-entrance"),
)


def test_the_books_meltdown_makes_death_and_cabin_fever_in_15_taps_and_two_prompts_a_phone():
    lucky, game = (Outpost(5, things=["Bob"], Bob=["blair"]) for _both in range(2))
    for each in (lucky, game):
        mark(each, "missing", "bennings", "clark")
        each.play_unseen(*THE_BOOKS_SEVEN)
        each.tap("Ann", "card", slot=1, to="discard")
    lucky.table("roll", [2])
    assert lucky.asked() == "pass"

    game.taps.clear()
    deck, isolated = len(game.state.deck), ["blair", "nauls"]
    game.table("roll", [1])
    game.table("meltdown")
    assert {game.say(each.name) for each in game.view.meltdown.combinations} == {
        "Death",
        "Cabin Fever",
    }
    game.table("reveal")
    game.table("equipment")
    game.table("next")
    game.table("isolated", isolated=isolated)
    game.table("nearest", nearest="copper")
    game.table("nearest", nearest="garry")
    game.everyone("turn", yes=["Bob"])
    game.table("next")
    game.table("next")
    game.table("despair", [3], who="fuchs")
    game.table("cabin-fever", [1] * 11)
    game.everyone("claim")
    game.table("flee")

    assert game.asked() == "pass"
    taps = Counter(who for who, _key in game.taps)
    assert taps.pop(TABLET) + len(isolated) <= 15
    assert taps == dict.fromkeys(game.names, 2)
    assert [(each.gear, each.place) for each in game.public.lying] == [("dynamite", "store-room")]
    assert game.public.saucer_parts == 1
    assert len(game.state.deck) == deck + 5
    assert set(game.state.deck[:5]) == set(THE_BOOKS_SEVEN) - {"dynamite", "saucer"}


def test_with_the_fixes_ten_cards_among_three_melt_unrolled_but_four_survive_any_roll():
    high, low = Outpost(fixes=True), Outpost(fixes=True)
    high.play_unseen(*["gasoline"] * 5, *["dynamite"] * 5)
    high.to_the_move()
    assert high.asked() == "meltdown"

    low.play_unseen(*["gasoline"] * 3)
    low.tap("Ann", "card", slot=1, to="middle")
    low.table("roll", [1])
    assert (low.view.middle, low.asked()) == (4, "pass")


def test_five_players_share_nine_men_and_the_thing_and_leave_75_cards_with_three_things():
    deals = [deal(5, Chance(seed)) for seed in range(40)]
    assert {(len(deck), deck.count("thing")) for _hands, deck in deals} == {(75, 3)}
    for hands, _deck in deals:
        # Any character among the five further cards is a card short of a full hand.
        firsts = [(e.things, len(e.characters) - (5 - len(e.cards))) for e in hands]
        assert sorted(firsts) == [(0, 2)] * 4 + [(1, 1)]


def test_a_draw_runs_past_a_thing_and_a_dog_and_quietly_taints_both_characters():
    game, plain = Outpost(Bob=["blair"]), Outpost(Bob=["blair"])
    for each in (game, plain):
        each.deal("Bob", "rifle", "tools", "axe")
    game.stack("thing", "dog-2", "knife", "rope", "keys")
    game.end_turn()
    plain.end_turn()

    assert game.hand("Bob").cards == ["rifle", "tools", "axe", "knife", "rope"]
    assert game.state.deck[-1] == "keys"
    assert game.lines() == plain.lines()
    assert proves_a_monster(game, "blair")
    assert proves_a_monster(game, "dog-2")
    assert not proves_a_monster(plain, "blair")


def test_another_thing_player_may_claim_the_monster_and_only_he_is_shown():
    game = Outpost(things=["Ann", "Bob"], Ann=["blair"], Bob=["nauls"])
    game.next_matrix("puddle", "peeler")
    give_test(game, "blair")
    before = len(game.lines())
    game.table("verdict")
    game.everyone("claim", yes=["Bob"])
    game.tap("Bob", "matrix", matrix=2)

    told = " ".join(game.lines()[before:])
    assert "Bob is a Thing-Player" in told
    assert "Ann" not in told
    assert (game.hand("Ann").characters, game.hand("Bob").characters) == ([], ["nauls", "blair"])
    assert (game.state.bodies["blair"].form, game.state.matrices[-1]) == ("peeler", "puddle")


@pytest.mark.parametrize(
    ("holding", "exposed", "line"),
    [
        ({"Ann": ["nauls", "clark"]}, set(), "Clark, Nauls: nothing shows."),
        ({"Ann": ["clark"]}, {"clark"}, "Clark is a monster, caught attacking Nauls!"),
        (
            {"Ann": ["clark"], "Bob": ["nauls"]},
            {"clark", "nauls"},
            "Clark, Nauls: both are monsters!",
        ),
    ],
)
def test_bestiality_shows_each_of_a_pair_whose_thing_player_does_not_hold_the_other(
    holding, exposed, line
):
    game = Outpost(things=["Ann", "Bob"], **holding)
    game.melt("bestiality")
    game.table("pairs", then="more", pair=["nauls", "clark"])
    game.table("pairs")
    assert having(game, "exposed") == exposed
    assert game.lines()[-1] == line


def test_cabin_fever_takes_whoever_rolls_over_twice_his_strength():
    game = Outpost()
    game.melt("humanity", "despair")
    game.table("next")
    game.table("despair", [1], who="blair")
    dice = {"fuchs": 3, "garry": 4, "norris": 5, "childs": 6}
    game.table("cabin-fever", [dice.get(who, 1) for who in TWELVE])
    assert having(game, "mad") == {"fuchs", "norris"}


@pytest.mark.parametrize(
    ("die", "things", "fate"),
    [(4, [], set()), (4, ["Bob"], set()), (3, [], {"dead"}), (3, ["Bob"], {"exposed"})],
)
def test_childs_with_the_axe_rolls_2_and_garry_with_whiskey_needs_a_4(die, things, fate):
    game = Outpost(things=things, fixes=True, Bob=["garry"])
    game.arm("childs", "axe")
    game.arm("garry", "whiskey")
    game.do("childs", "brawl", [2, die], target="garry", weapon="axe")
    assert game.conditions("garry") - {"tipsy"} == fate
    assert game.conditions("childs") == set()


@pytest.mark.parametrize(("gun", "dead"), [("rifle", {"nauls"}), ("revolver", set())])
def test_a_4_at_range_3_kills_with_a_rifle_and_misses_with_a_revolver(gun, dead):
    game = Outpost()
    game.arm("garry", gun)
    game.do("garry", "shoot", [4], target="nauls", range=3)
    assert having(game, "dead") == dead


@pytest.mark.parametrize("die", range(1, 7))
def test_the_peeler_always_frightens_nauls_and_frightens_macready_from_3_up(die):
    game = Outpost(things=["Ann"], Ann=["blair"])
    game.expose("blair", "peeler", witnesses=["macready", "nauls"], dice=[die, die])
    assert having(game, "afraid") == ({"nauls"} if die <= 2 else {"nauls", "macready"})


def test_sterilization_shape_and_despair_kill_and_wreck_but_the_keys_save_the_blood():
    game = Outpost()
    game.arm("garry", "keys")
    mark(game, "missing", "fuchs")
    melt_through(game, "sterilization", "shape", "despair")
    assert len(game.public.wrecked) == 1
    assert not game.public.blood_ruined
    game.table("find", counter=1)
    assert having(game, "dead") == {"fuchs"}


@pytest.mark.parametrize(
    ("survivors", "taped", "results"),
    [
        (5, False, {"Ann": "draw", "Bob": "draw", "Cy": "draw"}),
        (5, True, {"Ann": "loss", "Bob": "win", "Cy": "win"}),
        (4, False, {"Ann": "loss", "Bob": "win", "Cy": "draw"}),
    ],
)
def test_a_burned_camp_and_one_helicopter_save_four_men_but_not_five(survivors, taped, results):
    game = Outpost(things=["Ann"], Ann=["blair"], Bob=["macready"], Cy=["windows"])
    game.arm("macready", "flamethrower", "whiskey")
    if taped:
        game.melt("humanity", "solitude")
        game.table("tape", alone=["macready"])
        play_out(game)
    living = ["blair", *["macready", "childs", "nauls", "garry", "clark"][:survivors]]
    bury(game, "stray", *(who for who in TWELVE if who not in living))
    game.do("macready", "flame", victims=["blair"], areas=1)
    game.end_turn()
    game.table("aftermath", vehicles=["helicopter"], answer="no")
    assert game.results == results
