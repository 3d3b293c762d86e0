"""Reading xlsx, xls and ods, in a process of its own that is stopped if it takes too much.

A few kilobytes can stand for gigabytes, as one long text in many cells or as a cell far from the
others, and the library unpacks a sheet whole. Run as a program, this file imports nothing of ours.
"""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

MOST_MEMORY, MOST_SECONDS = 150 * 2**20, 10
_LOOK_EVERY_SECONDS = 0.005
# Exit codes. Any other but 0 means that the process ran out of something.
_UNREADABLE, _TOO_MUCH = 3, 4

Lines = list[tuple[int, list[str]]]


class Unreadable(Exception):
    pass


class TooMuch(Exception):
    pass


def read(content: bytes, most_text: int, most_columns: int) -> dict[str, Lines]:
    """Each visible sheet's filled rows, with their numbers."""
    # Files and not pipes, so that neither side can be left waiting for the other.
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as answer:
        given.write(content)
        given.seek(0)
        command = [sys.executable, str(Path(__file__)), str(most_text), str(most_columns)]
        with psutil.Popen(command, stdin=given, stdout=answer, stderr=subprocess.DEVNULL) as reader:
            code = _watch(reader)
        if code:
            raise Unreadable if code == _UNREADABLE else TooMuch
        answer.seek(0)
        book: dict[str, Lines] = json.load(answer)
    return book


def _watch(reader: psutil.Popen) -> int:
    """A limit set through `resource` would hold on Linux alone."""
    deadline = time.monotonic() + MOST_SECONDS
    while (code := reader.poll()) is None:
        with suppress(psutil.Error):
            # On Windows, a virtual environment's Python starts the real one.
            family = [*(reader.children() if psutil.WINDOWS else ()), reader]
            memory = sum(each.memory_info().rss for each in family)
            if memory > MOST_MEMORY or time.monotonic() > deadline:
                for each in family:
                    each.kill()
        time.sleep(_LOOK_EVERY_SECONDS)
    return int(code)


def _as_typed(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _main(room: int, most_columns: int) -> int:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    found: dict[str, Lines] = {}
    book = CalamineWorkbook.from_filelike(sys.stdin.buffer)
    for sheet in book.sheets_metadata:
        if (sheet.typ, sheet.visible) != (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
            continue
        lines = found[sheet.name] = []
        values = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
        for line, row in enumerate(values, 1):
            if any(cells := [_as_typed(value) for value in row[:most_columns]]):
                lines.append((line, cells))
                room -= sum(map(len, cells))
            if room < 0:
                return _TOO_MUCH
    json.dump(found, sys.stdout)
    return 0


if __name__ == "__main__":
    try:
        status = _main(*map(int, sys.argv[1:]))
    except MemoryError:
        status = _TOO_MUCH
    # A damaged file can also end in a Rust panic, which is no Exception.
    except BaseException as error:
        status = _TOO_MUCH if "limit exceeded" in str(error) else _UNREADABLE
    sys.exit(status)
