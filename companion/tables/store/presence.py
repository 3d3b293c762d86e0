"""When each seat's device was last heard from. No page shows it, and no tap is what sets it."""

from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from companion.tables.common.codes import read_code
from companion.tables.common.devices import Handler, device_of
from companion.tables.models import Presence, Seat

# A room notes its sockets every 15 seconds, so a connected seat is never this silent.
SILENCE = timedelta(seconds=30)
# Spares the disk when pages and sockets follow each other.
_FRESH = timedelta(seconds=10)
# Opening a link that restores a table is no sign that its players are connected. A page that polls
# is noted by its room, as a socket is.
_NOT_A_VISIT = ("recover-screen", "recover-seat", "live")


def note(code: str, devices: Collection[str | None]) -> None:
    """These devices have a socket open, or have just loaded a page."""
    if not any(devices):
        return
    now = timezone.now()
    # A full disk must not keep anybody from looking at their hand.
    with suppress(DatabaseError):
        seats = Seat.objects.filter(table__code=code, device__in=list(filter(None, devices)))
        heard = seats.order_by("pk").values_list("pk", "presence__heard_at")
        Presence.objects.bulk_create(
            [
                Presence(seat_id=seat, heard_at=now)
                for seat, at in heard
                if not at or at <= now - _FRESH
            ],
            update_conflicts=True,
            unique_fields=["seat"],
            update_fields=["heard_at"],
        )


def heard_since(seats: Collection[int], moment: datetime) -> bool:
    return Presence.objects.filter(seat__in=seats, heard_at__gt=moment).exists()


def connected_until(seat: int) -> datetime | None:
    """When the seat's device will count as gone, unless it is heard again. None if it does now."""
    heard = Presence.objects.filter(seat=seat, heard_at__gt=timezone.now() - SILENCE).first()
    return heard.heard_at + SILENCE if heard else None


def note_visits(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response, route = get_response(request), request.resolver_match
        at_a_table = route and "code" in route.kwargs and route.url_name not in _NOT_A_VISIT
        if route and at_a_table and request.method == "GET" and response.status_code < 400:
            note(read_code(route.kwargs["code"]), [device_of(request)])
        return response

    return middleware
