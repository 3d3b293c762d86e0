"""Importing a sign-up sheet: the upload, then a preview that nothing is entered without."""

import hashlib
from contextlib import suppress
from functools import cached_property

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
from companion.tournaments.views.access import Context, for_staff, name_of, tell

# The preview's menu, for an organizer who sees wrong letters. Detection does not use it.
ENCODINGS = (*(f"cp{n}" for n in range(1250, 1258)), "koi8-r", "mac-roman", "utf-8", "utf-16")
ACCENTED_SHOWN = 12
MOST_STATUSES = 30
WHOLE_LINES = "lines"


@for_staff
def upload(request: HttpRequest, event: Event) -> HttpResponse:
    def act(_action: str) -> str:
        file, pasted = request.FILES.get("sheet"), request.POST.get("pasted", "")
        if file and pasted.strip():
            raise Refusal(_("Choose a file or paste a list, and not both."))
        # With a byte order mark, nothing about pasted text is left to be detected.
        content = file.read() if file else pasted.encode("utf-8-sig")
        if not (content if file else pasted).strip():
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
            raise Refusal(_("An event can have at most %(most)s players.", most=MOST_PLAYERS))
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
        listed = reading.rows if action == "import" else []
        names = [name for row, name in enumerate(listed) if name and str(row) in ticked]
        if names and reading.doubtful and not request.POST.get("letters"):
            raise Refusal(_("Nobody was entered. First say whether the names are spelled right."))
        with changing(event):
            if names and request.POST.get("shown") != _shown(event):
                raise Refusal(_("The roster has changed since this preview. Check it again."))
            entered = entrants.enter(event, names, name_of(request))
            sheet.delete()
        tell(request, _("Players imported: %(count)s", count=len(entered)))
        return reverse("players", args=[event.code])

    return access.take(request, "preview", event, act, lambda: _context(request, event, reading))


def _context(request: HttpRequest, event: Event, reading: _Reading) -> Context:
    found: Context = {
        "reading": reading,
        "shown": _shown(event),
        "encodings": dict.fromkeys(ENCODINGS, ""),
    }
    try:
        found["choices"] = choices_of(reading.source, reading.sheet)
        roster, known = reading.roster, entrants.known_names(event)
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
