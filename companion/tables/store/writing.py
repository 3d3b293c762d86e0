"""Changing one table: lock it, change it, commit, and only then tell the screens."""

from collections.abc import Callable
from typing import Final, Literal

from django.db import transaction

from companion.tables.common import disk
from companion.tables.models import Table
from companion.tables.state import readable
from companion.tables.state.snapshots import Snapshot, snapshot_of, with_seats_of
from companion.tables.store import publishing

SAME_SEATS: Final = "same seats"

Changed = bool | Literal["same seats"]
Change = Callable[[Table, Snapshot], Changed]
"""It gets the locked row and the table as it was, and says whether it did anything.

SAME_SEATS is a yes that also spares the seats and screens from being read again.
"""
Tell = Callable[[Snapshot], None]


class Deleted(Table.DoesNotExist):
    """The change deleted the table, and is committed."""


def write(
    code: str, change: Change, known: Snapshot | None = None, tell: Tell | None = None
) -> Snapshot:
    """`known` is the table as the caller last saw it. `tell` takes the place of publishing."""
    with disk.all_or_nothing():
        after, changed = _change(code, change, known)
    if after is None:
        raise Deleted
    if changed:
        (tell or publishing.publish)(after)
    return after


def write_among_others(code: str, change: Change) -> None:
    """Inside a transaction that changes more than this table. Screens hear once it commits."""
    after, changed = _change(code, change)
    if after and changed:
        transaction.on_commit(lambda: publishing.publish(after))


def _change(
    code: str, change: Change, known: Snapshot | None = None
) -> tuple[Snapshot | None, bool]:
    with readable.or_unreadable(code):
        row = Table.objects.select_for_update().get(code=code)
        before = snapshot_of(row, known)
        before.check_readable()
    if not (changed := change(row, before)):
        return before, False
    if row.pk is None:
        return None, True
    row.version += 1
    row.save()
    return with_seats_of(before, row) if changed == SAME_SEATS else snapshot_of(row), True
