"""Putting a backup in place of the live database, in one transaction, under a running server."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection, transaction
from django.db.migrations.loader import MigrationLoader

from companion.engine import saves
from companion.tables.common import disk, server_locks
from companion.tables.models import Table
from companion.tables.ops import backups, draft_files, restore_devices, transfer
from companion.tables.ops.backups import SEAL, BackupError, connect
from companion.tables.store import heartbeat

# Rooms ignore lower versions, so each restore lifts every table above all that came before it.
VERSIONS_A_RESTORE = 1_000_000
HELD = "Another program is holding the database. Close it."


class Restored(NamedTuple):
    tables: int
    # What was replaced, if there was anything.
    kept: Path | None
    # The file itself was replaced, so a running server still has the old one open.
    restart: bool


def restore(source: Path) -> Restored:
    with draft_files.draft_in(settings.DATA_DIR) as draft:
        _copy_and_check(source, draft)
        tables = _migrate(source, draft)
        put = _into_sqlite if connection.vendor == "sqlite" else _into_postgresql
        return put(draft, tables)


def _into_sqlite(draft: Path, tables: int) -> Restored:
    live = backups.live_path()
    kept = backups.new_name("before-restore") if live.exists() else None
    live.touch(0o600)
    try:
        _swap(draft, live, kept)
    except sqlite3.DatabaseError as error:
        if not (kept and backups.is_damage(error)):
            raise
        kept = backups.new_name("damaged")
        _set_aside(live, kept)
        live.touch(0o600)
        _swap(draft, live, None)
        return Restored(tables, kept, restart=True)
    return Restored(tables, kept, restart=False)


def _into_postgresql(draft: Path, tables: int) -> Restored:
    backups.check_not_newer()
    kept = backups.new_name("before-restore") if transfer.applied() else None
    with server_locks.one_at_a_time():
        call_command("migrate", interactive=False, verbosity=0)
    with transaction.atomic():
        if not transfer.hold_writers(backups.PATIENCE):
            raise BackupError(HELD)
        if kept:
            backups.back_up(kept)
        with connect(draft) as restored:
            _mark(restored, max(_restores(restored), transfer.restores()) + 1)
            with connect(kept, "ro") if kept else closing(sqlite3.connect(":memory:")) as current:
                restore_devices.keep_holders(current, restored)
        try:
            transfer.from_sqlite(draft)
        except transfer.Unfit as error:
            raise BackupError(f"PostgreSQL cannot hold a damaged row of {error}.") from None
    return Restored(tables, kept, restart=False)


def _copy_and_check(source: Path, draft: Path) -> None:
    foreign = BackupError(f"{source} is not a backup of Outpost Companion.")
    if not source.is_file():
        raise BackupError(f"There is no file {source}.")
    with source.open("rb") as file:
        if file.read(16) != b"SQLite format 3\0":
            raise foreign
    try:
        with connect(source, "ro") as backup, connect(draft) as copy:
            backup.backup(copy)
            if not backups.is_sound(copy):
                raise _damaged(source)
            names = backups.table_names(copy)
            if not {"django_migrations", "tables_table", "tables_logentry"} <= set(names):
                raise foreign
            applied = set(copy.execute("SELECT app, name FROM django_migrations"))
            # A plain copy of the database has no seal.
            seal = copy.execute(f"SELECT * FROM {SEAL}").fetchone() if SEAL in names else None
            newer = seal and seal[0] > saves.FORMAT
            if newer or applied - set(MigrationLoader(None).disk_migrations):
                raise BackupError(f"A newer version of the app made {source}. Update the app.")
            if seal and seal[1] != backups.checksum(copy):
                raise _damaged(source)
            copy.execute(f"DROP TABLE IF EXISTS {SEAL}")
    except sqlite3.DatabaseError as error:
        if disk.is_full(error):
            raise
        raise _damaged(source) from error


def _damaged(source: Path) -> BackupError:
    return BackupError(f"{source} is damaged. Try an earlier backup.")


def _migrate(source: Path, draft: Path) -> int:
    try:
        with transfer.as_the_database(draft):
            call_command("migrate", interactive=False, verbosity=0)
            heartbeat.note_restore()
            return Table.objects.count()
    except DatabaseError as error:
        if disk.is_full(error):
            raise
        raise _damaged(source) from error


def _swap(draft: Path, live: Path, kept: Path | None) -> None:
    """SQLite holds the write lock from the first page to the last, and commits them together."""
    deadline, keeping = monotonic() + backups.PATIENCE, [kept] if kept else []

    def after_each_page(status: int, _remaining: int, _total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            if monotonic() > deadline:
                raise BackupError(HELD)
        elif status == sqlite3.SQLITE_OK and keeping:
            # Under that lock, so no command can fall between this copy and the swap.
            backups.back_up(keeping.pop(), damaged_too=True)

    with connect(draft) as restored, connect(live) as current:
        _mark(restored, max(_restores(restored), _restores(current)) + 1)
        restore_devices.keep_holders(current, restored)
        current.execute("PRAGMA synchronous=FULL")
        current.execute("PRAGMA fullfsync=ON")
        restored.backup(current, pages=1, progress=after_each_page)


def _restores(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _mark(restored: sqlite3.Connection, restores: int) -> None:
    """Tokens are signed with this number, so no button from before the restore works after it."""
    restored.execute(f"PRAGMA user_version = {restores}")
    restored.execute(
        "UPDATE tables_table SET version = version % ? + ?, revisions = "
        "CASE WHEN json_valid(revisions) THEN json_set(revisions, ?, ?) ELSE revisions END",
        (VERSIONS_A_RESTORE, restores * VERSIONS_A_RESTORE, "$.era", restores),
    )


def _set_aside(live: Path, kept: Path) -> None:
    for suffix in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{live}{suffix}").rename(f"{kept}{suffix}")
