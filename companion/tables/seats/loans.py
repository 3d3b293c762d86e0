"""Lending a device. Its owner's PIN then guards each of its seats that has no PIN of its own.

Snapshots read the loan beside the seats, so a seat that is taken later needs nothing done to it.
Call these in a transaction, unless they say otherwise.
"""

from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Count, F, QuerySet
from django.utils import timezone

from companion.engine.refusal import Refusal
from companion.engine.saves import UnreadableSave
from companion.engine.text import gettext_noop as _
from companion.tables.common import disk
from companion.tables.common.queries import one_or_none
from companion.tables.models import Device, Loan, Seat, Table
from companion.tables.state import snapshots
from companion.tables.store import publishing

# Counted from the last time that any PIN was entered on the device.
LASTS = timedelta(hours=24)


def held(device: str) -> Loan | None:
    """Its latest loan, which may have ended. Other PINs on this device wait for the commit."""
    Device.objects.select_for_update(no_key=True).get_or_create(digest=device)
    return Loan.objects.filter(device=device).first()


def running(device: str | None) -> Loan | None:
    """Outside a transaction. A loan whose time is up ends here."""
    loan = one_or_none(Loan.objects.filter(device=device, until__isnull=False)) if device else None
    return None if loan and _is_up(loan) and lapse(device) else loan


def lapse(device: str | None) -> bool:
    """Outside a transaction. End the device's loan if its time is up, and say whether it did."""
    if device and Loan.objects.filter(device=device, until__lte=timezone.now()).exists():
        with suppress(disk.DiskFull), disk.all_or_nothing():
            if (loan := held(device)) and _is_up(loan):
                end(loan)
                return True
    return False


def _is_up(loan: Loan) -> bool:
    return loan.until is not None and loan.until <= timezone.now()


def begin(device: str, pin: str) -> None:
    if (loan := held(device)) and loan.until:
        raise Refusal(_("This device is already lent."))
    resume(Loan(device_id=device, pin=pin))


def resume(loan: Loan) -> None:
    """The device stays a screen only at the tables where it is being passed round."""
    seats = Seat.objects.filter(device=loan.device_id)
    screens = Table.objects.filter(screens=loan.device_id)
    elsewhere = screens.exclude(pk__in=seats.exclude(pin="").values("table"))
    loan.locked_screens = list(elsewhere.values_list("code", flat=True))
    loan.until, loan.open_until = timezone.now() + LASTS, None
    loan.save()
    _redraw({*seats.values_list("table", flat=True), *screens.values_list("pk", flat=True)})


def end(loan: Loan) -> None:
    """At a table that the owner shares with a borrower, both seats stay behind their PINs."""
    seats = Seat.objects.filter(device=loan.device_id)
    shared = seats.order_by().values("table").annotate(held=Count("pk")).filter(held__gt=1)
    owners = seats.filter(pin__in=("", loan.pin))
    owners.filter(table__in=shared.values("table")).update(pin=loan.pin)
    owners.exclude(table__in=shared.values("table")).update(pin="", open_until=None)
    screens = _tables_named(loan.locked_screens)
    _redraw({*seats.values_list("table", flat=True), *screens.values_list("pk", flat=True)})
    loan.until, loan.open_until, loan.locked_screens = None, None, []
    loan.save()


def unlock_screen(loan: Loan, code: str) -> None:
    loan.locked_screens = [each for each in loan.locked_screens if each != code]
    loan.save(update_fields=["locked_screens"])
    _redraw(set(_tables_named([code]).values_list("pk", flat=True)))


def lock_screens(devices: Collection[str], code: str) -> None:
    """At a new table, to which these locked screens have been carried over."""
    for device in sorted(devices):
        if (loan := held(device)) and loan.until:
            loan.locked_screens.append(code)
            loan.save(update_fields=["locked_screens"])


def lock_up(device: str, *, but_at: Table | None = None) -> None:
    """Whoever holds the device next finds nothing that the last person left open."""
    Loan.objects.filter(device=device).update(open_until=None)
    opened = Seat.objects.filter(device=device, open_until__isnull=False)
    opened = opened.exclude(table=but_at) if but_at else opened
    _redraw(set(opened.values_list("table", flat=True)))
    opened.update(open_until=None)


def _tables_named(codes: Collection[str]) -> QuerySet[Table]:
    return Table.objects.filter(code__in=codes)


def _redraw(tables: Collection[int]) -> None:
    """After the commit, since a command that held two tables could deadlock with another."""
    if tables:
        transaction.on_commit(lambda: _raise_and_publish(tables), robust=True)


def _raise_and_publish(tables: Collection[int]) -> None:
    with transaction.atomic():
        rows = Table.objects.filter(pk__in=tables)
        codes = list(rows.select_for_update().order_by("pk").values_list("code", flat=True))
        rows.update(version=F("version") + 1)
    for code in codes:
        with suppress(Table.DoesNotExist, UnreadableSave):
            publishing.publish(snapshots.load(code))
