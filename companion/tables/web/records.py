"""The whole log as a page, and a finished game as JSON."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from companion.engine.log import EVERYONE, NOBODY_YET, Entry
from companion.tables.common.devices import device_of
from companion.tables.models import LogEntry, Result, Status
from companion.tables.state import record_format
from companion.tables.state.entries import load_entry
from companion.tables.state.snapshots import Line, Snapshot
from companion.tables.state.viewers import place_named, viewer_of
from companion.tables.store.storing import RECENT_PRIVATE
from companion.tables.web.private_pages import render_for
from companion.tables.web.view_decorators import with_table


@require_safe
@with_table
def log(request: HttpRequest, table: Snapshot) -> HttpResponse:
    rows = LogEntry.objects.filter(table=table.id)
    readers = [EVERYONE, NOBODY_YET] if table.status == Status.OVER else [EVERYONE]
    lines = [
        {"line": _line(table, row), "secret": row.reader == NOBODY_YET}
        for row in rows.filter(reader__in=readers)
    ]
    # The table's screen may be a player's browser too, so the link says which of them is asking.
    place = place_named(request.GET.get("from"))
    seat = viewer_of(table, device_of(request), place).seat
    mine = rows.none() if seat is None else rows.filter(reader=seat)
    private = [_line(table, row) for row in mine.order_by("-number")]
    context = {
        "code": table.code,
        "slug": table.slug,
        "names": table.names,
        "status": table.status,
        "place": place,
        "back": reverse(place, args=[table.code]),
        "lines": lines,
        "panes": [private[n : n + RECENT_PRIVATE] for n in range(0, len(private), RECENT_PRIVATE)],
    }
    return render_for(request, table, seat, "log.html", context)


@require_safe
@with_table
def record(request: HttpRequest, table: Snapshot) -> HttpResponse:
    if table.status != Status.OVER:
        return JsonResponse(
            {"error": gettext("The record opens when the game is over.")}, status=404
        )
    results = Result.objects.filter(seat__table=table.id).order_by("seat__position")
    standings = results.values("dealt_side", "final_side", "result")
    seats = [
        {"name": seat.name, "bot": seat.bot, **standing}
        for seat, standing in zip(table.seats, standings, strict=True)
    ]
    entries = [
        record_format.entry_row(_entry(table, row), row.reader, table.names)
        for row in LogEntry.objects.filter(table=table.id)
    ]
    return record_format.document(table.slug, table.settings, seats, entries)


def _entry(table: Snapshot, row: LogEntry) -> Entry:
    return load_entry(table.game, row.entry)


def _line(table: Snapshot, row: LogEntry) -> Line:
    return Line(row.number, _entry(table, row).words())
