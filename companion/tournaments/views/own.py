"""A player's own pages. The badge says who they are, and from then on their phone does."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.games import GAMES
from companion.tables import api
from companion.tables.api import View
from companion.tables.common import limits
from companion.tables.common.codes import read_code
from companion.tables.common.devices import device_of
from companion.tables.common.error_pages import problem
from companion.tables.common.queries import one_or_none
from companion.tables.models import Seat, Status
from companion.tournaments.journal import changing
from companion.tournaments.models import Event, Place, Player
from companion.tournaments.outlooks import Chair, outlook
from companion.tournaments.people import badges, entrants
from companion.tournaments.running import hall, schedule
from companion.tournaments.scores import results, slips
from companion.tournaments.views import access
from companion.tournaments.views.access import Context, for_anybody, tell
from companion.tournaments.views.sittings import sitting_at

NO_SUCH_BADGE = _("No badge has that code. If yours was replaced, use the new one.")


@access.page_methods
def badge(request: HttpRequest, key: str) -> HttpResponse:
    limits.WRONG_CODES.check(*limits.caller(request))
    known = Player.objects.filter(badge=read_code(key), event__game__in=GAMES)
    player, device = known.select_related("event").first(), device_of(request)
    if player is None:
        limits.WRONG_CODES.count(*limits.caller(request))
        return problem(NO_SUCH_BADGE, 404, ask_for_code=True)
    event, user = player.event, access.user_of(request)
    if request.method != "POST" and device and player.device_id == device:
        return redirect("own-seat", event.code)
    at_the_desk = user and access.events_of(user).filter(pk=event.pk).exists()
    if request.method != "POST" and at_the_desk and "own" not in request.GET:
        return redirect("player", event.code, player.number)

    other = event.players.filter(device=device or "").exclude(pk=player.pk).first()
    # A borrower's badge would sign the lender out.
    if other and (asked := api.ask_for_pin(request)):
        return asked

    def act(_action: str) -> str:
        with changing(event, even_finished=True):
            holder = known.first()
            if holder is None or device is None:
                raise Refusal(NO_SUCH_BADGE)
            badges.claim(holder, device)
            if not holder.places.filter(round=schedule.current(event)).exists():
                entrants.check_in(holder)
        return reverse("own-seat", args=[event.code])

    def context() -> Context:
        # A script sends the form, and so a chat app that fetches the link to preview it does not.
        return {"player": player, "other": other, "at_once": not (other or player.device_id)}

    return access.take(request, "badge", event, act, context)


def for_player(view: Callable[..., HttpResponse]) -> View:
    @for_anybody
    @wraps(view)
    def wrapper(request: HttpRequest, event: Event, **others: Any) -> HttpResponse:
        player = event.player_with(device_of(request))
        if player is None:
            return access.leave(request, reverse("event", args=[event.code]))
        return view(request, player, **others)

    return wrapper


def behind_any_pin(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """On a lent phone, only its owner gets in."""

    @wraps(view)
    def wrapper(request: HttpRequest, player: Player, **others: Any) -> HttpResponse:
        return api.ask_for_pin(request) or view(request, player, **others)

    return wrapper


def way_in(player: Player, chair: Chair | None) -> Context:
    """The address of their table, if there is a game to go to."""
    if chair is None or chair.seat is None or chair.has_result:
        return {}
    seat = Seat.objects.filter(pk=chair.seat)
    if not (found := one_or_none(seat.values_list("table__code", "table__status", "device"))):
        return {}
    code, status, device = found
    if status == Status.OVER or (chair.on_cardboard and status == Status.LOBBY):
        return {}
    taken = status == Status.LOBBY and device != player.device_id
    return {"table": reverse(api.Place.PHONE, args=[code]), "taken": taken}


@for_player
def seat(request: HttpRequest, player: Player) -> HttpResponse:
    way = way_in(player, outlook(player.event).chairs.get(player.number))
    if way and not way["taken"]:
        return redirect(way["table"])
    return redirect("own-page", player.event.code)


def _context(player: Player) -> Context:
    seen = outlook(player.event)
    chair, played = seen.chairs.get(player.number), seen.played.get(player.number, [])
    return way_in(player, chair) | {
        "stamp": str(player.event.news),
        "player": player,
        "current": seen.current,
        "coming": seen.coming,
        "chair": chair,
        "in_this_round": bool(played and seen.current and played[-1].round == seen.current.number),
        "rank": seen.ranks.get(player.number) if seen.scored else None,
        "field": len(seen.ranks),
        "played": played,
    }


@for_player
@behind_any_pin
def page(request: HttpRequest, player: Player) -> HttpResponse:
    event = player.event
    if access.is_poll(request):
        return access.show(request, "live/own", event, _context(player))

    def act(action: str) -> str | None:
        with changing(event):
            player.refresh_from_db()
            if action == "check-in":
                entrants.check_in(player)
            elif action == "drop" and not event.casual:
                entrants.drop(player, player.name)
            elif action == "sit":
                hall.follow_phone(player)
                return reverse("own-seat", args=[event.code])
            else:
                raise Refusal(access.UNKNOWN_ACTION)
        return None

    def context() -> Context:
        return _context(player) | {"lent": api.running_loan(player.device_id) is not None}

    return access.take(request, "own", event, act, context)


@for_player
@behind_any_pin
def result(request: HttpRequest, player: Player, round: int) -> HttpResponse:
    event = player.event

    def place() -> Place:
        found = player.places.filter(round__number=round, round__published_at__isnull=False)
        for each in found.filter(sitting__isnull=False).select_related("sitting", "round"):
            return each
        raise Http404

    def number() -> int:
        sitting = place().sitting
        assert sitting is not None
        return sitting.number

    def act(action: str) -> str:
        with changing(event):
            sitting = results.locked(place().round, number(), request.POST.get("shown", ""))
            if action == "dispute":
                results.dispute(sitting, player, request.POST.get("reason", ""))
            else:
                places = list(sitting.places.select_related("player"))
                results.report(sitting, player, slips.read(sitting.rules, places, request.POST))
        tell(request, _("The staff have it, and will settle the result."))
        return reverse("own-page", args=[event.code])

    def context() -> Context:
        sitting = sitting_at(event, round, number())
        places, held = list(sitting.places.all()), results.standings_at(sitting)
        return {
            "sitting": sitting,
            "game": sitting.rules,
            "round": sitting.round,
            "stage": schedule.stage_of(sitting),
            "places": places,
            "shown": results.shown_as(sitting),
            "result": held and slips.scored(sitting, places, held),
            "slip": slips.form(sitting, places, request.POST),
        }

    return access.take(request, "own_result", event, act, context)
