"""With the tracker on, the app follows the turns."""

from companion.engine import bots
from companion.engine.chance import Chance
from tests.games.who_goes_there.camp import FOUR, GAME, TABLET, Camp
from tests.games.who_goes_there.tracked_camp import TrackedCamp


def test_turns_go_round_from_the_leader_and_the_round_follows_the_last():
    camp, seen = TrackedCamp(), []
    for _turn in range(5):
        seen.append((camp.view.now.round, camp.active))
        camp.tap(camp.active, "end-turn")
    assert seen == [*((1, name) for name in FOUR), (2, "Garry")]


def test_without_the_tracker_nobody_is_lit():
    camp = Camp()
    assert not any(member.active for member in camp.view.crew)
    assert camp.view.target is None


def test_nobody_has_the_turn_during_a_meal():
    camp = TrackedCamp().to_round(4)
    assert camp.active is None
    camp.tap(TABLET, "food")
    assert camp.active == "Garry"


def test_a_critical_strike_from_before_ones_turn_costs_a_strike_as_that_turn_ends():
    camp = TrackedCamp().marks("McReady", "critical-1").end_turns()
    assert camp.wounds("McReady") == {"critical": 1}
    assert camp.end_turns().wounds("McReady") == {"critical": 1, "strikes": 1}


def test_whoever_is_knocked_out_before_their_turn_misses_it():
    camp = TrackedCamp().knock_out("McReady").end_turns()
    assert "adds a Frostbite" in camp.spelled(camp.question(TABLET, "end-turn").prompt.hint)
    assert camp.end_turns().wounds("McReady") == {"strikes": 2, "frostbite": 1}


def test_a_revive_before_their_turn_spares_them():
    camp = TrackedCamp().knock_out("Kinner").end_turns()
    camp.tap("McReady", "revive", partner="Kinner")
    assert camp.next_round().wounds("Kinner") == {"strikes": 2}


def test_a_leader_who_dies_in_their_turn_costs_nobody_else_theirs():
    camp = TrackedCamp()
    camp.tap(TABLET, "death", who="Garry")
    assert [camp.active, camp.end_turns().active, camp.end_turns().active] == list(FOUR[1:])
    assert camp.view.now.round == 1


def test_if_the_last_player_dies_in_their_turn_the_table_begins_the_next_round():
    camp = TrackedCamp().end_turns(3)
    camp.tap(TABLET, "death", who="Copper")
    camp.tap(TABLET, "next-round")
    assert (camp.view.now.round, camp.active) == (2, "Garry")


def test_the_table_can_say_whose_turn_it_really_is():
    camp = TrackedCamp()
    camp.tap(TABLET, "correct-turn", who="Kinner")
    assert camp.active == "Kinner"


def test_action_cubes_come_back_each_round_and_xp_stays():
    camp = TrackedCamp().marks("Garry", "actions-4", "actions-3", "xp-1").marks("Kinner", "agility")
    assert camp.each("actions") == [3, 5, 6, 5]
    camp.marks("Kinner", "actions-5").next_round()
    assert (camp.each("actions"), camp.each("xp")) == ([5, 5, 6, 5], [1, 0, 0, 0])


def test_with_no_cubes_left_a_player_can_still_trade():
    camp = TrackedCamp().draws("McReady", "clean").given("Garry", actions=0)
    assert "McReady" in camp.options("Garry", "trade-get")


def test_the_escapes_target_is_six_for_each_human():
    assert TrackedCamp().view.target == TrackedCamp().to_helicopter().view.target == (6, 24)


def test_a_bot_ends_its_own_turn_and_nobody_elses():
    camp = TrackedCamp()
    assert bots.awaited(camp.match) == {0}
    camp.match = bots.move(GAME, camp.match, 0, Chance(0))[2].match
    assert camp.active == "McReady"
