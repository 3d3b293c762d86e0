"""The rulebook's own examples of cold, dice, trading and Frostbite, with the tracker on."""

from fractions import Fraction
from itertools import product

import pytest

from companion.engine.refusal import Refusal
from companion.games.who_goes_there.tracker.dice import ITEM_DICE, odds
from tests.games.who_goes_there.camp import MISS, SUCCESS, TABLET
from tests.games.who_goes_there.tracked_camp import TrackedCamp


@pytest.mark.parametrize("round_of_phase_2_or_3", [6, 11])
def test_the_last_stamina_is_lost_with_no_strike_and_the_strike_comes_at_the_next_drop(
    round_of_phase_2_or_3,
):
    camp = TrackedCamp().given("Garry", outside=True, stamina=1)
    camp.to_round(round_of_phase_2_or_3)
    assert (camp.row("Garry").stamina, camp.wounds("Garry")) == (0, {})
    camp.next_round()
    assert (camp.row("Garry").stamina, camp.wounds("Garry")) == (0, {"strikes": 1})


def test_two_red_and_one_blue_add_two_dice_to_an_attack_and_one_to_a_setback():
    pools = TrackedCamp().marks("Garry", "stamina-4").to_round(6).standing("Garry").pools
    attack, setback = pools[2].event, pools[1].event
    assert (attack.dice, attack.needed, attack.chance) == (4, 2, Fraction(11, 16))
    assert (setback.dice, setback.needed, setback.chance) == (3, 2, Fraction(1, 2))


def test_stamina_gives_no_natural_die_at_0_one_up_to_3_and_two_from_4():
    assert [odds(stamina, 0, 1).dice for stamina in range(7)] == [0, 1, 1, 1, 2, 2, 2]


@pytest.mark.parametrize("item_dice", range(4))
@pytest.mark.parametrize("needed", [1, 2, 3])
def test_a_chance_is_the_share_of_all_rolls_that_succeed(item_dice, needed):
    rolls = list(product([1, 1, 1, 0, 0, 0], repeat=2 + item_dice))
    good = sum(sum(roll) >= needed for roll in rolls)
    assert odds(4, item_dice, needed).chance == Fraction(good, len(rolls))


def test_a_percentage_is_rounded_but_never_up_to_a_certainty():
    assert [odds(4, 1, 3).percent, odds(4, ITEM_DICE[-1], 1).percent] == [13, 99]
    assert odds(0, 0, 1).percent == 0


def test_an_assault_shows_whom_each_number_of_strikes_would_knock_out():
    camp = TrackedCamp().marks("Kinner", "strikes-1", "frostbite-1").marks("McReady", "outside")
    garry = camp.standing("Garry")
    assert [each.percent for each in garry.pools[2].assault] == [88, 50, 13]
    knockouts = {strikes: camp.spelled(who) for strikes, who in garry.knockouts}
    assert knockouts == {1: "Kinner", 3: "Copper"}


def test_garry_can_trade_with_kinner_or_copper_but_not_with_mcready_who_is_elsewhere():
    camp = TrackedCamp().marks("McReady", "outside").draws("Garry", "clean")
    assert camp.spelled(camp.standing("Garry").trades_with) == "Kinner and Copper"
    assert camp.options("Garry", "trade-give") == ["Kinner", "Copper"]
    assert "trade-get" not in camp.keys("McReady")
    with pytest.raises(Refusal, match="not available"):
        camp.tap("Garry", "trade-give", partner="McReady")
    with pytest.raises(Refusal, match="different locations"):
        camp.tap(TABLET, "trade-give", player="Garry", partner="McReady")
    camp.tap("Garry", "trade-give", partner="Kinner")
    camp.tap("Garry", "clicker")
    camp.tap("Kinner", "dodge", dodge=2, chance=[MISS, SUCCESS])
    assert (camp.waiting(), "look" in camp.keys("Kinner")) == ([], False)


@pytest.mark.parametrize(("frostbite", "strikes"), [(0, 3), (1, 2), (2, 1)])
def test_each_frostbite_leaves_room_for_one_strike_fewer(frostbite, strikes):
    camp = TrackedCamp().given("Garry", frostbite=frostbite)
    for count in range(1, strikes + 1):
        assert not camp.row("Garry").unconscious
        camp.marks("Garry", f"strikes-{count}")
    assert camp.lines()[-1] == "Garry falls unconscious."


def test_a_boiler_repaired_only_once_explodes_again_at_its_next_strike():
    camp = TrackedCamp().camp_gets("boiler-1", "boiler-2", "boiler-3", "boiler-2", "boiler-3")
    assert camp.each("strikes") == [2, 2, 2, 2]
