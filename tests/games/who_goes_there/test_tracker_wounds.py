"""Strikes, Critical Strikes, unconsciousness, Frostbite and death."""

import pytest

from companion.engine.refusal import Refusal
from tests.games.who_goes_there.camp import TABLET
from tests.games.who_goes_there.tracked_camp import TrackedCamp


@pytest.mark.parametrize(("cards_left", "held"), [(12, 1), (0, 0)])
def test_a_thing_attack_is_one_strike_whether_or_not_a_card_is_left(cards_left, held):
    camp = TrackedCamp()
    camp.state.public.cards_left = cards_left
    camp.tap("Garry", "draw", cause="thing-attack")
    if cards_left:
        camp.tap("Garry", "take-card")
    assert (camp.wounds("Garry"), camp.cards()["Garry"]) == ({"strikes": 1}, held)


def test_a_thing_attack_entered_for_the_wrong_player_does_no_harm():
    camp = TrackedCamp()
    camp.tap(TABLET, "draw", who=["Garry"], cause="thing-attack")
    camp.tap("Garry", "decline-card")
    assert camp.wounds("Garry") == {}


def test_a_critical_strike_adds_a_strike_each_round_until_its_bearer_is_unconscious():
    camp = TrackedCamp().to_round(6).marks("Garry", "critical-1").next_round()
    assert camp.wounds("Garry") == {"critical": 1}
    assert camp.next_round().wounds("Garry") == {"critical": 1, "strikes": 1}
    assert camp.next_round().wounds("Garry") == {"critical": 1, "strikes": 2}
    assert camp.row("Garry").unconscious


def test_a_critical_strike_healed_in_time_adds_nothing_and_a_new_one_starts_afresh():
    camp = TrackedCamp().marks("Garry", "critical-1").next_round()
    camp.marks("Garry", "critical-0", "stamina-2", "critical-1").next_round()
    assert camp.wounds("Garry") == {"critical": 1}


def test_three_missed_turns_turn_three_strikes_to_frostbite_and_kill():
    camp = (
        TrackedCamp().to_round(6).knock_out("Garry").given("Garry", misses_turn=True).next_round()
    )
    assert camp.wounds("Garry") == {"strikes": 2, "frostbite": 1}
    assert camp.next_round().wounds("Garry") == {"strikes": 1, "frostbite": 2}
    assert camp.next_round().dead() == ["Garry"]
    assert "McReady" in camp.spelled(next(each.name for each in camp.view.crew if each.leads))


def test_somebody_knocked_out_in_their_own_turn_has_missed_none_yet():
    assert TrackedCamp().knock_out("Garry").next_round().wounds("Garry") == {"strikes": 3}


def test_a_missed_turn_marked_on_the_row_is_not_counted_again_at_the_turns_end():
    camp = TrackedCamp().knock_out("Garry").next_round().marks("Garry", "frostbite-1")
    assert camp.next_round().wounds("Garry") == {"strikes": 2, "frostbite": 1}


def test_somebody_knocked_out_by_the_cold_misses_that_rounds_turn():
    camp = TrackedCamp().given("Garry", outside=True, stamina=0, strikes=2).next_round()
    assert camp.row("Garry").unconscious
    assert camp.next_round().wounds("Garry") == {"strikes": 2, "frostbite": 1}


def test_the_unconscious_take_no_fourth_strike():
    camp = TrackedCamp().knock_out("Garry").camp_gets("boiler-1", "boiler-2", "boiler-3")
    assert camp.wounds("Garry") == {"strikes": 3}
    with pytest.raises(Refusal):
        camp.marks("Garry", "strikes-4")


def test_the_unconscious_cannot_eat_so_they_draw():
    camp = TrackedCamp().knock_out("Kinner").to_round(4)
    camp.tap(TABLET, "food")
    assert (camp.waiting(), camp.each("stamina")) == (["Kinner"], [4, 4, 3, 4])


def test_only_the_unconscious_are_revived_and_only_from_their_own_location():
    camp = TrackedCamp().marks("McReady", "outside")
    assert "revive" not in camp.keys("Garry")
    camp.knock_out("Kinner")
    assert camp.options("Garry", "revive") == ["Kinner"]
    assert "revive" not in camp.keys("McReady")
    with pytest.raises(Refusal, match="different locations"):
        camp.tap(TABLET, "revive", player="McReady", partner="Kinner")


def test_a_revive_heals_a_critical_strike_first_and_spares_the_frostbite():
    camp = TrackedCamp().end_turns(3).marks("Kinner", "strikes-1", "strikes-2", "critical-1")
    camp.next_round()
    camp.tap("Garry", "revive", partner="Kinner")
    assert not camp.row("Kinner").unconscious
    assert camp.next_round().wounds("Kinner") == {"strikes": 2}


@pytest.mark.parametrize(("answer", "strikes"), [("accept", 2), ("call-off", 3)])
def test_a_revive_with_a_clicker_heals_only_if_it_is_accepted(answer, strikes):
    camp = TrackedCamp().draws("Garry", "clean").knock_out("Kinner")
    camp.tap("Garry", "revive", partner="Kinner")
    camp.tap("Garry", "clicker")
    camp.tap("Kinner", answer)
    assert (camp.row("Kinner").strikes, camp.row("Kinner").unconscious) == (strikes, strikes == 3)


def test_the_opposite_button_takes_back_a_knockout_or_a_missed_turn():
    camp = TrackedCamp().knock_out("Garry").marks("Garry", "frostbite-1", "frostbite-0")
    assert (camp.wounds("Garry"), camp.row("Garry").unconscious) == ({"strikes": 3}, True)
    assert not camp.marks("Garry", "strikes-2").row("Garry").unconscious


def test_taking_back_a_death_restores_the_row_and_the_lead():
    camp = TrackedCamp().knock_out("Garry").marks("Garry", "frostbite-1", "frostbite-2")
    before = camp.view
    assert camp.marks("Garry", "frostbite-3").dead() == ["Garry"]
    assert camp.options("Garry", "row-0") == ["Not dead"]
    assert camp.marks("Garry", "alive").view == before


def test_nobody_freezes_to_death_halfway_through_a_draw():
    camp = TrackedCamp().given("Garry", strikes=1, frostbite=2, unconscious=True)
    camp.tap(TABLET, "draw", who=["Garry"], cause="card")
    with pytest.raises(Refusal):
        camp.tap(TABLET, "row-0", change="frostbite-3")


def test_the_last_death_is_confirmed_before_it_brings_on_the_reveal():
    camp = TrackedCamp()
    for name in camp.names:
        camp.given(name, strikes=1, frostbite=2, unconscious=True, misses_turn=True)
    camp.next_round()
    assert (camp.dead(), camp.view.stage) == (["Garry", "McReady", "Kinner"], "rounds")
    camp.tap(TABLET, "still-alive")
    assert camp.view.now.round == 2
    camp.next_round().tap(TABLET, "last-death")
    assert camp.view.stage == "reveal"
    assert "undo" not in camp.keys(TABLET)
