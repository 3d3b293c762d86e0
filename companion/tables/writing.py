"""Changing one table: lock it, change it, commit, and only then tell the screens."""

from collections.abc import Callable

from companion.tables import disk, publishing, readable
from companion.tables.models import Table
from companion.tables.snapshots import Snapshot, snapshot_of


def write(code: str, change: Callable[[Table, Snapshot], bool]) -> Snapshot:
    """`change` gets the locked row and the table as it was, and says whether it did anything."""
    with disk.all_or_nothing():
        with readable.or_unreadable(code):
            row = Table.objects.select_for_update().get(code=code)
            before = snapshot_of(row)
            before.check_readable()
        if not change(row, before):
            return before
        row.version += 1
        row.save()
        after = snapshot_of(row)
    publishing.publish(after)
    return after
