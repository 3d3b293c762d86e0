"""The projector's table cards, and the podium, awards and certificate at the end."""

import pytest

from companion.engine.outcome import Result
from companion.tournaments.scores.finale import awards
from companion.tournaments.scores.records import Record
from companion.tournaments.views.projector import MOST_CARDS
from tests.tables.people import GAME
from tests.tournaments.organizers import Cup, Visitor

pytestmark = pytest.mark.django_db


def wall(cup, selector):
    found = Visitor().get(cup.address + "projector/").html.select(selector)
    return [" ".join(each.get_text(" ").split()) for each in found]


def test_seats_are_cards_with_no_number_beside_any_name():
    cup = Cup(7, copies=1)
    [seated] = cup.publish().values()
    [resting] = {*range(1, 8)} - {*seated}
    names = " ".join(f"P{each}" for each in seated)
    assert wall(cup, ".place-cards li") == [f"Table 1 {names}", f"Bye P{resting}"]


def test_a_hall_too_large_for_cards_has_the_word_before_each_tables_number():
    cup = Cup(6 * (MOST_CARDS + 1))
    table = next(number for number, players in cup.publish().items() if 1 in players)
    assert wall(cup, ".finder li")[0] == f"P1 Table {table}"


def test_the_podium_comes_with_the_finish_and_names_the_tie_break_that_decided():
    cup = Cup(4, round_count=1, points_switched_win=6)
    [(first, second, *_others)] = cup.publish().values()
    sides = {"side_1": "human:infected", "side_2": "infected:infected"}
    cup.enter(1, 1, "infected", **sides)
    assert (wall(cup, ".podium"), cup.get("paper/certificate/").status) == ([], 404)
    cup.does("", "next", do="finish")
    assert wall(cup, ".podium bdi")[:2] == [f"P{second}", f"P{first}"]
    assert "“Wins on the starting side”: 1 against 0" in wall(cup, "[data-tie]")[0]
    assert wall(cup, ".awards span") == [f"P{second}", f"P{first}"]
    certificate = cup.get("paper/certificate/").html.select_one(".certificate")
    assert (certificate.h1.text, "Winter Cup" in certificate.text) == (f"P{second}", True)
    cup.does("", "next", do="reopen")
    assert wall(cup, ".podium") == []


def test_a_clear_winner_needs_no_tie_break_and_an_event_with_no_result_has_no_podium():
    cup = Cup(4, round_count=1)
    [(first, *_others)] = cup.publish().values()
    cup.does("", "next", do="finish-short")
    assert wall(cup, ".podium") == []
    cup.does("", "next", do="reopen")
    cup.enter(1, 1, "infected", side_1="infected:infected")
    cup.does("", "next", do="finish")
    assert (wall(cup, "[data-champion]"), wall(cup, "[data-tie]")) == ([f"P{first}"], [])


def given_for(*seats):
    records = [
        Record(1, 1, 1, 1, ord(name), GAME, *sides.split(":"), Result(result), [2] * victims)
        for name, sides, result, victims in seats
    ]
    names = {ord(name): name for name in "ABCD"}
    return {each.title.message: each.names for each in awards(records, names)}


def test_infecting_most_makes_the_best_thing_and_winning_as_one_parts_equals():
    lone, busy = ("A", "infected:infected", "win", 0), ("B", "human:infected", "loss", 1)
    assert given_for(lone, busy) == {"The best Thing": ["B"], "The Thing’s favourite": ["B"]}
    assert given_for(("A", "infected:infected", "win", 1), busy)["The best Thing"] == ["A"]


def test_three_can_share_an_award_and_one_that_four_would_share_is_not_given():
    survivors = [(name, "human:human", "win", 0) for name in "ABCD"]
    assert given_for(*survivors[:3]) == {"The survivor": ["A", "B", "C"]}
    assert given_for(*survivors) == {}


def test_somebody_who_is_not_ranked_wins_no_award():
    assert given_for(("G", "infected:infected", "win", 3)) == {}
