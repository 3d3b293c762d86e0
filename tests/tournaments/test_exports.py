import csv
import io

import pytest
from openpyxl import load_workbook

from tests.tournaments.organizers import Cup
from tests.tournaments.paperwork import SAMPLE, Restored, download, hall

pytestmark = pytest.mark.django_db

FORMULAS = ["=1+1", "+49 170", "-2+3", "@SUM(A1)", "＝1+1"]
NAMES = [*FORMULAS, "007", "1e5", "#N/A", "TRUE", "A;=1+1", 'Ann "A", Jr', "Зоя"]


def rows(cup, name):
    content = download(cup, name).content
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def workbook(cup):
    return load_workbook(io.BytesIO(download(cup, "event.xlsx").content))


def named(names):
    return Restored(hall(len(names) // 3, 3, rounds=2, name=lambda number: names[number - 1]))


def test_the_standings_are_those_of_the_page_under_headings_that_are_never_translated():
    cup = Cup(7, round_count=1, copies=1, finalists=3)
    cup.publish()
    cup.enter(1, 1, "infected", side_1="infected:infected", side_2="human:infected")
    thing, convert, *_humans = cup.tables(1)[1]
    cup.publish()
    shown = cup.standings()
    cup.organizer.client.cookies["django_language"] = "ru"
    found = rows(cup, "standings.csv")
    assert [int(row["player"]) for row in found] == list(shown)
    assert found[0] == {
        **{"place": "1", "player": str(thing), "name": f"P{thing}", "points": "6"},
        **{"starting_wins": "1", "wins": "1", "tablemates": "0.4", "decided_by": ""},
        **{"dropped": "0", "round_1": "6", "final": ""},
    }
    assert (found[1]["player"], found[1]["starting_wins"]) == (str(convert), "0")
    assert [row["points"] for row in found[1:4]] == ["2", "1.3333", "0"]
    assert (found[3]["place"], found[3]["decided_by"]) == (found[4]["place"], "")
    cup.does("", "next", do="finish-short")
    assert rows(cup, "standings.csv")[3]["decided_by"] == "lot"


def test_each_seat_of_a_published_round_has_a_row_that_says_whether_it_counts():
    cup = Restored(SAMPLE.read_bytes())
    found = rows(cup, "seats.csv")
    assert list(found[0]) == [
        *("round", "final", "table", "seat", "player", "name", "status"),
        *("dealt_side", "final_side", "result", "points", "source", "game"),
    ]
    keys = "round", "table", "status", "result", "points", "source"
    assert [tuple(row[key] for key in keys) for row in found if row["seat"] in ("", "6")] == [
        ("1", "1", "disputed", found[5]["result"], "", "app"),
        ("1", "2", "counted", "loss", "0", "hand"),
        ("1", "", "bye", "", "0", ""),
        ("2", "1", "unreported", "", "", ""),
        ("2", "2", "unreported", "", "", ""),
        # A bye earns the mean of its round, which has no result yet.
        ("2", "", "bye", "", "", ""),
    ]
    assert len(found) == 26
    assert [int(row["player"]) for row in found[:6]] == cup.tables(1)[1]


def test_a_running_game_changes_no_spreadsheet_and_none_has_a_badges_code():
    cup = Cup(6)
    players = cup.publish()[1]

    def everything():
        cells = [list(sheet.values) for sheet in workbook(cup)]
        return repr([rows(cup, "seats.csv"), rows(cup, "standings.csv"), cells])

    before = everything()
    cup.start(players)
    assert everything() == before
    assert not any(cup.player(each).badge in before for each in players)


@pytest.mark.parametrize("name", ["standings.csv", "seats.csv"])
def test_a_csv_escapes_the_names_that_a_spreadsheet_would_run(name):
    cup = named(NAMES)
    expected = {f"'{each}" if each in FORMULAS else each for each in NAMES}
    assert {row["name"] for row in rows(cup, name)} == expected
    assert b'"A;=1+1"' in download(cup, name).content


def test_the_workbook_has_both_sheets_with_names_as_text_and_numbers_as_numbers():
    cup = named(NAMES)
    book = workbook(cup)
    assert book.sheetnames == ["standings", "seats"]
    for sheet in book:
        columns = {column[0].value: column[1:] for column in sheet.columns}
        assert list(columns) == list(rows(cup, f"{sheet.title}.csv")[0])
        assert {(c.value, c.data_type) for c in columns["name"]} == {(n, "s") for n in NAMES}
        assert {cell.value for cell in columns["player"]} == set(range(1, 13))
        assert {cell.value for cell in columns["points"]} - {None} == {7}


def test_a_character_that_xml_cannot_hold_does_not_spoil_the_workbook():
    names = {row[2] for row in workbook(named(["A\uffff", "B", "C"]))["standings"].values}
    assert "A\ufffd" in names


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ("Winter Cup", 'filename="winter-cup-seats.csv"'),
        ('../"; a=b\\', 'filename="ab-seats.csv"'),
        ("Я", "filename*=utf-8''%D1%8F-seats.csv"),
        ("???", 'filename="{}-seats.csv"'),
    ],
)
def test_a_download_is_named_safely_after_its_event(name, header):
    cup = Cup(0, name=name)
    sent = download(cup, "seats.csv")["Content-Disposition"]
    assert sent == f"attachment; {header.format(cup.code)}"
