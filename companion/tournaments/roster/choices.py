"""What an organizer can pick from, to say where a sheet's names are."""

from contextlib import suppress

import msgspec

from companion.engine.refusal import Refusal
from companion.tournaments.roster import sheets
from companion.tournaments.roster.columns import header_of, unknown_header_of, widened
from companion.tournaments.roster.reading import best_split, the_sheet
from companion.tournaments.roster.sheets import Row, Source


class Column(msgspec.Struct):
    # From 1, as `read_roster` takes it.
    number: int
    # Empty if the sheet has no header.
    heading: str
    sample: str


class Choices(msgspec.Struct):
    sheets: list[str]
    columns: list[Column]


def choices_of(source: Source, sheet: str | None = None) -> Choices:
    """A list is empty if there is nothing to choose between, or the file cannot be read."""
    choices, book = Choices([], []), source.book
    with suppress(Refusal):
        if book is None:
            rows = best_split(source.text, ())
        else:
            filled = [title for title in book if book[title]]
            choices.sheets = filled if filled[1:] else []
            rows = the_sheet(book, sheet, ())
        choices.columns = _columns(rows)
    return choices


def _columns(rows: list[Row]) -> list[Column]:
    header = header_of(rows)
    if header is None:
        header = unknown_header_of(rows)
    if header is None:
        headings, body = Row(0, [""] * sheets.MOST_COLUMNS), rows
    else:
        headings, body = widened(rows, header), rows[header + 1 :]
    samples: dict[int, str] = {}
    # A title is no sample of its column, so rows of one cell are the last resort.
    for row in sorted(body, key=lambda row: not row.filled[1:])[::-1]:
        samples |= {n: cell for n, cell in enumerate(row.cells[: len(headings.cells)]) if cell}
    found = [Column(n + 1, headings.cells[n][:60], samples[n][:60]) for n in sorted(samples)]
    return found if found[1:] else []
