"""The way into a game's lesson."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from companion.engine.refusal import Refusal
from companion.games import GAMES
from companion.tables.actions import commands
from companion.tables.common import error_pages, limits, names
from companion.tables.common.devices import device_of
from companion.tables.state.viewers import Place


@require_http_methods(["GET", "HEAD", "POST"])
def learn(request: HttpRequest, slug: str) -> HttpResponse:
    game, device = GAMES.get(slug), device_of(request)
    if game is None or game.lesson is None:
        raise Http404
    typed = request.POST.get("name", "")
    context = {"game": game, "slug": slug, "typed": typed, "longest": names.LONGEST}
    if request.method != "POST":
        return render(request, "learn.html", context)
    if device is None:
        return error_pages.form_expired()
    try:
        name = names.read_name(typed.strip() or gettext("Rookie"), ())
    except Refusal as refusal:
        return render(request, "learn.html", context | {"error": refusal.reason}, status=422)
    bots = gettext("Ada"), gettext("Boris"), gettext("Cleo"), gettext("Dario")
    seats = [name, *(each for each in bots if not names.is_taken(each, [name]))]
    limits.TABLES.spend(*limits.caller(request))
    return redirect(Place.PHONE, commands.open_lesson(game, seats, device))
