"""Every `serve` that is running on this database, known by locks that end with their processes."""

import logging
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils.crypto import salted_hmac

logger = logging.getLogger(__name__)

THIS_RUN = secrets.randbits(31)
# A server that has only just been stopped may not have let go yet.
PATIENCE = 2.0

# The first halves of PostgreSQL's advisory locks. The second is a run, a key's mark, or 0.
_STARTING, _SERVING, _KEY, _RUN = range(0x4F555400, 0x4F555404)
_HELD = """
    SELECT objid FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2 AND classid = %s
    AND granted AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""
# Or the locks of a machine that has lost its power would outlive it by two hours.
_KEEP_ALIVE = (
    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3"
)
ALONE = (
    "Another server is already running on this database. Stop it first. Several can share a "
    "database only if all have the same REDIS_URL, or their screens would miss each other's moves."
)
OTHER_KEY = (
    "Another server on this database has a different secret key, so each would refuse the other's "
    "buttons. Give them all the same OUTPOST_SECRET_KEY, or the same OUTPOST_DATA_DIR."
)

_holder: Any = None
# Fixed, so that servers of different versions find each other.
_SALT = "companion.tables.runs"


class Clash(Exception):
    """Its message is for whoever ran `serve`."""


def connect() -> Any:
    """To PostgreSQL, outside the pool, which would hide the reason for a failure."""
    database: Any = connection
    with connection.wrap_database_errors:
        return database.Database.connect(**database.get_connection_params(), autocommit=True)


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """So that servers which start together do not migrate together."""
    if connection.vendor == "sqlite":
        yield
        return
    with closing(connect()) as session:
        with connection.wrap_database_errors:
            session.execute("SELECT pg_advisory_lock(%s, 0)", [_STARTING])
        yield


def claim() -> None:
    """Be the only server, or with Redis one of several that agree."""
    global _holder
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            _holder = _lock_sqlite() if connection.vendor == "sqlite" else _lock_postgresql()
        except Clash:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)
        else:
            return


def renew() -> None:
    """A restart of PostgreSQL drops every lock."""
    if connection.vendor == "sqlite" or _holder is None:
        return
    with suppress(DatabaseError), connection.wrap_database_errors:
        _holder.execute("SELECT 1")
        return
    try:
        with one_at_a_time():
            claim()
    except Clash as clash:
        logger.error("%s", str(clash))


def alive() -> set[int]:
    if connection.vendor == "sqlite":
        return {THIS_RUN}
    with connection.cursor() as cursor:
        cursor.execute(_HELD, [_RUN])
        return {THIS_RUN, *(run for [run] in cursor)}


def _lock_sqlite() -> sqlite3.Connection | None:
    """An empty database beside the real one, since SQLite can lock a file on every system."""
    try:
        lock = sqlite3.connect(f"{connection.settings_dict['NAME']}-serving", timeout=0)
        lock.execute("PRAGMA journal_mode=OFF")
        lock.execute("BEGIN" if settings.REDIS_URL else "BEGIN EXCLUSIVE")
        lock.execute("SELECT * FROM sqlite_master").fetchall()
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            lock.close()
            raise Clash(ALONE) from None
        # A full disk must not keep the games from being read.
        return None
    return lock


def _lock_postgresql() -> Any:
    session = connect()
    mark = int(salted_hmac(_SALT, "", algorithm="sha256").hexdigest()[:7], 16)
    take = "pg_try_advisory_lock_shared" if settings.REDIS_URL else "pg_try_advisory_lock"
    try:
        with connection.wrap_database_errors:
            session.execute(_KEEP_ALIVE)
            if session.execute(f"SELECT {take}(%s, 0)", [_SERVING]).fetchone() != (True,):
                raise Clash(ALONE)
            if set(session.execute(_HELD, [_KEY])) - {(mark,)}:
                raise Clash(OTHER_KEY)
            for lock in ((_KEY, mark), (_RUN, THIS_RUN)):
                session.execute("SELECT pg_advisory_lock_shared(%s, %s)", lock)
    except BaseException:
        session.close()
        raise
    return session
