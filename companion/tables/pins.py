"""Seats behind a PIN, which is how one device holds several and never has two open."""

import re
from collections.abc import Iterator
from datetime import timedelta
from math import ceil

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.utils import timezone

from companion.engine.prompts import Prompt
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.engine.text import ngettext_noop as ngettext
from companion.tables.errands import Errand, Run, Visit
from companion.tables.models import Seat, Status, Table
from companion.tables.snapshots import Snapshot
from companion.tables.viewers import Role, Viewer

IDLE = timedelta(seconds=90)
TRIES = 5
BARRED_FOR = timedelta(minutes=5)
# No cost could protect a few digits from whoever has the database, and the hash is worked out
# under the table's lock. It is the limit on tries that protects a PIN.
_ITERATIONS = 10_000

OPEN = Prompt("open-seat", _("Open"), button=_("Open"), aside=True)
LOCK = Prompt("lock-seat", _("Lock"), button=_("Lock"), aside=True)
SET = Prompt("set-pin", _("Lend this device"), button=_("Lock my seat"), aside=True)
REMOVE = Prompt("remove-pin", _("Remove my PIN"), button=_("Remove my PIN"), aside=True)


def errands(table: Snapshot, viewer: Viewer) -> Iterator[Errand]:
    held = [table.seats[number] for number in table.held_by(viewer.device)]
    if viewer.role is Role.LOCKED:
        yield from (Errand(OPEN, seat.id) for seat in held)
    elif viewer.role is Role.SCREEN:
        yield from (Errand(LOCK, seat.id) for seat in held if seat.has_pin and seat.is_open)
    elif viewer.seat is not None:
        seat = table.seats[viewer.seat]
        if seat.has_pin:
            yield Errand(LOCK, seat.id)
            if len(held) == 1:
                yield Errand(REMOVE, seat.id)
        elif table.status != Status.OVER:
            yield Errand(SET, seat.id)


def new_hash(visit: Visit) -> str:
    pin, hasher = visit.typed("pin"), PBKDF2PasswordHasher()
    if not re.fullmatch("[0-9]{4,8}", pin):
        raise Refusal(_("A PIN is 4 to 8 digits."))
    if visit.typed("again") != pin:
        raise Refusal(_("The two PINs differ. Type the same one twice."))
    return hasher.encode(pin, hasher.salt(), _ITERATIONS)


def put_behind(seat: Seat, pin: str) -> None:
    """Give the seat this hash, or none. With one, it starts locked."""
    seat.pin, seat.open_until, seat.wrong_pins, seat.barred_until = pin, None, 0, None
    seat.save()


def keep_open(row: Table, seat_id: int) -> None:
    row.seats.filter(pk=seat_id).update(open_until=timezone.now() + IDLE)


def _open(visit: Visit) -> Refusal | None:
    seat, now = visit.seat(), timezone.now()
    if seat.barred_until and seat.barred_until > now:
        return _barred(seat.barred_until - now)
    if PBKDF2PasswordHasher().verify(visit.typed("pin"), seat.pin):
        seat.open_until, seat.wrong_pins, refusal = now + IDLE, 0, None
    elif seat.wrong_pins + 1 < TRIES:
        seat.wrong_pins += 1
        refusal = Refusal(
            ngettext(
                "Wrong PIN. %(count)s try is left.",
                "Wrong PIN. %(count)s tries are left.",
                TRIES - seat.wrong_pins,
            )
        )
    else:
        seat.barred_until, seat.wrong_pins, refusal = now + BARRED_FOR, 0, _barred(BARRED_FOR)
    seat.save()
    return refusal


def _barred(left: timedelta) -> Refusal:
    return Refusal(
        ngettext(
            "Too many wrong PINs. Wait %(count)s minute, or ask the table for your seat.",
            "Too many wrong PINs. Wait %(count)s minutes, or ask the table for your seat.",
            ceil(left / timedelta(minutes=1)),
        )
    )


def _lock(visit: Visit) -> None:
    visit.row.seats.filter(pk=visit.errand.subject).update(open_until=None)


RUN: dict[str, Run] = {
    OPEN.key: _open,
    LOCK.key: _lock,
    SET.key: lambda visit: put_behind(visit.seat(), new_hash(visit)),
    REMOVE.key: lambda visit: put_behind(visit.seat(), ""),
}
