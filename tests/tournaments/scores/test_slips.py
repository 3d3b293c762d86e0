"""A result that is entered by hand must be possible in its game, and a ruling on one is final."""

import pytest

from companion.games import LISTED
from tests.tournaments.organizers import Cup
from tests.tournaments.paperwork import Restored, download
from tests.tournaments.scores.test_results import CONVERT, THING, disputes, points, reports

pytestmark = pytest.mark.django_db

TABLE = "round/1/table/1/"


def seated(game="who-goes-there"):
    cup = Cup(4, game)
    return cup, cup.publish()[1]


@pytest.mark.parametrize("game", LISTED)
def test_a_slip_left_at_its_defaults_is_refused_from_staff_and_from_a_player(game):
    cup, players = seated(game)
    phone = cup.phone(players[0])
    humans, things = (side.key for side in LISTED[game].sides)
    for verdict, why in ((things, "needs a player who ended"), (humans, "who was on which side")):
        assert why in cup.cannot(TABLE, "result", do="enter", verdict=verdict)
        assert why in phone.cannot(cup.address + "me/round/1/", "report", verdict=verdict)
    assert cup.stages() == ["waiting"]


@pytest.mark.parametrize("game", LISTED)
def test_two_taps_give_the_usual_result(game):
    cup, players = seated(game)
    humans, things = (side.key for side in LISTED[game].sides)
    cup.does(TABLE, "result", do="enter", verdict=humans, side_2=f"{things}:{things}")
    assert points(cup, players) == ["6", "0", "6", "6"]


@pytest.mark.parametrize(
    ("game", "sides", "why"),
    [
        ("nechto", {"all_alike": "on"}, "exactly one player begins"),
        ("outpost-31", {"side_1": "thing:thing", "side_2": "thing:thing"}, "exactly one player"),
        ("norwegian-outpost", {"side_1": "human:alien"}, "exactly one player begins"),
        ("who-goes-there", {"side_1": CONVERT}, "whoever drew the contaminated card"),
        ("who-goes-there", {"side_1": "infected:human"}, ""),
    ],
)
def test_sides_that_the_game_cannot_give_are_refused(game, sides, why):
    cup, _players = seated(game)
    assert why in cup.cannot(TABLE, "result", do="enter", verdict="draw", **sides)


def test_in_the_card_game_a_monster_can_turn_human_again():
    cup, players = seated("card-game")
    cup.does(TABLE, "result", do="enter", verdict="human", side_1="monster:human")
    assert points(cup, players) == ["2", "6", "6", "6"]


def test_the_points_are_shown_before_anything_is_saved():
    cup, _players = seated()
    slip = {"verdict": "infected", "side_1": THING, "side_2": CONVERT}
    page = cup.does(TABLE, "result", do="preview", **slip)
    assert [each.text.split()[-1] for each in page.html.select("#points .worth")] == [*"6200"]
    assert cup.organizer.fields(page, "result")["side_2"] == [CONVERT]
    assert cup.standings() == {}


def test_staff_see_a_reports_verdict_and_points_before_they_confirm_it():
    cup, players = seated()
    reports(cup, players[0], "draw")
    report = cup.get(TABLE).html.select_one("#report-1")
    assert report.select_one("[data-verdict]").text == "A draw"
    assert [each.text.split()[-1] for each in report.select(".worth")] == ["2"] * 4


@pytest.mark.parametrize("ruling", ["human", "draw"], ids=["upheld", "corrected"])
def test_nobody_can_dispute_a_ruling(ruling):
    cup, players = seated()
    cup.enter(1, 1)
    disputes(cup, players[0])
    cup.enter(1, 1, ruling, reason="I asked the table")
    for each in (cup, Restored(download(cup, "event.json").content)):
        phone, path = each.phone(players[1]), each.address + "me/round/1/"
        shown = each.organizer.fields(each.get(TABLE), "result")["shown"]
        fields = phone.fields(phone.get(each.address + "me/"), "now") | {"shown": shown}
        assert not phone.get(path).html.select("#dispute")
        assert "is final" in phone.post(fields | {"do": "dispute", "reason": "x"}, path).error


def test_an_events_file_keeps_the_mark_on_a_game_that_was_ended_early():
    cup, players = seated()
    cup.play(players)
    assert Restored(download(cup, "event.json").content).get().html.select("[data-early]")


def test_a_table_on_cardboard_offers_no_start_until_the_mark_is_taken_off():
    cup, players = seated()
    phone = cup.phone(players[0])
    cup.does(TABLE, "judge", do="cardboard")
    assert "start" not in phone.get().prompts
    assert "playing on cardboard alone" in phone.get().text
    cup.does(TABLE, "judge", do="in-the-app")
    assert "start" in phone.get().prompts
