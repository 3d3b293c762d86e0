"""Copying the whole database to one private SQLite file, while the server goes on writing."""

import errno
import hashlib
import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from itertools import count
from pathlib import Path, PurePath

from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from companion.engine import saves
from companion.tables.ops import draft_files, transfer

# One row in a backup, and in no live database: the format of its release, and a checksum.
SEAL = "outpost_backup"
PATIENCE = 20
MEDIA_TYPE = "application/vnd.sqlite3"


class BackupError(Exception):
    """Its message is for whoever ran the command."""


def live_path() -> Path:
    """Of a SQLite database."""
    return Path(connection.settings_dict["NAME"])


def address_of(path: PurePath) -> str:
    """SQLite refuses a host in an address, so that of a network share goes into the path."""
    address = path.as_uri()
    return address if address.startswith("file:///") else address.replace("//", "////", 1)


def connect(path: Path, mode: str = "rw") -> "closing[sqlite3.Connection]":
    address = f"{address_of(path.resolve())}?mode={mode}"
    database = sqlite3.connect(address, PATIENCE, isolation_level=None, uri=True)
    # See checkpoints.py.
    database.execute("PRAGMA wal_autocheckpoint=0")
    return closing(database)


def usual_folder() -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    return folder


def new_name(stem: str, folder: Path | None = None) -> Path:
    if folder is None:
        folder = usual_folder()
        folder.mkdir(mode=0o700, exist_ok=True)
    stem += datetime.now(UTC).strftime("-%Y%m%d-%H%M%S")
    names = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.sqlite3" for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def back_up(target: Path, *, damaged_too: bool = False) -> None:
    """The target appears whole or not at all, and never in place of another file."""
    if os.path.lexists(target):
        raise BackupError(f"{target} already exists. Give the backup another name.")
    with draft_files.draft_in(target.parent) as draft:
        _copy_live(draft)
        with connect(draft) as copy:
            # The copy is in WAL mode, and a network share has no shared memory for that.
            copy.execute("PRAGMA locking_mode=EXCLUSIVE")
            copy.execute("PRAGMA journal_mode=DELETE")
            if is_sound(copy):
                _seal(copy)
            elif not damaged_too:
                raise BackupError("The database is damaged. Restore an earlier backup.")
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        # Claims the name. A hard link would do both at once, but a memory stick has none.
        target.touch(0o600, exist_ok=False)
        draft.replace(target)
    _sync_folder(target.parent)


def _copy_live(draft: Path) -> None:
    if connection.vendor == "sqlite":
        with connect(live_path()) as live, connect(draft) as copy:
            copy.execute("PRAGMA locking_mode=EXCLUSIVE")
            # In one step, and so from one moment. Writers do not wait for it.
            live.backup(copy)
    else:
        check_not_newer()
        transfer.to_sqlite(draft)


def check_not_newer() -> None:
    """PostgreSQL is copied model by model, so what this version has no model for would be lost."""
    loader = MigrationLoader(connection)
    if set(loader.applied_migrations) - set(loader.disk_migrations):
        raise BackupError("A newer version of the app has used this database. Update the app.")


def check_there_are_games() -> None:
    if connection.vendor == "sqlite":
        if not live_path().exists():
            raise BackupError(f"There are no games in {live_path().parent} yet.")
    elif not transfer.applied():
        raise BackupError("There are no games in this PostgreSQL database yet.")


def is_sound(database: sqlite3.Connection) -> bool:
    try:
        return database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return False
        raise


def is_damage(error: BaseException | None) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def table_names(database: sqlite3.Connection) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name"
    return [name for [name] in database.execute(query)]


def checksum(database: sqlite3.Connection) -> str:
    """SQLite checks its own structure, but not what the rows hold. Old backups depend on this."""
    digest = hashlib.sha256()
    names = [name for name in table_names(database) if name != SEAL and name[:7] != "sqlite_"]
    database.text_factory = bytes
    for name in names:
        quoted = name.replace('"', '""')
        for row in database.execute(f'SELECT * FROM "{quoted}" ORDER BY rowid'):
            digest.update(repr((name, row)).encode())
    database.text_factory = str
    return digest.hexdigest()


def _seal(copy: sqlite3.Connection) -> None:
    # Free pages still hold the secrets of deleted games.
    copy.execute("VACUUM")
    copy.execute(f"DROP TABLE IF EXISTS {SEAL}")
    copy.execute(f"CREATE TABLE {SEAL} (format INTEGER, checksum TEXT)")
    copy.execute(f"INSERT INTO {SEAL} VALUES (?, ?)", (saves.FORMAT, checksum(copy)))


def _sync_folder(folder: Path) -> None:
    """So that the new name survives a power cut. Windows cannot, nor can many a network share."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):
                raise
        finally:
            os.close(descriptor)
