"""Importing a sign-up sheet: the upload, then a preview that nothing is entered without."""

import hashlib

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tournaments import entrants
from companion.tournaments.journal import changing
from companion.tournaments.models import MOST_PLAYERS, Event
from companion.tournaments.roster.choices import choices_of
from companion.tournaments.roster.entries import Roster
from companion.tournaments.roster.reading import read_roster
from companion.tournaments.views import access
from companion.tournaments.views.access import Context, for_staff, name_of, tell

ENCODINGS = (
    "utf-8",
    "utf-16",
    "cp1250",
    "cp1251",
    "cp1252",
    "cp1254",
    "cp1257",
    "koi8-r",
    "mac-roman",
)
WHOLE_LINES = "lines"


@for_staff
def upload(request: HttpRequest, event: Event) -> HttpResponse:
    def act(_action: str) -> str:
        file, pasted = request.FILES.get("sheet"), request.POST.get("pasted", "")
        if file and pasted.strip():
            raise Refusal(_("Choose a file or paste a list, and not both."))
        content = file.read() if file else pasted.encode()
        if not content.strip():
            raise Refusal(_("There was nothing to read. Choose a file, or paste a list."))
        with changing(event):
            event.sheets.all().delete()
            sheet = event.sheets.create(content=content)
        return reverse("preview", args=[event.code, sheet.pk])

    return access.take(request, "import", event, act, dict)


class _Reading:
    """A sheet, and how the organizer has asked for it to be read."""

    def __init__(self, request: HttpRequest, content: bytes) -> None:
        asked = request.GET
        self.content, self.sheet = content, asked.get("sheet") or None
        self.encoding = asked["encoding"] if asked.get("encoding") in ENCODINGS else None
        self.column, self.second = asked.get("column", ""), asked.get("second", "")

    def roster(self) -> Roster:
        as_list = self.column == WHOLE_LINES
        columns = () if as_list else list(dict.fromkeys(filter(None, (self.column, self.second))))
        found = read_roster(
            self.content, columns=columns, sheet=self.sheet, encoding=self.encoding, as_list=as_list
        )
        if len(found.names) > MOST_PLAYERS:
            raise Refusal(_("An event can have at most %(most)s players.", most=MOST_PLAYERS))
        return found


def _shown(event: Event) -> str:
    """The roster as the preview saw it. If it has changed, a tick could enter somebody twice."""
    return hashlib.sha256(repr(sorted(entrants.known_names(event))).encode()).hexdigest()[:16]


@for_staff
def preview(request: HttpRequest, event: Event, key: int) -> HttpResponse:
    sheet = event.sheets.filter(pk=key).first()
    if sheet is None:
        tell(request, _("That sheet has been imported, or replaced by another."))
        return redirect("players", event.code)
    reading = _Reading(request, bytes(sheet.content))

    def act(action: str) -> str:
        ticked = set(request.POST.getlist("row"))
        listed = reading.roster().names if action == "import" else []
        names = [name for row, name in enumerate(listed) if str(row) in ticked]
        with changing(event):
            if names and request.POST.get("shown") != _shown(event):
                raise Refusal(_("The roster has changed since this preview. Check it again."))
            entered = entrants.enter(event, names, name_of(request))
            sheet.delete()
        tell(request, _("Players imported: %(count)s", count=len(entered)))
        return reverse("players", args=[event.code])

    def context() -> Context:
        found: Context = {
            "reading": reading,
            "choices": choices_of(reading.content, sheet=reading.sheet, encoding=reading.encoding),
            "encodings": ENCODINGS,
            "shown": _shown(event),
        }
        try:
            roster, known = reading.roster(), entrants.known_names(event)
        except Refusal as refusal:
            return found | {"error": refusal.reason}
        rows = [
            {"line": line, "name": name, "known": name.casefold() in known}
            for line, name in zip(roster.lines, roster.names, strict=True)
        ]
        return found | {
            "rows": rows,
            "notes": roster.notes,
            "new": sum(not r["known"] for r in rows),
        }

    return access.take(request, "preview", event, act, context)
