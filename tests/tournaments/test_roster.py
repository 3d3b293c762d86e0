"""A sign-up sheet reads the same however it was saved, and an unclear one says why."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from django.core.management import CommandError, call_command

from companion.engine.refusal import Refusal
from companion.tables.common.translation import as_text
from companion.tournaments.roster.reading import read_roster
from companion.tournaments.roster.sheets import opened
from tests.server import ROOT

SAMPLES = Path(__file__).parent / "rosters"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))["files"]


def read(content, encoding=None, **options):
    saved = content if isinstance(content, bytes) else content.encode()
    return read_roster(opened(saved, encoding), **options)


def names(content, **options):
    return read(content, **options).names


def refusal(content, **options):
    with pytest.raises(Refusal) as refused:
        names(content, **options)
    return as_text(refused.value.reason, ())


def workbook(**sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("sample", EXPECTED)
def test_each_sample_gives_its_names_and_explains_each_row_that_it_changed(sample, capsys):
    call_command("roster", str(SAMPLES / sample))
    out, err = capsys.readouterr()
    assert out.splitlines() == EXPECTED[sample]["names"]
    for flag in EXPECTED[sample]["flags"]:
        assert flag.split(": ")[1].removeprefix("attendee ") in err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_german_sheet_reads_alike_however_excel_saved_it(encoding, delimiter):
    rows = [
        "Anmeldung",
        "",
        "Nachname|Vorname|Ort",
        "Müller|Jürgen|Köln",
        "Weiß|Käthe|",
        "Summe||2",
    ]
    saved = "\r\n".join(rows).replace("|", delimiter).encode(encoding)
    assert names(saved) == ["Jürgen Müller", "Käthe Weiß"]


@pytest.mark.parametrize(
    ("header", "name"),
    [
        ("Name,Vorname", "B A"),
        ("Name,Surname", "A B"),
        ("Имя,Клуб", "A"),
        ("Team name,Player name", "B"),
        ("Nickname,Full name", "B"),
        ("Отметка времени,Как вас зовут?", "B"),
        ("last_name,first_name", "B A"),
        ("Zeitstempel,Wie lautet dein Name?", "B"),
        ("Ваши имя и фамилия,Ник в Telegram", "A"),
        ("Клуб,Ф.И.О. участника", "B"),
        ("Name / Nickname,Team", "A"),
    ],
)
def test_the_header_says_which_columns_are_the_name(header, name):
    assert names(f"{header}\nA,B") == [name]


def test_a_pasted_list_loses_its_heading_numbers_bullets_and_empty_slots():
    pasted = "Saturday at the club\n1. Ann\n2) Bob\u200b\n3.\n• Pike, Jr.\n- -Frost-\n\n10.Cy\n007"
    assert names(pasted) == ["Ann", "Bob", "Pike, Jr.", "-Frost-", "Cy", "007"]


@pytest.mark.parametrize(
    "pasted",
    [
        "Thing night\n1 Ann\n2 Bob\n3",
        "Thing night\n1\ufe0f\u20e3 Ann\n2\ufe0f\u20e3 Bob",
        "Who is coming?\nAnn\nBob",
        "- [x] Ann\n☐ Bob",
        "a) Ann\nb) Bob",
        "Sign-up\n1.\tAnn\n2.\tBob\n3.\t",
        "Ann <a@example.org>\nBob (b@example.org)\nann <A@example.org>",
        "1. Ann, a@example.org\n2. Bob, b@example.org",
        "```csv\nsep=;\nName;Club\nAnn;X\nBob;Y\n```",
        "Name;Club\nAnn;X\nBob;Y\n" + ";\n" * 6000,
    ],
    ids=lambda pasted: repr(pasted[:20]),
)
def test_what_surrounds_the_names_is_left_out(pasted):
    assert names(pasted) == ["Ann", "Bob"]


def test_a_number_or_a_comma_can_be_part_of_a_name():
    assert names("50 Below\n31 North\nAnn") == ["50 Below", "31 North", "Ann"]
    assert names("1. Pike, Anselm\n2. Varga, Dell") == ["Pike, Anselm", "Varga, Dell"]


def test_each_name_has_its_line():
    assert read(b"sep=;\nName;Club\nAnn;X\n\n;Y\nAnn;Z").lines == [3, 6]


@pytest.mark.parametrize(
    "sheet",
    [
        "1. Ann\n2. Bob\n\nWaiting list\n1. Cy\n2. Di",
        "Players\nAnn\nBob\n--- Reserves (2) ---\nCy\nDi",
        "Ann\nBob\nРезерв:\nCy\nDi",
        "Ann\nCy (waitlist)\nBob\nDi - reserve",
        "Ann\nBob\nReserves: Cy, Di",
        "Morning:\nAnn\nReserves:\nCy\nDi\nEvening:\nBob",
        "1\tAnn\n2\tBob\nЛист ожидания\n1\tCy\n2\tDi",
        "Name;Ort\nAnn;X\nBob;X\n;\nWarteliste;\nName;Ort\nCy;X\nDi;",
        "Name,Club\nAnn,X\nBob,Reserves\n\nWaiting list\nCy\nDi",
        "Name,Payment status,Status\nAnn,Waiting,\nCy,,Waitlisted\nBob,Paid,In\nDi,,Wait List",
        "Name,Waitlist?\nAnn,no\nCy,yes\nBob,\nDi,2",
        "Players,Waiting list\nAnn,Cy\nBob,\n,Di",
        "№;ФИО\n1;Ann\n2;Bob\nрезерв;Cy\nрезерв;Di",
        workbook(Cup=[["#", "Name"], [1, "Ann"], [2, "Bob"], ["Reserves"], [1, "Cy"], [2, "Di"]]),
    ],
    ids=lambda sheet: repr(sheet[-24:]) if isinstance(sheet, str) else "workbook",
)
def test_a_waiting_list_is_left_out_with_a_note_for_each_name(sheet):
    roster = read(sheet)
    notes = [as_text(note.words, ()) for note in roster.notes]
    assert roster.names == ["Ann", "Bob"]
    assert {"On the waiting list: Cy", "On the waiting list: Di"} <= set(notes)


def test_a_waiting_list_with_nobody_above_it_is_the_roster():
    assert names("Waiting list\nAnn\nBob") == ["Ann", "Bob"]


def test_the_header_of_a_waiting_list_does_not_head_the_players():
    assert names("Ann\nBob\nWaiting list\nName\nCy") == ["Ann", "Bob"]


def test_a_ticket_called_player_is_no_header():
    assert names("Ann,Player\nBob,Player\nCy,Player") == ["Ann", "Bob", "Cy"]


def test_a_single_column_keeps_its_commas():
    assert names('Name\nPike, Jr.\n"Dell ""D"" Varga"\nAnn') == [
        "Pike, Jr.",
        'Dell "D" Varga',
        "Ann",
    ]


def test_with_no_header_the_only_column_of_words_is_the_name():
    assert names("1\tAnn\ta@example.org\n2\tBob\tb@example.org") == ["Ann", "Bob"]


def test_two_columns_that_could_be_names_are_refused_until_one_is_picked():
    sheet = "Pike, Anselm\nVarga, Dell"
    assert "Line 1 has 1: Pike, 2: Anselm" in refusal(sheet)
    assert names(sheet, columns=["2", "1"]) == ["Anselm Pike", "Dell Varga"]
    assert names(sheet, as_list=True) == ["Pike, Anselm", "Varga, Dell"]
    assert names("Wer,Wo\nAnn,Hier", columns=["wer"]) == ["Ann"]


def test_two_sheets_of_names_are_refused_until_one_is_picked():
    book = workbook(Friday=[["Name"], ["Ann"]], Saturday=[["Name"], ["Bob"]])
    assert refusal(book) == "Pick the sheet that holds the names: Friday, Saturday."
    assert names(book, sheet="Saturday") == ["Bob"]


def test_equal_names_with_no_address_are_two_players_and_never_take_a_third_ones_name():
    assert names("Ann (2)\nAnn\nann") == ["Ann (2)", "Ann", "ann (3)"]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "No names"),
        (b"Name,Email\n", "No names"),
        (b"Email,Name\na@example.org,Pike, Jr.", "Line 2 has more cells"),
        (b'Name,Email\n"Ann,a@example.org\nBob,b@example.org\n', "quote"),
        (b"%PDF-1.7", "not a list"),
        (b"PK\x03\x04 and no more", "not a list"),
        (b'[{"name": "Ann"}]', "not a list"),
        (b"Ann\n" * 5001, "more than 5000 rows"),
        (b"\n" * 200_000 + b"Ann", "more than 5000 rows"),
        (b",,,\n" * 3, "No names"),
        (b"A" * 6_000_000, "more than 5 MB"),
    ],
    ids=lambda value: repr(value[:14]),
)
def test_what_cannot_be_read_is_refused_with_the_cause(content, reason):
    assert reason in refusal(content)


def test_an_encoding_can_be_named():
    assert names("Name\nŁucja".encode("cp1250"), encoding="cp1250") == ["Łucja"]
    assert "cannot be read as nonsense" in refusal("Ann", encoding="nonsense")


def test_a_missing_file_is_one_sentence(tmp_path):
    with pytest.raises(CommandError, match="No such file"):
        call_command("roster", str(tmp_path / "none.csv"))


def test_names_are_printed_as_utf_8_whatever_the_console_speaks():
    command = [sys.executable, "manage.py", "roster", SAMPLES / "excel-russian.csv"]
    out = subprocess.check_output(command, cwd=ROOT, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert out.decode().splitlines() == EXPECTED["excel-russian.csv"]["names"]
