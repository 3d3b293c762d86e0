"""A disk that takes no more: telling it from other faults, and reading on meanwhile."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import DatabaseError, connection, transaction
from django.dispatch import Signal

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _

logger = logging.getLogger(__name__)

FULL = _(
    "The server's disk is full or cannot be written to, so that did not count. "
    "The game is safe. Make room on the disk, and try again."
)
# Insufficient Storage.
STATUS = 507
# A quota or a size limit is an I/O error to SQLite. The low byte is the kind of error.
_SQLITE_CODES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
_POSTGRESQL_CODE = "53100"

refused = Signal()
"""A write has failed. Sent with `cause`."""

_held: list[sqlite3.Connection] = []


class DiskFull(Refusal):
    def __init__(self) -> None:
        super().__init__(FULL)


def is_full(error: BaseException | None) -> bool:
    """Django's errors have the driver's as their cause."""
    return error is not None and (
        getattr(error, "sqlite_errorcode", 0) & 0xFF in _SQLITE_CODES
        or getattr(error, "sqlstate", None) == _POSTGRESQL_CODE
        or is_full(error.__cause__)
    )


@contextmanager
def all_or_nothing() -> Iterator[None]:
    """A transaction that a full disk turns into a refusal."""
    try:
        with transaction.atomic():
            yield
    except DatabaseError as error:
        if not is_full(error):
            raise
        report(error)
        raise DiskFull from error


def report(error: BaseException) -> None:
    logger.error("The disk is full or cannot be written to (%s). Make room on it.", error)
    refused.send(None, cause="disk")


def hold_open() -> None:
    """SQLite deletes an index file as its last connection closes, and needs room to remake it."""
    if connection.vendor == "sqlite":
        _held.append(sqlite3.connect(connection.settings_dict["NAME"]))
        _held[-1].execute("PRAGMA schema_version").fetchall()
