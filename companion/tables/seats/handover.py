"""Seats and screens changing hands. What a device could do at the table goes with its place."""

from collections.abc import Collection

from msgspec.structs import replace

from companion.tables.models import Away, Device, Seat, Table
from companion.tables.seats import pins
from companion.tables.state import handover_state
from companion.tables.state.entries import SeatMoved, Warrant
from companion.tables.state.snapshots import Snapshot
from companion.tables.store import storing


def may_hold(table: Snapshot, device: str, number: int, *, behind_pin: bool) -> bool:
    """A device holds one seat, or else all of its seats are behind PINs."""
    others = [table.seats[each] for each in table.held_by(device) if each != number]
    return all(behind_pin and seat.has_pin for seat in others)


def move(row: Table, table: Snapshot, number: int, device: str, pin: str, by: Warrant) -> None:
    seat = row.seats.get(pk=table.seats[number].id)
    before = handover_state.seating_of(row)
    # A tablet that only lent itself is still the screen.
    if seat.device and seat.device_id != device and not seat.pin:
        row.screens.remove(seat.device)
        brought = [
            replace(each, owner=device) if each.owner == seat.device_id else each
            for each in before.brought_by
            if each.screen != seat.device_id
        ]
        handover_state.update(
            row, left=sorted({*before.left, seat.device.digest}), brought_by=brought
        )
    seat.device, seat.away = Device.objects.get_or_create(digest=device)[0], Away.HERE
    pins.put_behind(seat, pin)

    restored = before.restored
    if restored:
        waiting = tuple(each for each in restored.seats if each != seat.pk)
        restored = replace(restored, seats=waiting) if waiting else None
    handover_state.update(
        row,
        proposals=[each for each in before.proposals if each.seat != seat.pk],
        restored=restored,
        # The old device has seen the link that makes a screen.
        sign_outs=before.sign_outs + 1,
    )
    storing.announce(row, SeatMoved(number, by, behind_pin=bool(pin)))
    storing.review_due(row)


def remove_seat(row: Table, seat_id: int) -> None:
    """Only in a lobby."""
    row.seats.filter(pk=seat_id).delete()
    put_in_order(list(row.seats.all()))
    drop_ownerless_screens(row)


def put_in_order(seats: list[Seat]) -> None:
    for position, seat in enumerate(seats):
        seat.position = position
    Seat.objects.bulk_update(seats, ["position"])


def drop_ownerless_screens(row: Table) -> None:
    """The screens that a player added end with that player's seat."""
    brought = handover_state.seating_of(row).brought_by
    if not brought:
        return
    here = {*row.seats.values_list("device", flat=True), *row.screens.values_list("pk", flat=True)}
    if ownerless := [each.screen for each in brought if each.owner not in here]:
        sign_out_screens(row, ownerless)


def sign_out_screens(row: Table, devices: Collection[str]) -> None:
    before = handover_state.seating_of(row)
    row.screens.remove(*Device.objects.filter(pk__in=devices))
    # A tablet that was added from a lost one takes its place.
    gone = {*devices} - {*row.seats.values_list("device", flat=True)}
    kept = [each for each in before.brought_by if each.screen not in devices]
    handover_state.update(
        row,
        brought_by=[each for each in kept if each.owner not in gone],
        # They have seen the links that make a screen.
        sign_outs=before.sign_outs + 1,
        restored=None if before.restored and before.restored.device in devices else before.restored,
    )
