"""The files that an event is saved as, and the page that restores it from one."""

from datetime import timedelta
from typing import Protocol

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables.common import limits
from companion.tournaments.models import Event
from companion.tournaments.paper import reading, restoring, saving, spreadsheets
from companion.tournaments.views import access
from companion.tournaments.views.access import for_owner, for_staff, signed_in

CSV = "text/csv; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# Each one holds up every table for a moment, and tells which of its badges' codes are in use.
RESTORES = limits.Limit(
    "restores",
    10,
    timedelta(minutes=10),
    _("Too many files have been restored from here. Wait ten minutes."),
    each_address=20,
)


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def code(self) -> str: ...


def download(owner: Named, ending: str, kind: str, content: bytes) -> HttpResponse:
    name = slugify(owner.name, allow_unicode=True)[:50].strip("-_") or owner.code
    disposition = content_disposition_header(True, f"{name}-{ending}") or ""
    return HttpResponse(content, kind, headers={"Content-Disposition": disposition})


@for_staff
def standings_csv(_request: HttpRequest, event: Event) -> HttpResponse:
    content = spreadsheets.as_csv(spreadsheets.standings_rows(event))
    return download(event, "standings.csv", CSV, content)


@for_staff
def seats_csv(_request: HttpRequest, event: Event) -> HttpResponse:
    return download(event, "seats.csv", CSV, spreadsheets.as_csv(spreadsheets.seats_rows(event)))


@for_staff
def workbook(_request: HttpRequest, event: Event) -> HttpResponse:
    sheets = {
        "standings": spreadsheets.standings_rows(event),
        "seats": spreadsheets.seats_rows(event),
    }
    return download(event, "event.xlsx", XLSX, spreadsheets.as_xlsx(sheets))


@for_owner
def event_file(_request: HttpRequest, event: Event) -> HttpResponse:
    return download(event, "event.json", "application/json", saving.as_file(event))


@signed_in
def restore(request: HttpRequest, user: User) -> HttpResponse:
    def act(_action: str) -> str:
        if not (file := request.FILES.get("file")):
            raise Refusal(_("Choose the event’s file first."))
        saved = reading.read(file.read())
        RESTORES.spend(*limits.caller(request))
        event, news = restoring.restore(saved, user)
        for each in news:
            access.tell(request, each)
        return reverse("desk", args=[event.code])

    return access.take(request, "restore", None, act, lambda: {"most": limits.LARGEST_UPLOAD})
