"""Getting a table back when every device has lost its cookie, as at a new address.

The server's link makes one device a screen, and that screen shows a code for each seat. Both
work only while no seat is connected from before, and both go in the log.
"""

from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import constant_time_compare

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables.common import server_locks
from companion.tables.common.signing import Named, sign
from companion.tables.models import Device, Status, Table
from companion.tables.seats import handover
from companion.tables.state import handover_state
from companion.tables.state.entries import ScreenRestored
from companion.tables.state.handover_state import Restored, Seating
from companion.tables.state.snapshots import Snapshot
from companion.tables.store import presence, storing
from companion.tables.store.storing import write

CODES_LAST = timedelta(minutes=10)


class DeadLink(Refusal):
    pass


def screen_key(table: Named, kept: Seating, run: int = server_locks.THIS_RUN) -> str:
    """It dies with the `serve` that printed it.

    Otherwise one could be kept, and used in the moment after a restart when no phone has yet
    reconnected.
    """
    return sign(table, "restore-screen", run, kept.restores)


def seat_keys(table: Snapshot) -> dict[int, str]:
    """By seat number, for the seats that have not come back yet."""
    restored = table.seating.restored
    if not restored or restored.until <= timezone.now() or table.status == Status.OVER:
        return {}
    return {
        number: sign(table, "restore", table.seating.restores, seat.id)
        for number, seat in enumerate(table.seats)
        if seat.id in restored.seats
    }


def check_screen_key(table: Snapshot, key: str) -> None:
    keys = (screen_key(table, table.seating, run) for run in server_locks.alive())
    right = any(constant_time_compare(key, each) for each in keys)
    if not right or table.status == Status.OVER:
        raise DeadLink(_("That link is used or out of date. Look for a newer one on the laptop."))


def seat_with_key(table: Snapshot, key: str) -> int:
    for number, each in seat_keys(table).items():
        if constant_time_compare(key, each):
            return number
    raise DeadLink(_("That code is used or out of date. Join the table and ask for your seat."))


def restore_screen(code: str, device: str, key: str) -> None:
    def change(row: Table, table: Snapshot) -> bool:
        check_screen_key(table, key)
        now, seats = timezone.now(), tuple(table.seats[number].id for number in table.humans)
        if presence.heard_since(seats, now - presence.SILENCE):
            raise Refusal(
                _(
                    "A player is still connected. This link works once no seat has been heard "
                    "from for %(seconds)s seconds.",
                    seconds=presence.SILENCE.seconds,
                )
            )
        row.screens.add(Device.objects.get_or_create(digest=device)[0])
        # A seat that is borrowing this very device needs no code, and is no sign of a phone.
        lost = tuple(seat.id for seat in table.seats if not seat.bot and seat.device != device)
        restored = Restored(device, now, now + CODES_LAST, lost)
        handover_state.update(row, restored=restored, restores=table.seating.restores + 1)
        storing.announce(row, ScreenRestored())
        return True

    write(code, change)


def restore_seat(code: str, device: str, key: str) -> None:
    def change(row: Table, table: Snapshot) -> bool:
        number, restored = seat_with_key(table, key), table.seating.restored
        assert restored is not None
        # The phones were only asleep, so their players can be asked.
        if presence.heard_since(restored.seats, restored.at):
            handover_state.update(row, restored=None)
            return True
        pin = row.seats.get(pk=table.seats[number].id).pin
        if not handover.may_hold(table, device, number, behind_pin=bool(pin)):
            raise Refusal(_("This device already has a seat. Scan the code with another."))
        handover.move(row, table, number, device, pin, "code")
        moved.append(number)
        return True

    moved: list[int] = []
    write(code, change)
    if not moved:
        raise DeadLink(
            _(
                "A player has reconnected without a code, so the codes are cancelled. "
                "Join the table and ask for your seat."
            )
        )
