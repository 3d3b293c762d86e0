"""Copying SQLite's write-ahead log into the database, at a moment when nobody can write.

Before 3.51.3, a commit on one connection during a checkpoint on another can lose pages: see "The
WAL-Reset Bug" at sqlite.org/wal.html. Left to itself SQLite runs just that risk, as each of our
threads has a connection and checkpoints after it has let go of the write lock. So
config/services.py turns that off.
"""

import sqlite3
import threading
import time
from contextlib import suppress
from pathlib import Path

from django.db import connection

from companion.tables.ops.backups import connect, live_path
from config.services import LONGEST_LOG

LOOK_SECONDS = 1.0


def checkpoint_if_due(database: Path) -> None:
    """The next write starts the log afresh, and cuts the file back to `LONGEST_LOG`."""
    if Path(f"{database}-wal").stat().st_size > LONGEST_LOG:
        with connect(database) as holder, connect(database) as copier:
            copier.execute("PRAGMA synchronous=FULL")
            copier.execute("PRAGMA fullfsync=ON")
            holder.execute("BEGIN IMMEDIATE")
            copier.execute("PRAGMA wal_checkpoint(PASSIVE)")


def keep_the_log_short() -> None:
    def watch(database: Path) -> None:
        while True:
            time.sleep(LOOK_SECONDS)
            # A command reports a disk in trouble. This only tries again.
            with suppress(OSError, sqlite3.Error):
                checkpoint_if_due(database)

    if connection.vendor == "sqlite":
        threading.Thread(target=watch, args=[live_path()], daemon=True).start()
