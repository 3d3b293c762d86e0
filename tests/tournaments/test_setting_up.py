"""Setting an event up, and getting its players in."""

import json
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from companion.games import LISTED
from companion.tables.models import Table
from companion.tournaments.models import Event, Sheet
from companion.tournaments.roster.reading import read_roster
from companion.tournaments.roster.sheets import opened
from tests.tables.people import end_game
from tests.tournaments.organizers import Cup, Visitor, signed_in

pytestmark = pytest.mark.django_db

SHEETS = [
    path for path in sorted((Path(__file__).parent / "rosters").iterdir()) if path.suffix != ".json"
]


def names(cup):
    return list(cup.event.players.values_list("name", flat=True))


def upload(cup, content):
    file = SimpleUploadedFile("sheet.csv", content)
    return cup.organizer.upload(cup.desk + "import/", "upload", sheet=file)


def test_set_up_shows_the_tables_and_the_copies_needed():
    cup = Cup(0)
    shown = cup.set_up(expected=41).html.select_one("[data-preview]").get_text()
    assert all(each in shown for each in ("needed: 7", "Tables of 6: 6", "Tables of 5: 1"))
    shown = cup.set_up(copies=6).html.select_one("[data-preview]").get_text()
    assert all(each in shown for each in ("needed: 6", "Byes in each round: 5", "aim for: 7"))


@pytest.mark.parametrize("game", LISTED.values(), ids=LISTED)
def test_every_table_has_the_organizers_settings_and_cannot_change_them(game):
    field = game.settings[0]
    value = next(each.value for each in field.options if each.value != field.default)
    cup = Cup(12, game.slug, **{f"game_{field.name}": value})
    tables = cup.publish()
    assert [row.settings[field.name] for row in Table.objects.all()] == [value] * len(tables)
    assert {*cup.phone(tables[1][0]).get().prompts} == {"call-judge", "start", "set-pin"}


def test_a_bad_set_up_is_refused_whole_and_keeps_what_was_typed():
    cup = Cup()
    page = cup.organizer.send(cup.desk + "set-up/", "set-up", name="Spring Cup", points_win="-1")
    assert page.status == 422
    assert page.html.select_one("#id_name")["value"] == "Spring Cup"
    assert cup.event.name == "Winter Cup"


def test_rounds_that_are_published_cannot_be_set_away():
    cup = Cup()
    cup.publish()
    cup.publish()
    assert "already published: 2" in cup.cannot("set-up/", "set-up", round_count=1)


def test_a_draft_does_not_outlive_the_set_up_that_it_was_made_for():
    cup = Cup(12)
    cup.draft()
    cup.set_up(table_size=4)
    assert [len(table) for table in cup.publish().values()] == [4, 4, 4]


@pytest.mark.parametrize("path", SHEETS, ids=lambda path: path.name)
def test_a_sheet_enters_the_names_that_it_holds_and_a_second_import_enters_nobody(path):
    cup = Cup(0)
    for _time in range(2):
        preview = upload(cup, path.read_bytes())
        cup.organizer.does(preview.path, "import", do="import", letters="on")
        assert names(cup) == read_roster(opened(path.read_bytes())).names
    assert not Sheet.objects.exists()


def test_the_preview_explains_each_row_that_it_leaves_out_and_enters_nobody():
    cup = Cup(0)
    rows = "Name,Email,Status\nAnn,a@x.test,\nAnn,a@x.test,\nBob,b@x.test,Refunded\n"
    notes = upload(cup, rows.encode()).html.select("[data-notes] label")
    assert [each.get_text(" ", strip=True) for each in notes] == [
        "Line 3 Merged with line 2: Ann",
        "Line 4 Skipped as “Refunded”: Bob",
    ]
    assert names(cup) == []


def test_an_ambiguous_sheet_names_the_cause_and_the_organizer_picks_the_column():
    cup = Cup(0)
    preview = upload(cup, b"Crew,Captain,Date\nHuskies,Ann,1\nPenguins,Bob,2\n")
    assert "Pick the column" in preview.error
    assert preview.html.select("#column option[value='2']")
    cup.organizer.does(preview.path + "?column=2", "import", do="import")
    assert names(cup) == ["Ann", "Bob"]


def test_importing_again_adds_newcomers_and_not_a_name_that_was_corrected():
    cup = Cup(0)
    cup.paste("Ann\nbob")
    cup.does("players/2/", "rename", do="rename", name="Robert")
    cup.paste("Ann\nbob\nCy")
    assert names(cup) == ["Ann", "Robert", "Cy"]


def test_a_namesake_is_entered_by_ticking_them_and_gets_a_number():
    cup = Cup(0)
    cup.paste("Ann")
    preview = cup.does("import/", "upload", pasted="Ann\nBob")
    cup.organizer.does(preview.path, "import", do="import", row=["0"])
    assert names(cup) == ["Ann", "Ann (2)"]


def test_a_preview_that_is_sent_twice_enters_its_players_once():
    cup = Cup(0)
    preview = cup.does("import/", "upload", pasted="Ann\nBob")
    fields = cup.organizer.fields(preview, "import") | {"do": "import"}
    for _time in range(2):
        cup.organizer.post(fields, preview.path)
    assert names(cup) == ["Ann", "Bob"]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"%PDF-1.7", "not a list"),
        (json.dumps([{"name": "Ann"}]).encode(), "not a list"),
        (b"x" * (5 * 1024 * 1024 + 1), "more than 5 MB"),
        ("\n".join(f"Player {n}" for n in range(801)).encode(), "at most 800"),
    ],
    ids=["pdf", "json", "oversized", "too many"],
)
def test_a_file_that_is_no_roster_is_refused_with_the_reason(content, reason):
    cup = Cup(0)
    assert reason in upload(cup, content).error
    assert names(cup) == []


def test_a_name_stays_text_on_every_page():
    cup = Cup(7, sign_up="on")
    cup.set_up(name="<i>Cup</i>")
    cup.does("players/", "add-player", do="add", name="<i>%(name)s</i>")
    tables = cup.publish()
    table = next(number for number in tables if 8 in tables[number])
    cup.enter(1, table)
    pages = ("", "players/", "players/8/", "round/1/", f"round/1/table/{table}/", "log/")
    pages = [cup.get(each) for each in (*pages, "standings/")]
    pages += [cup.phone(8).get(cup.address + each) for each in ("", "me/", "projector/")]
    for page in pages:
        assert "<i>%(name)s</i>" in page.text
        assert "<i>%" not in page.body
        assert "<i>Cup" not in page.body


def test_self_sign_up_is_closed_until_the_organizer_opens_it():
    cup, phone = Cup(), Visitor()
    assert not phone.get(cup.address).html.select("#sign-up")
    cup.set_up(sign_up="on")
    fields = phone.fields(phone.get(cup.address), "sign-up") | {"name": "Nauls"}
    for _double_tap in range(2):
        assert "You are checked in" in phone.post(fields, cup.address).text
    assert "already entered" in Visitor().cannot(cup.address, "sign-up", name="nauls")
    cup.set_up(sign_up=[])
    late = Visitor()
    late.get("/")
    token = {"csrfmiddlewaretoken": late.client.cookies["csrftoken"].value}
    assert "closed" in late.post(token | {"name": "Fuchs"}, cup.address).error
    assert names(cup)[8:] == ["Nauls"]


def test_deleting_an_event_needs_its_code_and_no_game_in_play_and_takes_its_tables():
    cup = Cup()
    phones = cup.start(cup.publish()[1])
    assert "type its code" in cup.cannot("set-up/", "delete-event", do="delete", confirm="x")
    sure = {"do": "delete", "confirm": cup.code.lower()}
    assert "being played" in cup.cannot("set-up/", "delete-event", **sure)
    end_game(phones, "draw")
    cup.does("set-up/", "delete-event", **sure)
    assert (Event.objects.count(), Table.objects.count()) == (0, 0)


@pytest.mark.parametrize("players", [4, 0])
def test_a_copy_of_the_last_event_has_its_set_up_and_staff_and_no_results(players):
    Cup(3)
    cup, judge = Cup(4, points_win=10, minutes=45), signed_in("blair")
    judge.does(cup.invite(), "welcome")
    cup.publish()
    cup.enter(1, 1)
    chosen = {"name": "Spring Cup", "players": "on" if players else ""}
    desk = cup.organizer.does("/events/copy/", "copy", **chosen).path
    copy = Event.objects.get(name="Spring Cup")
    assert (copy.scoring.win, copy.minutes, copy.rounds.count()) == (10, 45, 0)
    assert [each.name for each in copy.players.all()] == ["P1", "P2", "P3", "P4"][:players]
    assert not {each.badge for each in copy.players.all()} & {cup.player(1).badge}
    assert judge.get(desk).status == 200


def test_only_its_own_organizer_can_copy_an_event():
    theirs, mine = Cup(), Cup(organizer="blair")
    mine.organizer.does(theirs.invite(), "welcome")
    assert mine.organizer.cannot("/events/copy/", "copy", name="Mine now", earlier=theirs.code)
    assert signed_in("childs").get("/events/copy/").path == "/events/new/"
    assert Visitor().get("/events/copy/").path == "/organizers/sign-in/"
