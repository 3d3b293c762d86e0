"""Seats behind a PIN, which is how one device holds several and never has two open."""

from collections.abc import Iterator
from datetime import timedelta

from django.utils import timezone

from companion.engine.prompts import Prompt
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables.models import Loan, Seat, Status, Table
from companion.tables.seats import loans, pin_checks
from companion.tables.seats.table_actions import Errand, Run, Visit
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Role, Viewer

IDLE = timedelta(seconds=90)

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
            # Without its own PIN, a borrower's seat would open to the lender's.
            if len(held) == 1 and not seat.borrowed:
                yield Errand(REMOVE, seat.id)
        elif table.status != Status.OVER:
            yield Errand(SET, seat.id)


def secret_waits(table: Snapshot, seat: int) -> bool:
    """Whom a decision names is public, whether or not play waits for it."""
    decisions = table.match.position.live if table.status == Status.PLAYING else ()
    return any(seat in each.ask.seats and not each.ask.blocks for each in decisions)


def new_hash(visit: Visit) -> str:
    """For a borrower, whose own PIN guards nothing of the lender's."""
    pin, device = pin_checks.hash_of(visit.typed("pin"), visit.typed("again")), visit.viewer.device
    hands = Seat.objects.filter(device=device, pin="", table__status=Status.PLAYING)
    is_lent = Loan.objects.filter(device=device, until__isnull=False).exists()
    if not is_lent and device not in visit.table.screens and hands.exists():
        raise Refusal(
            _(
                "This device has a hand open in another game. Its owner must first tap "
                "“Lend this device” on the home page."
            )
        )
    return pin


def put_behind(seat: Seat, pin: str) -> None:
    """Give the seat this hash, or none. With one, it starts locked."""
    seat.pin, seat.open_until, seat.wrong_pins, seat.barred_until = pin, None, 0, None
    seat.save()


def keep_open(row: Table, seat_id: int) -> None:
    row.seats.filter(pk=seat_id).update(open_until=timezone.now() + IDLE)


def _device(visit: Visit) -> str:
    assert visit.viewer.device is not None
    return visit.viewer.device


def _open(visit: Visit) -> Refusal | None:
    loan, seat = loans.held(_device(visit)), visit.seat()
    lock = loan if loan and seat.pin in ("", loan.pin) else seat
    if refusal := pin_checks.check(lock, visit.typed("pin")):
        return refusal
    if loan:
        loan.refresh_from_db()
        _prolong(visit, loan)
    loans.lock_up(_device(visit), but_at=visit.row)
    keep_open(visit.row, seat.pk)
    return None


def _prolong(visit: Visit, loan: Loan) -> None:
    """A shared game that is taken up again another day lends the device again."""
    owners = visit.row.seats.filter(device=loan.device_id, pin=loan.pin)
    shared = len(visit.table.held_by(loan.device_id)) > 1 and visit.table.status != Status.OVER
    if loan.until:
        loan.until = timezone.now() + loans.LASTS
        loan.save(update_fields=["until"])
    elif shared and owners.exists():
        loans.resume(loan)


def _lock(visit: Visit) -> None:
    visit.row.seats.filter(pk=visit.errand.subject).update(open_until=None)
    loans.lock_up(_device(visit), but_at=visit.row)


def _set(visit: Visit) -> None:
    pin = pin_checks.hash_of(visit.typed("pin"), visit.typed("again"))
    put_behind(visit.seat(), pin)
    loans.begin(_device(visit), pin)


def _remove(visit: Visit) -> None:
    if (loan := loans.held(_device(visit))) and loan.until:
        loans.end(loan)
    put_behind(visit.seat(), "")


RUN: dict[str, Run] = {OPEN.key: _open, LOCK.key: _lock, SET.key: _set, REMOVE.key: _remove}
