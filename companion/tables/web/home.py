"""The pages before a table: picking a game, entering a code, the rules and a kit to print."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from companion.engine.game import AnyGame
from companion.engine.refusal import Refusal
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games import GAMES, LISTED
from companion.tables.actions import commands
from companion.tables.common import error_pages, limits
from companion.tables.common.codes import not_a_table, read_code
from companion.tables.common.devices import device_of
from companion.tables.models import Status, Table
from companion.tables.seats import loans
from companion.tables.state import evenings
from companion.tables.state.viewers import Place, place_named
from companion.tables.store import device_settings
from companion.tables.web import code_throttle
from companion.tables.web.hosts import is_the_host

TABLES_LISTED = 5
_PLACES = {"screen": Place.SCREEN, "seat": Place.PHONE}


@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _home(request)
    device = device_of(request)
    if device is None:
        return error_pages.form_expired()
    game = GAMES.get(request.POST.get("game", ""))
    if game is None:
        return _home(request, _("Pick one of these games."))
    if (use := request.POST.get("device", "screen")) not in _PLACES:
        return _home(request, _("Say whether this device will play or sit in the middle."))
    try:
        settings = _chosen_cards(game, request.POST.get("cards", ""))
    except Refusal as refusal:
        return _home(request, refusal.reason)
    limits.TABLES.spend(*limits.caller(request))
    code = commands.open_table(game, settings, device, as_screen=_PLACES[use] is Place.SCREEN)
    return redirect(_PLACES[use], code)


@require_safe
def enter_code(request: HttpRequest) -> HttpResponse:
    code = read_code(request.GET.get("code", ""))
    code_throttle.check(request, code)
    if not Table.objects.filter(code=code).exists():
        for _receiver, address in not_a_table.send(Table, code=code):
            if address:
                return redirect(address)
        code_throttle.missed(request)
        return error_pages.problem(error_pages.NO_SUCH_TABLE, 404, ask_for_code=True)
    return redirect(Place.PHONE, evenings.current_code(code))


@require_safe
def rules(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in GAMES:
        raise Http404
    return _about(request, slug, "rules")


@require_safe
def kit(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in GAMES or GAMES[slug].kit is None:
        raise Http404
    return _about(request, slug, "kit")


def _about(request: HttpRequest, slug: str, page: str) -> HttpResponse:
    code, place = read_code(request.GET.get("table", "")), place_named(request.GET.get("from"))
    back = reverse(place, args=[code]) if code else reverse("home")
    return render(request, f"{slug}/{page}.html", {"game": GAMES[slug], "slug": slug, "back": back})


def _chosen_cards(game: AnyGame, cards: str) -> dict[str, str]:
    fields = [field for field in game.settings if field.name == "cards" and cards]
    return {field.name: field.read([cards])[0] for field in fields}


def _home(request: HttpRequest, error: Text | None = None) -> HttpResponse:
    games = [
        {"game": game, "least": game.players[0], "most": game.players[-1]}
        for game in LISTED.values()
    ]
    device = device_of(request) or ""
    aids = [GAMES[slug] for slug in device_settings.aids_offered(device) if slug in GAMES]
    context: dict[str, object] = {
        "games": games,
        "error": error,
        "mine": _my_tables(device),
        "aids": aids,
    }
    context["is_the_host"] = is_the_host(request)
    context["lent"] = loans.running(device) is not None
    return render(request, "home.html", context, status=422 if error else 200)


def _my_tables(device: str) -> list[dict[str, object]]:
    """So that a player who closed the tab finds their seat again without the code."""
    latest = (
        Table.objects.filter(game__in=GAMES)
        .only("code", "game", "status", "lesson")
        .order_by("-id")
    )
    latest = latest.exclude(hidden_from=device).exclude(lesson__isnull=False, status=Status.OVER)
    # A seat wins over the screen, for a device that is both.
    places = dict.fromkeys(latest.filter(screens=device)[:TABLES_LISTED], Place.SCREEN)
    places |= dict.fromkeys(latest.filter(seats__device=device)[:TABLES_LISTED], Place.PHONE)
    return [
        {
            "code": row.code,
            "status": row.status if row.lesson is None else "lesson",
            "name": GAMES[row.game].name,
            "address": reverse(places[row], args=[row.code]),
        }
        for row in sorted(places, key=lambda row: -row.pk)[:TABLES_LISTED]
    ]
