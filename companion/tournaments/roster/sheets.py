"""From a file's bytes to rows of clean text, within limits."""

import csv
import io
import re
from collections.abc import Iterable

import msgspec

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables.common.limits import LARGEST_UPLOAD, TOO_LARGE
from companion.tables.common.names import tidy

MOST_ROWS, MOST_COLUMNS = 5000, 200
LONGEST_CELL, MOST_TEXT = 10_000, LARGEST_UPLOAD
# Counting the empty ones.
_MOST_LINES = 20 * MOST_ROWS
DELIMITERS = "\t;,|"
NOT_A_SHEET = _(
    "That is not a list, a CSV file or a workbook that opens without a password. "
    "Save it as CSV, xlsx or ods."
)
TOO_LONG = _("The sheet has more than %(most)s rows.", most=MOST_ROWS)
TOO_FULL = _(
    "The sheet holds too much to read. A cell can have %(cell)s characters, and all cells "
    "together 5 MB of text. Copy the names into a new sheet.",
    cell=LONGEST_CELL,
)


class Row(msgspec.Struct):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Source(msgspec.Struct):
    """An opened file: a workbook's visible sheets by name, or else its text."""

    book: dict[str, list[Row]] | None = None
    text: str = ""
    # The code page that the text was taken to be in. It is None for Unicode, which is certain.
    code_page: str | None = None


def opened(content: bytes, encoding: str | None = None) -> Source:
    if len(content) > LARGEST_UPLOAD:
        raise Refusal(TOO_LARGE)
    if content.startswith((b"%PDF", b"{\\rtf")):
        raise Refusal(NOT_A_SHEET)
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return Source(book=_book(content))
    # DOS ended a file with Ctrl+Z, and some exports still do.
    encoding = encoding or _encoding_of(content.rstrip(b"\x1a"))
    try:
        text = content.decode(encoding)
    except (ValueError, LookupError) as error:
        raise Refusal(_("The file cannot be read as %(encoding)s.", encoding=encoding)) from error
    is_certain = text.isascii() or encoding.lower().startswith("utf")
    return Source(text=_trimmed(text), code_page=None if is_certain else encoding)


def _book(content: bytes) -> dict[str, list[Row]]:
    # Imported on use, as chardet is: most evenings open no sheet.
    from companion.tournaments.roster import workbooks

    try:
        book = workbooks.read(content, MOST_TEXT, MOST_COLUMNS)
    except workbooks.Unreadable:
        raise Refusal(NOT_A_SHEET) from None
    except workbooks.TooMuch:
        raise Refusal(TOO_FULL) from None
    return {tidy(title[:100]): _rows(lines) for title, lines in book.items()}


def _encoding_of(content: bytes) -> str:
    import chardet

    found = chardet.detect(
        content,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=LARGEST_UPLOAD,
        compat_names=False,
        prefer_superset=True,
    )
    if found["encoding"] is None:
        raise Refusal(NOT_A_SHEET)
    return found["encoding"]


def _trimmed(text: str) -> str:
    text = text.removeprefix("\ufeff").rstrip("\x1a\0")
    if "\0" in text or re.match(r"\s*(<(\?xml|!doctype|html|table)|[\[{]\s*[\[{\"])", text, re.I):
        raise Refusal(NOT_A_SHEET)
    # Copied from a chat, with its code fence.
    text = re.sub(r"(?m)^```\w*(?=\r?$)", "", text)
    # Excel saves every row that was ever formatted, as a line of bare delimiters.
    if tail := re.compile("[\r\n]").search(text, len(text.rstrip(DELIMITERS + " \r\n"))):
        text = text[: tail.end()]
    if max(text.count("\n"), text.count("\r")) > _MOST_LINES:
        raise Refusal(TOO_LONG)
    return text


def splittings(text: str) -> dict[str, list[Row]]:
    """The text as each delimiter would split it. Excel names its own on a first line."""
    if named := re.match(r'([\r\n]*)"?sep=([^"\r\n ])"?[^\r\n]*', text, re.I):
        return {named[2]: split(named[1] + text[named.end() :], named[2])}
    return {delimiter: split(text, delimiter) for delimiter in DELIMITERS}


def split(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        return _rows((reader.line_num, cells) for cells in reader)
    # Its own limit on a cell is the only error that such a reader raises.
    except csv.Error as error:
        raise Refusal(TOO_FULL) from error


def check_quotes(text: str, rows: list[Row]) -> None:
    """A quote that is never closed swallows every row below it."""
    line = rows[-2].line + 1 if rows[1:] else 1
    if text.count('"') % 2 and rows and rows[-1].line > line:
        raise Refusal(_("A quote on line %(line)s or below is never closed.", line=line))


def lines_of(text: str) -> list[Row]:
    """A line is one cell. A spreadsheet quotes one that holds a comma; a person's quotes stay."""
    quoted = re.compile(r'"((?:[^"]|"")*)"')
    lines = (
        whole[1].replace('""', '"') if (whole := quoted.fullmatch(line.strip())) else line
        for line in text.splitlines()
    )
    return _rows((number, [line]) for number, line in enumerate(lines, 1))


def _tidied(cell: str) -> str:
    """Most cells are plain, and `tidy` looks at each character."""
    if len(cell) > LONGEST_CELL:
        return cell[: LONGEST_CELL + 1]
    return " ".join(cell.split()) if cell.isascii() and cell.isprintable() else tidy(cell)


def _rows(lines: Iterable[tuple[int, list[str]]]) -> list[Row]:
    """A cell that is too long is kept one character over, for `check_cells` to find."""
    rows: list[Row] = []
    for line, cells in lines:
        row = Row(line, [cell and _tidied(cell) for cell in cells[:MOST_COLUMNS]])
        if row.filled:
            rows.append(row)
        if len(rows) > MOST_ROWS:
            raise Refusal(TOO_LONG)
    return rows


def check_cells(rows: Iterable[Row]) -> None:
    """Not until the delimiter is known, since a wrong one makes one cell of a whole line."""
    if any(len(cell) > LONGEST_CELL for row in rows for cell in row.cells):
        raise Refusal(TOO_FULL)
