"""Changing one table: lock it, change it, commit, and only then tell the screens."""

from collections.abc import Callable

from django.db import transaction

from companion.tables import disk, publishing, readable
from companion.tables.models import Table
from companion.tables.snapshots import Snapshot, snapshot_of

Change = Callable[[Table, Snapshot], bool]
"""It gets the locked row and the table as it was, and says whether it did anything."""


def write(code: str, change: Change) -> Snapshot:
    with disk.all_or_nothing():
        after, changed = _change(code, change)
    if changed:
        publishing.publish(after)
    return after


def write_among_others(code: str, change: Change) -> None:
    """Inside a transaction that changes more than this table. Screens hear once it commits."""
    after, changed = _change(code, change)
    if changed:
        transaction.on_commit(lambda: publishing.publish(after))


def _change(code: str, change: Change) -> tuple[Snapshot, bool]:
    with readable.or_unreadable(code):
        row = Table.objects.select_for_update().get(code=code)
        before = snapshot_of(row)
        before.check_readable()
    if not change(row, before):
        return before, False
    row.version += 1
    row.save()
    return snapshot_of(row), True
