"""The cold, the Boiler, the Door, the Bonfire and Lockdown, and who may meet whom."""

import pytest

from companion.engine.refusal import Refusal
from companion.games.who_goes_there.data import CHARACTERS
from companion.games.who_goes_there.tracker.abilities import ABILITIES
from tests.games.who_goes_there.camp import TABLET, Camp
from tests.games.who_goes_there.tracked_camp import TrackedCamp

BREAK_THE_DOOR = ("door-1", "door-2", "door-3")
BUILD_THE_BONFIRE = tuple(f"bonfire-{cards}" for cards in range(1, 6))


def test_the_tracker_is_off_unless_the_table_asks_for_it():
    camp = Camp()
    assert camp.view.elements is None
    assert not {"row-0", "camp", "limits"} & {*camp.keys("Garry"), *camp.keys(TABLET)}


def test_a_phone_has_its_own_row_and_the_tablet_has_them_all():
    camp = TrackedCamp()
    rows = {who: [k for k in camp.keys(who) if k.startswith("row")] for who in ("Kinner", TABLET)}
    assert rows == {"Kinner": ["row-2"], TABLET: ["row-0", "row-1", "row-2", "row-3"]}


def test_the_guide_has_every_character():
    assert ABILITIES.keys() == CHARACTERS.keys()


def test_whoever_starts_outside_suffers_the_first_drop():
    camp = TrackedCamp(set_up=False)
    camp.tap(TABLET, "leader", outside=["McReady"])
    assert camp.each("stamina") == [3, 2, 3, 3]


@pytest.mark.parametrize(
    ("rounds", "number", "left"),
    [("15", 3, 4), ("15", 6, 3), ("15", 11, 2), ("18", 7, 3), ("18", 13, 2)],
)
def test_a_drop_takes_the_phases_number_from_those_outside(rounds, number, left):
    camp = TrackedCamp(rounds=rounds).given("Garry", outside=True, stamina=5)
    camp.state.public.round = number - 1
    foretold = camp.standing("Garry").cold_ahead, camp.standing("Kinner").cold_ahead
    assert camp.next_round().each("stamina") == [left, 3, 3, 3]
    assert foretold == (5 - left, 0)


def test_food_gives_its_stamina_before_the_drop():
    camp = TrackedCamp().given("Garry", outside=True, stamina=0).to_round(4)
    camp.tap(TABLET, "food", hungry=["Copper"])
    camp.tap("Copper", "take-card")
    assert (camp.each("stamina"), camp.wounds("Garry")) == ([0, 4, 4, 3], {})


def test_the_drop_foretold_in_a_sleep_round_is_that_rounds_own():
    camp = TrackedCamp().marks("Garry", "outside").to_round(5)
    assert camp.standing("Garry").cold_ahead == 1
    camp.tap(TABLET, "sleep", excused=list(camp.names))
    assert (camp.row("Garry").stamina, camp.standing("Garry").cold_ahead) == (2, 2)


def test_the_helicopter_round_has_no_drop():
    camp = TrackedCamp().given("Garry", outside=True)
    camp.state.public.round = 15
    assert camp.standing("Garry").cold_ahead == 0
    assert camp.to_helicopter().row("Garry").stamina == 3


def test_correcting_the_round_neither_repeats_a_drop_nor_loses_one():
    camp = TrackedCamp().marks("Garry", "outside").next_round()
    camp.tap(TABLET, "fix", round=3)
    assert camp.row("Garry").stamina == 1
    camp.next_round().tap(TABLET, "fix", round=3)
    assert camp.row("Garry").stamina == 1


def test_stamina_stops_at_five_until_cardio_adds_a_sixth():
    camp = TrackedCamp().marks("Garry", "stamina-4", "stamina-5")
    with pytest.raises(Refusal):
        camp.marks("Garry", "stamina-6")
    assert camp.marks("Garry", "cardio").row("Garry").stamina == 6
    assert camp.marks("Garry", "no-cardio").row("Garry").stamina == 5


def test_the_boiler_strikes_those_inside_at_its_third_strike_and_not_at_a_fourth():
    camp = TrackedCamp().marks("McReady", "outside").given("Kinner", strikes=2)
    assert camp.camp_gets("boiler-1", "boiler-2").each("strikes") == [0, 0, 2, 0]
    assert camp.camp_gets("boiler-3").each("strikes") == [1, 0, 3, 1]
    assert camp.each("unconscious") == [False, False, True, False]
    assert camp.camp_gets("boiler-4", "boiler-3").each("strikes") == [1, 0, 3, 1]


def test_one_undo_takes_back_an_explosion_and_all_that_it_did():
    camp = TrackedCamp().given("Kinner", strikes=2).camp_gets("boiler-1", "boiler-2")
    before = camp.view
    camp.camp_gets("boiler-3").tap(TABLET, "undo")
    assert camp.view == before


def test_two_people_marking_the_same_strike_count_it_once():
    camp = TrackedCamp().camp_gets("door-1")
    with pytest.raises(Refusal):
        camp.tap("Garry", "camp", change="door-1")
    assert camp.tracker.door == 1


def test_the_third_door_strike_deals_a_card_to_everyone_inside_and_a_fourth_deals_none():
    camp = TrackedCamp().marks("McReady", "outside").camp_gets(*BREAK_THE_DOOR)
    assert camp.waiting() == ["Garry", "Kinner", "Copper"]
    for name in camp.waiting():
        camp.tap(name, "take-card")
    assert camp.cards() == {"Garry": 1, "McReady": 0, "Kinner": 1, "Copper": 1}
    assert camp.camp_gets("door-4").waiting() == []


def test_a_broken_door_can_be_undone_only_until_its_cards_are_dealt():
    camp = TrackedCamp().camp_gets(*BREAK_THE_DOOR)
    camp.tap(TABLET, "undo")
    assert (camp.tracker.door, camp.waiting(), camp.view.cards_left) == (2, [], 12)
    for name in camp.camp_gets("door-3").waiting():
        assert "undo" in camp.keys(TABLET)
        camp.tap(name, "take-card")
    assert "undo" not in camp.keys(TABLET)


def test_when_the_door_breaks_on_the_last_card_the_rest_take_strikes():
    camp = TrackedCamp().marks("McReady", "outside")
    camp.state.public.cards_left = 1
    camp.camp_gets(*BREAK_THE_DOOR).tap("Garry", "take-card")
    assert camp.each("strikes") == [0, 0, 1, 1]


def test_the_cold_comes_inside_until_the_door_is_repaired():
    camp = TrackedCamp()
    camp.tracker.door = 3
    assert camp.next_round().each("stamina") == [2, 2, 2, 2]
    assert camp.camp_gets("door-2").next_round().each("stamina") == [2, 2, 2, 2]


def test_the_bonfire_needs_five_cards_and_warms_only_those_inside():
    camp = TrackedCamp().given("Garry", frostbite=2).given("Kinner", stamina=4)
    camp.given("McReady", outside=True, frostbite=1).camp_gets(*BUILD_THE_BONFIRE[:4])
    with pytest.raises(Refusal):
        camp.camp_gets("light")
    camp.camp_gets("bonfire-5", "light")
    assert (camp.each("stamina"), camp.each("frostbite")) == ([5, 3, 5, 5], [1, 1, 0, 0])
    assert camp.tracker.bonfire == 0


def test_the_bonfire_wakes_nobody():
    camp = TrackedCamp().knock_out("Garry").marks("Garry", "frostbite-1")
    camp.camp_gets(*BUILD_THE_BONFIRE, "light")
    assert (camp.wounds("Garry"), camp.row("Garry").unconscious) == ({"strikes": 2}, True)


def test_a_lockdown_asks_for_a_key_and_ends_with_its_round():
    camp = TrackedCamp().camp_gets("lockdown").marks("Garry", "outside")
    assert camp.lines()[-1] == "Garry goes outside, with a key."
    assert camp.next_round().marks("Garry", "inside").lines()[-1] == "Garry goes inside."


def test_only_the_conscious_in_one_location_may_bunk():
    camp = TrackedCamp("Garry", "McReady", "Kinner", "Copper", "Blair").knock_out("Blair")
    camp.marks("Garry", "outside").marks("Copper", "outside").to_round(5)
    bunks = camp.question(TABLET, "sleep").prompt.fields[0]
    pairs = [camp.spelled(each.label) for each in bunks.options]
    assert pairs == ["Garry and Copper", "McReady and Kinner"]
    camp.tap(TABLET, "sleep", bunks=[("Garry", "Copper"), ("McReady", "Kinner")])
    assert camp.waiting() == ["Blair"]


def test_an_infection_attack_reaches_the_location_unconscious_included_for_host_and_human_alike():
    camp = TrackedCamp().draws("Garry", "contaminated").marks("McReady", "outside")
    camp.knock_out("Kinner")
    assert camp.options("Garry", "attack") == ["Kinner", "Copper"]
    assert camp.options("Copper", "attack") == ["Garry", "Kinner"]
    assert "attack" not in camp.keys("Kinner")


def test_a_card_can_waive_the_limits_until_the_table_applies_them_again():
    camp = TrackedCamp().draws("Garry", "clean").marks("McReady", "outside")
    camp.tap(TABLET, "limits", limits="waive")
    assert camp.next_round().options("McReady", "trade-get") == ["Garry"]
    camp.tap(TABLET, "limits", limits="apply")
    assert "trade-get" not in camp.keys("McReady")
