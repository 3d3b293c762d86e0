"""Requests about a seat. Its own player settles one at once; otherwise most of the others do."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.utils import timezone
from msgspec.structs import replace

from companion.engine.fields import Choice, Option
from companion.engine.log import SeatKept, Warrant, WentAway
from companion.engine.prompts import Prompt
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables import handover, seating, storing
from companion.tables.errands import Errand, Run, Visit
from companion.tables.models import Away, Status, Table
from companion.tables.seating import Request
from companion.tables.snapshots import Snapshot, snapshot_of
from companion.tables.viewers import Role, Viewer

LASTS = timedelta(minutes=5)
MOST_OPEN = 12

_ANSWERS = (Option("yes", _("Approve")), Option("no", _("Reject")))
APPROVE = Prompt(
    "approve", _("A request"), (Choice("answer", _("Your answer"), _ANSWERS),), aside=True
)


def open_requests(table: Snapshot) -> list[Request]:
    """Those that could still be granted."""

    def stands(request: Request) -> bool:
        number = table.number_of(request.seat)
        if number is None or request.refused or request.until <= timezone.now():
            return False
        return request.device is None or handover.may_hold(
            table, request.device, number, behind_pin=bool(request.pin)
        )

    return [] if table.status == Status.OVER else list(filter(stands, table.seating.requests))


def voters(table: Snapshot, request: Request) -> set[int]:
    """The ids of the other human seats. Those who have gone home count only if all have."""
    others = [seat for seat in table.seats if not seat.bot and seat.id != request.seat]
    return {seat.id for seat in others if not seat.away} or {seat.id for seat in others}


def needed(table: Snapshot, request: Request) -> int:
    # A lobby has no secrets, and anyone in it can remove a seat anyway.
    return 1 if table.status == Status.LOBBY else len(voters(table, request)) // 2 + 1


def ayes(table: Snapshot, request: Request) -> int:
    return len(voters(table, request).intersection(request.ayes))


def awaits(table: Snapshot, request: Request, seat_id: int | None) -> bool:
    return seat_id in {request.seat, *voters(table, request)} - {*request.ayes, *request.noes}


def errands(table: Snapshot, viewer: Viewer) -> Iterator[Errand]:
    for request in open_requests(table):
        if awaits(table, request, _seat_id(table, viewer)) or _settles_alone(
            table, viewer, request
        ):
            yield Errand(APPROVE, request.number)


def propose(visit: Visit, number: int, **what: Any) -> None:
    """Open a request in place of its maker's last one. A seat that makes one approves it."""
    table, made = visit.table, visit.table.seating.requests_made + 1
    request = Request(made, table.seats[number].id, timezone.now() + LASTS, **what)
    others = [
        each
        for each in open_requests(table)
        if each.device != request.device or (not each.device and each.seat != request.seat)
    ]
    if len(others) >= MOST_OPEN:
        raise Refusal(
            _("%(most)s requests are already waiting. Answer those first.", most=MOST_OPEN)
        )
    seating.update(visit.row, requests=[*others, request], requests_made=made)
    if visit.viewer.seat is not None:
        _count(visit, request, approved=True)


def _seat_id(table: Snapshot, viewer: Viewer) -> int | None:
    return None if viewer.seat is None else table.seats[viewer.seat].id


def _settles_alone(table: Snapshot, viewer: Viewer, request: Request) -> bool:
    if not viewer.has_controls:
        return False
    if table.status == Status.LOBBY or _seat_id(table, viewer) == request.seat:
        return True
    # One player among bots has nobody else to ask.
    return viewer.role is Role.SCREEN and not voters(table, request)


def _answer(visit: Visit) -> None:
    [request] = [each for each in open_requests(visit.table) if each.number == visit.errand.subject]
    _count(visit, request, approved=visit.answers()["answer"] == "yes")


def _count(visit: Visit, request: Request, *, approved: bool) -> None:
    row, table = visit.row, visit.table
    me, number = _seat_id(table, visit.viewer), table.number_of(request.seat)
    assert number is not None
    if me is None or _settles_alone(table, visit.viewer, request):
        granted, refused = approved, not approved
    else:
        side = {"ayes": (*request.ayes, me)} if approved else {"noes": (*request.noes, me)}
        request = replace(request, **side)
        granted = ayes(table, request) >= needed(table, request)
        refused = len(voters(table, request) - set(request.noes)) < needed(table, request)
    _put(row, replace(request, refused=refused))
    by: Warrant = "player" if me == request.seat else "table"
    if granted:
        _grant(row, table, request, by)
    elif refused and request.device:
        storing.announce(row, SeatKept(number, by))


def _grant(row: Table, table: Snapshot, request: Request, by: Warrant) -> None:
    number = table.number_of(request.seat)
    assert number is not None
    if request.device:
        handover.move(row, table, number, request.device, request.pin, by)
    else:
        _send_home(row, number, request, by)
    # With one voter fewer, those who have already approved another request may be enough.
    after = snapshot_of(row)
    for each in open_requests(after):
        if ayes(after, each) >= needed(after, each):
            _grant(row, after, each, "table")
            return


def _put(row: Table, request: Request) -> None:
    requests = seating.seating_of(row).requests
    seating.update(row, requests=[request if r.number == request.number else r for r in requests])


def _send_home(row: Table, number: int, request: Request, by: Warrant) -> None:
    row.seats.filter(pk=request.seat).update(away=request.away)
    requests = seating.seating_of(row).requests
    seating.update(row, requests=[each for each in requests if each.number != request.number])
    storing.announce(row, WentAway(number, by, bot=request.away == Away.BOT))
    storing.review_due(row)


RUN: dict[str, Run] = {APPROVE.key: _answer}
