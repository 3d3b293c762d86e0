import pytest

from companion.engine.log import Infected
from companion.engine.refusal import Refusal
from companion.games.who_goes_there.data import ACTION_DIE
from tests.games.who_goes_there.camp import MISS, TABLET, Camp


def with_host():
    return Camp().draws("Kinner", "contaminated")


def infections(camp):
    return [each.entry for each in camp.log if isinstance(each.entry, Infected)]


def test_a_trade_needs_no_phone_when_no_giver_holds_a_card():
    assert not [key for key in Camp().keys("Garry") if key.startswith("trade")]
    assert "trade-give" not in with_host().keys("Garry")


def test_half_of_the_action_die_dodges():
    assert sum(ACTION_DIE) / len(ACTION_DIE) == 0.5


def test_missing_every_roll_means_taking_the_clicker():
    camp = with_host()
    camp.tap("Kinner", "trade-give", partner="Garry")
    camp.tap("Kinner", "clicker", setting="infected")
    camp.tap("Garry", "dodge", dodge=2, chance=[MISS, MISS])
    assert camp.lines()[-2] == "Garry fails to dodge, for 2 Actions."
    assert camp.look("Garry").setting == "infected"
    assert infections(camp) == [Infected(2, None, "vulnerable-card", 1), Infected(0, 2, "trade", 1)]


def test_a_success_on_the_real_die_dodges():
    camp = with_host()
    camp.tap("Garry", "trade-get", partner="Kinner")
    camp.tap("Garry", "dodge", dodge="success")
    camp.tap("Kinner", "clicker", setting="infected")
    assert camp.status("Garry") == "human"


def test_in_a_swap_only_a_holder_passes_and_only_the_other_may_dodge():
    camp = with_host()
    camp.tap("Garry", "trade-swap", partner="Kinner")
    assert camp.keys("Garry")[0] == "dodge"
    assert [field.name for field in camp.question("Kinner", "clicker").prompt.fields] == ["setting"]


def test_an_infected_player_may_show_clean():
    camp = with_host()
    camp.tap("Kinner", "pass-clicker", partner="Garry")
    camp.tap("Garry", "accept")
    camp.tap("Kinner", "clicker", setting="clean")
    assert (camp.look("Garry").setting, camp.status("Garry")) == ("clean", "human")


def test_infected_shown_to_the_infected_is_seen_and_changes_nothing():
    camp = with_host().infect("Garry")
    camp.tap("Kinner", "revive", partner="Garry")
    camp.tap("Garry", "accept")
    camp.tap("Kinner", "clicker", setting="infected")
    assert camp.look("Garry").setting == "infected"
    assert [each.who for each in infections(camp)] == [2]


def test_a_revive_cannot_be_dodged_but_can_be_refused():
    camp = with_host()
    camp.tap("Kinner", "revive", partner="Garry")
    camp.tap("Kinner", "clicker", setting="infected")
    assert camp.keys("Garry")[:2] == ["accept", "call-off"]
    camp.tap("Garry", "call-off")
    assert camp.status("Garry") == "human"
    assert camp.lines()[-1] == "Garry called this off: Kinner offers to Revive Garry."


def test_a_helper_with_no_card_revives_with_no_clicker():
    camp = Camp().infect("Kinner")
    camp.tap(TABLET, "revive", player="Kinner", partner="Garry")
    assert (camp.lines()[-1], camp.waiting()) == ("Kinner Revives Garry.", [])


def test_skipping_cannot_force_a_clicker_or_a_test_on_anyone():
    for start, consent in (("trade-give", "clicker"), ("revive", "clicker"), ("test", "take-test")):
        camp = with_host()
        camp.tap("Kinner", start, partner="Garry", test="blood")
        camp.tap("Kinner", consent, setting="infected")
        camp.tap("Kinner", "skip")
        assert camp.status("Garry") == "human"
        assert "look" not in camp.keys("Garry") + camp.keys("Kinner")
        assert camp.lines()[-1].startswith("Called off")


def test_skipping_cannot_make_a_giver_send_clean():
    camp = with_host()
    camp.tap("Garry", "trade-get", partner="Kinner")
    camp.tap("Garry", "dodge", dodge="take")
    camp.tap("Garry", "skip")
    assert camp.lines()[-1] == "Called off: Kinner trades with Garry."


def test_two_trades_can_be_open_at_once_but_not_for_one_player():
    camp = with_host().draws("Copper", "clean")
    camp.tap("Garry", "trade-get", partner="Kinner")
    assert camp.options("McReady", "trade-get") == ["Copper"]
    camp.tap("McReady", "trade-get", partner="Copper")
    assert sorted(camp.waiting()) == sorted(camp.names)
    assert "next-round" not in camp.keys(TABLET)


def test_a_blood_test_needs_no_card_and_never_infects():
    camp = Camp().infect("Kinner")
    camp.tap(TABLET, "test", player="Copper", partner="Kinner", test="blood")
    camp.tap("Kinner", "take-test")
    camp.tap("Copper", "take-test")
    assert (camp.look("Copper").status, camp.look("Kinner").status) == ("infected", "human")
    assert camp.status("Copper") == "human"


@pytest.mark.parametrize(
    ("test", "lookers"),
    [("host-both", ["Garry", "Kinner"]), ("host-one", ["Kinner"]), ("host-partner", ["Garry"])],
)
def test_a_host_test_is_shown_only_as_the_table_says(test, lookers):
    camp = with_host()
    camp.tap("Garry", "test", partner="Kinner", test=test)
    camp.tap("Kinner", "take-test")
    camp.tap("Garry", "take-test")
    assert [name for name in camp.names if "look" in camp.keys(name)] == lookers


def test_nobody_is_tested_with_themselves():
    with pytest.raises(Refusal, match="two different players"):
        Camp().tap(TABLET, "test", player="Copper", partner="Copper", test="blood")


def test_the_new_host_can_attack_and_the_old_one_cannot():
    camp = with_host().draws("Kinner", "clean", "clean").draws("Garry", "clean")
    camp.tap("Kinner", "attack", targets=["Garry"], chance=[0, 0])
    assert (camp.status("Garry"), camp.status("Kinner")) == ("host", "infected")
    with pytest.raises(Refusal):
        camp.tap("Kinner", "attack", targets=["Copper"])
    camp.tap("Garry", "attack", targets=["Copper"], chance=[1, 0])
    assert (camp.status("Garry"), camp.status("Copper")) == ("host", "human")


def test_an_attack_stays_on_show_until_the_round_ends():
    camp = with_host().draws("Kinner", "clean")
    camp.tap("Kinner", "attack", targets=["Garry"], chance=[0, 0])
    assert camp.view.attack.host.seats == (camp.seat("Kinner"),)
    camp.tap(TABLET, "next-round")
    assert camp.view.attack is None


def real_draw(camp, name, card):
    camp.tap(name, "draw", cause="door")
    camp.tap(name, "real-card", card=card)


def test_a_real_card_is_never_refused_for_what_somebody_else_holds():
    camp = Camp(cards="real")
    real_draw(camp, "Garry", "contaminated")
    real_draw(camp, "Kinner", "contaminated")
    assert (camp.status("Garry"), camp.status("Kinner")) == ("host", "host")
    assert camp.view.cards_left == 10


def test_one_player_declining_a_draw_leaves_the_others_cards_alone():
    camp = Camp(cards="real").to_round(4)
    camp.tap(TABLET, "food", hungry=["Garry", "Kinner"])
    camp.tap("Garry", "real-card", card="contaminated")
    camp.tap("Kinner", "decline-card")
    assert (camp.status("Garry"), camp.cards()["Kinner"], camp.view.cards_left) == ("host", 0, 11)


def test_with_real_cards_everyone_in_an_attack_enters_what_they_got():
    camp = Camp(cards="real")
    real_draw(camp, "Kinner", "clean")
    real_draw(camp, "Kinner", "contaminated")
    camp.tap("Kinner", "attack", targets=["Garry"])
    camp.tap("Garry", "real-card", card="contaminated")
    camp.tap("Kinner", "real-card", card="clean")
    assert (camp.status("Garry"), camp.status("Kinner")) == ("host", "infected")
    assert camp.cards() == {"Garry": 1, "McReady": 0, "Kinner": 1, "Copper": 0}


def test_a_wrong_tap_on_a_real_card_can_be_taken_back_but_an_infection_by_clicker_cannot():
    camp = Camp(cards="real").infect("Kinner")
    for name in ("Garry", "Kinner"):
        real_draw(camp, name, "contaminated")
        camp.tap(name, "reenter-cards", card="clean")
    assert (camp.status("Garry"), camp.status("Kinner")) == ("human", "infected")
    assert camp.lines()[-1] == "Kinner entered their Vulnerable cards again."
