"""The pages behind the one-time links. Only a tap uses one up, as a scanner may preview it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from companion.engine.refusal import Refusal
from companion.tables.common import error_pages
from companion.tables.common.devices import device_of
from companion.tables.seats import recovery
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Place
from companion.tables.web.view_decorators import with_table


@require_http_methods(["GET", "HEAD", "POST"])
@with_table
def screen(request: HttpRequest, table: Snapshot, key: str) -> HttpResponse:
    return _restore(request, table, key, Place.SCREEN)


@require_http_methods(["GET", "HEAD", "POST"])
@with_table
def seat(request: HttpRequest, table: Snapshot, key: str) -> HttpResponse:
    return _restore(request, table, key, Place.PHONE)


def _restore(request: HttpRequest, table: Snapshot, key: str, place: Place) -> HttpResponse:
    context: dict[str, object] = {"code": table.code, "game": table.game, "names": table.names}
    try:
        if place is Place.SCREEN:
            recovery.check_screen_key(table, key)
        else:
            context["name"] = table.names[recovery.seat_with_key(table, key)]
        if request.method != "POST":
            return render(request, "recover.html", context)
        if (device := device_of(request)) is None:
            return error_pages.form_expired()
        use = recovery.restore_screen if place is Place.SCREEN else recovery.restore_seat
        use(table.code, device, key)
    except recovery.DeadLink as refusal:
        context |= {"error": refusal.reason, "dead": True}
        return render(request, "recover.html", context, status=403)
    except Refusal as refusal:
        return render(request, "recover.html", context | {"error": refusal.reason}, status=422)
    return redirect(place, table.code)
