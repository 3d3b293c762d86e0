"""The private copy that a backup or a restore works on, and clearing one that a kill left behind.

A draft's folder holds a lock for as long as its process lives, so no running command loses its own.
"""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.conf import settings

PREFIX = ".outpost-"
# In the data folder, named after a draft's folder elsewhere, such as on a memory stick.
_POINTER = ".path"


@contextmanager
def draft_in(parent: Path) -> Iterator[Path]:
    """An empty file that only its owner can read. It is gone afterwards, unless it was moved."""
    clear_abandoned(parent)
    folder = Path(tempfile.mkdtemp(prefix=PREFIX, dir=parent)).resolve()
    pointer = settings.DATA_DIR / (folder.name + _POINTER)
    try:
        with _lock(folder):
            if folder.parent not in _usual_places():
                # A backup to another disk must work when this one is full.
                with suppress(OSError):
                    pointer.write_bytes(os.fsencode(folder))
            draft = folder / "draft"
            draft.touch(0o600)
            yield draft
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        with suppress(OSError):
            pointer.unlink()


def clear_abandoned(*other_places: Path) -> None:
    """It never fails: what cannot be cleared now is tried again the next time."""
    for place in {*_usual_places(), *other_places}:
        with suppress(OSError):
            for draft in list(place.glob(f"{PREFIX}*/draft")):
                _clear(draft.parent)
    for pointer in list(settings.DATA_DIR.glob(f"{PREFIX}*{_POINTER}")):
        with suppress(OSError, ValueError):
            folder = Path(os.fsdecode(pointer.read_bytes()))
            # The pointer outlasts a stick that is not plugged in.
            if folder.name == pointer.stem and _clear(folder):
                pointer.unlink()


def _usual_places() -> tuple[Path, Path]:
    data: Path = settings.DATA_DIR.resolve()
    return data, data / "backups"


def _clear(folder: Path) -> bool:
    try:
        with _lock(folder):
            pass
    except sqlite3.Error:
        return False
    shutil.rmtree(folder, ignore_errors=True)
    return not folder.exists()


@contextmanager
def _lock(folder: Path) -> Iterator[None]:
    """An empty database, since SQLite can lock a file on every system."""
    with closing(sqlite3.connect(folder / "lock", timeout=0)) as lock:
        lock.execute("PRAGMA journal_mode=OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield
