"""The pages of a table whose match or log cannot be read: as much as is left, and a way to end."""

from contextlib import suppress

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from companion.engine.refusal import Refusal
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games import GAMES
from companion.tables.common.devices import device_of
from companion.tables.common.error_pages import problem, refused
from companion.tables.models import Status, Table
from companion.tables.state import record_format, unreadable_summary
from companion.tables.state.viewers import Place
from companion.tables.store import manual_result
from companion.tables.web import loan_views
from companion.tables.web.code_throttle import with_code

# The history links a game that was closed by hand to its debrief.
_PAGES = (*Place, "log", "debrief")


def respond(request: HttpRequest, code: str, reason: Text, *, playable: bool) -> HttpResponse:
    """In place of the view that the address names. `playable` if only old entries are damaged."""
    row = unreadable_summary.outline(code)
    route = request.resolver_match and request.resolver_match.url_name
    over, own = row.status == Status.OVER, unreadable_summary.own_address(row, device_of(request))
    if route == "record" and over:
        return _record(row)
    game, seats = GAMES.get(row.game), unreadable_summary.standings(row)
    sides = {side.key: side.label for side in game.sides} if game else {}
    results = {option.value: option.label for option in manual_result.RESULTS}
    running = row.status == Status.PLAYING and not playable
    shown = ("everyone", "secret") if over else ("everyone",)
    context = {
        "code": code,
        "status": row.status,
        "reason": reason,
        "game": game,
        "names": [seat["name"] for seat in seats],
        "standings": [
            seat | {"side": sides.get(seat["final_side"]), "words": results[seat["result"]]}
            for seat in seats
            if over and seat["result"] in results
        ],
        "running": running,
        "close": manual_result.prompt_for(row) if own and running else None,
        "proposed": manual_result.proposed(row) if running else None,
        "deletable": bool(own) and over,
        "lines": [entry for entry in unreadable_summary.log_of(row) if entry["audience"] in shown],
    }
    done = (over or playable) and route in _PAGES and request.method != "POST"
    return render(request, "salvage.html", context, status=200 if done else 409)


@require_POST
@with_code
def close(request: HttpRequest, code: str) -> HttpResponse:
    row = unreadable_summary.outline(code)
    back = unreadable_summary.own_address(row, device_of(request))
    if back is None:
        return problem(_("Only this table's own screen and players can close it."), 403)
    if asked := loan_views.ask_for_pin(request, back):
        return asked
    try:
        manual_result.close(row.code, device_of(request), dict(request.POST.lists()))
    except Refusal as refusal:
        return refused(refusal, back, list(row.seats.values_list("name", flat=True)))
    return redirect(back)


def _record(row: Table) -> HttpResponse:
    settings = {}
    with suppress(OperationalError):
        settings = row.settings
    return record_format.document(
        row.game, settings, unreadable_summary.standings(row), unreadable_summary.log_of(row)
    )
