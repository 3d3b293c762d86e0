"""Ideas, the radio and the tape."""

import pytest

from companion.games.outpost_31.components.terms import Machine, Milestone
from tests.games.outpost_31.outpost import Outpost
from tests.games.outpost_31.scenes import bury, mark, melt_through, play_out

IDEAS = ["fridge-test", "dog-test", "same-room-test"]


def ready_to_think(milestones=1):
    """Garry has seen a monster, and a monster has bred."""
    game = Outpost()
    game.public.characters["garry"].saw_monster = game.public.bred = True
    game.public.milestones = list(Milestone)[:milestones]
    return game


def think(game, *cards):
    """The table agrees to every idea that it is asked about."""
    game.melt(*cards)
    while game.asked() == "idea":
        game.table("idea", answer="yes")
    play_out(game)
    return game.public.tests


# Ideas.


@pytest.mark.parametrize("idea", IDEAS)
def test_an_idea_that_is_thought_up_stays_out_and_can_be_used(idea):
    game = ready_to_think()
    game.arm("copper", "keys")
    assert think(game, idea) == [idea]
    assert idea not in game.state.deck
    assert set(game.deeds("copper")) & set(IDEAS) == {idea}


@pytest.mark.parametrize(
    ("idea", "named"),
    [
        ("fridge-test", {"Blair", "Copper", "Fuchs", "Laboratory"}),
        ("dog-test", {"Blair", "Copper", "Fuchs", "MacReady"}),
        ("same-room-test", {"Blair", "Copper", "Fuchs", "MacReady"}),
    ],
)
def test_the_table_is_asked_who_is_in_place_and_a_no_puts_the_idea_under_the_deck(idea, named):
    game = ready_to_think()
    game.melt(idea)
    hint = game.say(game.prompt("idea").hint)
    assert {e for e in ("Blair", "Copper", "Fuchs", "MacReady", "Laboratory") if e in hint} == named
    game.table("idea", answer="no")
    assert (game.public.tests, game.state.deck[0]) == ([], idea)


@pytest.mark.parametrize(
    ("witnesses", "thought"), [(["garry"], True), (["dog-1"], False), ([], False)]
)
def test_an_idea_needs_a_man_who_saw_a_monster_appear(witnesses, thought):
    game = Outpost(things=["Ann"], Ann=["blair"])
    game.expose("blair", "chest-maw", witnesses=witnesses, dice=[1] * len(witnesses))
    game.arm("childs", "flamethrower")
    game.do("childs", "flame", victims=["blair"], areas=0)
    game.do("childs", "vanish")
    game.do("copper", "autopsy")
    game.public.tests.clear()
    game.end_turn()
    assert bool(think(game, "dog-test")) is thought


@pytest.mark.parametrize("fate", ["missing", "dead"])
def test_a_witness_who_is_missing_or_dead_does_not_count(fate):
    game = ready_to_think()
    mark(game, fate, "garry")
    assert think(game, "dog-test") == []


def test_a_witness_counts_if_he_goes_missing_only_in_this_meltdown():
    assert think(ready_to_think(), "dog-test", "wheres-garry") == ["dog-test"]


@pytest.mark.parametrize("milestones", [0, 1, 2, 3])
def test_each_idea_takes_a_milestone_of_its_own(milestones):
    assert len(think(ready_to_think(milestones), *IDEAS)) == milestones


def test_an_idea_that_fails_leaves_the_milestone_for_the_next():
    game = ready_to_think()
    game.melt("fridge-test", "dog-test")
    game.table("idea", answer="no")
    game.table("idea", answer="yes")
    assert game.public.tests == ["dog-test"]


def test_the_same_room_test_needs_a_monster_to_have_had_offspring():
    game = ready_to_think(3)
    game.public.bred = False
    assert think(game, *IDEAS) == ["fridge-test", "dog-test"]


def test_waste_of_time_sends_one_idea_and_no_more_under_the_deck():
    game = ready_to_think(3)
    [lost] = set(IDEAS) - set(think(game, *IDEAS, "waste-of-time"))
    assert set(game.state.deck[:2]) == {lost, "waste-of-time"}


# The radio.


def at_the_radio(who="windows", fixes=False):
    game = Outpost(fixes=fixes)
    game.arm(who, "radio")
    return game


@pytest.mark.parametrize(
    ("who", "die", "heard"),
    [("windows", 3, True), ("windows", 4, False), ("garry", 1, True), ("garry", 2, False)],
)
def test_with_humanity_windows_gets_through_on_3_or_less_and_others_on_1(who, die, heard):
    game = at_the_radio(who)
    game.melt("humanity")
    game.table("radio", [die], answer="yes")
    assert game.public.radioed is heard


@pytest.mark.parametrize(("fixes", "gear"), [(False, []), (True, ["radio"])])
def test_a_call_spends_the_radio_except_under_the_fixes(fixes, gear):
    game = at_the_radio(fixes=fixes)
    game.melt("humanity")
    game.table("radio", [6], answer="yes")
    assert game.gear("windows") == gear


def test_outside_the_radio_room_nobody_rolls_and_the_radio_is_kept():
    game = at_the_radio()
    game.melt("humanity")
    game.table("radio", answer="no")
    assert (game.public.radioed, game.gear("windows")) == (False, ["radio"])


def test_a_call_takes_both_humanity_and_a_claimed_radio():
    assert "radio" not in melt_through(at_the_radio(), "routine")
    assert "radio" not in melt_through(Outpost(), "humanity")


def test_a_radio_that_turns_up_in_the_same_meltdown_can_be_used():
    game = Outpost()
    game.melt("humanity", "radio")
    game.table("equipment", **{"taker-0": "windows"})
    assert game.asked() == "radio"


@pytest.mark.parametrize("condition", ["missing", "asleep", "tied", "drugged", "out", "mad"])
def test_an_operator_who_cannot_act_makes_no_call(condition):
    game = at_the_radio()
    mark(game, condition, "windows")
    assert "radio" not in melt_through(game, "humanity")


def test_the_radio_is_silent_when_wrecked_in_a_blizzard_and_under_waste_of_time():
    wrecked, stormy, wasted = (at_the_radio() for _each in range(3))
    wrecked.public.wrecked.append(Machine.RADIO)
    melt_through(stormy, "eternity")
    assert "radio" not in melt_through(wrecked, "humanity")
    assert "radio" not in melt_through(stormy, "humanity")
    assert "radio" not in melt_through(wasted, "humanity", "waste-of-time")


@pytest.mark.parametrize(("turns_later", "calls"), [(3, False), (4, True)])
def test_waste_of_time_silences_the_radio_for_one_round(turns_later, calls):
    game = at_the_radio()
    melt_through(game, "waste-of-time")
    game.pass_turns(turns_later)
    assert ("radio" in melt_through(game, "humanity")) is calls


# The tape.


@pytest.mark.parametrize("who", ["blair", "garry", "macready"])
@pytest.mark.parametrize(("gear", "taped"), [("wine", True), ("whiskey", True), ("keys", False)])
def test_blair_garry_or_macready_alone_records_the_tape_if_he_has_a_bottle(who, gear, taped):
    game = Outpost()
    game.arm(who, gear)
    game.melt("humanity", "solitude")
    game.table("tape", alone=[who])
    assert game.state.taped is taped


def test_nobody_else_can_record_and_another_mans_bottle_is_no_use():
    game = Outpost()
    game.arm("garry", "wine")
    bury(game, "macready")
    game.melt("humanity", "solitude")
    assert game.options("tape", "alone") == ["blair", "garry"]
    game.table("tape", alone=["blair"])
    assert not game.state.taped


def test_the_tape_is_recorded_before_solitude_takes_the_man_who_was_alone():
    game = Outpost()
    game.arm("garry", "wine")
    game.melt("humanity", "solitude")
    game.table("tape", alone=["garry"])
    game.table("solitude", isolated=["garry"])
    assert game.state.taped
    assert "missing" in game.conditions("garry")


def test_the_same_room_test_fails_for_want_of_offspring_and_says_so():
    game = ready_to_think()
    game.public.bred = False
    melt_through(game, "same-room-test")
    assert game.lines()[-1] == "No Same-Room Test: no monster has had offspring."
