"""One table of one round, for staff: its result, what was reported, and a judge's powers."""

import msgspec
from django.http import Http404, HttpRequest, HttpResponse

from companion.engine.outcome import Standing
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables import api
from companion.tournaments import journal
from companion.tournaments.journal import changing
from companion.tournaments.models import Event, Sitting
from companion.tournaments.running import casual, clocks, finals, hall, schedule
from companion.tournaments.scores import results, slips
from companion.tournaments.views import access
from companion.tournaments.views.access import Context, for_staff, name_of, tell

CUT_CHANGED = _("That changes who has earned the final. Its seats are as they were.")
_TIME = {"extend": clocks.extend_table, "shorten": clocks.shorten_table}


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
    held = results.standings_at(sitting)
    likely = held or (reports[0][1] if reports else None)
    typed = "side_1" in request.POST
    chosen = request.POST if typed else slips.filled_in(sitting.rules, likely) if likely else {}
    earlier = results.underneath(sitting)
    return {
        "sitting": sitting,
        "game": sitting.rules,
        "round": sitting.round,
        "stage": schedule.stage_of(sitting),
        "places": places,
        "hosted": api.hosting_if_readable(sitting.table),
        **(api.proposals_at(sitting.table.code) if sitting.table else {}),
        "is_current": not event.finished and sitting in schedule.at_the_tables(event),
        "shown": results.shown_as(sitting),
        "result": held and slips.scored(sitting, places, held),
        "underneath": earlier.source and slips.scored(sitting, places, earlier.standings),
        "reports": [(each, slips.scored(sitting, places, seats)) for each, seats in reports],
        "slip": slips.form(sitting, places, chosen, held),
    }


def _act(request: HttpRequest, sitting: Sitting, action: str) -> None:
    event, by, reason = sitting.round.event, name_of(request), request.POST.get("reason", "")
    if action == "enter":
        places = list(sitting.places.select_related("player"))
        held = results.standings_at(sitting)
        results.enter(sitting, slips.read(sitting.rules, places, request.POST, held), by, reason)
    elif action in ("confirm", "dismiss"):
        sent = request.POST.get("report")
        report = next((each for each in sitting.reports.all() if str(each.pk) == sent), None)
        if report is None:
            raise Refusal(results.OUT_OF_DATE)
        if action == "dismiss":
            results.dismiss(sitting, report, by, reason)
        else:
            results.confirm(sitting, report, by, reason)
    elif action in ("allow", "refuse") and sitting.table:
        api.rule_on_proposal(
            sitting.table.code, request.POST.get("proposal", ""), agrees=action == "allow"
        )
        where = {"round": sitting.round.number, "table": sitting.number}
        journal.note(event, "allowed" if action == "allow" else "refused", by, "", **where)
    elif action == "afresh":
        results.play_afresh(sitting, by, reason)
    elif action == "take-back":
        casual.take_back(sitting, by)
    elif action == "withdraw":
        results.withdraw(sitting, by, reason)
    elif (
        action in _TIME
        and not event.casual
        and request.POST.get("extra") == str(sitting.extra_time)
    ):
        _TIME[action](sitting, by)
    elif action in ("cardboard", "in-the-app"):
        hall.mark_cardboard(sitting, on_cardboard=action == "cardboard")
    else:
        raise Refusal(access.UNKNOWN_ACTION)


@for_staff
def sitting_page(request: HttpRequest, event: Event, round: int, number: int) -> HttpResponse:
    found = sitting_at(event, round, number)

    def act(action: str) -> str | None:
        with changing(event):
            sitting = results.locked(found.round, number, request.POST.get("shown", ""))
            _act(request, sitting, action)
        if action in (*_TIME, "allow", "refuse"):
            return None
        if action in ("enter", "confirm", "withdraw") and finals.cut_has_changed(event):
            tell(request, CUT_CHANGED)
        return event.desk

    def context() -> Context:
        return _context(request, event, sitting_at(event, round, number))

    return access.take(request, "sitting", event, act, context)
