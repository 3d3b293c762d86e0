"""Wrong taps on the tracker, and rounds begun at the wrong time."""

import pytest

from tests.games.who_goes_there.camp import FOUR, TABLET
from tests.games.who_goes_there.tracked_camp import TrackedCamp


def in_round_5():
    """Its Sleep is over, and its Temperature Drop."""
    camp = TrackedCamp().to_round(5)
    camp.tap(TABLET, "sleep", bunks=[FOUR[:2], FOUR[2:]])
    return camp


def fix(camp, number):
    camp.tap(TABLET, "fix", round=number)
    return camp


def owed(camp):
    return camp.question(TABLET, "end-turn").prompt.hint


@pytest.mark.parametrize(
    ("last_round", "mistake"),
    [
        (["strikes-1", "strikes-2"], ["frostbite-1", "frostbite-0"]),
        (["strikes-1", "critical-1"], ["frostbite-1", "frostbite-0"]),
        (["strikes-1", "strikes-2", "critical-1"], ["frostbite-1", "frostbite-0"]),
        (["strikes-1", "strikes-2", "critical-1"], ["critical-0", "critical-1"]),
        (["strikes-1", "strikes-2", "strikes-3"], ["strikes-2", "strikes-3"]),
        (["strikes-1", "strikes-2", "frostbite-1"], ["frostbite-0", "frostbite-1"]),
        (["critical-1"], ["critical-0", "critical-1"]),
        (["stamina-2", "stamina-1", "stamina-0", "cardio", "stamina-0"], ["no-cardio", "cardio"]),
        (["strikes-1", "strikes-2"], ["frostbite-1", "frostbite-2", "frostbite-1", "frostbite-0"]),
        (["critical-1", "frostbite-1", "frostbite-2"], ["frostbite-3", "alive"]),
    ],
    ids=" ".join,
)
def test_the_opposite_button_leaves_the_row_and_what_it_owes_as_before(last_round, mistake):
    camp = TrackedCamp().marks("Garry", *last_round).next_round()
    before = camp.view, owed(camp)
    camp.marks("Garry", *mistake)
    assert (camp.view, owed(camp)) == before


def test_a_wrong_frostbite_that_is_noticed_a_round_later_still_wakes_its_player():
    camp = TrackedCamp().marks("Garry", "strikes-1", "strikes-2", "frostbite-1").next_round()
    camp.marks("Garry", "frostbite-0")
    assert (camp.wounds("Garry"), camp.row("Garry").unconscious) == ({"strikes": 2}, False)


def test_a_wrong_missed_turn_that_is_noticed_later_gives_back_the_critical_strike():
    camp = TrackedCamp().marks("Garry", "strikes-1", "strikes-2", "critical-1")
    camp.next_round().end_turns().marks("Garry", "frostbite-0")
    assert camp.wounds("Garry") == {"strikes": 2, "critical": 1}


def test_a_round_begun_early_and_corrected_has_one_drop_and_resumes_at_its_last_turn():
    camp = in_round_5().given("Garry", outside=True, stamina=5).knock_out("Kinner")
    assert camp.next_round().row("Garry").stamina == 3
    assert fix(camp, 5).row("Garry").stamina == 5
    assert (camp.lines()[-1], camp.active) == ("Garry: Stamina from 3 to 5.", "Copper")
    assert camp.next_round().row("Garry").stamina == 3
    assert camp.wounds("Kinner") == {"strikes": 2, "frostbite": 1}


def test_lowering_the_round_takes_back_a_death_a_strike_and_the_end_of_a_lockdown():
    camp = in_round_5().camp_gets("lockdown").given("Kinner", outside=True, stamina=0, strikes=2)
    camp.given("Copper", strikes=1, frostbite=2, unconscious=True).end_turns(3)
    before = camp.view
    assert (camp.next_round().dead(), camp.wounds("Kinner")) == (["Copper"], {"strikes": 3})
    assert fix(camp, 5).view == before


def test_lowering_the_round_keeps_what_was_tapped_in_the_meantime():
    camp = in_round_5().given("Garry", outside=True, stamina=5)
    camp.given("Copper", outside=True, stamina=0, strikes=2).next_round()
    camp.marks("Garry", "stamina-2", "strikes-1", "inside").marks("Copper", "inside")
    garry = fix(camp, 5).row("Garry")
    assert (garry.stamina, garry.strikes, garry.outside) == (4, 1, False)
    assert (camp.wounds("Copper"), camp.row("Copper").unconscious) == ({"strikes": 2}, False)


def test_leaving_the_helicopter_round_takes_back_the_last_rounds_frostbite():
    camp = fix(TrackedCamp(), 15)
    camp.tap(TABLET, "sleep", excused=list(FOUR))
    camp.knock_out("Copper").next_round().vote()
    assert (fix(camp, 15).wounds("Copper"), camp.active) == ({"strikes": 3}, "Copper")


@pytest.mark.parametrize(("number", "stamina"), [(6, 3), (7, 1)])
def test_raising_the_round_brings_each_rounds_cold(number, stamina):
    camp = in_round_5().given("Garry", outside=True, stamina=5)
    assert fix(camp, number).row("Garry").stamina == stamina
    assert fix(camp, 5).row("Garry").stamina == 5


def test_raising_the_round_counts_the_missed_turns_but_leaves_a_death_to_the_table():
    camp = fix(in_round_5().knock_out("Garry"), 7)
    assert camp.wounds("Garry") == {"strikes": 2, "frostbite": 1}
    assert fix(camp, 11).dead() == []
    assert camp.end_turns().dead() == ["Garry"]


def test_a_food_round_begun_early_feeds_once():
    camp = TrackedCamp().to_round(4)
    camp.tap(TABLET, "food")
    assert fix(camp, 3).each("stamina") == [3, 3, 3, 3]
    camp.next_round().tap(TABLET, "food")
    assert camp.each("stamina") == [4, 4, 4, 4]


def test_a_food_round_that_has_dealt_a_card_stands_with_its_meal():
    camp = TrackedCamp().to_round(4)
    camp.tap(TABLET, "food", hungry=["Copper"])
    camp.tap("Copper", "take-card")
    fix(camp, 3).next_round()
    assert (camp.keys(TABLET)[0], camp.each("stamina")) == ("end-turn", [4, 4, 4, 3])


@pytest.mark.parametrize("answers", [["take-card"] * 3, ["decline-card"] * 4])
def test_a_wrong_door_can_be_undone_while_no_card_has_been_dealt(answers):
    camp = TrackedCamp().camp_gets("door-1", "door-2")
    before = camp.view
    for name, key in zip(camp.camp_gets("door-3").waiting(), answers, strict=False):
        camp.tap(name, key)
    camp.tap(TABLET, "undo")
    assert (camp.view, camp.waiting()) == (before, [])


@pytest.mark.parametrize("track", ["boiler", "door"])
def test_done_on_an_old_card_leaves_a_wrong_third_strike_to_be_undone(track):
    camp = TrackedCamp()
    camp.tap("Garry", "draw", cause="card")
    camp.tap("Garry", "take-card")
    before = camp.camp_gets(f"{track}-1", f"{track}-2").view
    camp.camp_gets(f"{track}-3").look("Garry")
    camp.tap(TABLET, "undo")
    assert camp.view == before


def test_when_the_door_breaks_on_the_last_card_and_the_first_declines_the_next_draws():
    camp = TrackedCamp()
    camp.state.public.cards_left = 1
    camp.camp_gets("door-1", "door-2", "door-3").tap("Garry", "decline-card")
    camp.tap("McReady", "take-card")
    assert (list(camp.cards().values()), camp.each("strikes")) == ([0, 1, 0, 0], [0, 0, 1, 1])
