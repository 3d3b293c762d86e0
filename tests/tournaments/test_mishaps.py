"""What goes wrong in a hall: stale tabs, wrong taps, people who leave, and tables that break."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from companion.tables.models import Table
from companion.tournaments.models import Event, Round, Sitting
from companion.tournaments.running import drafts
from companion.tournaments.views.public import slip_path
from tests.tables.people import end_game
from tests.tournaments.organizers import Cup, Visitor

pytestmark = pytest.mark.django_db
POLL = {"HX-Request": "true"}


def table_at(round, number):
    return Sitting.objects.get(round__number=round, number=number).table


def address(round, number):
    return f"/t/{table_at(round, number).code}/"


def left_open(cup, path, form):
    """A tab that is drawn now, and whose button is pressed later."""
    fields = cup.organizer.fields(cup.get(path), form)
    return lambda **changes: cup.organizer.post(fields | changes, cup.desk + path)


def led_to(phone):
    """Where the page that a phone has open sends it."""
    return phone.get(phone.get().link("[data-follow]")).path


def report(cup, number):
    slip = {"verdict": "human", "all_alike": "on"}
    cup.phone(number).does(cup.address + "me/round/1/", "report", do="report", **slip)


def test_a_tab_with_a_discarded_draft_does_not_publish_the_next_one():
    cup = Cup()
    cup.draft()
    old = left_open(cup, "round/1/", "seats")
    cup.does("round/1/", "seats", do="discard")
    cup.draft()
    assert "The seating has changed" in old(do="publish").error


def test_a_tab_with_the_draft_does_not_change_the_published_round():
    cup = Cup()
    cup.draft()
    old = left_open(cup, "round/1/", "seats")
    tables = cup.publish()
    assert old(do="take-out", player="1").status == 422
    assert cup.tables(1) == tables


@pytest.mark.parametrize(("path", "form"), [("", "round-clock"), ("round/1/table/1/", "judge")])
def test_two_staff_who_add_the_same_five_minutes_add_them_once(path, form):
    cup = Cup()
    cup.publish()
    cup.does("", "round-clock", do="start")
    other = left_open(cup, path, form)
    cup.does(path, form, do="extend")
    ends_at = table_at(1, 1).hosting["ends_at"]
    assert other(do="extend").status == 422
    assert table_at(1, 1).hosting["ends_at"] == ends_at


def test_a_clock_that_has_run_out_cannot_be_paused_from_an_old_tab():
    cup = Cup()
    cup.publish()
    cup.does("", "round-clock", do="start")
    old = left_open(cup, "", "round-clock")
    Round.objects.update(ends_at=timezone.now() - timedelta(seconds=1))
    assert "Time has been called" in old(do="pause").error


def test_a_table_whose_result_is_withdrawn_gets_the_clock_that_it_missed():
    cup = Cup()
    cup.publish()
    cup.enter(1, 1)
    cup.does("", "round-clock", do="start")
    cup.does("round/1/table/1/", "result", do="withdraw", reason="wrong table")
    assert table_at(1, 1).hosting["ends_at"] == table_at(1, 2).hosting["ends_at"] is not None


def test_a_name_that_is_added_twice_is_entered_once_unless_it_is_a_namesake():
    cup = Cup(0)
    cup.does("players/", "add-player", do="add", name="Ann")
    again = cup.organizer.send(cup.desk + "players/", "add-player", do="add", name="ann")
    assert again.html.select("[name=namesake]")
    assert cup.event.players.count() == 1
    fields = cup.organizer.fields(again, "add-player") | {"do": "add", "namesake": "on"}
    cup.organizer.post(fields, again.path)
    assert cup.player(2).name == "ann (2)"


def test_phones_leave_a_game_that_a_judge_has_settled_when_the_next_round_is_published():
    cup = Cup(4)
    phone, *_others = cup.start(cup.publish()[1])
    cup.enter(1, 1)
    assert "My event page" in phone.get().html.select_one(".event-banner").get_text()
    cup.publish()
    assert led_to(phone) == address(2, 1)


def test_a_false_report_keeps_nobody_from_their_seat_and_hides_no_running_game():
    cup = Cup(4)
    players = cup.publish()[1]
    report(cup, 1)
    assert cup.phone(2).path == address(1, 1)
    cup.start(players)
    assert cup.stages() == ["playing"]
    cup.draft()
    assert "still playing: 1" in cup.cannot("round/2/", "seats", do="publish")


def test_staff_can_dismiss_a_report():
    cup = Cup(4)
    cup.publish()
    report(cup, 1)
    cup.does("round/1/table/1/", "report-1", do="dismiss")
    assert cup.stages() == ["waiting"]
    assert "a report was dismissed" in cup.log()[0]


def test_a_player_who_scans_the_slip_goes_to_their_seat_and_runs_no_other_table():
    cup = Cup()
    tables = cup.publish()
    slip = slip_path(cup.event, 1, table_at(1, 1))
    assert cup.phone(tables[2][0]).get(slip).path == address(1, 2)
    assert not table_at(1, 1).screens.exists()

    early = cup.phones[tables[1][0]] = Visitor()
    early.get("/")
    assert early.get(slip).path.endswith("/screen/")
    cup.phone(tables[1][0])
    cup.publish()
    assert not table_at(2, 1).screens.exists()


def test_a_game_that_was_ended_by_mistake_is_played_afresh_with_the_same_phones_and_tablet():
    cup = Cup(4)
    players = cup.publish()[1]
    tablet = Visitor()
    tablet.get("/")
    tablet.path = tablet.get(slip_path(cup.event, 1, table_at(1, 1))).path
    phone, *_others = cup.play(players, "nobody")
    cup.does("round/1/table/1/", "result", do="withdraw", reason="a slip of the thumb")
    assert "Give a reason" in cup.cannot("round/1/table/1/", "afresh", do="afresh")
    cup.does("round/1/table/1/", "afresh", do="afresh", reason="a slip of the thumb")
    assert (led_to(phone), led_to(tablet)) == (address(1, 1), address(1, 1) + "screen/")
    cup.play(players)
    assert set(cup.standings().values()) == {"6"}
    cup.does("set-up/", "delete-event", do="delete", confirm=cup.code)
    assert not Table.objects.exists()


def test_a_game_that_was_left_for_a_fresh_one_reports_no_result():
    cup = Cup(4)
    phones = cup.start(cup.publish()[1])
    cup.does("round/1/table/1/", "afresh", do="afresh", reason="misdeal")
    assert end_game(phones).stage == "over"
    assert (cup.stages(), cup.standings()) == (["waiting"], {})


def test_a_deleted_table_stays_missing_until_staff_open_it_afresh():
    cup = Cup(12, table_size=4)
    tables = cup.publish()
    call_command("delete_table", table_at(1, 1).code)
    cup.does("round/1/", "seats", do="swap", player=[tables[2][0], tables[3][0]])
    assert cup.stages() == ["missing", "waiting", "waiting"]
    cup.does("round/1/table/1/", "afresh", do="afresh", reason="deleted")
    cup.play(tables[1])
    assert cup.stages()[0] == "finished"


@pytest.mark.parametrize("damage", [{"hosting": {"event": 1}}, {"format": 999}, {"state": "{"}])
def test_a_damaged_table_stops_neither_the_desk_nor_its_players_nor_the_event(damage):
    cup = Cup(10)
    first, second, *_others = cup.publish()[1]
    slip = slip_path(cup.event, 1, table_at(1, 1))
    Table.objects.filter(pk=table_at(1, 1).pk).update(**damage)
    assert cup.phone(first).get(slip).status < 500
    tablet = Visitor()
    assert [tablet.get(path).status < 500 for path in ("/", slip)] == [True, True]
    cup.does("", "round-clock", do="start")
    cup.does(f"players/{second}/", "player", do="drop")
    cup.does("round/1/table/1/", "afresh", do="afresh", reason="damaged")
    cup.play(cup.tables(1)[1])
    assert cup.standings()[first] == "6"


def test_an_event_can_be_finished_without_a_round_that_was_never_played():
    cup = Cup()
    tables = cup.publish()
    phones = cup.start(tables[1])
    assert "still playing: 1" in cup.cannot("", "next", do="finish-short")
    end_game(phones)
    report(cup, tables[2][0])
    assert "waits for tables: 2" in cup.cannot("", "next", do="finish-short")
    cup.does("round/1/table/2/", "report-1", do="dismiss")
    assert "The event is finished" in cup.does("", "next", do="finish-short").text
    assert "Tables with no result: 1" in cup.log()[0]
    assert sorted(cup.standings().values()) == ["0"] * 4 + ["6"] * 4
    cup.does("", "next", do="reopen")
    cup.enter(1, 2)
    assert set(cup.standings().values()) == {"6"}


def test_everybody_can_drop_and_come_back():
    cup = Cup(4)
    cup.publish()
    for number in range(1, 5):
        cup.does(f"players/{number}/", "player", do="drop")
    assert cup.stages() == []
    for number in range(1, 5):
        cup.does(f"players/{number}/", "player", do="return")
    cup.does("round/1/", "seats", do="add", player=[1, 2, 3, 4])
    cup.play(cup.tables(1)[1])
    assert set(cup.standings().values()) == {"6"}


def test_a_bye_makes_no_standings_before_the_first_result():
    cup = Cup(7, copies=1)
    cup.publish()
    assert cup.standings() == {}


def test_the_projector_shows_seats_while_a_table_waits_even_once_the_clock_runs():
    cup = Cup()
    cup.publish()
    cup.does("", "round-clock", do="start")
    assert "Find your table" in Visitor().get(cup.address + "projector/").text
    cup.enter(1, 1)
    assert Visitor().get(cup.address + "projector/").html.select(".ranked")


def test_the_open_pages_of_a_deleted_event_reload_and_so_stop_asking():
    cup = Cup()
    phone = cup.phone(1)
    cup.does("set-up/", "delete-event", do="delete", confirm=cup.code)
    for who, path in ((cup.organizer, "desk/"), (phone, "me/"), (Visitor(), "projector/")):
        assert who.client.get(cup.address + path, headers=POLL)["HX-Refresh"] == "true"
        assert who.get(cup.address + path).status == 404


def test_an_event_that_is_deleted_while_it_is_being_seated_is_simply_gone(monkeypatch):
    cup, search = Cup(), drafts.drafting.draft

    def slow(*given, **named):
        Event.objects.all().delete()
        return search(*given, **named)

    monkeypatch.setattr(drafts.drafting, "draft", slow)
    assert cup.organizer.send(cup.desk, "next", do="draft").status == 404


@pytest.mark.parametrize("odd", ["\0", "9" * 30, "-1", "²", "я" * 5000, "%s{}<\n"], ids=range(6))
def test_no_field_or_query_makes_a_page_fail(odd):
    cup = Cup(sign_up="on")
    tables = cup.publish()
    cup.enter(1, 1)
    report(cup, tables[2][0])
    cup.draft()
    preview = cup.does("import/", "upload", pasted="Name,Club\nAnn,A\nBob,B").path
    staff = ("", "players/", "players/1/", "round/2/", "round/1/table/1/", "round/1/table/2/")
    staff += ("staff/", "set-up/", "log/")
    pages = [(cup.organizer, preview), *((cup.organizer, cup.desk + each) for each in staff)]
    public = ("", "projector/", "me/round/1/")
    pages += [(cup.phone(tables[1][0]), cup.address + each) for each in public]
    for who, path in pages:
        for name in ("q", "page", "show", "sheet", "column", "second", "encoding", "status"):
            if path == preview or name in ("q", "page", "show"):
                assert who.client.get(path, {name: odd}).status_code < 500, (path, name)
        page = who.get(path)
        for form in page.html.select("form[id][method=post]"):
            usual = who.fields(page, form["id"])
            names = {each["name"] for each in form.select("[name]")}
            typed = names - {"csrfmiddlewaretoken", "shown", "version", "do"}
            for action in [each["value"] for each in form.select("[name=do]")] or [""]:
                if action not in ("publish", "discard", "cancel", "finish-short"):
                    sent = usual | dict.fromkeys(typed, odd) | {"do": action}
                    assert who.client.post(path, sent).status_code < 500, (path, action)
    for path in ("round/{}/", "round/1/table/{}/", "players/{}/", "import/{}/"):
        assert cup.get(path.format("9" * 30)).status in (200, 404)
