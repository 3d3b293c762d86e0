"""The socket's address over plain HTTP, for networks that block sockets."""

from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from companion.engine.refusal import Refusal
from companion.tables.actions import commands
from companion.tables.common import addresses, limits
from companion.tables.common.codes import read_code
from companion.tables.common.devices import device_of
from companion.tables.live import pollers, rooms
from companion.tables.render.updates import receipt
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import place_flagged
from companion.tables.web import code_throttle
from companion.tables.web.view_decorators import with_table
from companion.tables.web.views import status_of

TAG_HEADER = "Outpost-Shown"


# Every form carries a token bound to its device, which does the work of Django's CSRF check.
@csrf_exempt
@require_http_methods(["GET", "POST"])
def live(request: HttpRequest, code: str) -> HttpResponse:
    if request.method == "POST":
        return with_table(_post)(request, code)
    # An open room keeps itself current, so most polls never touch the database.
    known = rooms.table_in_memory(read_code(code))
    if known is None:
        return with_table(_poll)(request, code)
    code_throttle.check(request, known.code)
    return _poll(request, known)


def _poll(request: HttpRequest, table: Snapshot) -> HttpResponse:
    shown, looked = request.GET.get("shown", ""), request.GET.getlist("looked")
    news = async_to_sync(pollers.poll)(table, _asker(request, table), shown, looked)
    return HttpResponse(news.html, status=200 if news.html else 204, headers={TAG_HEADER: news.tag})


def _post(request: HttpRequest, table: Snapshot) -> HttpResponse:
    asker, refusal = _asker(request, table), None
    try:
        limits.spend_command(asker.device)
        table = commands.submit(table.code, asker.device, asker.place, dict(request.POST.lists()))
    except Refusal as refused:
        refusal = refused
    news = async_to_sync(pollers.poll)(table, asker)
    html = news.html + receipt(refusal.reason if refusal else None, table.names)
    return HttpResponse(html, status=status_of(refusal), headers={TAG_HEADER: news.tag})


def _asker(request: HttpRequest, table: Snapshot) -> pollers.Asker:
    return pollers.Asker(
        code=table.code,
        device=device_of(request),
        place=place_flagged(request.GET),
        language=translation.get_language(),
        origin=addresses.origin_for_phones(request),
    )
