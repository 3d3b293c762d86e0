"""Every step at the desk can be taken back or says that it cannot, and nothing typed is lost."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.test import Client

from tests.tables.people import end_game
from tests.tournaments.organizers import PASSWORD, Cup, Visitor
from tests.tournaments.paperwork import Restored, download
from tests.tournaments.running.test_rounds import later
from tests.tournaments.scores.test_results import THING, disputes, points, reports

pytestmark = pytest.mark.django_db

TABLE = "round/1/table/1/"


def press_enter(cup, path, form, **typed):
    """It presses the form's first button."""
    page = cup.organizer.get(path if path.startswith("/") else cup.desk + path)
    button = page.html.select_one(f"#{form} [type=submit]")
    fields = cup.organizer.fields(page, form) | typed | {button["name"]: button["value"]}
    return cup.organizer.post(fields, page.path)


def withdraw(cup):
    return cup.does(TABLE, "result", do="withdraw", reason="Wrong table")


def test_enter_on_a_draft_publishes_nothing_and_keeps_the_ticks():
    cup = Cup()
    cup.draft()
    page = press_enter(cup, "round/1/", "seats", player=["2"])
    assert cup.event.rounds.get().published_at is None
    assert cup.organizer.fields(page, "seats")["player"] == ["2"]


def test_enter_saves_no_result_opens_no_table_afresh_and_imports_nobody():
    cup = Cup()
    cup.publish()
    preview, log = cup.does("import/", "upload", pasted="Ann\nBob"), cup.log()
    press_enter(cup, TABLE, "result", verdict="human", side_1=THING, reason="x")
    press_enter(cup, TABLE, "afresh", reason="x")
    press_enter(cup, preview.path, "import")
    assert cup.log() == log


def test_an_unpublished_round_is_a_draft_with_the_same_seats_and_its_tables_are_shut():
    cup = Cup()
    tables = cup.publish()
    phone = cup.phone(tables[1][0])
    cup.does("", "round-clock", do="start")
    assert "A draft" in cup.does("round/1/", "seats", do="unpublish").text
    assert cup.tables(1) == tables
    assert "start" not in phone.get().prompts
    assert phone.get(phone.get().html.select_one("[data-follow]")["href"]).path.endswith("/me/")
    assert "Find your table" not in Visitor().get(cup.address).text
    assert "Round 1 was unpublished" in cup.log()[0]


def test_a_round_published_again_can_be_played_and_its_old_paper_can_be_told():
    cup = Cup()
    cup.publish()
    cup.does("round/1/", "seats", do="unpublish")
    cup.does("round/1/", "seats", do="discard")
    players = cup.publish()[1]
    assert "Seating version 2" in cup.get("round/1/").text
    cup.play(players)
    assert points(cup, players) == ["6"] * 4


@pytest.mark.parametrize(
    "begin",
    [
        lambda cup, players: cup.start(players),
        lambda cup, players: cup.enter(1, 1),
        lambda cup, players: cup.does(TABLE, "judge", do="cardboard"),
        lambda cup, players: reports(cup, players[0], "draw"),
    ],
    ids=["a game", "a result", "cardboard", "a report"],
)
def test_a_round_in_which_a_table_has_started_stays_published(begin):
    cup = Cup()
    players, path = cup.publish()[1], cup.desk + "round/1/"
    fields = cup.organizer.fields(cup.get("round/1/"), "seats") | {"do": "unpublish"}
    begin(cup, players)
    assert not cup.get("round/1/").html.select("[value=unpublish]")
    assert "have started or have a result: 1." in cup.organizer.post(fields, path).error


def test_unpublishing_opens_the_last_rounds_waiting_tables_with_the_time_that_they_had(monkeypatch):
    cup = Cup(minutes=30)
    tables = cup.publish()
    cup.does("", "round-clock", do="start")
    cup.enter(1, 1)
    cup.draft()
    assert "have not started: 2." in cup.get("round/2/").text
    cup.publish()
    later(monkeypatch, hours=1)
    cup.does("round/2/", "seats", do="unpublish")
    assert cup.stages() == ["finished", "waiting"]
    assert timedelta(minutes=29) < cup.event.rounds.get(number=1).left <= timedelta(minutes=30)
    cup.play(tables[2])
    assert points(cup, tables[2]) == ["6"] * 4


def test_a_final_can_be_unpublished_and_the_set_up_changed_again():
    cup = Cup(round_count=1, finalists=4)
    for table in cup.publish():
        cup.enter(1, table)
    cup.publish()
    cup.does("round/2/", "seats", do="unpublish")
    cup.set_up(round_count=2)
    assert len(cup.publish()) == 2


def test_reopening_an_event_opens_its_unplayed_tables():
    cup = Cup(round_count=1)
    players = cup.publish()[1]
    cup.does("", "next", do="finish-short")
    cup.does("", "next", do="reopen")
    cup.play(players)
    assert points(cup, players) == ["6"] * 4


@pytest.mark.parametrize("slip", ["draw", "human"], ids=["another result", "the same result"])
def test_withdrawing_a_slip_leaves_the_result_that_the_app_reported_under_it(slip):
    cup = Cup()
    players = cup.publish()[1]
    phones = cup.start(players)
    cup.enter(1, 1, slip)
    end_game(phones, "human")
    assert "brings back the result" in cup.get(TABLE).text
    withdraw(cup)
    assert (cup.stages()[0], points(cup, players)) == ("finished", ["6"] * 4)
    assert "From the app" in cup.get(TABLE).text


def test_each_withdrawal_takes_back_one_result_even_on_another_laptop():
    cup = Cup()
    players = cup.publish()[1]
    cup.play(players, "human")
    cup.enter(1, 1, "draw", reason="Stalling")
    cup.enter(1, 1, "nobody", reason="The slip of table 2")
    copy, left = Restored(download(cup, "event.json").content), []
    for _each in range(3):
        withdraw(copy)
        left.append(points(copy, players)[0])
    assert left == ["2", "6", "0"]


def test_withdrawing_a_slip_brings_back_the_report_and_the_dispute_that_it_covered():
    cup = Cup()
    players = cup.publish()[1]
    reports(cup, players[0], "draw")
    cup.enter(1, 1)
    disputes(cup, players[0])
    cup.enter(1, 1, "nobody", reason="The slip of table 2")
    withdraw(cup)
    assert cup.stages()[0] == "disputed"
    withdraw(cup)
    cup.does(TABLE, "report-1", do="confirm")
    assert points(cup, players) == ["2"] * 4


def test_five_minutes_can_be_taken_off_again_but_that_never_calls_time():
    cup = Cup(minutes=4)
    cup.publish()
    cup.does("", "round-clock", do="start")
    deadline = cup.event.rounds.get().ends_at
    for path, form in (("", "round-clock"), (TABLE, "judge")):
        cup.does(path, form, do="extend")
        cup.does(path, form, do="shorten")
    assert "fewer than that are left" in cup.cannot("", "round-clock", do="shorten")
    round = cup.event.rounds.get()
    assert (round.ends_at, round.sittings.first().extra_time) == (deadline, timedelta(0))


def test_the_last_import_can_be_taken_back_until_the_roster_or_the_seating_moves_on():
    cup = Cup()
    cup.draft()
    cup.paste("Ann\nBob\nCy")
    cup.does("players/", "take-back", do="take-back")
    assert not cup.get("players/").html.select("#take-back")
    cup.paste("Di")
    assert sum(map(len, cup.publish().values())) == cup.event.players.count() == 9
    assert not cup.get("players/").html.select("#take-back")


def test_going_on_to_the_import_saves_the_set_up():
    cup = Cup(0)
    page = cup.does("set-up/", "set-up", do="save-and-import", round_count=5)
    assert (page.path, cup.event.round_count) == (cup.desk + "import/", 5)


def at_a_half_typed_set_up():
    User.objects.create_user("garry", password=PASSWORD)
    cup = Cup(0)
    cup.organizer.client = Client(enforce_csrf_checks=True)
    sign_in(cup, "/organizers/sign-in/")
    typed = {"do": "save", "name": "Spring <Cup>"}
    return cup, cup.organizer.fields(cup.get("set-up/"), "set-up") | typed


def sign_in(cup, path):
    return cup.organizer.send(path, "sign-in", username="garry", password=PASSWORD)


def send_again(cup, page):
    address = page.html.select_one("#unsent")["action"]
    cup.organizer.post(cup.organizer.fields(page, "unsent"), address)


def test_a_form_from_before_a_new_sign_in_can_be_sent_again_as_typed():
    cup, typed = at_a_half_typed_set_up()
    sign_in(cup, "/organizers/sign-in/")
    page = cup.organizer.post(typed, cup.desk + "set-up/")
    assert (page.status, "cookies" in page.text, cup.event.name) == (403, False, "Winter Cup")
    send_again(cup, page)
    assert cup.event.name == "Spring <Cup>"


def test_a_form_sent_while_signed_out_is_offered_again_after_the_sign_in():
    cup, typed = at_a_half_typed_set_up()
    del cup.organizer.client.cookies["outpost_organizer"]
    cup.organizer.post(typed, cup.desk + "set-up/")
    send_again(cup, sign_in(cup, f"/organizers/sign-in/?next={cup.desk}set-up/"))
    assert cup.event.name == "Spring <Cup>"


def test_neither_a_password_nor_another_sites_form_is_offered_again():
    cup, typed = at_a_half_typed_set_up()
    client, forged = cup.organizer.client, typed | {"csrfmiddlewaretoken": "x" * 64}
    foreign = client.post(cup.desk + "set-up/", forged, headers={"Origin": "http://example.org"})
    secret = client.post("/organizers/password/", {"old_password": PASSWORD})
    assert (foreign.status_code, b"Spring" in foreign.content) == (403, False)
    assert (secret.status_code, PASSWORD.encode() in secret.content) == (403, False)
