"""From rows to entrants, with a note for each row that is skipped, merged or renamed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

import msgspec

from companion.engine.refusal import Refusal
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.tables.common.names import as_read, folded
from companion.tournaments.models import LONGEST_TYPED
from companion.tournaments.roster.columns import Columns, is_sentence_above
from companion.tournaments.roster.headings import is_title
from companion.tournaments.roster.markers import name_and_address, unmarked
from companion.tournaments.roster.sheets import Row
from companion.tournaments.roster.statuses import NO, YES, Judge, Status
from companion.tournaments.roster.waiting import says_waiting, waiting_in

_TOTAL = re.compile(r"(grand |sub)?(totals?|sum|summe|gesamt|итого|всего)\b[\W\d]*(\d.*)?", re.I)
_NO_NAME = re.compile(r"(info requested ?)*|[-–—_?.…,;| ]*|#(N/A|REF!|VALUE!|NAME\?)", re.I)
_QUOTED = 60


class Note(msgspec.Struct):
    line: int
    words: Text
    # What a skipped row would be entered as. It is empty if the row was entered after all.
    name: str = ""


class Roster(msgspec.Struct):
    names: list[str] = []
    notes: list[Note] = []
    # The line of each name.
    lines: list[int] = []
    statuses: list[Status] = []


def _quoted(row: Row) -> str:
    return " ".join(row.filled)[:_QUOTED]


class _Entering:
    def __init__(self) -> None:
        self.roster = Roster()
        self.waiting = self._waited = False
        self._taken: set[str] = set()
        self._spellings: dict[str, str] = {}
        self._numbers: dict[str, Iterator[int]] = {}
        self._first_line: dict[tuple[str, ...], int] = {}

    def note(self, row: Row, words: Text, skipped: str = "") -> None:
        self.roster.notes.append(Note(row.line, words, skipped[:LONGEST_TYPED].rstrip()))

    def skip(self, row: Row, name: str = "") -> None:
        self.note(row, _("Not a player: %(row)s", row=_quoted(row)), name or row.filled[0])

    def wait(self, row: Row, name: str) -> None:
        self.note(row, _("On the waiting list: %(name)s", name=name[:LONGEST_TYPED]), name)

    def heading(self, row: Row, words: str) -> None:
        """A waiting list runs from its heading to the next. With nobody above, it is the roster."""
        self.skip(row)
        if says_waiting(words):
            self.waiting, self._waited = bool(self.roster.names), False
        elif self._waited:
            self.waiting = False

    def enter(self, row: Row, name: str, address: str = "", ticket: str = "") -> None:
        if len(name) > LONGEST_TYPED and not waiting_in(name):
            self.note(row, _("Too long for a name: %(name)s…", name=name[:_QUOTED]), name)
            return
        same = (folded(name), address.casefold(), ticket)
        if _NO_NAME.fullmatch(name):
            known = ticket[:_QUOTED] or _quoted(row)
            self.note(row, _("No name is given: %(row)s", row=known), known)
        elif waiting := waiting_in(name) or [name] * (self.waiting or says_waiting(name)):
            self._waited = self.waiting
            for each in waiting:
                self.wait(row, each)
        elif address and same in self._first_line:
            line = self._first_line[same]
            self.note(row, _("Merged with line %(line)s: %(name)s", line=line, name=name), name)
        else:
            self._first_line[same] = row.line
            self._add(row, name)

    def _add(self, row: Row, name: str) -> None:
        if as_read(name) in self._taken:
            numbers = self._numbers.setdefault(as_read(name), count(2))
            numbered = (f"{name} ({number})" for number in numbers)
            name = next(each for each in numbered if as_read(each) not in self._taken)
            self.note(row, _("Another player has this name: %(name)s", name=name))
        elif (other := self._spellings.setdefault(folded(name), name)) != name:
            self.note(row, _("These may be one person: %(one)s, %(name)s", one=other, name=name))
        self._taken.add(as_read(name))
        self.roster.names.append(name)
        self.roster.lines.append(row.line)


def from_table(
    rows: Sequence[Row], header: int | None, columns: Columns, coming: Mapping[str, bool]
) -> Roster:
    entering, start = _Entering(), 0 if header is None else header + 1
    if header is None and not rows[0].filled[1:] and is_title(rows[0].filled[0]):
        entering.skip(rows[0])
        start = 1
    for row in rows[: header or 0]:
        entering.skip(row)
    if header is not None and columns.guessed:
        entering.skip(rows[header], _name_in(rows[header], columns))
    footnotes = set() if header is None else _footnotes(rows, header)
    headings = [] if header is None else rows[header].filled
    judge = Judge(rows[start:], columns.statuses, coming)
    for place, row in enumerate(rows[start:], start):
        first, *others = row.filled
        if (says_waiting(first) and set(others) <= set(headings)) or (
            first.endswith(":") and not others
        ):
            entering.heading(row, first)
        elif _TOTAL.fullmatch(first) or (
            header is not None
            and (_is_furniture(row, headings) or (place in footnotes and not entering.waiting))
        ):
            entering.skip(row, _name_in(row, columns))
        elif header is not None and any(row.cells[len(rows[header].cells) :]):
            raise Refusal(
                _(
                    "Line %(line)s has more cells than the header, so its columns may have "
                    "shifted. Put quotes round any cell that holds the delimiter.",
                    line=row.line,
                )
            )
        else:
            _enter_row(entering, row, columns, judge.against(row))
    entering.roster.statuses = judge.seen()
    return entering.roster


def _name_in(row: Row, columns: Columns) -> str:
    return " ".join(filter(None, map(row.cell, columns.names)))


def _enter_row(entering: _Entering, row: Row, columns: Columns, status: str | None) -> None:
    name, waiting = _name_in(row, columns), row.cell(columns.waiting)
    ticked = YES.fullmatch(waiting) or (waiting.isdigit() and not NO.fullmatch(waiting))
    # A list that numbers its players may have "Reserve" where the number would be.
    if name and (ticked or any(map(says_waiting, (status or "", waiting, row.filled[0])))):
        entering.wait(row, name)
    elif status is not None:
        name = name[:LONGEST_TYPED] or _quoted(row)
        words = (
            _("Skipped as “%(status)s”: %(name)s", status=status[:_QUOTED], name=name)
            if status
            else _("Skipped for want of an answer: %(name)s", name=name)
        )
        entering.note(row, words, name)
    else:
        beside = not ticked and not NO.fullmatch(waiting)
        if name or not beside:
            entering.enter(row, name, row.cell(columns.address), row.cell(columns.ticket))
        if beside:
            entering.wait(row, waiting)


def _is_furniture(row: Row, headings: list[str]) -> bool:
    """The header again, or a rule under it."""
    filled = row.filled
    return filled == headings or all(re.fullmatch("[-=:]{3,}", cell) for cell in filled)


def _footnotes(rows: Sequence[Row], header: int) -> set[int]:
    """The rows of one cell below the table, if they are set apart from it or marked."""
    last = max(n for n in range(header, len(rows)) if rows[n].filled[1:] or n == header)
    below = range(last + 1, len(rows) if last > header else 0)
    set_apart = bool(below) and rows[last + 1].line > rows[last].line + 1
    return {place for place in below if set_apart or rows[place].filled[0].startswith("# ")}


def from_list(rows: Sequence[Row], header: int | None) -> Roster:
    """One cell a row, as pasted from a chat."""
    entering, lines = _Entering(), [row.filled[0] for row in rows]
    marked = unmarked(lines)
    start = 0 if header is None else header + 1
    if 2 * len(marked) > len(lines):
        start = max(start, min(marked))
    elif is_title(lines[0]) or is_sentence_above(lines[0], lines[1:]):
        start = max(start, 1)
    for place, (row, line) in enumerate(zip(rows, lines, strict=True)):
        again = header is not None and line == lines[header]
        if place < start or _TOTAL.fullmatch(line):
            entering.skip(row)
        elif again or line.endswith(":") or says_waiting(line):
            entering.heading(row, line)
        else:
            entering.enter(row, *name_and_address(marked.get(place, line)))
    return entering.roster
