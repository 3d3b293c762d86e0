"""An event's standings and seats as rows, and those rows as CSV and xlsx."""

import csv
import io
import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from companion.engine.outcome import Result
from companion.tournaments import overview
from companion.tournaments.models import Event, Place
from companion.tournaments.scores import standings

Value = str | int | float | None
Rows = list[list[Value]]

# The headings are a promised format, so they are not translated.
STANDINGS = (
    *("place", "player", "name", "points"),
    *("starting_wins", "wins", "tablemates", "decided_by", "dropped"),
)
SEATS = (
    *("round", "final", "table", "seat", "player", "name", "status"),
    *("dealt_side", "final_side", "result", "points", "source", "game"),
)
# An East Asian Excel also takes the wide forms.
_RUNS = ("=", "+", "-", "@", "\t", "\r", "\n", *"＝＋－＠")
_NOT_IN_XML = re.compile("[\\x00-\\x1f\\ufffe\\uffff]")


def as_number(worth: Fraction | None) -> Value:
    if worth is None:
        return None
    return int(worth) if worth.denominator == 1 else round(float(worth), 4)


def standings_rows(event: Event) -> Rows:
    """Each round's points come last, so that the other columns never move."""
    found = overview.table_of_standings(event)
    rounds = ["final" if each.final else f"round_{each.number}" for each in found["rounds"]]
    rows: Rows = [[*STANDINGS, *rounds]]
    for row in found["rows"]:
        rank, player = row["rank"], row["player"]
        rows.append(
            [
                *(rank.place, player.number, player.name, as_number(rank.points)),
                *(rank.starting_wins, rank.wins, as_number(rank.tablemates)),
                rank.decided_by and rank.decided_by.value,
                int(player.dropped),
                *map(as_number, row["rounds"]),
            ]
        )
    return rows


def seats_rows(event: Event) -> Rows:
    places = Place.objects.filter(round__event=event, round__published_at__isnull=False)
    found = places.values_list(
        *("round__number", "round__final", "sitting__number", "chair"),
        *("player__number", "player__name", "sitting__source", "sitting__dispute"),
        *("sitting__game", "dealt_side", "final_side", "result"),
    )
    earned = {player: each.by_round for player, each in standings.standings(event).items()}
    scoring = event.scoring
    rows: Rows = [list(SEATS)]
    for number, final, table, chair, player, name, source, dispute, game, *seat in sorted(
        found, key=lambda each: (each[0], each[2] is None, each[2] or 0, each[3], each[4])
    ):
        dealt, ended, result = seat
        points: Value = None
        if table is None:
            status, points = "bye", as_number(earned.get(player, {}).get(number))
        elif not result:
            status = "unreported"
        elif dispute:
            status = "disputed"
        else:
            status, points = "counted", scoring.of(Result(result), switched=dealt != ended)
        where = number, int(final), table, table and chair
        played = (each or None for each in seat)
        rows.append(
            [*where, player, name, status, *played, points, source or None, game or event.game]
        )
    return rows


def _inert(value: Value) -> Value:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(_RUNS) else value


def as_csv(rows: Rows) -> bytes:
    """With a byte order mark, without which Excel reads UTF-8 as the local code page."""
    text = io.StringIO()
    # Text is quoted, since Excel also splits at a semicolon where that is the local separator.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(sheets: Mapping[str, Rows]) -> bytes:
    # Imported on use: it takes 8 MB, and most evenings write no workbook.
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for letter, heading in zip("ABCDEFGHIJKL", rows[0], strict=False):
            sheet.column_dimensions[letter].width = 32 if heading == "name" else 13
        for row in rows:
            sheet.append([_as_text(sheet, each) if isinstance(each, str) else each for each in row])
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _as_text(sheet: Any, text: str) -> Any:
    """Left alone, openpyxl stores `=1+1` as a formula and `#N/A` as an error."""
    from openpyxl.cell import WriteOnlyCell

    cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub("\ufffd", text))
    cell.data_type, cell.number_format = "s", "@"
    return cell
