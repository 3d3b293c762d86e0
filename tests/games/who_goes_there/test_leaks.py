"""One test for each way in which an app could give away what cardboard keeps."""

import msgspec
import pytest

from companion.engine import saves
from companion.engine.refusal import Refusal
from tests.games.who_goes_there.camp import FOUR, GAME, TABLET, Camp


def both_worlds():
    """Kinner holds two cards. In the first world he is human, and in the second the Host."""
    return [Camp().draws("Kinner", "clean", card) for card in ("clean", "contaminated")]


def same_for(viewers, first, second):
    return all(first.seen_by(who) == second.seen_by(who) for who in viewers)


def trade_with_kinner(camp, setting="infected"):
    camp.tap("Garry", "trade-get", partner="Kinner")
    camp.tap("Garry", "dodge", dodge="take")
    camp.tap("Kinner", "clicker", setting=setting)
    return camp


def test_a_human_passer_is_waited_for_like_an_infected_one():
    for camp in both_worlds():
        camp.to_round(5).tap(TABLET, "sleep", bunks=[FOUR[:2], FOUR[2:]])
        assert camp.waiting() == ["Kinner"]


def test_the_table_cannot_tell_which_of_two_players_is_still_deciding():
    first, second = Camp().draws("Kinner", "clean"), Camp().draws("Kinner", "clean")
    for camp in (first, second):
        camp.tap("Garry", "trade-get", partner="Kinner")
    first.tap("Garry", "dodge")
    second.tap("Kinner", "clicker")
    assert same_for([TABLET, "Copper"], first, second)


def test_everyone_has_the_same_two_buttons_and_a_humans_infected_sends_clean():
    human, host = both_worlds()
    for camp in (human, host):
        camp.tap("Kinner", "trade-give", partner="Garry")
    assert human.questions("Kinner") == host.questions("Kinner")
    assert human.question("Kinner", "clicker").prompt.fields[-1].secret
    human.tap("Garry", "dodge", dodge="take")
    human.tap("Kinner", "clicker", setting="infected")
    assert (human.look("Garry").setting, human.status("Garry")) == ("clean", "human")


def test_everyone_can_try_an_attack_and_only_the_hosts_leaves_a_trace():
    human, host = both_worlds()
    assert all("attack" in human.keys(name) for name in FOUR)
    assert human.question("Kinner", "attack") == host.question("Kinner", "attack")
    before = saves.dump(human.match)
    with pytest.raises(Refusal):
        human.tap("Kinner", "attack", targets=["Garry"])
    assert saves.dump(human.match) == before


def test_an_infected_leader_gets_the_same_reminder_and_may_leave_alone():
    human, infected = Camp(), Camp().infect("Garry")
    for camp in (human, infected):
        camp.to_helicopter().vote()
    assert human.question("Garry", "board") == infected.question("Garry", "board")
    assert "A human must be aboard" in human.question("Garry", "board").prompt.hint.message
    for camp in (human, infected):
        camp.tap("Garry", "board", passengers=[])
    assert same_for([TABLET, "Kinner"], human, infected)


def test_being_infected_brings_the_same_prompt_and_words_as_not():
    safe, caught = (trade_with_kinner(camp) for camp in both_worlds())

    def outside_the_secret(camp):
        return [msgspec.structs.replace(q.prompt, secret=None) for q in camp.questions("Garry")]

    assert outside_the_secret(safe) == outside_the_secret(caught)
    assert safe.lines("Garry") == caught.lines("Garry")


def test_a_passer_cannot_tell_that_the_viewer_was_already_infected():
    fresh, ally = both_worlds()[1], both_worlds()[1].infect("Garry")
    assert same_for(["Kinner"], trade_with_kinner(fresh), trade_with_kinner(ally))
    assert fresh.lines("Kinner")[-1] == "Round 1: your Clicker to Garry, seen."


def test_an_attacker_cannot_tell_which_target_is_the_new_host():
    camps = [both_worlds()[1].draws("Kinner", "clean") for _ in range(2)]
    for camp, first_card in zip(camps, (0, 1), strict=True):
        camp.tap("Kinner", "attack", targets=["Garry", "Copper"], chance=[first_card, 0, 0])
    assert [camp.status("Garry") for camp in camps] == ["host", "human"]
    assert same_for(["Kinner", "McReady", TABLET], *camps)


def test_a_host_test_does_not_say_which_draw_was_the_contaminated_card():
    early = Camp().draws("Kinner", "contaminated", "clean")
    late = Camp().draws("Kinner", "clean", "contaminated")
    for camp in (early, late):
        camp.tap("Garry", "test", partner="Kinner", test="host-partner")
        camp.tap("Garry", "take-test")
        camp.tap("Kinner", "take-test")
    assert same_for(["Garry"], early, late)


def test_the_table_sees_how_many_cards_each_holds_and_no_more():
    human, host = both_worlds()
    assert human.view == host.infect("Garry", "Copper").view
    assert (host.cards()["Kinner"], host.view.cards_left, host.view.tally) == (2, 10, None)


def test_play_goes_on_when_everyone_is_infected():
    clean, lost = Camp(), Camp().infect(*FOUR)
    for camp in (clean, lost):
        camp.to_helicopter().vote()
        camp.tap("Garry", "board")
    assert same_for([TABLET], clean, lost)


def test_a_death_shows_no_status_and_the_dead_learn_nothing():
    worlds = both_worlds()
    for camp in worlds:
        camp.tap(TABLET, "death", who="Kinner")
        camp.tap(TABLET, "death", who="Garry")
    assert same_for([TABLET, "Garry", "Copper"], *worlds)


def test_numbers_are_asked_only_after_the_reveal_and_alike_for_both_sides():
    camp = Camp().infect("Kinner").to_helicopter()
    camp.vote()
    camp.tap("Garry", "board", passengers=["Kinner"])
    assert "bonuses" not in camp.keys("Garry")
    camp.tap(TABLET, "reveal")
    camp.tap(TABLET, "after-reveal")
    assert camp.question("Garry", "bonuses").prompt == camp.question("Kinner", "bonuses").prompt


def test_a_clicker_stays_until_done_and_then_the_phone_cannot_prove_what_it_showed():
    clean, infected = (
        trade_with_kinner(both_worlds()[1].infect("Garry"), setting)
        for setting in ("clean", "infected")
    )
    infected.match = saves.load(GAME, saves.dump(infected.match))
    for camp, setting in ((clean, "clean"), (infected, "infected")):
        camp.tap(TABLET, "next-round")
        assert camp.look("Garry").setting == setting
    assert same_for(["Garry"], clean, infected)
    assert clean.lines("Garry") == ["Round 1: Clicker from Kinner, seen."]


def test_undo_never_deals_again_and_ends_when_a_secret_is_opened():
    camp = Camp()
    deck = list(camp.state.deck)
    camp.tap("Garry", "draw", cause="door")
    camp.tap("Garry", "undo")
    assert (camp.state.deck, camp.view.cards_left) == (deck, 12)
    camp.tap("Garry", "draw", cause="door")
    camp.tap("Garry", "take-card")
    assert "undo" not in camp.keys(TABLET)
    assert camp.look("Garry").card == deck[0]


def test_neither_a_clicker_nor_the_reveal_can_be_undone():
    for camp in both_worlds():
        assert "undo" not in trade_with_kinner(camp, "clean").keys(TABLET)
        camp.to_helicopter().vote()
        camp.tap("Garry", "board")
        camp.tap(TABLET, "reveal")
        assert camp.keys(TABLET) == ["after-reveal", "end"]


def test_a_mis_tap_deals_no_card_and_shows_no_test():
    camp = Camp()
    camp.tap(TABLET, "draw", who=["Garry"], cause="door")
    camp.tap("Garry", "decline-card")
    camp.tap("Garry", "test", partner="Kinner", test="blood")
    camp.tap("Garry", "take-test")
    assert "look" not in camp.keys("Garry")
    camp.tap("Kinner", "call-off")
    assert "look" not in camp.keys("Garry") + camp.keys("Kinner")
    assert (camp.cards()["Garry"], camp.view.cards_left) == (0, 12)


def test_an_infection_leaves_the_public_log_and_the_numbering_as_they_would_have_been():
    safe, caught = (trade_with_kinner(camp) for camp in both_worlds())
    assert "Garry was infected by Kinner." in caught.hidden_lines()
    assert same_for([TABLET, "Copper"], safe, caught)
    assert safe.match.position.opened == caught.match.position.opened
