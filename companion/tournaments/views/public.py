"""What anybody in the hall can open: the event's page and a table's slip."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import get_language

from companion.engine.refusal import Refusal
from companion.engine.saves import UnreadableSave
from companion.engine.text import gettext_noop as _
from companion.tables import api
from companion.tables.api import Place, draw
from companion.tables.common import limits
from companion.tables.common.devices import device_of
from companion.tables.common.error_pages import problem
from companion.tables.common.signing import sign
from companion.tables.models import Status, Table
from companion.tournaments import journal, overview
from companion.tournaments.journal import changing
from companion.tournaments.models import Event, Player
from companion.tournaments.people import badges, entrants
from companion.tournaments.remembering import once
from companion.tournaments.running import hall, schedule
from companion.tournaments.scores import finale
from companion.tournaments.views import access
from companion.tournaments.views.access import Context, for_anybody

SIGN_UPS = limits.Limit(
    "sign-ups",
    5,
    timedelta(minutes=10),
    _("Too many players have signed up from here. Ask at the organizer’s desk."),
    each_address=800,
)


def address_of_code(code: str, **_signal: Any) -> str | None:
    if Player.objects.filter(badge=code).exists():
        return reverse("badge", args=[code])
    return reverse("event", args=[code]) if Event.objects.filter(code=code).exists() else None


@for_anybody
def event_page(request: HttpRequest, event: Event) -> HttpResponse:
    device = device_of(request)

    def act(_action: str) -> str:
        with changing(event):
            if not event.sign_up or device is None:
                raise Refusal(_("Sign-up is closed. Ask at the organizer’s desk."))
            if not event.players.filter(device=device).exists():
                name = entrants.read_name(request.POST.get("name", ""))
                if known := entrants.lookalike(event, name):
                    raise Refusal(
                        _(
                            "%(name)s is already entered. If that is you, get your badge at the "
                            "desk. If not, add something to your name.",
                            name=known,
                        )
                    )
                SIGN_UPS.spend(*limits.caller(request))
                [player] = entrants.enter(event, [name], name)
                badges.claim(player, device)
                entrants.check_in(player)
        return reverse("own-page", args=[event.code])

    def context() -> Context:
        return {
            "me": event.player_with(device),
            "board": once(("board", event.pk, get_language()), journal.mark(event), board),
        }

    def board() -> str:
        fresh = Event.objects.get(pk=event.pk)
        shown = {
            "event": fresh,
            "current": schedule.current(fresh),
            "places": () if fresh.finished else overview.seats_now(fresh),
            "standings": overview.table_of_standings(fresh),
            "finale": finale.of_event(fresh) if fresh.finished else None,
        }
        return draw("tournaments/parts/board.html", shown)

    return access.take(request, "event", event, act, context)


def _empty_table(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    """At a casual event a table can stand empty, and its tablet waits for the next game there."""

    def context() -> Context:
        return {"stamp": journal.mark(event), "number": number}

    return access.live(request, "empty_table", event, context, journal.mark) or access.show(
        request, "empty_table", event, context()
    )


def slip_path(event: Event, number: int, table: Table) -> str:
    return reverse("event-slip", args=[event.code, number, sign(table, "slip")])


@for_anybody
def screen(request: HttpRequest, event: Event, number: int, key: str = "") -> HttpResponse:
    """Where a table's tablet goes in each round. A slip's key makes a device that tablet."""
    found = None if event.finished else schedule.table_now(event, number)
    device = device_of(request)
    table = found.table if found else None
    if key and not (table and device and constant_time_compare(key, sign(table, "slip"))):
        return problem(_("That slip is not from this round."), 403)
    if event.casual and not event.finished and (table is None or hall.has_moved_on(table)):
        return _empty_table(request, event, number)
    if table is None or device is None:
        return access.leave(request, reverse("projector", args=[event.code]))
    # Players scan whatever lies on their table.
    if key and event.players.filter(device=device).exists():
        return redirect("own-seat", event.code)
    # A slip lies on the table all round, and a passer-by must not be able to end the game.
    if key and table.status == Status.LOBBY:
        with suppress(UnreadableSave, Refusal):
            api.add_screen(table.code, device)
    return access.leave(request, reverse(Place.SCREEN, args=[table.code]))
