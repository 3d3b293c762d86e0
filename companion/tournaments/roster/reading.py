"""A sign-up sheet in, its entrants out. What is ambiguous is refused, with the reason."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from types import MappingProxyType

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tournaments.roster import sheets
from companion.tournaments.roster.columns import (
    columns_of,
    could_be_a_name,
    header_of,
    unknown_header_of,
    widened,
)
from companion.tournaments.roster.entries import Roster, from_list, from_table
from companion.tournaments.roster.headings import Kind, is_title, kind_of
from companion.tournaments.roster.markers import unmarked
from companion.tournaments.roster.sheets import Row, Source

NO_NAMES = _("No names were found.")


def read_roster(
    source: Source,
    *,
    columns: Sequence[str] = (),
    sheet: str | None = None,
    as_list: bool = False,
    coming: Mapping[str, bool] = MappingProxyType({}),
) -> Roster:
    """`columns` are joined into the name, by heading or number. A list has one name a line.

    `coming` overrules what a status is taken to mean. Every row may turn out to be skipped.
    """
    if source.book is not None:
        rows = the_sheet(source.book, sheet, columns)
    elif as_list:
        rows = sheets.lines_of(source.text)
    else:
        rows = (not columns and _run_together(source.text)) or best_split(source.text, columns)
    sheets.check_cells(rows)
    roster = _read(rows, columns, coming) if rows else Roster()
    if not roster.names and not any(could_be_a_name(each.name) for each in roster.notes):
        raise Refusal(NO_NAMES)
    return roster


def _run_together(text: str) -> list[Row]:
    """Three or more names on one line, perhaps after a title. Two could be one: Pike, Anselm."""
    *above, last = text.rstrip().splitlines() or [""]
    titles = sheets.lines_of("\n".join(above)) if len(above) < 5 else None
    if titles is None or not all(t.cells[0].endswith(":") or is_title(t.cells[0]) for t in titles):
        return []
    listed = re.sub(r"^[^,;]{1,60}: ", "", last).removesuffix(".")
    parts = re.split("[,;]", listed, maxsplit=sheets.MOST_ROWS)
    parts[-1:] = re.split("(?:^| )(?:and|&|und|и) ", parts[-1], maxsplit=1)
    names = [row.cells[0] for row in sheets.lines_of("\n".join(parts))]
    if len(names) < 3 or not all(could_be_a_name(each) and not kind_of(each) for each in names):
        return []
    return [*titles, *(Row(len(above) + 1, [name]) for name in names)]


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


def _read(rows: list[Row], wanted: Sequence[str], coming: Mapping[str, bool]) -> Roster:
    known = header_of(rows, wanted)
    if len({column for row in rows for column, cell in enumerate(row.cells) if cell}) == 1:
        if known is None and kind_of(rows[0].filled[0]) is Kind.ADDRESS:
            raise Refusal(NO_NAMES)
        return from_list(rows, known)
    header = unknown_header_of(rows) if known is None else known
    if header is None:
        return from_table(rows, None, columns_of(None, rows, wanted), coming)
    if header == len(rows) - 1:
        raise Refusal(NO_NAMES)
    if wanted:
        rows = [*rows[:header], widened(rows, header), *rows[header + 1 :]]
    columns = columns_of(rows[header], rows[header + 1 :], wanted)
    columns.guessed |= known is None
    return from_table(rows, header, columns, coming)
