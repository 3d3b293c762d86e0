import pytest

from companion.engine.refusal import Refusal
from companion.games.who_goes_there.data import CHARACTERS
from tests.games.who_goes_there.camp import FOUR, TABLET, Camp


def turn_order(camp):
    return list(camp.cards())


def test_everyone_starts_human_and_one_of_twelve_cards_is_contaminated():
    camp = Camp()
    assert {camp.status(name) for name in FOUR} == {"human"}
    assert sorted(camp.state.deck) == ["clean"] * 11 + ["contaminated"]


def test_a_character_that_is_taken_cannot_be_picked():
    camp = Camp(set_up=False)
    camp.tap(TABLET, "undo")
    assert len(CHARACTERS) == 12
    assert len(camp.options("Copper", "character")) == 9
    with pytest.raises(Refusal):
        camp.tap("Copper", "character", character="garry")


def test_the_best_rank_is_suggested_as_leader_and_goes_first():
    camp = Camp("Blair", "Kinner", "Norris", set_up=False)
    camp.tap(TABLET, "leader")
    assert turn_order(camp) == ["Kinner", "Norris", "Blair"]


def test_the_leader_may_hand_over_and_play_may_go_the_other_way():
    camp = Camp(set_up=False)
    camp.tap(TABLET, "leader", leader="Kinner", order="reversed")
    assert turn_order(camp) == ["Kinner", "McReady", "Garry", "Copper"]


def test_the_leader_may_choose_any_order_and_it_can_be_corrected():
    camp = Camp(set_up=False)
    camp.tap(TABLET, "leader", order="custom")
    camp.tap(TABLET, "next-in-order", who="Copper")
    camp.tap(TABLET, "next-in-order", who="McReady")
    assert (turn_order(camp), camp.view.now.round) == (["Garry", "Copper", "McReady", "Kinner"], 1)
    camp.tap(TABLET, "reorder")
    camp.tap(TABLET, "next-in-order", who="McReady")
    camp.tap(TABLET, "next-in-order", who="Kinner")
    assert (turn_order(camp), camp.view.now.round) == (list(FOUR), 1)


def test_one_host_test_is_removed_only_when_copper_and_blair_both_play():
    assert Camp("Garry", "Copper", "Blair").view.remove_host_test
    assert not Camp("Garry", "Copper", "Clark").view.remove_host_test


@pytest.mark.parametrize(
    ("rounds", "sleep_first", "food", "sleep"),
    [
        ("15", 0, [4, 9, 14], [5, 10, 15]),
        ("18", 0, [5, 11, 17], [6, 12, 18]),
        ("15", 1, [5, 10, 15], [4, 9, 14]),
    ],
)
def test_each_of_three_phases_ends_with_food_and_sleep(rounds, sleep_first, food, sleep):
    camp = Camp(set_up=False, rounds=rounds)
    camp.tap(TABLET, "leader", sleep_first=sleep_first)
    asked, phases = {"food": [], "sleep": []}, []
    while now := camp.view.now:
        phases.append(now.phase)
        if "food" in camp.keys(TABLET):
            asked["food"].append(now.round)
            camp.tap(TABLET, "food")
        if "sleep" in camp.keys(TABLET):
            asked["sleep"].append(now.round)
            camp.tap(TABLET, "sleep", bunks=[FOUR[:2], FOUR[2:]])
        camp.tap(TABLET, "next-round")
    assert asked == {"food": food, "sleep": sleep}
    assert phases == sorted([1, 2, 3] * (int(rounds) // 3))
    assert camp.lines()[-1] == "The Helicopter round begins."


def test_those_who_go_without_food_draw_in_turn_order():
    camp = Camp().to_round(4)
    camp.stack("clean", "contaminated")
    camp.tap(TABLET, "food", hungry=["Copper", "McReady"])
    camp.tap("Copper", "take-card")
    camp.tap("McReady", "take-card")
    assert (camp.look("McReady").card, camp.look("Copper").card) == ("clean", "contaminated")
    assert camp.status("Copper") == "host"


def test_the_odd_player_out_draws_unless_a_card_excuses_them():
    camp = Camp(*FOUR, "Blair").to_round(5)
    camp.tap(TABLET, "sleep", bunks=[("Garry", "Kinner")], excused=["Blair"])
    assert camp.waiting() == ["McReady", "Copper"]


def test_nobody_bunks_with_two_players():
    camp = Camp().to_round(5)
    with pytest.raises(Refusal, match="only one player"):
        camp.tap(TABLET, "sleep", bunks=[("Garry", "Kinner"), ("Garry", "Copper")])


def test_last_times_pairs_are_preselected_unless_one_of_them_has_died():
    camp = Camp().to_round(5)
    camp.tap(TABLET, "sleep", bunks=[FOUR[:2], FOUR[2:]])
    camp.tap(TABLET, "death", who="Copper")
    camp.to_round(10).tap(TABLET, "sleep")
    assert camp.lines()[-2:] == ["Garry bunks with McReady.", "Sleeping alone: Kinner."]


def test_draw_trade_revive_and_test_are_at_hand_all_round():
    camp = Camp().draws("Kinner", "clean")
    for number in (3, 9):
        camp.to_round(number)
        assert {"draw", "trade-get", "revive", "test"} <= set(camp.keys("Garry"))
        assert {"draw", "trade-give", "revive", "test"} <= set(camp.keys(TABLET))


def test_a_failed_thing_attack_is_a_card_and_a_strike():
    camp = Camp()
    camp.tap("Kinner", "draw", cause="thing-attack")
    camp.tap("Kinner", "take-card")
    assert camp.lines()[-1] == "Kinner draws a Vulnerable card and takes a Strike (Thing Attack)."


def test_two_draws_at_once_cannot_share_the_last_card():
    camp = Camp().draws("McReady", *["clean"] * 11)
    camp.tap("Garry", "draw", cause="hunger-pangs")
    camp.tap("Kinner", "draw", cause="hunger-pangs")
    assert camp.waiting() == ["Garry"]
    assert camp.lines()[-1].startswith("Kinner takes one Strike")


def test_a_declined_card_goes_to_the_next_who_would_have_taken_a_strike():
    camp = Camp().draws("Garry", *["clean"] * 10)
    camp.tap(TABLET, "draw", who=list(FOUR), cause="door")
    camp.tap("Garry", "decline-card")
    camp.tap("McReady", "take-card")
    camp.tap("Kinner", "take-card")
    assert camp.cards() == {"Garry": 10, "McReady": 1, "Kinner": 1, "Copper": 0}
    assert camp.lines()[-1].startswith("Copper takes one Strike")


def test_a_wrong_character_can_be_swapped_for_the_right_one():
    camp = Camp(set_up=False)
    camp.tap("Garry", "change-character", character="copper")
    camp.tap("Kinner", "change-character", character="blair")
    assert camp.state.public.characters == ["copper", "mcready", "blair", "garry"]


def test_swapping_food_and_sleep_in_mid_phase_loses_neither():
    camp = Camp().to_round(4)
    camp.tap(TABLET, "fix", sleep_first=1)
    camp.tap(TABLET, "sleep", bunks=[FOUR[:2], FOUR[2:]])
    camp.tap(TABLET, "next-round")
    assert (camp.view.now.round, camp.keys(TABLET)[0]) == (5, "food")


def test_correcting_the_round_asks_for_its_sleep_only_if_that_is_still_to_do():
    camp = Camp()
    camp.tap(TABLET, "fix", round=5)
    camp.tap(TABLET, "sleep", bunks=[FOUR[:2], FOUR[2:]])
    camp.tap(TABLET, "next-round")
    camp.tap(TABLET, "fix", round=5)
    assert camp.keys(TABLET)[0] == "next-round"


def test_a_helicopter_called_too_soon_can_be_sent_back_after_undo_has_closed():
    camp = Camp().to_helicopter()
    camp.vote()
    assert "undo" not in camp.keys(TABLET)
    camp.tap(TABLET, "fix", round=13)
    assert (camp.view.now.round, camp.keys("McReady")[0]) == (13, "next-round")


def test_when_the_leader_dies_the_next_in_order_leads_and_the_dead_lose_their_cards():
    camp = Camp().draws("Garry", "contaminated")
    camp.tap("Copper", "death", who="Garry")
    assert camp.lines()[-2:] == ["Garry has died.", "McReady leads the team."]
    assert (camp.cards()["Garry"], camp.view.cards_left) == (0, 11)
    assert not {"attack", "trade-give", "revive", "test"} & set(camp.keys("Garry"))
    assert "Garry" not in camp.options("Kinner", "attack")


def test_a_death_entered_by_mistake_can_be_corrected_later():
    camp = Camp().draws("Kinner", "contaminated")
    camp.tap(TABLET, "death", who="Kinner")
    camp.draws("Garry", "clean").tap(TABLET, "not-dead", who="Kinner")
    assert (camp.cards()["Kinner"], camp.status("Kinner")) == (1, "host")
