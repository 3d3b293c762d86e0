"""Who plays the final, and who is champion."""

import pytest

from tests.tournaments.organizers import Cup, Visitor

pytestmark = pytest.mark.django_db


def before_the_final(finalists=3):
    """Returns the cup and its players, best first: 20 points for one, 2 for three, 0 for four."""
    cup = Cup(round_count=1, finalists=finalists, points_win=20)
    cup.publish()
    cup.enter(1, 1, "draw", result_1="win")
    cup.enter(1, 2, "nobody")
    return cup, list(cup.standings())


def drop(cup, player, do="drop"):
    return cup.does(f"players/{player}/", "player", do=do)


def test_a_leader_who_goes_home_before_the_final_ranks_below_its_players_and_is_marked():
    cup, ranked = before_the_final()
    drop(cup, ranked[0])
    final = cup.publish()[1]
    cup.enter(2, 1, "nobody")
    cup.does("", "next", do="finish")
    assert (set(list(cup.places())[:3]), cup.places()[ranked[0]]) == (set(final), 4)
    wall = Visitor().get(cup.address + "projector/?show=standings").html
    assert "dropped" in wall.select_one(f"#rank-{ranked[0]}").text
    assert "finalist" in wall.select_one(f"#rank-{final[0]}").text


@pytest.mark.parametrize("seat", [Cup.draft, Cup.publish], ids=["drafted", "published"])
def test_a_finalists_chair_passes_down_and_comes_back_if_the_drop_was_a_slip(seat):
    cup, ranked = before_the_final()
    seat(cup)
    final = cup.tables(2)[1]
    assert f"To table 1: P{ranked[3]}" in drop(cup, ranked[1]).text
    assert cup.tables(2)[1] == [ranked[3] if each == ranked[1] else each for each in final]
    assert not cup.get().html.select("[data-cut-changed]")
    drop(cup, ranked[1], "return")
    assert cup.tables(2)[1] == final


def test_whoever_inherits_a_place_is_led_to_the_final_and_can_play_it():
    cup, ranked = before_the_final()
    cup.publish()
    cup.phone(ranked[0]).does(cup.address + "me/", "drop", do="drop")
    cup.play(ranked[1:4])
    assert set(list(cup.places())[:3]) == set(ranked[1:4])


def test_a_finalist_who_leaves_once_the_final_has_started_keeps_their_place():
    cup, ranked = before_the_final()
    final = cup.publish()[1]
    cup.start(final)
    drop(cup, ranked[0])
    assert (cup.tables(2)[1], cup.places()[ranked[0]]) == (final, 1)


def test_a_final_that_nobody_is_left_to_fill_is_taken_back_and_gives_no_byes():
    cup, ranked = before_the_final()
    cup.publish()
    for player in reversed(ranked[2:]):
        drop(cup, player)
    assert cup.event.rounds.count() == 1
    assert "Finish the event early" in cup.get().text


def test_players_level_on_points_share_a_place_until_the_event_ends():
    cup, ranked = before_the_final(0)
    assert list(cup.places().values()) == [1, 2, 2, 2, 5, 5, 5, 5]
    assert "Place 2 of 8" in cup.phone(ranked[3]).get(cup.address + "me/").text
    cup.does("", "next", do="finish")
    assert cup.places() == dict(zip(ranked, range(1, 9), strict=True))


def test_the_draft_of_a_final_says_what_decided_its_last_place():
    cup, _ranked = before_the_final()
    cup.draft()
    assert "The lot" in cup.get("round/2/").html.select_one("[data-cut-decided]").text


def test_the_log_calls_the_final_the_final():
    cup, _ranked = before_the_final()
    cup.publish()
    cup.does("", "round-clock", do="start")
    cup.enter(2, 1)
    result, clock, published = cup.log()[:3]
    assert result.startswith("The final: the result came in.")
    assert clock.startswith("The clock of the final was started.")
    assert published.startswith("The final was published.")
