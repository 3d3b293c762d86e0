"""Sheets as ticket shops, forms and people really write them, and the preview of one."""

import io
import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from tests.tournaments.organizers import Cup
from tests.tournaments.test_roster import names, read, refusal, workbook

BOTH = ["Ann Lee", "Bob Ray"]
POLISH = ["Łucja Żuławska", "Michał Wójcik", "Grażyna Święcicka", "Józef Gołąb"]


def zipped(**parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


def ods(*cells, repeated=1):
    rows = "".join(
        f'<table:table-row table:number-rows-repeated="{repeated}">'
        f'<table:table-cell office:value-type="string"><text:p>{cell}</text:p></table:table-cell>'
        "</table:table-row>"
        for cell in cells
    )
    table = f'<table:table table:name="Cup">{rows}</table:table>'
    parts = {"content.xml": f"<office:document-content>{table}</office:document-content>"}
    parts["META-INF/manifest.xml"] = "<manifest:manifest/>"
    return zipped(mimetype="application/vnd.oasis.opendocument.spreadsheet", **parts)


def xlsx(rows, shared=""):
    """A workbook with these rows of XML, and one text that any cell can share."""
    with zipfile.ZipFile(io.BytesIO(workbook(Cup=[["Ann"]]))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts["xl/sharedStrings.xml"] = f"<sst><si><t>{shared}</t></si></sst>"
    parts["xl/worksheets/sheet2.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    return zipped(**parts)


@pytest.mark.parametrize(
    "sheet",
    [
        "Timestamp,Name of the participant\n1/2/2026 9:00,Ann Lee\n1/2/2026 9:05,Bob Ray",
        "Order,Buyer first name,Buyer last name\n7,Ann,Lee\n8,Bob,Ray",
        "Buyer name,Attendee name\nCy Poe,Ann Lee\nCy Poe,Bob Ray",
        "Attendee name: Family name,Attendee name: Given name\nLee,Ann\nRay,Bob",
        "Timestamp,What shall we print on your badge?\n1/2/26,Ann Lee\n1/2/26,Bob Ray",
        "Team name,Who,Email\nIce,Ann Lee,a@example.org\nIce,Bob Ray,b@example.org",
        "Name,Club,Who\n,Ice,Ann Lee\n,Ice,Bob Ray",
        "Prénom;Nom;Ville\nAnn;Lee;Lyon\nBob;Ray;Metz",
        "Apellidos;Nombre\nLee;Ann\nRay;Bob",
        "Ann Lee,Leeds,yes\nBob Ray,York,no",
        *(f"{heading}\nAnn Lee\nBob Ray" for heading in ("Jméno a příjmení", "Ad Soyad", "Naam")),
        "Vardas ir pavardė\nAnn Lee\nBob Ray",
        "Teilnehmerliste\nAnn Lee\nBob Ray",
        workbook(Form=[["ID", "Name", "Name2"], [1, None, "Ann Lee"], [2, None, "Bob Ray"]]),
        ods("Name", *BOTH),
    ],
    ids=lambda sheet: repr(sheet[:30]) if isinstance(sheet, str) else "workbook",
)
def test_the_names_are_found_under_any_heading(sheet):
    assert names(sheet) == BOTH


def test_a_sheet_with_no_names_is_not_read_for_its_clubs_or_its_addresses():
    assert "Pick the column" in refusal("Date,Name of your club\n1,Polar Meeples\n2,Ice Dice")
    assert "No names" in refusal("Email\na@example.org\nb@example.org")


@pytest.mark.parametrize(
    "name", ["Kevin McAllister", "Franz List", "Gary Player", "Nick", "James Last", "Cher"]
)
def test_a_name_that_looks_like_a_heading_is_a_player(name):
    for listed in ([name, *BOTH], [*BOTH, name, "Cy Poe"]):
        assert names("\n".join(listed)) == listed


@pytest.mark.parametrize(
    "line", ["Ann, Bob, Cy", "Ann; Bob; Cy;\n", "Tonight:\nAnn, Bob and Cy.", "In: Ann,Bob, and Cy"]
)
def test_names_on_one_line_are_a_list(line):
    assert names(line) == ["Ann", "Bob", "Cy"]


@pytest.mark.parametrize(
    ("heading", "coming", "others"),
    [
        ("Status", ["paid", "pending", "Checked In", ""], ["expired", "invited", "on hold"]),
        ("RSVP", ["Yes", "going"], ["No", "Maybe", "Waiting List", ""]),
        ("Are you coming?", ["Yes, with a copy"], ["Not sure"]),
        ("Payment status", ["Paid"], ["Failed", "Refunded"]),
        ("Stan", ["confirmed"], ["cancelled"]),
    ],
)
def test_only_a_status_that_plainly_means_coming_is_entered(heading, coming, others):
    rows = [f'P{n},"{status}"' for n, status in enumerate(coming + others)]
    roster = read("\n".join([f"Name,{heading}", *rows]))
    assert roster.names == [f"P{n}" for n in range(len(coming))]
    assert [each.value for each in roster.statuses if not each.coming] == others
    assert [note.name for note in roster.notes] == [row[:2] for row in rows[len(coming) :]]


@pytest.mark.parametrize(
    ("encoding", "listed"),
    [
        ("cp1250", POLISH),
        ("cp1254", ["Işık Yıldız", "Çağla Öztürk", "Gökhan Şahin"]),
        ("cp1251", ["Яна Зимина", "Пётр Льдов"]),
        ("cp1252", ["Käthe Weiß", "Jürgen Müller"]),
    ],
)
def test_the_command_reads_a_code_page_and_says_which(encoding, listed, tmp_path, capsys):
    (file := tmp_path / "list.csv").write_bytes("\r\n".join(listed).encode(encoding))
    call_command("roster", str(file))
    out, err = capsys.readouterr()
    assert (out.splitlines(), f"read as {encoding}" in err) == (listed, True)


def test_the_command_counts_the_statuses_and_takes_any_that_it_is_told_to(tmp_path, capsys):
    (file := tmp_path / "list.csv").write_text("Name,Status\nAnn,Member\nBob,member\nCy,Left")
    with pytest.raises(CommandError, match="Every row was skipped"):
        call_command("roster", str(file))
    assert "Status “Member”: 2 skipped." in capsys.readouterr().err
    call_command("roster", str(file), "--coming", "member")
    assert capsys.readouterr().out.split() == ["Ann", "Bob"]


def test_a_sheets_name_reaches_the_terminal_without_its_control_characters():
    book = workbook(**{"Fri\x9b2Jday\u202e": [["Ann"]], "Saturday": [["Bob"]]})
    assert refusal(book) == "Pick the sheet that holds the names: Fri2Jday, Saturday."


SHARING = '<row><c t="s"><v>0</v></c></row>'


@pytest.mark.parametrize(
    "make",
    [
        lambda: xlsx(SHARING * 4000, "A" * 1_000_000),
        lambda: xlsx(SHARING * 4000, "A" * 9000),
        lambda: xlsx(SHARING, "A" * 10_001),
        lambda: xlsx(SHARING + '<row r="999999"><c r="ZZ999999"><v>1</v></c></row>', "Ann"),
        lambda: ods("A" * 9000, repeated=900_000),
        lambda: b"Name,Notes\nAnn," + b"A" * 10_001,
        lambda: b"Name,Notes\nAnn," + b"A" * 1_000_000,
    ],
    ids=["one text shared", "much text", "a cell", "a far cell", "repeats", "csv", "a csv cell"],
)
def test_a_sheet_past_the_limits_is_refused_with_the_limits(make):
    assert "A cell can have 10000 characters" in refusal(make())


def previewed(content):
    cup = Cup(0)
    file = SimpleUploadedFile("sheet.csv", content)
    return cup, cup.organizer.upload(cup.desk + "import/", "upload", sheet=file)


def entered(cup):
    return [each.name for each in cup.event.players.all()]


@pytest.mark.django_db
def test_a_file_that_is_not_unicode_enters_nobody_until_its_letters_are_confirmed():
    cup, page = previewed("\n".join(POLISH).encode("cp1250"))
    assert POLISH[0] in page.html.select_one("[data-letters]").text
    assert page.html.select_one("option[value=cp1251]").text.startswith("Јucja")
    refused = cup.organizer.send(page.path, "import", do="import", row=["1"])
    assert (refused.status, entered(cup)) == (422, [])
    assert cup.organizer.fields(refused, "import")["row"] == ["1"]
    cup.organizer.does(page.path, "import", do="import", letters="on")
    assert entered(cup) == POLISH


@pytest.mark.django_db
def test_every_skipped_row_can_be_ticked_back_in():
    rows = "Winter Cup\nName,Email,Status\nAnn,a@x.org,paid\nAnn,a@x.org,paid\nBob,,expired\n"
    cup, page = previewed(f"{rows}Cy,,waitlist\nTotal,3,".encode())
    every = [box["value"] for box in page.html.select("[name=row]")]
    cup.organizer.does(page.path, "import", do="import", row=every)
    assert entered(cup) == ["Ann", "Winter Cup", "Ann (2)", "Bob", "Cy", "Total"]


@pytest.mark.django_db
def test_the_preview_counts_each_status_and_a_whole_status_can_be_ticked():
    cup, page = previewed(b"Name,Status\nAnn,invited\nBob,Invited\nCy,paid")
    assert [each.text for each in page.html.select("[data-statuses] span")] == [
        "invited: 2",
        "paid: 1",
    ]
    cup.organizer.does(
        page.path + "?status=invited&status=paid&coming=invited", "import", do="import"
    )
    assert entered(cup) == ["Ann", "Bob"]
