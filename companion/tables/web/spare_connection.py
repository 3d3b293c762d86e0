"""No thread keeps its connection, so Django would open SQLite afresh for every page."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper

# Each has a cache of its own, of up to 2 MB. PostgreSQL has its pool.
KEPT = 2

_spare: deque[BaseDatabaseWrapper] = deque()


@contextmanager
def lent() -> Iterator[None]:
    """For one request. Its connection is closed afterwards, or else kept for the next."""
    is_new_thread = not connections.all(initialized_only=True)
    if is_new_thread:
        with suppress(IndexError):
            connections[DEFAULT_DB_ALIAS] = _spare.pop()
    try:
        yield
    finally:
        used = connections[DEFAULT_DB_ALIAS]
        if is_new_thread and len(_spare) < KEPT and _is_sound(used):
            del connections[DEFAULT_DB_ALIAS]
            if not used.allow_thread_sharing:
                used.inc_thread_sharing()
            _spare.append(used)
        elif not used.in_atomic_block:
            used.close()


def _is_sound(database: BaseDatabaseWrapper) -> bool:
    is_open = database.vendor == "sqlite" and database.connection is not None
    return is_open and not (database.errors_occurred or database.connection.in_transaction)
