"""What the club's link opens: a season's standings, a member's record and the projector."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone

from companion.clubs import overview
from companion.clubs.evenings import tonight
from companion.clubs.models import Club
from companion.clubs.seasons import calendar, careers, standings
from companion.clubs.seasons.ranking import TIE_BREAKS
from companion.clubs.views import access
from companion.clubs.views.access import with_the_link
from companion.games import GAMES
from companion.tournaments.views.access import Context, for_phones
from companion.tournaments.views.projector import wall_of

GAMES_LISTED = 20


@with_the_link
def season(request: HttpRequest, club: Club, key: int | None = None) -> HttpResponse:
    shown = calendar.latest(club) if key is None else club.seasons.get(pk=key)
    found = standings.of(shown) if shown else None
    context = {
        "season": shown,
        "standings": found,
        "finale": found and standings.finale_of(found),
        "tie_breaks": TIE_BREAKS,
        "others": [each for each in club.seasons.reverse() if each != shown],
    }
    return access.show(request, "season", club, context)


@with_the_link
def member(request: HttpRequest, club: Club, number: int) -> HttpResponse:
    found = club.members.get(number=number, guest=False)
    career = careers.of(found)
    played = Paginator(career.played, GAMES_LISTED).get_page(request.GET.get("page"))
    context = {"member": found, "career": career, "played": played, "games": GAMES}
    return access.show(request, "career", club, context)


def _wall(club: Club, *, only_the_season: bool) -> Context:
    """Tonight's tables while any is unfinished, then a podium, and otherwise the standings."""
    latest, season = tonight.recent(club).last(), calendar.latest(club)
    is_crowned = bool(season and season.finished and (latest is None or season.holds(latest)))
    if latest and not only_the_season and not (latest.event.finished and is_crowned):
        wall = wall_of(latest.event, "podium" if latest.event.finished else "seats")
        if wall["seats"] or wall["podium"]:
            return wall | {"heading": latest.event.name}
    if season is None:
        return {"heading": club.name}
    found = standings.of(season)
    finale = standings.finale_of(found)
    heading = f"{club.name} · {season.name}"
    return {"heading": heading, "standings": found, "finale": finale, "podium": bool(finale)}


@with_the_link
def projector(request: HttpRequest, club: Club) -> HttpResponse:
    def context() -> Context:
        return {
            "stamp": overview.stamp(club),
            **_wall(club, only_the_season=request.GET.get("show") == "season"),
            "here": club.members.filter(here_until__gt=timezone.now()).count(),
            "door": for_phones(request, reverse("club-door", args=[club.code])),
        }

    answer = access.live(request, "projector", club, lambda: overview.stamp(club), context)
    return answer or access.show(request, "projector", club, context())
