"""A sign-up sheet in, its entrants out. What is ambiguous is refused, with the reason."""

from collections import Counter
from collections.abc import Sequence

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tournaments.roster import sheets
from companion.tournaments.roster.columns import (
    NOT_A_NAME,
    Columns,
    column_named,
    columns_of,
    header_of,
    unknown_header_of,
    which_column,
    widened,
)
from companion.tournaments.roster.entries import Roster, from_list, from_table, not_a_player
from companion.tournaments.roster.markers import unmarked
from companion.tournaments.roster.sheets import Row

NO_NAMES = _("No names were found.")


def read_roster(
    content: bytes,
    *,
    columns: Sequence[str] = (),
    sheet: str | None = None,
    encoding: str | None = None,
    as_list: bool = False,
) -> Roster:
    """`columns` are joined into the name, by heading or number. A list has one name a line."""
    if sheets.is_workbook(content):
        rows = the_sheet(sheets.sheets_of(content), sheet, columns)
    elif as_list:
        rows = sheets.lines_of(sheets.text_of(content, encoding))
    else:
        rows = best_split(sheets.text_of(content, encoding), columns)
    roster = _read(rows, columns) if rows else Roster()
    if not roster.names:
        raise Refusal(NO_NAMES)
    return roster


def the_sheet(book: dict[str, list[Row]], name: str | None, wanted: Sequence[str]) -> list[Row]:
    filled = [title for title in book if book[title]]
    headed = [title for title in filled if header_of(book[title][:-1], wanted) is not None]
    likely = (headed or filled) if name is None else [title for title in book if title == name]
    if not filled:
        raise Refusal(NO_NAMES)
    if len(likely) != 1:
        titles = ", ".join(likely or filled)
        raise Refusal(_("Pick the sheet that holds the names: %(sheets)s.", sheets=titles))
    return book[likely[0]]


def best_split(text: str, wanted: Sequence[str]) -> list[Row]:
    def strength(rows: list[Row]) -> tuple[bool, int]:
        """A header with columns is best. Without one, most rows must be of one width."""
        header = header_of(rows, wanted)
        if header is not None and len(rows[header].cells) > 1:
            return True, len(rows[header].cells)
        [(width, many)] = Counter(len(row.cells) for row in rows).most_common(1) or [(1, 0)]
        return False, width if 2 * many > len(rows) else 1

    ways = sheets.splittings(text)
    best = max(ways.values(), key=strength)
    headed, width = strength(best)
    # The comma in "1. Pike, Anselm" is part of an item.
    items = [*filter(None, unmarked([row.cells[0] for row in best]).values())]
    listed = not (headed or wanted) and ways.get(",") is best and 2 * len(items) > len(best)
    if len(ways) > 1 and (width == 1 or listed):
        return sheets.lines_of(text)
    sheets.check_quotes(text, best)
    return best


def _read(rows: list[Row], wanted: Sequence[str]) -> Roster:
    header = header_of(rows, wanted)
    used = {column for row in rows for column, cell in enumerate(row.cells) if cell}
    if len(used) == 1:
        return from_list(rows, header)
    if wanted:
        return _picked(rows, header, wanted)
    if header is not None:
        return from_table(rows, header, columns_of(rows[header], ()))
    widest = max(rows, key=lambda row: len(row.filled))
    # With no header, only a column of words among numbers, dates and addresses is beyond doubt.
    wide = [row for row in rows if row.filled[1:]] or rows
    wordy = [c for c in used if any(not NOT_A_NAME.fullmatch(row.cell(c)) for row in wide)]
    if len(wordy) != 1:
        raise which_column(widest)
    address = next((column for column in used if "@" in widest.cell(column)), None)
    return from_table(rows, None, Columns(tuple(wordy), address))


def _picked(rows: list[Row], known: int | None, wanted: Sequence[str]) -> Roster:
    header = unknown_header_of(rows) if known is None else known
    if header is None:
        widest = max(rows, key=lambda row: len(row.cells))
        return from_table(rows, None, Columns(tuple(column_named(widest, w) for w in wanted)))
    rows = [*rows[:header], widened(rows, header), *rows[header + 1 :]]
    roster = from_table(rows, header, columns_of(rows[header], wanted))
    if known is None:
        # It is only a guess, so the organizer is told.
        roster.notes.insert(header, not_a_player(rows[header]))
    return roster
