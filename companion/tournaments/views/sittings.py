"""One table of one round, for staff: its result, what was reported, and a judge's powers."""

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from companion.engine.outcome import Standing
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables import hosting
from companion.tables.proposals import ruling
from companion.tournaments import journal, results, rounds, schedule, slips, standings
from companion.tournaments.journal import changing
from companion.tournaments.models import Event, Sitting
from companion.tournaments.views import access
from companion.tournaments.views.access import Context, for_staff, name_of, tell

CUT_CHANGED = _("That changes who has earned the final. Its seats are as they were.")


def sitting_at(event: Event, round: int, number: int) -> Sitting:
    known = schedule.published(event).filter(number=round).first()
    found = schedule.sitting_at(known, number) if known else None
    if found is None:
        raise Http404
    return found


def _context(request: HttpRequest, event: Event, sitting: Sitting) -> Context:
    places = list(sitting.places.all())
    reports = [
        (each, msgspec.convert(each.standings, list[Standing]))
        for each in sitting.reports.select_related("player")
    ]
    standing = [each for each in map(results.standing_of, places) if each]
    likely = standing or (reports[0][1] if reports else None)
    typed = request.POST.get("do") == "enter"
    chosen = request.POST if typed else slips.filled_in(event.rules, likely) if likely else {}
    return {
        "sitting": sitting,
        "round": sitting.round,
        "stage": schedule.stage_of(sitting),
        "places": places,
        "hosted": hosting.if_readable(sitting.table),
        **(ruling.waiting_at(sitting.table.code) if sitting.table else {}),
        "is_current": not event.finished and sitting.round == schedule.current(event),
        "shown": results.shown_as(sitting),
        "reports": [(each, list(zip(places, seats, strict=True))) for each, seats in reports],
        "slip": slips.form(event.rules, places, chosen),
    }


def _act(request: HttpRequest, sitting: Sitting, action: str) -> None:
    event, by, reason = sitting.round.event, name_of(request), request.POST.get("reason", "")
    if action == "enter":
        places = list(sitting.places.select_related("player"))
        results.enter(sitting, slips.read(event.rules, places, request.POST), by, reason)
    elif action in ("confirm", "dismiss"):
        sent = request.POST.get("report")
        report = next((each for each in sitting.reports.all() if str(each.pk) == sent), None)
        if report is None:
            raise Refusal(results.OUT_OF_DATE)
        if action == "dismiss":
            results.dismiss(sitting, report, by, reason)
        else:
            results.enter(sitting, msgspec.convert(report.standings, list[Standing]), by, reason)
    elif action in ("allow", "refuse") and sitting.table:
        ruling.rule(sitting.table.code, request.POST.get("proposal", ""), agrees=action == "allow")
        where = {"round": sitting.round.number, "table": sitting.number}
        journal.note(event, "allowed" if action == "allow" else "refused", by, "", **where)
    elif action == "afresh":
        results.play_afresh(sitting, by, reason)
    elif action == "withdraw":
        results.withdraw(sitting, by, reason)
    elif action == "extend" and request.POST.get("extra") == str(sitting.extra_time):
        rounds.extend_table(sitting, by)
    elif action in ("cardboard", "in-the-app"):
        sitting.on_cardboard = action == "cardboard"
        sitting.save(update_fields=["on_cardboard"])
    else:
        raise Refusal(access.UNKNOWN_ACTION)


@for_staff
def sitting_page(request: HttpRequest, event: Event, round: int, number: int) -> HttpResponse:
    found = sitting_at(event, round, number)

    def act(action: str) -> str | None:
        with changing(event):
            sitting = results.locked(found.round, number, request.POST.get("shown", ""))
            _act(request, sitting, action)
        if action in ("extend", "allow", "refuse"):
            return None
        if action in ("enter", "confirm", "withdraw") and standings.cut_has_changed(event):
            tell(request, CUT_CHANGED)
        return reverse("desk", args=[event.code])

    def context() -> Context:
        return _context(request, event, sitting_at(event, round, number))

    return access.take(request, "sitting", event, act, context)
