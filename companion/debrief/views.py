"""The debrief, the history and their exports. None of them knows of a game that is not over."""

from collections.abc import Sequence

import msgspec
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from companion.debrief import bgstats, highlights, story, tallies, timeline
from companion.debrief.infections import infections_in
from companion.debrief.plays import Play, plays_at, plays_of
from companion.engine.text import gettext_noop as _
from companion.tables import api
from companion.tables.api import Snapshot, place_named, with_code, with_table
from companion.tables.common.devices import device_of
from companion.tables.common.error_pages import problem
from companion.tables.models import Status, Table

NOT_OVER = _("What really happened stays secret until the game is over.")
PLAYS_LISTED = 20


@require_safe
@with_table
def debrief(request: HttpRequest, table: Snapshot) -> HttpResponse:
    if table.status != Status.OVER or table.outcome is None:
        return problem(NOT_OVER, 404)
    try:
        steps = story.steps_of(table)
    except msgspec.DecodeError:
        return problem(_("This game's log is damaged and cannot be read."), 409)
    asked = request.GET.get("step", "0")
    if asked not in map(str, range(len(steps) + 1)):
        return problem(_("This game's steps go from 0 to %(last)s.", last=len(steps)), 404)
    followed = request.GET.get("seat", "")
    if followed not in ("", *map(str, range(len(table.seats)))):
        return problem(_("This table has no such seat."), 404)

    seat = int(followed) if followed else None
    now, standings = int(asked), table.outcome.seats
    infections = infections_in(table.game, steps, standings)
    place = place_named(request.GET.get("from"))
    context = {
        "code": table.code,
        "names": table.names,
        "emblems": table.emblems,
        "game": table.game,
        "story": highlights.story_of(
            table.game, steps, infections, table.public_view, table.outcome
        ),
        "settings": table.settings,
        "wording": [f"{table.slug}/infection.html", "debrief/infection.html"],
        "headline": table.outcome.headline,
        "place": place,
        "back": reverse(place, args=[table.code]),
        "timeline": timeline.draw(table.game, table.names, standings, infections, len(steps), now),
        "now": now,
        "last": len(steps),
        "secrets": sum(step.secret for step in steps),
        "followed": followed,
        "current": steps[now - 1] if now else None,
        "earlier": story.earlier(steps, now, seat),
        "jumps": story.jumps_from(steps, now, seat),
    }
    return render(request, "debrief/debrief.html", context)


@require_safe
def history(request: HttpRequest) -> HttpResponse:
    device = device_of(request)
    plays = plays_of(device)
    page = Paginator(plays, PLAYS_LISTED).get_page(request.GET.get("page"))
    context = {
        "seated": {play.code for play in plays for each in play.players if each.device == device},
        "page": page,
        "to_delete": api.proposed_deletion([play.code for play in page]),
        "players": tallies.by_player(plays),
        "games": tallies.by_game(plays),
    }
    return render(request, "debrief/history.html", context)


@require_safe
@with_code
def one_play(request: HttpRequest, code: str) -> HttpResponse:
    """It opens no match, so a game that was closed by hand has one too."""
    plays = plays_at(Table.objects.filter(pk=api.outline_of(code).pk))
    return _download(request, plays, code) if plays else problem(NOT_OVER, 404)


@require_safe
def all_plays(request: HttpRequest) -> HttpResponse:
    plays = plays_of(device_of(request))
    if not plays:
        return problem(_("This device has not finished a game yet."), 404)
    return _download(request, plays, "history")


def _download(request: HttpRequest, plays: Sequence[Play], name: str) -> HttpResponse:
    return JsonResponse(
        bgstats.document(plays, device_of(request)),
        # Called JSON, it could be saved as .json, which a phone would not offer to BG Stats.
        content_type="application/octet-stream",
        headers={
            "Content-Disposition": content_disposition_header(True, f"outpost-{name}.bgsplay")
        },
    )
