"""From a file's bytes to rows of clean text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable

import msgspec

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables.limits import LARGEST_UPLOAD, TOO_LARGE
from companion.tables.names import tidy

MOST_ROWS, MOST_COLUMNS = 5000, 200
# Counting the empty ones.
_MOST_LINES = 20 * MOST_ROWS
LARGEST_UNPACKED = 10 * LARGEST_UPLOAD
# It is XML elements that take the time, and a small file can unpack into millions of them.
MOST_ELEMENTS, _ELEMENTS_A_STYLE = 600_000, 8
DELIMITERS = "\t;,|"
# Given more to choose from, the detector takes German for Czech.
LIKELY_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251"]
# A few names are too little for the detector, but no name mixes alphabets or is all accents.
_GARBLED = re.compile("[A-Za-z][А-яЁё]|[А-яЁё][A-Za-z]|[À-ÿ]{3}|[\u3400-\u9fff]")
NOT_A_SHEET = _("That is not a list, a CSV file or an xlsx workbook. Save it as one of those.")
TOO_LONG = _("The sheet has more than %(most)s rows.", most=MOST_ROWS)
TOO_FULL = _("The workbook holds too much to read. Copy the names into a new one.")


class Row(msgspec.Struct):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def is_workbook(content: bytes) -> bool:
    if len(content) > LARGEST_UPLOAD:
        raise Refusal(TOO_LARGE)
    if content.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise Refusal(NOT_A_SHEET)
    return content.startswith(b"PK\x03\x04")


def sheets_of(content: bytes) -> dict[str, list[Row]]:
    """A workbook's visible sheets, by name."""
    # Imported on use: it takes 8 MB, and most evenings open no workbook.
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive, warnings.catch_warnings():
            _check_size(archive)
            # It warns of styles and validations that it drops, and only values are read here.
            warnings.simplefilter("ignore")
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            found = {}
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    values = sheet.iter_rows(1, _MOST_LINES, 1, MOST_COLUMNS, values_only=True)
                    found[sheet.title] = _rows(
                        (line, [_as_typed(value) for value in row])
                        for line, row in enumerate(values, 1)
                        if row.count(None) < len(row)
                    )
            return found
    except Refusal:
        raise
    # A damaged workbook can fail anywhere in the zip, XML and cell readers.
    except Exception as error:
        raise Refusal(NOT_A_SHEET) from error


def _check_size(archive: zipfile.ZipFile) -> None:
    if sum(each.file_size for each in archive.infolist()) > LARGEST_UNPACKED:
        raise Refusal(TOO_FULL)
    elements = 0
    for each in archive.infolist():
        with archive.open(each) as file:
            # Asked for no more than it declares, a part that lies cannot unpack any larger.
            part = file.read(each.file_size)
        weight = _ELEMENTS_A_STYLE if "styles" in each.filename else 1
        elements += weight * (part.count(b"<") - part.count(b"</"))
        if elements > MOST_ELEMENTS:
            raise Refusal(TOO_FULL)


def _as_typed(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value)


def text_of(content: bytes, encoding: str | None) -> str:
    try:
        text = content.decode(encoding) if encoding else _detected(content)
    except (ValueError, LookupError) as error:
        raise Refusal(
            _("The file cannot be read as %(encoding)s.", encoding=str(encoding))
        ) from error
    # DOS ended a file with Ctrl+Z, and some exports still do.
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


def _detected(content: bytes) -> str:
    if b"\0" not in content:
        try:
            return content.decode()
        except UnicodeDecodeError:
            pass
    import charset_normalizer

    matches = charset_normalizer.from_bytes(content, cp_isolation=LIKELY_ENCODINGS, threshold=1)
    if not matches:
        raise Refusal(_("The file's encoding is unknown. Save it as UTF-8, or name its encoding."))
    return min(map(str, matches), key=lambda text: len(_GARBLED.findall(text)))


def splittings(text: str) -> dict[str, list[Row]]:
    """The text as each delimiter would split it. Excel names its own on a first line."""
    if named := re.match(r'([\r\n]*)"?sep=([^"\r\n ])"?[^\r\n]*', text, re.I):
        return {named[2]: split(named[1] + text[named.end() :], named[2])}
    return {delimiter: split(text, delimiter) for delimiter in DELIMITERS}


def split(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        return _rows((reader.line_num, cells) for cells in reader)
    except csv.Error as error:
        raise Refusal(NOT_A_SHEET) from error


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
    return " ".join(cell.split()) if cell.isascii() and cell.isprintable() else tidy(cell)


def _rows(lines: Iterable[tuple[int, list[str]]]) -> list[Row]:
    rows: list[Row] = []
    for line, cells in lines:
        row = Row(line, [cell and _tidied(cell) for cell in cells[:MOST_COLUMNS]])
        if row.filled:
            rows.append(row)
        if len(rows) > MOST_ROWS:
            raise Refusal(TOO_LONG)
    return rows
