"""Moving a seat to another device, and signing the old one out."""

from msgspec.structs import replace

from companion.engine.log import SeatMoved, Warrant
from companion.tables import pins, seating, storing
from companion.tables.models import Away, Device, Table
from companion.tables.snapshots import Snapshot


def may_hold(table: Snapshot, device: str, number: int, *, behind_pin: bool) -> bool:
    """A device holds one seat, or else all of its seats are behind PINs."""
    others = [table.seats[each] for each in table.held_by(device) if each != number]
    return all(behind_pin and seat.has_pin for seat in others)


def move(row: Table, table: Snapshot, number: int, device: str, pin: str, by: Warrant) -> None:
    seat = row.seats.get(pk=table.seats[number].id)
    before = seating.seating_of(row)
    # A tablet that only lent itself is still the screen.
    if seat.device and seat.device_id != device and not seat.pin:
        row.screens.remove(seat.device)
        seating.update(row, left=sorted({*before.left, seat.device.digest}))
    seat.device, seat.away = Device.objects.get_or_create(digest=device)[0], Away.HERE
    pins.put_behind(seat, pin)

    restored = before.restored
    if restored:
        waiting = tuple(each for each in restored.seats if each != seat.pk)
        restored = replace(restored, seats=waiting) if waiting else None
    seating.update(
        row,
        requests=[each for each in before.requests if each.seat != seat.pk],
        restored=restored,
        # The old device has seen the link that makes a screen.
        sign_outs=before.sign_outs + 1,
    )
    storing.announce(row, SeatMoved(number, by, behind_pin=bool(pin)))
    storing.review_due(row)
