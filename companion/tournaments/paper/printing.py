"""The pages that are printed, from the badges to the champion's certificate."""

from collections.abc import Sequence
from functools import lru_cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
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
from companion.tournaments.scores import finale
from companion.tournaments.views import access
from companion.tournaments.views.access import for_staff
from companion.tournaments.views.public import slip_path

NOT_PUBLISHED = _("That round is not published, so there is nothing to print.")
NO_CHAMPION = _("There is no champion until it is finished and has a result.")


@lru_cache(maxsize=2 * MOST_PLAYERS)
def _drawn(address: str) -> SafeString:
    code = addresses.qr_code(address)
    return mark_safe(code.svg_inline(omitsize=True, border=4, dark="#000", light="#fff"))


def qr(origin: str | None, path: str) -> SafeString | None:
    return _drawn(origin + path) if origin else None


def in_pairs(cards: Sequence[object]) -> list[Sequence[object]]:
    """A row of badges is what a page break must not split."""
    return [cards[start : start + 2] for start in range(0, len(cards), 2)]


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
    cards = [(each, qr(origin, reverse("badge", args=[each.badge]))) for each in players]
    return access.show(request, "paper/badges", event, {"origin": origin, "rows": in_pairs(cards)})


@for_staff
def poster(request: HttpRequest, event: Event) -> HttpResponse:
    origin = addresses.origin_for_phones(request)
    context = {"origin": origin, "qr": qr(origin, reverse("event", args=[event.code]))}
    return access.show(request, "paper/poster", event, context)


@for_staff
def standings(request: HttpRequest, event: Event) -> HttpResponse:
    context = {
        "standings": overview.table_of_standings(event),
        "unsettled": sum(map(len, rounds.unsettled(event).values())),
    }
    return access.show(request, "paper/standings", event, context)


@for_staff
def certificate(request: HttpRequest, event: Event) -> HttpResponse:
    if not (found := finale.of_event(event)):
        return problem(NO_CHAMPION, 404)
    last = schedule.current(event)
    day = timezone.localdate(last.published_at if last else None, settings.LOCAL_ZONE)
    context = {"finale": found, "title": event.name, "day": day}
    return access.show(request, "paper/certificate", event, context)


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
    live = {*(() if event.finished else schedule.at_the_tables(event))} & {*sittings}
    codes = [
        qr(origin, slip_path(event, each.number, each.table))
        if each in live and each.table
        else None
        for each in sittings
    ]
    context = {
        "origin": origin,
        "live": live,
        "round": round,
        "slips": list(zip(sittings, codes, strict=True)),
        "verdicts": verdicts,
        "results": RESULTS,
    }
    return access.show(request, "paper/slips", event, context)
