"""From rows to entrants, with a note for each row that is skipped, merged or renamed."""

import re
from collections.abc import Sequence
from itertools import count

import msgspec

from companion.engine.refusal import Refusal
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.tournaments.roster.columns import Columns
from companion.tournaments.roster.sheets import Row

_NOT_COMING = re.compile(
    "not attending|(partially )?refunded|cancell?ed|declined|deleted|withdrawn|transferred"
    "|storniert|abgesagt|отмен.*|возврат|отказ.*",
    re.I,
)
_TOTAL = re.compile(r"(grand |sub)?(totals?|sum|summe|gesamt|итого|всего)\b[\W\d]*(\d.*)?", re.I)
_NO_NAME = re.compile(r"(info requested ?)*|[-–—_?.… ]*|#(N/A|REF!|VALUE!|NAME\?)", re.I)
# A dash or a number marks an item only with its space or stop, so "-Frost-" and "007" are names.
_MARKER = re.compile(
    r"(#?\d+ ?[.):](?!\d)|\(\d+\)|#\d+ |\d+ [-–—] |[-–—*+]( |$)|[•·▪●◦‣✅☑✔]\ufe0f?) ?"
)
_TITLE = re.compile(
    r"sign.?up|\blist\b|roster|tournament|\bcup\b|список|турнир|liste|turnier", re.I
)


class Note(msgspec.Struct):
    line: int
    words: Text


class Roster(msgspec.Struct):
    names: list[str] = []
    notes: list[Note] = []
    # The line of each name.
    lines: list[int] = []


class _Entering:
    def __init__(self) -> None:
        self.roster = Roster()
        self._taken: set[str] = set()
        self._first_line: dict[tuple[str, ...], int] = {}

    def note(self, row: Row, words: Text) -> None:
        self.roster.notes.append(Note(row.line, words))

    def skip(self, row: Row) -> None:
        self.note(row, _("Not a player: %(row)s", row=" ".join(row.filled)[:60]))

    def enter(self, row: Row, name: str, address: str = "", ticket: str = "") -> None:
        same = (name.casefold(), address.casefold(), ticket)
        if _NO_NAME.fullmatch(name):
            self.note(row, _("No name is given: %(row)s", row=ticket or " ".join(row.filled)[:60]))
        elif address and same in self._first_line:
            line = self._first_line[same]
            self.note(row, _("Merged with line %(line)s: %(name)s", line=line, name=name))
        else:
            self._first_line[same] = row.line
            self._add(row, name)

    def _add(self, row: Row, name: str) -> None:
        if name.casefold() in self._taken:
            numbered = (f"{name} ({number})" for number in count(2))
            name = next(each for each in numbered if each.casefold() not in self._taken)
            self.note(row, _("Another player has this name: %(name)s", name=name))
        self._taken.add(name.casefold())
        self.roster.names.append(name)
        self.roster.lines.append(row.line)


def from_table(rows: Sequence[Row], header: int | None, columns: Columns) -> Roster:
    entering, start = _Entering(), 0 if header is None else header + 1
    for row in rows[: header or 0]:
        entering.skip(row)
    for place, row in enumerate(rows[start:], start):
        name = " ".join(filter(None, map(row.cell, columns.names)))
        if header is not None and _is_furniture(rows, header, place):
            entering.skip(row)
        elif header is not None and any(row.cells[len(rows[header].cells) :]):
            raise Refusal(
                _(
                    "Line %(line)s has more cells than the header, so its columns may have "
                    "shifted. Put quotes round any cell that holds the delimiter.",
                    line=row.line,
                )
            )
        elif _NOT_COMING.fullmatch(status := row.cell(columns.status)):
            entering.note(row, _("Skipped as “%(status)s”: %(name)s", status=status, name=name))
        else:
            entering.enter(row, name, row.cell(columns.address), row.cell(columns.ticket))
    return entering.roster


def _is_furniture(rows: Sequence[Row], header: int, place: int) -> bool:
    """A total, the header again, a rule under it, or a footnote set apart below the table."""
    row = rows[place]
    if _TOTAL.fullmatch(row.filled[0]) or row.filled == rows[header].filled:
        return True
    if all(re.fullmatch("[-=:]{3,}", cell) for cell in row.filled):
        return True
    if len(row.filled) > 1 or any(len(each.filled) > 1 for each in rows[place:]):
        return False
    last = max(n for n in range(header, place) if len(rows[n].filled) > 1 or n == header)
    set_apart = rows[last + 1].line > rows[last].line + 1
    return last > header and (set_apart or row.filled[0].startswith("# "))


def from_list(rows: Sequence[Row], header: int | None) -> Roster:
    """One cell a row, as pasted from a chat."""
    entering, lines = _Entering(), [row.filled[0] for row in rows]
    marked = [place for place, line in enumerate(lines) if _MARKER.match(line)]
    start = 0 if header is None else header + 1
    if 2 * len(marked) > len(lines):
        start = max(start, marked[0])
    elif _TITLE.search(lines[0]):
        start = max(start, 1)
    for place, (row, line) in enumerate(zip(rows, lines, strict=True)):
        again = header is not None and line == lines[header]
        if place < start or again or line.endswith(":") or _TOTAL.fullmatch(line):
            if place != header:
                entering.skip(row)
        else:
            marker = _MARKER.match(line)
            entering.enter(row, line[marker.end() if marker else 0 :])
    return entering.roster
