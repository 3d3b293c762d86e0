"""The pages that are printed: badges, a poster, seating lists, table slips and standings."""

from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from companion.engine.outcome import verdicts
from companion.engine.text import gettext_noop as _
from companion.tables.api import RESULTS
from companion.tables.common import addresses
from companion.tables.common.error_pages import problem
from companion.tables.common.names import in_order
from companion.tournaments import overview
from companion.tournaments.models import MOST_PLAYERS, Event, Round
from companion.tournaments.running import rounds, schedule
from companion.tournaments.views import access
from companion.tournaments.views.access import for_staff
from companion.tournaments.views.public import slip_path

NOT_PUBLISHED = _("That round is not published, so there is nothing to print.")


@lru_cache(maxsize=2 * MOST_PLAYERS)
def _drawn(address: str) -> SafeString:
    code = addresses.qr_code(address)
    return mark_safe(code.svg_inline(omitsize=True, border=4, dark="#000", light="#fff"))


def _qr(origin: str | None, path: str) -> SafeString | None:
    return _drawn(origin + path) if origin else None


def _published(event: Event, number: int) -> Round | None:
    return schedule.published(event).filter(number=number).first()


@for_staff
def paper(request: HttpRequest, event: Event) -> HttpResponse:
    staying = event.players.filter(dropped=False)
    context = {
        "origin": addresses.origin_for_phones(request),
        "players": staying.count(),
        "unopened": staying.filter(device=None).count(),
        "rounds": schedule.published(event).reverse(),
    }
    return access.show(request, "paper", event, context)


@for_staff
def badges(request: HttpRequest, event: Event) -> HttpResponse:
    if "player" in request.GET:
        players = [
            each for each in event.players.all() if str(each.number) == request.GET["player"]
        ]
        if not players:
            return problem(_("No player has that number."), 404)
    else:
        staying = event.players.filter(dropped=False)
        players = list(staying.filter(device=None) if "unopened" in request.GET else staying)
    players.sort(key=lambda each: in_order(each.name))
    origin = addresses.origin_for_phones(request)
    cards = [(each, _qr(origin, reverse("badge", args=[each.badge]))) for each in players]
    # A row is what a page break must not split.
    rows = [cards[start : start + 2] for start in range(0, len(cards), 2)]
    return access.show(request, "paper/badges", event, {"origin": origin, "rows": rows})


@for_staff
def poster(request: HttpRequest, event: Event) -> HttpResponse:
    origin = addresses.origin_for_phones(request)
    context = {"origin": origin, "qr": _qr(origin, reverse("event", args=[event.code]))}
    return access.show(request, "paper/poster", event, context)


@for_staff
def standings(request: HttpRequest, event: Event) -> HttpResponse:
    context = {
        "standings": overview.table_of_standings(event),
        "unsettled": sum(map(len, rounds.unsettled(event).values())),
    }
    return access.show(request, "paper/standings", event, context)


@for_staff
def seating_list(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    if not (round := _published(event, number)):
        return problem(NOT_PUBLISHED, 404)
    context = {"round": round, "places": overview.alphabetical(round)}
    return access.show(request, "paper/list", event, context)


@for_staff
def slips(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    if not (round := _published(event, number)):
        return problem(NOT_PUBLISHED, 404)
    sittings = schedule.sittings_of(round)
    if "table" in request.GET:
        sittings = [each for each in sittings if str(each.number) == request.GET["table"]]
        if not sittings:
            return problem(_("This round has no such table."), 404)
    origin = addresses.origin_for_phones(request)
    # A slip's key opens nothing once its round is over.
    live = round == schedule.current(event) and not event.finished
    codes = [
        _qr(origin, slip_path(event, each.number, each.table)) if live and each.table else None
        for each in sittings
    ]
    context = {
        "origin": origin,
        "live": live,
        "round": round,
        "slips": list(zip(sittings, codes, strict=True)),
        "verdicts": verdicts(event.rules.sides).values(),
        "results": RESULTS,
    }
    return access.show(request, "paper/slips", event, context)
