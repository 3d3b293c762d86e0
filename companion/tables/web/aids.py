"""A game's aid: a page of buttons that each make a draw."""

import secrets

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from companion.engine.chance import Chance
from companion.engine.refusal import Refusal
from companion.games import GAMES
from companion.tables.actions import commands
from companion.tables.common.devices import device_of
from companion.tables.store import device_settings

SEED_DIGITS = 12


@require_http_methods(["GET", "HEAD", "POST"])
def aid(request: HttpRequest, slug: str) -> HttpResponse:
    game, device = GAMES.get(slug), device_of(request) or ""
    if game is None or game.aid is None:
        raise Http404
    if "done" in request.POST:
        commands.put_aid_away(game, device)
        return redirect("home")
    field, seed = game.aid.field, request.GET.get("draw", "")
    context = {"game": game, "slug": slug, "offered": slug in device_settings.aids_offered(device)}
    try:
        if request.method == "POST":
            # The draw goes into the address, so a reload shows it again and does not draw anew.
            [choice] = field.read(request.POST.getlist(field.name))
            query = {field.name: choice, "draw": secrets.randbelow(10**SEED_DIGITS)}
            return redirect(reverse("aid", args=[slug], query=query))
        if seed.isascii() and seed.isdigit() and len(seed) <= SEED_DIGITS:
            [choice] = field.read(request.GET.getlist(field.name))
            known = device_settings.of_devices(slug, [device])
            context["drawn"] = game.aid.draw(choice, known, Chance(int(seed)))
    except Refusal as refusal:
        context["error"] = refusal.reason
    return render(request, f"{slug}/aid.html", context, status=422 if "error" in context else 200)
