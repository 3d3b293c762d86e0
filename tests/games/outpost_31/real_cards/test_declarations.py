"""With real cards: reading a declaration back, and an escape that waits for one."""

import pytest

from companion.engine import moves
from companion.engine.chance import Chance
from tests.games.outpost_31.outpost import GAME
from tests.games.outpost_31.real_table import RealTable
from tests.games.outpost_31.scenes import bury

THINGS_WIN = {"Ann": "loss", "Bob": "win", "Cy": "loss"}


def read_back(game, name):
    said = game.prompt("confirm", name).secret
    return said.thing, said.characters and game.say(said.characters)


def with_bobs_ticks_lost():
    """Blair is the last monster."""
    game = RealTable()
    bury(game, "stray")
    game.table("check-end")
    game.tap("Ann", "declare", side="human", mine=["garry"])
    game.tap("Bob", "declare", side="thing", mine=[])
    game.tap("Cy", "declare", side="human", mine=["nauls"])
    return game


def test_each_player_reads_his_own_declaration_back_before_it_counts():
    game = with_bobs_ticks_lost()
    assert [read_back(game, name) for name in game.names] == [
        (False, "Garry"),
        (True, None),
        (False, "Nauls"),
    ]
    assert game.asked() is None
    assert not any(hand.characters for hand in game.state.hands)


def test_a_player_whose_ticks_were_lost_changes_them_and_the_others_keep_theirs():
    game = with_bobs_ticks_lost()
    game.everyone("confirm", yes=["Ann", "Cy"])
    game.tap("Ann", "declare", side="human")
    game.tap("Bob", "declare", side="thing", mine=["blair"])
    game.tap("Cy", "declare", side="human")
    game.everyone("confirm", yes=game.names)
    assert [hand.characters for hand in game.state.hands] == [["garry"], ["blair"], ["nauls"]]
    assert (game.results, game.asked()) == (None, "played")


def test_the_table_cannot_tell_who_wanted_to_change_his_declaration():
    ann, bob = with_bobs_ticks_lost(), with_bobs_ticks_lost()
    ann.everyone("confirm", yes=["Bob", "Cy"])
    bob.everyone("confirm", yes=["Ann", "Cy"])
    assert (ann.lines(), ann.view, ann.questions()) == (bob.lines(), bob.view, bob.questions())


def test_a_declaration_that_was_not_confirmed_does_not_count():
    game = with_bobs_ticks_lost()
    game.tap("Ann", "confirm", answer="yes")
    game.table("skip")
    assert [hand.characters for hand in game.state.hands] == [["garry"], [], []]
    assert game.say(game.prompt("score").title) == "A declaration is missing"


def garry_at_the_coast():
    game = RealTable()
    game.after_a_meltdown()
    game.arm("garry", "gasoline")
    game.do("garry", "escape-by-tractor")
    game.pass_turns(7)
    return game


@pytest.mark.parametrize("skipped", ["Ann", "Bob", "Cy"])
def test_playing_on_without_a_declaration_does_not_erase_an_escape(skipped):
    game = garry_at_the_coast()
    game.declare_without(skipped, Bob=["garry"])
    game.table("score", then="play-on")
    bury(game, "stray")
    game.declare(Bob=["garry"], Ann=["blair"])
    game.table("score")
    assert (game.view.epilogue.ending, game.results) == ("escape", THINGS_WIN)


def test_playing_on_against_every_declaration_does_not_erase_it_either():
    game = garry_at_the_coast()
    game.declare(Bob=["garry"])
    game.table("score", then="play-on")
    game.declare(Bob=["garry"])
    game.table("score")
    assert game.results == THINGS_WIN


def test_an_escape_that_is_still_in_doubt_is_asked_about_again_a_round_later():
    game = garry_at_the_coast()
    game.declare_without("Bob")
    game.table("score", then="play-on")
    game.pass_turns(2)
    assert game.asked() == "played"
    game.end_turn()
    assert game.asked("Bob") == "declare"


def test_a_monster_has_escaped_even_if_its_card_is_given_up_before_the_next_check():
    game = garry_at_the_coast()
    game.declare_without("Cy", Bob=["garry"])
    game.table("score", then="play-on")
    game.declare(Bob=["blair"])
    game.table("score")
    assert game.results == THINGS_WIN


def test_a_man_who_arrived_human_stays_so_if_his_player_turns_before_the_next_check():
    game = garry_at_the_coast()
    game.declare_without("Cy", Ann=["garry"])
    game.table("score", then="play-on")
    game.declare(things=["Ann", "Bob"], Ann=["garry"])
    assert (game.results, game.asked()) == (None, "played")


@pytest.mark.parametrize("verdict", ["human", "draw", "nobody"])
def test_after_a_monsters_escape_the_things_win_however_the_game_is_ended(verdict):
    game = garry_at_the_coast()
    game.declare(Bob=["garry"])
    game.table("end", result=verdict)
    assert game.results == THINGS_WIN


def test_an_early_end_draws_only_a_winner_who_is_known_to_have_no_character():
    unasked, asked = RealTable(), RealTable()
    asked.declare(Ann=["garry"], Bob=["blair"])
    for game in (unasked, asked):
        game.table("end", result="human")
    assert unasked.results == {"Ann": "win", "Bob": "loss", "Cy": "win"}
    assert asked.results == {"Ann": "win", "Bob": "loss", "Cy": "draw"}


def test_the_last_round_of_a_time_call_ends_with_a_check_that_finds_an_unnoticed_win():
    game = RealTable()
    bury(game, "stray", "blair")
    game.match = moves.call_time(GAME, game.match, Chance(0)).match
    game.pass_turns(3)
    game.declare(Ann=["garry"], Cy=["nauls"])
    game.table("score")
    assert game.results == {"Ann": "win", "Bob": "loss", "Cy": "win"}
