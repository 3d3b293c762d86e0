"""What an organizer does to tables. Call these in a transaction: screens hear once it commits."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

import msgspec
from django.db import transaction

from companion.engine import saves
from companion.tables.common import codes
from companion.tables.models import Seat, Status, Table
from companion.tables.seats import handover
from companion.tables.state import event_state, snapshots
from companion.tables.state.event_state import Hosting
from companion.tables.state.snapshots import Snapshot
from companion.tables.store import publishing
from companion.tables.store.storing import write_among_others


class Opening(msgspec.Struct):
    hosting: Hosting
    # Unsaved, and in order. Each has its name, and its device if that is known.
    seats: list[Seat]
    screens: Collection[str] = ()


def open_all(slug: str, settings: dict[str, str], openings: Sequence[Opening]) -> list[Table]:
    """In a few queries however large the hall, since other tables wait for the write lock."""
    rows = Table.objects.bulk_create(
        Table(
            code=code,
            game=slug,
            settings=settings,
            format=saves.FORMAT,
            hosting=msgspec.to_builtins(opening.hosting),
        )
        for code, opening in zip(codes.unused(Table.objects, len(openings)), openings, strict=True)
    )
    screens = Table.screens.through
    for row, opening in zip(rows, openings, strict=True):
        for position, seat in enumerate(opening.seats):
            seat.table, seat.position = row, position
    Seat.objects.bulk_create(seat for opening in openings for seat in opening.seats)
    screens.objects.bulk_create(
        screens(table=row, device_id=device)
        for row, opening in zip(rows, openings, strict=True)
        for device in opening.screens
    )
    return rows


def lock(ids: Collection[int]) -> list[Table]:
    """Without their matches, and in one order, so that two callers cannot wait for each other."""
    rows = Table.objects.filter(pk__in=ids).only("code", "status", "hosting", "version")
    return list(rows.select_for_update().order_by("pk"))


def amend(changes: Mapping[int, Mapping[str, Any]]) -> None:
    """Change fields of each table's Hosting, by the table's id. A damaged one is left alone."""
    rows = [row for row in lock(changes) if event_state.if_readable(row)]
    for row in rows:
        event_state.update(row, **changes[row.pk])
        row.version += 1
    Table.objects.bulk_update(rows, ["hosting", "version"])
    transaction.on_commit(lambda: _tell([row.code for row in rows]))


def _tell(table_codes: Sequence[str]) -> None:
    for code in table_codes:
        with suppress(Table.DoesNotExist, saves.UnreadableSave):
            publishing.publish(snapshots.load(code))


def reseat(code: str, seats: Sequence[Seat]) -> None:
    """Make these the seats of a lobby. With none it is closed. Those that stay keep their PINs."""

    def change(row: Table, table: Snapshot) -> bool:
        assert row.status == Status.LOBBY
        row.seats.exclude(pk__in=[seat.pk for seat in seats if seat.pk]).delete()
        held = set(row.seats.values_list("device", flat=True))
        for position, seat in enumerate(seats):
            staying = seat.pk is not None
            seat.table, seat.position = row, position
            if not staying and seat.device_id in held:
                seat.device = None
            seat.save(update_fields=["position", "name"] if staying else None)
        handover.drop_ownerless_screens(row)
        event_state.update(row, closed=not seats)
        if not seats:
            event_state.update(row, judge_called_at=None)
        return True

    write_among_others(code, change)


def give_seat(code: str, seat_id: int, device: str | None) -> None:
    """Only in a lobby. Once there are secrets, a seat moves only if its table agrees."""

    def change(row: Table, table: Snapshot) -> bool:
        number = table.number_of(seat_id)
        if table.status != Status.LOBBY or number is None or table.seats[number].device == device:
            return False
        if device is None:
            row.seats.filter(pk=seat_id).update(device=None, pin="", open_until=None)
            handover.drop_ownerless_screens(row)
        elif handover.may_hold(table, device, number, behind_pin=False):
            handover.move(row, table, number, device, "", "player")
        return True

    with suppress(saves.UnreadableSave):
        write_among_others(code, change)


def delete_all(ids: Collection[int]) -> None:
    """Hosted tables have no rematches to keep in order, so they can all go at once."""
    Table.objects.filter(pk__in=ids).only("code").delete()


def forget(seats: Collection[Seat], name: str) -> None:
    """At tables where nobody is playing, these seats lose their name and their device."""
    keys = [each.pk for each in seats]
    Seat.objects.filter(pk__in=keys).update(name=name, device=None, pin="", open_until=None)
    amend({each.table_id: {} for each in seats})
