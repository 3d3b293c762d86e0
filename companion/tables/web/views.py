"""A table's pages. Each also takes its forms as a plain POST, with no script."""

from contextlib import suppress

from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_GET, require_http_methods

from companion.engine.refusal import Refusal
from companion.tables.actions import commands
from companion.tables.common import addresses, disk, limits
from companion.tables.common.devices import device_of
from companion.tables.common.error_pages import form_expired, problem
from companion.tables.render import rendering
from companion.tables.render.pages import page_for
from companion.tables.seats import loans, screens
from companion.tables.state import evenings, snapshots
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Place, viewer_of
from companion.tables.store import publishing
from companion.tables.store.storing import Deleted
from companion.tables.web.view_decorators import with_table


# Every form carries a token bound to its device, which does the work of Django's CSRF check.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
@with_table
def table(request: HttpRequest, found: Snapshot, place: Place) -> HttpResponse:
    if request.method != "POST":
        if sheet := request.GET.get("sheet"):
            return _sheet(request, found, place, sheet)
        # Its own players may want to read the result again. Anybody else has come to join.
        if found.rematch and place is Place.PHONE and not found.held_by(device_of(request)):
            return redirect(place, evenings.current_code(found.rematch))
        if loans.lapse(device_of(request)):
            found = snapshots.load(found.code)
        # A room runs the bots only while a socket is open.
        if found.is_due:
            with suppress(disk.DiskFull):
                found = commands.run_due(found.code)
        return _page(request, found, place)
    try:
        limits.spend_command(device_of(request))
        after = commands.submit(found.code, device_of(request), place, dict(request.POST.lists()))
    except Deleted:
        return redirect("home")
    except Refusal as refusal:
        return _page(request, snapshots.load(found.code), place, refusal)
    # Only the rematch itself leads on: a seat can still be opened at the game before it.
    return redirect(place, after.code if found.rematch else after.rematch or after.code)


@require_GET
@with_table
def add_screen(request: HttpRequest, found: Snapshot, key: str) -> HttpResponse:
    device = device_of(request)
    if device is None:
        return form_expired()
    try:
        screens.add(found.code, device, key)
    except disk.DiskFull:
        raise
    except Refusal as refusal:
        return problem(refusal.reason, 403)
    return redirect(Place.SCREEN, found.code)


def _page(
    request: HttpRequest, found: Snapshot, place: Place, refusal: Refusal | None = None
) -> HttpResponse:
    viewer = viewer_of(found, device_of(request), place)
    if viewer.seat is not None and found.calls:
        decisions = [call.decision for call in found.calls]
        async_to_sync(publishing.publish_look)(found.code, viewer.seat, decisions)
    page = page_for(found, viewer, addresses.origin_for_phones(request))
    context = {
        **page.frame,
        "main": rendering.whole_main(page),
        "refusal": rendering.refusal(refusal.reason if refusal else None, found.names),
    }
    response = render(request, "table/page.html", context, status=status_of(refusal))
    if isinstance(refusal, limits.TooMany):
        response["Retry-After"] = refusal.seconds
    return response


def _sheet(request: HttpRequest, found: Snapshot, place: Place, sheet: str) -> HttpResponse:
    """For a page with no socket. No content if this viewer has no such sheet."""
    viewer = viewer_of(found, device_of(request), place)
    body = rendering.sheet_body(
        page_for(found, viewer, addresses.origin_for_phones(request)), sheet
    )
    return HttpResponse(body, status=200 if body else 204)


def status_of(refusal: Refusal | None) -> int:
    # A double tap did what the player meant, so it is no error.
    if refusal is None or isinstance(refusal, commands.Repeated):
        return 200
    if isinstance(refusal, limits.TooMany):
        return 429
    if isinstance(refusal, disk.DiskFull):
        return disk.STATUS
    return 409 if isinstance(refusal, commands.Stale) else 422
