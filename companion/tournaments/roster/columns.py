"""Which row is the header, and which columns hold the names: by heading, or else by content."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count

import msgspec

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tournaments.roster import statuses
from companion.tournaments.roster.headings import (
    ALSO_NAMES,
    NAMING,
    Kind,
    is_about_something_else,
    is_buyers,
    kind_of,
)
from companion.tournaments.roster.sheets import MOST_COLUMNS, Row
from companion.tournaments.roster.statuses import NO, YES
from companion.tournaments.roster.waiting import says_waiting

HEADER_WITHIN = 30
_NUMBERS = {str(number) for number in range(1, MOST_COLUMNS + 1)}
_NOT_A_NAME = re.compile(r"[^\s@]+@\S+|\w+://\S+|[\W\d]*(?:[ap]m\b.*)?", re.I)
# In order of preference.
_NAMED_BY = (
    (Kind.GIVEN, Kind.SURNAME),
    (Kind.NAME, Kind.SURNAME),
    (Kind.GIVEN, Kind.NAME),
    *((each,) for each in (Kind.FULL, Kind.NAME, Kind.PERSON, Kind.NICKNAME)),
    *((each,) for each in (Kind.GIVEN, Kind.SURNAME)),
)
_ABOUT_COMING = (Kind.STATUS, Kind.ANSWER, Kind.PAYMENT, Kind.TICKET_TYPE)
# The share of a column's cells that must be so.
_NEARLY_ALL = 0.75


class Columns(msgspec.Struct):
    # Joined in this order.
    names: tuple[int, ...]
    address: int | None = None
    ticket: int | None = None
    statuses: dict[int, Kind] = {}
    # Headed "Waiting list": either ticks, or names of its own.
    waiting: int | None = None
    # No heading said which the names are.
    guessed: bool = False


def header_of(rows: Sequence[Row], wanted: Sequence[str] = ()) -> int | None:
    """The first row that heads a column of names, or one of the `wanted` columns."""
    asked = {each.casefold() for each in wanted} - _NUMBERS

    def heads(row: Row, column: int) -> bool:
        cell = row.cells[column]
        if cell.casefold() in asked:
            return True
        if cell.casefold() in ALSO_NAMES and sum(bool(kind_of(each)) for each in row.filled) < 2:
            return False
        # "Player" down a column is a kind of ticket.
        alike = (each for each in rows if each.cell(column) == cell and each.cells != row.cells)
        if kind_of(cell) is Kind.PERSON and row.filled[1:] and not _has_plain_heading(row):
            return not any(each.filled[1:] for each in alike)
        return kind_of(cell) in NAMING

    found = [
        place
        for place, row in enumerate(_above_the_waiting(rows[:HEADER_WITHIN]))
        if any(heads(row, column) for column, cell in enumerate(row.cells) if cell)
    ]
    # A lone "Players" just above the real header is a title.
    wide = [place for place in found if len(rows[place].filled) > 1 and place <= found[0] + 3]
    return next(iter(wide or found), None)


def _above_the_waiting(rows: Sequence[Row]) -> Sequence[Row]:
    """A waiting list may have a header though the players above it have none."""
    for place, row in enumerate(rows[2:], 2):
        words = " ".join(row.filled)
        if says_waiting(words) and not re.search(r"\d", words):
            return rows[:place]
    return rows


def _has_plain_heading(row: Row) -> bool:
    return any(kind_of(cell) not in {None, *NAMING} for cell in row.filled)


def unknown_header_of(rows: Sequence[Row]) -> int | None:
    """The first row with columns, if it is plainly no player though it heads no names."""
    wide = [place for place, row in enumerate(rows) if row.filled[1:]]
    if not wide[1:]:
        return None
    first = rows[wide[0]]
    # Unlike a player's, no cell of a header comes again below it.
    all_words = not any(
        not _is_wordy(cell) or any(rows[place].cell(column) == cell for place in wide[1:])
        for column, cell in enumerate(first.cells)
        if cell
    )

    def stands_out(column: int, cell: str) -> bool:
        """Words above numbers, addresses or ticks, or something unlike a name above whole names."""
        below = [each for place in wide[1:] if (each := rows[place].cell(column))]
        if not below or _is_value(cell):
            return False
        one_word = " " not in cell and len(below) > 2 and all(" " in each for each in below)
        is_unlike = one_word or is_sentence_above(cell, below)
        return all(map(_is_value, below)) or (is_unlike and all_words)

    is_player = any("@" in cell for cell in first.cells) or any(
        map(statuses.is_a_status, (cell for cell in first.filled if not kind_of(cell)))
    )
    headings = _has_plain_heading(first) or any(map(stands_out, count(), first.cells))
    return wide[0] if headings and not is_player else None


def is_sentence_above(cell: str, below: Sequence[str]) -> bool:
    """A heading in a language that we do not know still does not read like the names under it."""
    words = cell.split()
    are_names = all(each[:1].isupper() and each.split()[-1][:1].isupper() for each in below)
    is_sentence = cell.endswith("?") or (len(words) > 2 and words[-1].islower())
    return is_sentence and are_names and len(below) > 1


def _is_value(cell: str) -> bool:
    return any(pattern.fullmatch(cell) for pattern in (_NOT_A_NAME, YES, NO))


def _is_wordy(cell: str) -> bool:
    return not _is_value(cell) and not statuses.is_a_status(cell)


def could_be_a_name(cell: str) -> bool:
    return _is_wordy(cell) and len(cell.split()) <= 6 and sum(map(str.isdigit, cell)) < 3


def widened(rows: Sequence[Row], header: int) -> Row:
    """The header, with an empty heading for each further column that most rows have."""
    row, widths = rows[header], Counter(len(each.cells) for each in rows[header + 1 :])
    usual = max(widths, key=widths.__getitem__, default=0)
    return Row(row.line, row.cells + [""] * (usual - len(row.cells)))


def columns_of(header: Row | None, body: Sequence[Row], wanted: Sequence[str]) -> Columns:
    wide = [row for row in body if row.filled[1:]] or body
    held: dict[int, list[str]] = {}
    for row in wide:
        for column, cell in enumerate(row.cells):
            if cell:
                held.setdefault(column, []).append(cell)
    top = header or max(wide, key=lambda row: len(row.filled))
    kinds = {n: kind_of(header.cell(n)) if header else None for n in sorted(held)}
    if wanted:
        names = tuple(_column_named(top, each) for each in wanted)
    else:
        names = _names_by_heading(top, kinds)
    guessed = not names
    if guessed:
        unknown = [n for n in kinds if kinds[n] is None]
        free = [n for n in unknown if not (header and is_about_something_else(header.cell(n)))]
        names = _names_by_content(top, {column: held[column] for column in free})

    def first(kind: Kind) -> int | None:
        return next((column for column in kinds if kinds[column] is kind), None)

    for column in [n for n in kinds if kinds[n] is None and n not in names]:
        if statuses.holds_statuses(held[column]):
            kinds[column] = Kind.STATUS
        elif all("@" in cell for cell in held[column]):
            kinds[column] = Kind.ADDRESS
    waiting = (n for n in kinds if header and says_waiting(header.cell(n)) and n not in names)
    return Columns(
        names,
        first(Kind.ADDRESS),
        first(Kind.TICKET),
        {n: kind for n, kind in kinds.items() if kind and kind in _ABOUT_COMING and n not in names},
        next(waiting, None),
        guessed,
    )


def _names_by_heading(header: Row, kinds: dict[int, Kind | None]) -> tuple[int, ...]:
    """Only columns that hold something are among the `kinds`."""
    for buyers in (False, True):
        by_kind: dict[Kind | None, list[int]] = {}
        for column, kind in kinds.items():
            if is_buyers(header.cell(column)) == buyers:
                by_kind.setdefault(kind, []).append(column)
        for choice in _NAMED_BY:
            if by_kind.keys() >= set(choice):
                if any(len(by_kind[kind]) > 1 for kind in choice):
                    raise which_column(header)
                return tuple(by_kind[kind][0] for kind in choice)
    return ()


def _names_by_content(top: Row, held: dict[int, list[str]]) -> tuple[int]:
    """Words that differ from row to row and, if that leaves several, that read as whole names."""
    fullest = max(map(len, held.values()), default=0)
    tests: tuple[Callable[[list[str]], bool], ...] = (
        lambda cells: sum(map(could_be_a_name, cells)) >= _NEARLY_ALL * len(cells),
        lambda cells: len(set(cells)) >= _NEARLY_ALL * fullest,
        lambda cells: sum(" " in c and c.istitle() for c in cells) >= _NEARLY_ALL * len(cells),
    )
    likely = list(held)
    for test in tests:
        likely = [column for column in likely if test(held[column])]
        if len(likely) == 1:
            return (likely[0],)
    raise which_column(top)


def _column_named(header: Row, wanted: str) -> int:
    """By its number from 1, or else by its heading."""
    if wanted in _NUMBERS and int(wanted) <= len(header.cells):
        return int(wanted) - 1
    headings = [heading.casefold() for heading in header.cells]
    if headings.count(wanted.casefold()) == 1:
        return headings.index(wanted.casefold())
    raise which_column(header)


def which_column(row: Row) -> Refusal:
    listed = ", ".join(f"{n}: {cell[:40]}" for n, cell in enumerate(row.cells, 1) if cell)
    return Refusal(
        _(
            "Pick the column that holds the names. Line %(line)s has %(columns)s.",
            line=row.line,
            columns=listed,
        )
    )
