"""Calling, joining, the diamonds, and striking back."""

import pytest

from companion.engine.log import Infected
from companion.engine.refusal import Refusal
from tests.games.card_game.circle import Circle


def test_the_infected_may_hiss_only_by_discarding_their_last_heart():
    game = Circle("2h joker 2c", "3h", "4h", "2s")
    game.refuses("Ann", "2c", "showdown")
    assert game.play("Ann", "2h", "showdown").revealed == ["Ann"]


def test_with_one_other_player_alive_a_hiss_wins_and_the_dead_share_their_sides_result():
    game = Circle("2s Ad", "2h", "3h", clubs={"Bob": "Kc"}, draws="2c 3c 4c")
    game.play("Ann", "Ad", "Bob").skip(2).play("Ann", "4c", "showdown")
    assert game.results == ["win", "loss", "loss"]


def test_if_nobody_plays_a_card_the_turn_goes_to_the_callers_left():
    game = Circle("2s 2c", "2h", "3h").showdown("Ann", "2c").answer("Ann", "strike")
    assert (game.asked, game.revealed, game.view.showdown) == (["Bob"], ["Ann"], False)


def test_diamonds_go_clockwise_lowest_first_and_none_is_wasted():
    game = Circle("2s 2c", "2h 9d 3d", "3h 4d", "3s", "4h")
    game.showdown("Ann", "2c", firing=["Cy", "Bob"])
    assert (game.dead, game.hand("Bob")) == (["Ann"], {"2h", "9d"})
    assert "4d" in game.hand("Cy")
    assert game.asked == ["Cy"], "Bob played the last card"


def test_one_player_may_burn_several_monsters_or_spare_one():
    def after(**fields):
        game = Circle("2s 2c", "3s", "2h 2d 3d", "3h").play("Ann", "2c", "showdown")
        game.everyone("reveal", "Bob").answer("Cy", "open-fire", answer="yes", **fields)
        return game.skip()

    assert after().results == ["loss", "loss", "win", "win"]
    assert (after(spare="Ann").dead, after(spare="Ann").asked) == (["Bob"], ["Ann"])


def test_a_survivor_kills_with_each_diamond_but_cannot_then_attack():
    game = Circle("2s 3s 2d 3d 2c", "2h 3h", "4h", "5h").showdown("Ann", "2c")
    game.answer("Ann", "strike", target="Bob", with_="diamond")
    with pytest.raises(Refusal):
        game.answer("Ann", "strike", target="Cy", with_="spade")
    game.answer("Ann", "strike", target="Cy", with_="diamond").answer("Ann", "strike")
    assert (game.dead, game.asked) == (["Bob", "Cy"], ["Dee"])


def test_no_victim_is_preselected_so_a_second_tap_on_burn_kills_nobody():
    game = Circle("2s 3s 2d 3d 2c", "2h 3h", "4h", "5h").showdown("Ann", "2c")
    for weapon in ("spade", "diamond"):
        with pytest.raises(Refusal):
            game.answer("Ann", "strike", with_=weapon)
    game.answer("Ann", "strike", target="Bob", with_="diamond")
    with pytest.raises(Refusal):
        game.answer("Ann", "strike", with_="diamond")
    assert game.dead == ["Bob"]


def test_burning_the_last_human_ends_the_game_at_once():
    game = Circle("2s 2d 2c", "2h", "3s").showdown("Ann", "2c")
    game.answer("Ann", "strike", target="Bob", with_="diamond")
    assert (game.results, game.asked) == (["win", "loss", "win"], [])


@pytest.mark.parametrize("weapon", ["spade", "diamond"])
def test_nobody_strikes_with_a_card_that_they_lack(weapon):
    game = Circle("joker 2c", "2h", "3h").showdown("Ann", "2c")
    with pytest.raises(Refusal):
        game.answer("Ann", "strike", target="Bob", with_=weapon)


def test_an_attacker_may_stop_early_and_must_once_the_spades_run_out():
    game = Circle("2s 2c", "2h", "3h").showdown("Ann", "2c").attack("Ann", "Bob", spades=1)
    with pytest.raises(Refusal):
        game.answer("Ann", "press-on", answer="yes")
    assert game.skip().hand("Bob") == {"2h"}


def test_a_successful_attack_is_recorded_as_an_infection():
    game = Circle("2s 3s 2c", "2h", "3h").showdown("Ann", "2c").attack("Ann", "Bob", spades=2)
    assert game.recorded(Infected) == [Infected(1, 0, "attack", 1)]


def test_a_revealed_monster_may_call_again_and_no_heart_cures_it():
    game = Circle("2s", "2h", "3h", draws="2c 3c 4c 4h").showdown("Ann", "2c").skip(3)
    assert game.nature("Ann") == "monster"
    assert game.play("Ann", "4h", "showdown").asked == ["Bob", "Cy"]


def test_between_showdowns_any_diamond_kills_a_revealed_monster_in_jeopardy():
    game = Circle("2s 3s", "2h 2d", "3h", draws="2c Ac 3c 4c 5c").showdown("Ann", "2c").skip()
    game.refuses("Bob", "2d", "Ann")
    game.play("Bob", "Ac", "Ann").skip().play("Bob", "2d", "Ann")
    assert game.results == ["loss", "win", "win"]
