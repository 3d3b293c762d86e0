"""Pages that show one seat's secrets and have no socket, so must leave when the seat locks."""

from math import ceil
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Place


def render_for(
    request: HttpRequest,
    table: Snapshot,
    seat: int | None,
    template: str,
    context: dict[str, Any],
    status: int = 200,
) -> HttpResponse:
    """The template includes table/private_script.html. With scripts off, a header does its job."""
    until = None if seat is None else table.seats[seat].open_until
    seconds = str(max(0, ceil((until - timezone.now()).total_seconds()))) if until else ""
    private = None if seat is None else {"seconds": seconds}
    response = render(request, template, context | {"private": private}, status=status)
    if seconds:
        response["Refresh"] = f"{seconds}; url={reverse(Place.PHONE, args=[table.code])}"
    return response
