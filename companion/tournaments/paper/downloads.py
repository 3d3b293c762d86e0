"""The files that an event is saved as, and the page that restores it from one."""

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from companion.tournaments.models import Event
from companion.tournaments.paper import spreadsheets
from companion.tournaments.views import access
from companion.tournaments.views.access import for_staff, signed_in

CSV = "text/csv; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def _download(event: Event, ending: str, kind: str, content: bytes) -> HttpResponse:
    name = slugify(event.name, allow_unicode=True)[:50].strip("-_") or event.code
    disposition = content_disposition_header(True, f"{name}-{ending}") or ""
    return HttpResponse(content, kind, headers={"Content-Disposition": disposition})


@for_staff
def standings_csv(_request: HttpRequest, event: Event) -> HttpResponse:
    content = spreadsheets.as_csv(spreadsheets.standings_rows(event))
    return _download(event, "standings.csv", CSV, content)


@for_staff
def seats_csv(_request: HttpRequest, event: Event) -> HttpResponse:
    return _download(event, "seats.csv", CSV, spreadsheets.as_csv(spreadsheets.seats_rows(event)))


@for_staff
def workbook(_request: HttpRequest, event: Event) -> HttpResponse:
    sheets = {
        "standings": spreadsheets.standings_rows(event),
        "seats": spreadsheets.seats_rows(event),
    }
    return _download(event, "event.xlsx", XLSX, spreadsheets.as_xlsx(sheets))


@signed_in
def restore(request: HttpRequest, user: User) -> HttpResponse:
    return access.show(request, "restore", None, {})
