"""The page on which a device takes a finished game out of its own history."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from companion.engine.text import gettext_noop as _
from companion.tables.common import disk
from companion.tables.common.devices import device_of
from companion.tables.common.error_pages import problem
from companion.tables.models import Status, Table
from companion.tables.state import unreadable_summary
from companion.tables.store import deleting
from companion.tables.web import loan_views
from companion.tables.web.code_throttle import with_code


@require_http_methods(["GET", "HEAD", "POST"])
@with_code
def delete(request: HttpRequest, code: str) -> HttpResponse:
    if asked := loan_views.ask_for_pin(request):
        return asked
    if request.method != "POST":
        row = unreadable_summary.outline(code)
        context = {"code": code, "back": unreadable_summary.own_address(row, device_of(request))}
        return _refusal(request, row) or render(request, "delete.html", context)
    with disk.all_or_nothing():
        row = unreadable_summary.outline(code, lock=True)
        if refusal := _refusal(request, row):
            return refusal
        deleting.hide(row, device_of(request) or "")
    return redirect("home")


def _refusal(request: HttpRequest, row: Table) -> HttpResponse | None:
    back = unreadable_summary.own_address(row, device_of(request))
    if back is None:
        return problem(_("Only this table's own screen and players can delete it."), 403)
    if row.hosting:
        return problem(_("This game is part of an event, so it is kept."), 409, back=back)
    if row.status != Status.OVER:
        return problem(_("A table can be deleted only when its game is over."), 409, back=back)
    return None
