"""Positions worked by hand from the rules. Cold and dice pools stay on the real boards."""

import itertools
from collections import Counter

import pytest

from companion.engine.refusal import Refusal
from tests.games.who_goes_there.camp import FOUR, MISS, SUCCESS, TABLET, Camp


def test_two_humans_aboard_one_left_and_one_dead_make_a_threshold_of_24():
    camp = Camp()
    camp.tap(TABLET, "death", who="Copper")
    camp.fly_with("McReady")
    assert camp.view.tally.threshold == 24


def test_missing_and_paying_to_roll_again_costs_two_actions_and_no_clicker():
    camp = Camp().draws("Kinner", "contaminated")
    camp.tap("Garry", "trade-get", partner="Kinner")
    camp.tap("Kinner", "clicker", setting="infected")
    camp.tap("Garry", "dodge", dodge=3, chance=[MISS, SUCCESS])
    assert camp.lines()[-1] == "Garry dodges the Clicker of Kinner, for 2 Actions."
    assert "look" not in camp.keys("Garry")
    assert camp.status("Garry") == "human"


def bunk_with_the_host(*coppers_cards):
    camp = Camp().draws("Kinner", "contaminated").draws("Copper", *coppers_cards).to_round(5)
    camp.tap(TABLET, "sleep", bunks=[("Kinner", "Copper"), ("Garry", "McReady")])
    camp.tap("Kinner", "clicker", setting="infected")
    return camp


def test_a_bunkmate_with_a_card_is_infected_is_not_the_host_and_can_spread_it():
    camp = bunk_with_the_host("clean")
    camp.tap("Copper", "clicker", setting="infected")
    assert (camp.look("Kinner").setting, camp.look("Copper").setting) == ("clean", "infected")
    assert (camp.status("Kinner"), camp.status("Copper")) == ("host", "infected")

    camp.tap("Garry", "trade-get", partner="Copper")
    camp.tap("Garry", "dodge", dodge="take")
    camp.tap("Copper", "clicker", setting="infected")
    assert camp.status("Garry") == "infected"


def test_a_bunkmate_with_no_card_passes_nothing_and_cannot_spread_it():
    camp = bunk_with_the_host()
    assert camp.status("Copper") == "infected"
    assert "look" not in camp.keys("Kinner")
    assert camp.options("Garry", "trade-get") == ["Kinner"]
    assert not {"trade-give", "pass-clicker"} & set(camp.keys("Copper"))


def test_the_last_card_goes_to_the_first_in_turn_order_and_the_rest_take_strikes():
    camp = Camp().draws("McReady", *["clean"] * 11)
    camp.tap(TABLET, "draw", who=["Copper", "Kinner", "Garry"], cause="door")
    camp.tap("Garry", "take-card")
    camp.tap("Copper", "draw", cause="thing-attack")
    assert camp.lines()[-4:] == [
        "Garry draws a Vulnerable card (Broken Door).",
        "Kinner takes one Strike, as the deck is empty (Broken Door).",
        "Copper takes one Strike, as the deck is empty (Broken Door).",
        "Copper takes one Strike, as the deck is empty (Thing Attack).",
    ]


def before_the_attack(*names):
    camp = Camp(*names).draws("Kinner", "clean", "contaminated", "clean", "clean")
    return camp.draws("Copper", "clean")


def test_an_attack_on_two_makes_each_of_the_three_the_host_one_time_in_three():
    hosts = Counter()
    for shuffle in itertools.product(range(3), range(2), range(1)):
        camp = before_the_attack()
        camp.tap("Kinner", "attack", targets=["Garry", "Copper"], chance=shuffle)
        hosts.update(name for name in FOUR if camp.status(name) == "host")
        assert camp.cards() == {"Garry": 1, "McReady": 0, "Kinner": 2, "Copper": 2}
        assert camp.status("Kinner") != "human"
    assert hosts == {"Garry": 2, "Kinner": 2, "Copper": 2}


def test_four_cards_are_too_few_for_four_targets():
    camp = before_the_attack(*FOUR, "Blair")
    with pytest.raises(Refusal, match="a clean one for each target"):
        camp.tap("Kinner", "attack", targets=["Garry", "McReady", "Copper", "Blair"])


def test_a_host_test_misses_the_former_host_and_a_blood_test_does_not():
    camp = before_the_attack()
    camp.tap("Kinner", "attack", targets=["Garry", "Copper"], chance=[0, 0, 0])
    assert camp.status("Garry") == "host"

    def examine(test):
        camp.tap("McReady", "test", partner="Kinner", test=test)
        camp.tap("McReady", "take-test")
        camp.tap("Kinner", "take-test")
        return camp.look("McReady")

    assert examine("host-partner").cards == ("clean", "clean")
    assert examine("blood").status == "infected"
    assert camp.status("McReady") == "human"


def test_a_leader_voted_down_gives_way_to_the_next_in_order():
    camp = Camp().to_helicopter()
    camp.vote(against=["Kinner", "Copper"])
    camp.vote(against=["Garry"])
    assert camp.lines()[-3:] == [
        "Vote on Garry. For: McReady. Against: Kinner and Copper.",
        "Vote on McReady. For: Kinner and Copper. Against: Garry.",
        "McReady leads the team.",
    ]
    assert "board" in camp.keys("McReady")


def test_a_tie_keeps_the_leader():
    camp = Camp(*FOUR, "Blair").to_helicopter()
    camp.vote(against=["Kinner", "Copper"])
    assert "board" in camp.keys("Garry")


@pytest.mark.parametrize(
    ("roll", "total", "winners"), [(1, 18, ["Garry", "McReady", "Kinner"]), (2, 17, ["Copper"])]
)
def test_an_infected_passenger_is_subtracted_from_the_humans_21(roll, total, winners):
    camp = Camp().infect("Copper").fly_with("McReady", "Kinner", "Copper")
    camp.tap("Garry", "bonuses", cards=4, roll=3, xp=14)
    camp.tap("McReady", "bonuses", cards=3, roll=4)
    camp.tap("Kinner", "bonuses", cards=2, roll=3)
    camp.tap("Copper", "bonuses", cards=2, roll=roll)
    tally = camp.view.tally
    assert (tally.human_score, tally.total, tally.threshold) == (21, total, 18)
    camp.tap(TABLET, "take-off")
    assert camp.winners() == winners


@pytest.mark.parametrize(("xp", "bonuses"), [(4, 0), (5, 1), (14, 2), (25, 5), (31, 5)])
def test_overstock_is_one_bonus_for_five_xp_and_at_most_five(xp, bonuses):
    camp = Camp().fly_with()
    camp.tap("Garry", "bonuses", xp=xp)
    assert camp.view.tally.total == bonuses


@pytest.mark.parametrize(("total", "winners"), [(18, ["McReady", "Kinner", "Copper"]), (17, [])])
def test_after_a_boarding_error_the_living_humans_fly_and_the_infected_cannot_win(total, winners):
    camp = Camp().infect("Garry")
    camp.tap(TABLET, "death", who="McReady")
    camp.fly_with()
    assert camp.waiting() == ["Kinner", "Copper"]
    assert camp.view.tally.threshold == 18
    camp.tap("Kinner", "bonuses", cards=9)
    camp.tap("Copper", "bonuses", cards=total - 9)
    camp.tap(TABLET, "take-off")
    assert camp.winners() == winners


def test_with_everyone_infected_all_lose_and_nobody_rolls():
    camp = Camp().infect(*FOUR).fly_with("McReady")
    assert camp.winners() == []
    assert camp.lines()[-1] == "Over-infection: not one human is left."


def test_with_the_only_human_dead_nobody_wins():
    camp = Camp().infect("Garry", "McReady", "Kinner")
    camp.tap(TABLET, "death", who="Copper")
    camp.fly_with("McReady")
    assert camp.winners() == []
    assert camp.lines()[-1] == "No human is alive to board the helicopter."
