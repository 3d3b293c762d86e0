"""Importing a sign-up sheet: the upload, then a preview that nothing is entered without."""

import hashlib
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import cached_property
from typing import Any, Protocol

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables.common.names import folded
from companion.tournaments.journal import changing
from companion.tournaments.models import MOST_PLAYERS, Event
from companion.tournaments.people import entrants
from companion.tournaments.roster import sheets
from companion.tournaments.roster.choices import choices_of
from companion.tournaments.roster.entries import Roster
from companion.tournaments.roster.reading import read_roster
from companion.tournaments.views import access
from companion.tournaments.views.access import Act, Context, for_staff, name_of, tell

# The preview's menu, for an organizer who sees wrong letters. Detection does not use it.
ENCODINGS = (*(f"cp{n}" for n in range(1250, 1258)), "koi8-r", "mac-roman", "utf-8", "utf-16")
ACCENTED_SHOWN = 12
MOST_STATUSES = 30
WHOLE_LINES = "lines"


class Destination(Protocol):
    """A roster that a sheet can be imported into: an event's or a club's."""

    # A related manager of rows that have `content`.
    sheets: Any
    roster_address: str

    def changing(self) -> AbstractContextManager[None]: ...

    def known_names(self) -> dict[str, str]: ...

    def enter(self, names: list[str], by: str) -> int: ...

    def take(
        self, request: HttpRequest, page: str, act: Act, context: Callable[[], Context]
    ) -> HttpResponse: ...


class _IntoEvent:
    def __init__(self, event: Event) -> None:
        self.event = event
        self.sheets: Any = event.sheets
        self.roster_address = reverse("players", args=[event.code])

    def changing(self) -> AbstractContextManager[None]:
        return changing(self.event)

    def known_names(self) -> dict[str, str]:
        return entrants.known_names(self.event)

    def enter(self, names: list[str], by: str) -> int:
        return len(entrants.enter(self.event, names, by))

    def take(
        self, request: HttpRequest, page: str, act: Act, context: Callable[[], Context]
    ) -> HttpResponse:
        return access.take(request, page, self.event, act, context)


@for_staff
@access.in_rounds
def upload(request: HttpRequest, event: Event) -> HttpResponse:
    return upload_into(request, _IntoEvent(event))


@for_staff
@access.in_rounds
def preview(request: HttpRequest, event: Event, key: int) -> HttpResponse:
    return preview_for(request, _IntoEvent(event), key)


def upload_into(request: HttpRequest, into: Destination) -> HttpResponse:
    def act(_action: str) -> str:
        file, pasted = request.FILES.get("sheet"), request.POST.get("pasted", "")
        if file and pasted.strip():
            raise Refusal(_("Choose a file or paste a list, and not both."))
        # With a byte order mark, nothing about pasted text is left to be detected.
        content = file.read() if file else pasted.encode("utf-8-sig")
        if not (content if file else pasted).strip():
            raise Refusal(_("There was nothing to read. Choose a file, or paste a list."))
        with into.changing():
            into.sheets.all().delete()
            sheet = into.sheets.create(content=content)
        return f"{request.path}{sheet.pk}/"

    return into.take(request, "import", act, dict)


class _Reading:
    """A sheet, and how the organizer has asked for it to be read."""

    def __init__(self, request: HttpRequest, content: bytes) -> None:
        asked = request.GET
        self.content, self.sheet = content, asked.get("sheet") or None
        self.encoding = asked["encoding"] if asked.get("encoding") in ENCODINGS else None
        self.column, self.second = asked.get("column", ""), asked.get("second", "")
        ticked = asked.getlist("coming")
        self.coming = {value: value in ticked for value in asked.getlist("status")}

    @cached_property
    def source(self) -> sheets.Source:
        return sheets.opened(self.content, self.encoding)

    @cached_property
    def roster(self) -> Roster:
        as_list = self.column == WHOLE_LINES
        columns = () if as_list else list(dict.fromkeys(filter(None, (self.column, self.second))))
        found = read_roster(
            self.source, columns=columns, sheet=self.sheet, as_list=as_list, coming=self.coming
        )
        if len(found.names) > MOST_PLAYERS:
            raise Refusal(_("A roster can have at most %(most)s names.", most=MOST_PLAYERS))
        return found

    @property
    def rows(self) -> list[str]:
        """What each tick box stands for: the names, and then the notes."""
        return [*self.roster.names, *(note.name for note in self.roster.notes)]

    @property
    def doubtful(self) -> list[str]:
        """The names whose letters depend on a guess at the code page."""
        return [each for each in self.rows if not each.isascii()] if self.source.code_page else []

    def spellings(self) -> dict[str, str]:
        """How the first doubtful name would read in each encoding that can read it."""
        if not self.doubtful or not self.source.code_page:
            return {}
        found, typed = {}, self.doubtful[0].encode(self.source.code_page, "replace")
        for encoding in ENCODINGS:
            with suppress(UnicodeError):
                found[encoding] = typed.decode(encoding)
        return found


def _shown(into: Destination) -> str:
    """The roster as the preview saw it. If it has changed, a tick could enter somebody twice."""
    return hashlib.sha256(repr(sorted(into.known_names())).encode()).hexdigest()[:16]


def preview_for(request: HttpRequest, into: Destination, key: int) -> HttpResponse:
    sheet = into.sheets.filter(pk=key).first()
    if sheet is None:
        tell(request, _("That sheet has been imported, or replaced by another."))
        return redirect(into.roster_address)
    reading = _Reading(request, bytes(sheet.content))

    def act(action: str) -> str:
        ticked = set(request.POST.getlist("row"))
        listed = reading.rows if action == "import" else []
        names = [name for row, name in enumerate(listed) if name and str(row) in ticked]
        if names and reading.doubtful and not request.POST.get("letters"):
            raise Refusal(_("Nobody was entered. First say whether the names are spelled right."))
        with into.changing():
            if names and request.POST.get("shown") != _shown(into):
                raise Refusal(_("The roster has changed since this preview. Check it again."))
            entered = into.enter(names, name_of(request))
            sheet.delete()
        tell(request, _("Players imported: %(count)s", count=entered))
        return into.roster_address

    return into.take(request, "preview", act, lambda: _context(request, into, reading))


def _context(request: HttpRequest, into: Destination, reading: _Reading) -> Context:
    found: Context = {
        "reading": reading,
        "shown": _shown(into),
        "encodings": dict.fromkeys(ENCODINGS, ""),
    }
    try:
        found["choices"] = choices_of(reading.source, reading.sheet)
        roster, known = reading.roster, into.known_names()
    except Refusal as refusal:
        return found | {"error": refusal.reason}
    sent = set(request.POST.getlist("row"))
    # If the roster has changed meanwhile, the old ticks could enter somebody twice.
    as_sent = request.POST.get("shown") == found["shown"]
    rows = []
    for number, name in enumerate(reading.rows):
        entered = known.get(folded(name))
        usual = number < len(roster.names) and not entered
        ticked = str(number) in sent if as_sent else usual
        rows.append({"number": str(number), "name": name, "known": entered, "ticked": ticked})
    names, notes = rows[: len(roster.names)], rows[len(roster.names) :]
    return found | {
        "rows": names,
        "new": sum(not row["known"] for row in names),
        "notes": list(zip(roster.notes, notes, strict=True)),
        "statuses": [each for each in roster.statuses[:MOST_STATUSES] if len(each.value) < 100],
        "code_page": reading.source.code_page,
        "doubtful": reading.doubtful[:ACCENTED_SHOWN],
        "encodings": reading.spellings() or found["encodings"],
    }
