"""What a page says about seats and devices: proposals, locks, absences and restoring codes."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.urls import reverse

from companion.tables.actions.forms import Form
from companion.tables.common.names import LONGEST
from companion.tables.models import Status
from companion.tables.render.proposal_view import proposals, summary
from companion.tables.seats import pin_checks, pins, recovery, screens, seat_requests
from companion.tables.seats.proposals.pending import awaited, pending
from companion.tables.seats.table_actions import Errand
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Place, Role, Viewer

Context = dict[str, Any]
Errands = dict[tuple[str, int], Form]


def seating_context(
    table: Snapshot, viewer: Viewer, forms: Sequence[Form], origin: str | None
) -> Context:
    errands = _by_subject(forms)
    seat = None if viewer.seat is None else table.seats[viewer.seat]
    absent = [{"name": each.name, "away": each.away} for each in table.seats if each.away]
    playing = table.status == Status.PLAYING
    return {
        "code": table.code,
        "proposals": proposals(table, viewer, errands),
        "held": _held(table, viewer, errands),
        "door": _door(table, viewer, errands),
        "passes": _passes(table, viewer, origin),
        "away": absent if playing and not seat else [],
        "mine": seat,
        "lock": seat and errands.get((pins.LOCK.key, seat.id)),
        "back": seat and errands.get(("come-back", seat.id)),
        "is_screen": viewer.device in table.screens,
        "locked_screen": viewer.device in table.locked_screens
        and (viewer.place, viewer.role) == (Place.SCREEN, Role.SPECTATOR),
        "locked": viewer.role is Role.LOCKED,
        "idle": pins.IDLE.seconds,
        "tries": pin_checks.TRIES,
        "barred": pin_checks.BARRED_FOR // timedelta(minutes=1),
    }


def screens_listed(table: Snapshot, viewer: Viewer, forms: Sequence[Form]) -> list[Context]:
    errands = _by_subject(forms)
    return [
        {
            "description": screens.description(table, screen),
            "is_this": screen == viewer.device,
            "form": errands.get((screens.REMOVE.key, screens.subject_of(table, screen))),
        }
        for screen in table.screens_in_order
        if viewer.has_controls
    ]


def _by_subject(forms: Sequence[Form]) -> Errands:
    return {
        (form.prompt.key, form.source.subject): form
        for form in forms
        if isinstance(form.source, Errand)
    }


def _held(table: Snapshot, viewer: Viewer, errands: Errands) -> list[Context]:
    """This device's seats behind a PIN, each with the calls that name it, which are public."""
    if viewer.place is Place.WATCH:
        return []
    asked = {voter for each in pending(table) for voter in awaited(table, each)}
    return [
        {
            "name": seat.name,
            "calls": [call.what for call in table.calls if number in call.seats and not seat.away],
            "asked": seat.id in asked,
            "secret": pins.secret_waits(table, number) and not seat.away,
            "open": errands.get((pins.OPEN.key, seat.id)),
            "lock": errands.get((pins.LOCK.key, seat.id)),
        }
        for number in table.held_by(viewer.device)
        if (seat := table.seats[number]).has_pin and number != viewer.seat
    ]


def _door(table: Snapshot, viewer: Viewer, errands: Errands) -> Context | None:
    """The ways in, for a device on the phone's address with no seat open."""
    ask, borrow = errands.get((seat_requests.KEY, 0)), errands.get(("borrow", 0))
    if not ask and not borrow:
        return None
    mine = [
        each for each in table.seating.proposals if (each.by, each.device) == (None, viewer.device)
    ]
    waiting = [each for each in mine if each in pending(table)]
    return {
        "ask": ask,
        "borrow": None if table.is_full else borrow,
        "longest": LONGEST,
        "needs_pin": seat_requests.needs_pin(table, viewer),
        "unfolded": viewer.role is Role.SPECTATOR and not waiting,
        "signed_out": viewer.device in table.seating.left and not table.held_by(viewer.device),
        "refused": any(each.refused for each in mine),
        "waiting": [
            {"name": seat.name, **summary(table, each)}
            for each in waiting
            for seat in table.seats
            if seat.id == each.seat
        ],
    }


def _passes(table: Snapshot, viewer: Viewer, origin: str | None) -> list[Context]:
    """For the restored screen alone: any seated phone can open the screen's address."""
    restored = table.seating.restored
    if not restored or viewer.role is not Role.SCREEN or viewer.device != restored.device:
        return []
    return [
        {
            "id": table.seats[number].id,
            "name": table.names[number],
            "link": (origin or "") + reverse("recover-seat", args=[table.code, key]),
        }
        for number, key in recovery.seat_keys(table).items()
    ]
