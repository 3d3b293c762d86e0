"""Results, disputes, corrections and the final."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.engine.outcome import Result, Standing
from companion.games import LISTED
from companion.tournaments.models import Place, Player
from companion.tournaments.scores import slips
from tests.tables.people import end_game
from tests.tournaments.organizers import Cup

pytestmark = pytest.mark.django_db

THING, CONVERT = "infected:infected", "human:infected"


def points(cup, players):
    standings = cup.standings()
    return [standings.get(each, "0") for each in players]


def reports(cup, player, verdict):
    cup.phone(player).does(cup.address + "me/round/1/", "report", verdict=verdict, all_alike=1)


def disputes(cup, player):
    cup.phone(player).does(cup.address + "me/round/1/", "dispute", do="dispute", reason="Misdeal")


def test_a_win_is_6_on_the_starting_side_and_2_after_switching():
    cup = Cup()
    tables = cup.publish()
    cup.enter(1, 1, "infected", side_1=THING, side_2=CONVERT)
    cup.enter(1, 2, "draw", side_1=THING, side_2=CONVERT)
    assert points(cup, tables[1]) == ["6", "2", "0", "0"]
    assert points(cup, tables[2]) == ["2", "1", "2", "2"]


def test_a_lone_escape_is_a_plain_win():
    cup = Cup()
    players = cup.publish()[1]
    cup.enter(1, 1, "nobody", result_3="win")
    assert points(cup, players) == ["0", "0", "6", "0"]


def test_a_host_by_a_card_has_not_switched():
    cup = Cup(game_cards="real")
    players = cup.publish()[1]
    phones = cup.start(players)
    for phone, character in zip(phones, ("garry", "kinner", "clark", "norris"), strict=True):
        phone.tap("character", character=character)
    phone.tap("leader")
    phone.tap("draw", who=0, cause="card")
    phones[0].tap("real-card", card="contaminated")
    end_game(phones, "infected")
    assert points(cup, players) == ["6", "0", "0", "0"]


def test_nobody_wins_is_a_result_and_no_report_is_none():
    cup = Cup()
    cup.play(cup.publish()[1], "nobody")
    assert cup.stages() == ["finished", "waiting"]
    assert "do not count yet: 1" in cup.get("standings/").text


def test_a_result_that_the_table_chose_is_marked_for_staff_until_they_replace_it():
    cup = Cup()
    tables = cup.publish()
    cup.play(tables[1])
    cup.start(tables[2])
    assert [len(row.select("[data-early]")) for row in cup.get().html.select("[data-stage]")] == [
        1,
        0,
    ]
    assert "ended this game early" in cup.get("round/1/table/1/").text
    cup.enter(1, 1, "draw", reason="They left for lunch")
    assert "ended this game early" not in cup.get().text + cup.get("round/1/table/1/").text


def test_points_and_tie_breaks_can_be_changed_after_play():
    cup = Cup()
    tables = cup.publish()
    cup.enter(1, 1, "infected", side_1=THING, side_2=CONVERT)
    cup.set_up(points_win=3, points_switched_win=3, tie_0="", tie_1="starting_wins", tie_2="")
    assert list(cup.standings().items())[:2] == [(tables[1][0], "3"), (tables[1][1], "3")]
    cup.does("", "next", do="finish-short")
    assert "Wins on the starting side" in cup.get("standings/").html.select("tbody tr")[0].text


def test_a_bye_earns_the_rounds_mean_and_goes_to_somebody_else_next_time():
    cup = Cup(7, copies=1)
    [bye] = {*range(1, 8)} - {*cup.publish()[1]}
    cup.enter(1, 1, "infected", side_1=THING, side_2=CONVERT)
    assert cup.standings()[bye] == "1.33"
    assert "You have a bye" in cup.phone(bye).get().text
    assert bye in cup.publish()[1]


def test_a_players_report_counts_only_once_staff_confirm_it():
    cup = Cup()
    players = cup.publish()[1]
    reports(cup, players[0], "human")
    assert (cup.stages()[0], cup.standings()) == ("reported", {})
    reports(cup, players[1], "draw")
    assert cup.stages()[0] == "conflict"
    cup.does("round/1/table/1/", "report-2", do="confirm")
    assert (cup.stages()[0], points(cup, players)) == ("finished", ["2"] * 4)


def test_a_table_with_a_result_by_hand_cannot_also_start_unless_it_is_withdrawn():
    cup = Cup()
    phone = cup.phone(cup.publish()[1][0])
    cup.enter(1, 1)
    assert "start" not in phone.get().prompts
    cup.does("round/1/table/1/", "result", do="withdraw", reason="Wrong table")
    assert "start" in phone.get().prompts
    assert cup.standings() == {}


def test_the_app_does_not_overrule_a_judge_and_the_difference_shows():
    cup = Cup()
    players = cup.publish()[1]
    phones = cup.start(players)
    cup.enter(1, 1, "draw")
    assert phones[0].get().stage == "playing"
    assert end_game(phones).stage == "over"
    assert (cup.stages()[0], points(cup, players)) == ("conflict", ["2"] * 4)


def test_a_correction_needs_a_reason_is_logged_and_leaves_later_seats_alone():
    cup = Cup()
    players = cup.publish()[1]
    cup.play(players)
    second = cup.publish()
    assert "Give a reason" in cup.cannot("round/1/table/1/", "result", do="enter", verdict="draw")
    cup.enter(1, 1, "draw", reason="Stalling")
    assert points(cup, players) == ["2"] * 4
    assert cup.tables(2) == second
    for told in ("was corrected", f"P{players[0]}: Wins · Human → Draws", "Stalling", "garry"):
        assert told in cup.log()[0]


def test_nobody_overwrites_a_result_that_they_have_not_seen():
    cup = Cup()
    players, path = cup.publish()[1], cup.desk + "round/1/table/1/"
    stale = cup.organizer.fields(cup.organizer.get(path), "result")
    cup.play(players)
    page = cup.organizer.post(stale | {"do": "enter", "verdict": "draw", "reason": "x"}, path)
    assert "has changed" in page.error
    assert points(cup, players) == ["6"] * 4


def test_a_disputed_result_counts_for_neither_standings_nor_cut_until_it_is_upheld():
    cup = Cup(round_count=1, finalists=4)
    tables = cup.publish()
    cup.play(tables[1], "human")
    cup.play(tables[2], "draw")
    disputes(cup, tables[1][0])
    assert (cup.stages()[0], points(cup, tables[1])) == ("disputed", ["0"] * 4)
    assert sorted(cup.tables(cup.draft())[1]) == sorted(tables[2])
    assert "Settle every result" in cup.cannot("round/2/", "seats", do="publish")
    cup.does("round/1/table/1/", "result", do="enter")
    assert points(cup, tables[1]) == ["6"] * 4
    assert "was upheld" in cup.log()[0]


def test_a_correction_after_the_final_is_drafted_changes_the_standings_once_and_warns():
    cup = Cup(round_count=1, finalists=4)
    tables = cup.publish()
    cup.enter(1, 1, "human")
    cup.enter(1, 2, "draw")
    final = cup.tables(cup.draft())
    assert not cup.get().html.select("[data-cut-changed]")
    assert "changes who has earned the final" in cup.enter(1, 1, "nobody", reason="Misread").text
    assert points(cup, tables[1] + tables[2]) == ["0"] * 4 + ["2"] * 4
    assert cup.tables(2) == final
    assert cup.get("round/2/").html.select("[data-cut-changed]")
    assert not cup.does("round/2/", "seats", do="again").html.select("[data-cut-changed]")
    assert sorted(cup.tables(2)[1]) == sorted(tables[2])


def test_the_final_adds_to_carried_points_and_a_dropped_leader_passes_their_place_down():
    cup = Cup(round_count=1, finalists=4)
    tables = cup.publish()
    cup.enter(1, 1, "human")
    cup.enter(1, 2, "nobody", result_1="draw")
    cup.does(f"players/{tables[1][0]}/", "player", do="drop")
    final = cup.publish()[1]
    assert sorted(final) == sorted([*tables[1][1:], tables[2][0]])
    assert "The final" in cup.play(final)[0].get().text
    assert points(cup, [*tables[1], tables[2][0]]) == ["6", "12", "12", "12", "8"]
    assert not cup.get().html.select("[data-cut-changed]")


def test_a_finished_event_takes_no_change_until_it_is_reopened():
    cup = Cup(round_count=1)
    cup.publish()
    cup.enter(1, 1)
    assert "waits for tables: 2" in cup.cannot("", "next", do="finish")
    cup.enter(1, 2)
    cup.does("", "next", do="finish")
    change = {"do": "enter", "verdict": "draw", "reason": "Misread"}
    assert "is finished" in cup.cannot("round/1/table/1/", "result", **change)
    cup.does("", "next", do="reopen")
    cup.does("round/1/table/1/", "result", **change)


def test_a_player_can_report_and_dispute_only_their_own_table():
    cup = Cup(7, copies=1)
    [bye] = {*range(1, 8)} - {*cup.publish()[1]}
    assert cup.phone(bye).get(cup.address + "me/round/1/").status == 404


@pytest.mark.parametrize("field", ["verdict", "side_1", "result_1"])
def test_a_result_that_the_form_does_not_offer_is_refused(field):
    cup = Cup()
    cup.publish()
    assert cup.cannot("round/1/table/1/", "result", do="enter", **{"verdict": "draw", field: "x"})
    assert cup.standings() == {}


@given(st.sampled_from(list(LISTED.values())), st.data())
def test_the_form_for_a_result_sends_that_result_back_unchanged(game, data):
    sides = [side.key for side in game.sides]
    possible = [
        Standing(dealt, final, result)
        for dealt, final, result in product(sides, sides, Result)
        if game.can_turn_back or dealt == final or final != sides[0]
    ]
    standings = data.draw(st.lists(st.sampled_from(possible), min_size=3, max_size=8))
    places = [Place(chair=n + 1, player=Player(name="")) for n in range(len(standings))]
    assert slips.read(game, places, slips.filled_in(game, standings), standings) == standings
