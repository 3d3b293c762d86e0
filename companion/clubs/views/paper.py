"""What a club prints and downloads."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from companion.clubs.files import saving
from companion.clubs.members.badges import scanned
from companion.clubs.models import Club
from companion.clubs.seasons import standings
from companion.clubs.views import access
from companion.clubs.views.access import for_owner, for_staff
from companion.engine.refusal import Refusal
from companion.tables.common import addresses
from companion.tables.common.error_pages import problem
from companion.tables.common.names import in_order
from companion.tournaments.paper import printing, spreadsheets
from companion.tournaments.paper.downloads import CSV, XLSX, download
from companion.tournaments.paper.spreadsheets import Rows


@for_staff
def badges(request: HttpRequest, club: Club) -> HttpResponse:
    if wanted := request.GET.get("member"):
        members = [each for each in club.members.all() if str(each.number) == wanted]
    else:
        members = sorted(club.members.filter(guest=False), key=lambda each: in_order(each.name))
    origin = addresses.origin_for_phones(request)
    rows = printing.in_pairs([(each, printing.qr(origin, scanned(each.badge))) for each in members])
    return access.show(request, "paper/badges", club, {"origin": origin, "rows": rows})


@for_staff
def poster(request: HttpRequest, club: Club) -> HttpResponse:
    origin = addresses.origin_for_phones(request)
    code = printing.qr(origin, reverse("club-door", args=[club.code]))
    return access.show(request, "poster", club, {"origin": origin, "qr": code})


@for_staff
def certificate(request: HttpRequest, club: Club, key: int) -> HttpResponse:
    season = club.seasons.get(pk=key)
    if not (finale := standings.finale_of(standings.of(season))):
        return problem(printing.NO_CHAMPION, 404)
    context = {"finale": finale, "title": f"{club.name} · {season.name}", "day": season.ends}
    return access.show(request, "paper/certificate", club, context)


def _rows(club: Club, key: int) -> Rows:
    return standings.as_rows(standings.of(club.seasons.get(pk=key)))


@for_staff
def standings_csv(_request: HttpRequest, club: Club, key: int) -> HttpResponse:
    return download(club, "standings.csv", CSV, spreadsheets.as_csv(_rows(club, key)))


@for_staff
def standings_xlsx(_request: HttpRequest, club: Club, key: int) -> HttpResponse:
    content = spreadsheets.as_xlsx({"standings": _rows(club, key)})
    return download(club, "standings.xlsx", XLSX, content)


@for_owner
def club_file(_request: HttpRequest, club: Club) -> HttpResponse:
    try:
        return download(club, "club.json", "application/json", saving.as_file(club))
    except Refusal as refusal:
        return problem(refusal.reason, 422)
