"""The organizer's desk: what to do next, the round's clock, and every table as it is now."""

import msgspec
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from companion.engine.outcome import Standing
from companion.engine.refusal import Refusal
from companion.tournaments import journal, overview
from companion.tournaments.journal import changing
from companion.tournaments.models import Event
from companion.tournaments.running import clocks, drafts, finals, hall, rounds, schedule
from companion.tournaments.running.schedule import Stage
from companion.tournaments.views import access
from companion.tournaments.views.access import Context, for_staff, name_of, number_in, show

LOG_PAGE = 100
_CLOCK = {
    "start": clocks.start_clock,
    "pause": clocks.pause_clock,
    "extend": clocks.extend_clock,
    "shorten": clocks.shorten_clock,
    "time": clocks.call_time,
}


def _context(event: Event) -> Context:
    # First, so that a change made while the page is drawn is fetched at the next poll.
    stamp = overview.stamp(event)
    current, coming = schedule.current(event), schedule.coming(event)
    tables = overview.tables(current)
    calling = [row for row in tables if row["hosted"] and row["hosted"].judge_called_at]
    unsettled = rounds.unsettled(event)
    return {
        "stamp": stamp,
        "current": current,
        "coming": coming,
        "draft": schedule.draft_of(event),
        "rounds": schedule.published(event),
        "count": overview.head_count(event, coming),
        "clock": overview.clock(current),
        "clock_shown": current and clocks.clock_shown_as(current),
        "tables": tables,
        "tally": overview.tally(tables),
        "calling": sorted(calling, key=lambda row: row["hosted"].judge_called_at),
        "byes": current.places.filter(sitting=None).select_related("player") if current else (),
        "unseated": overview.unseated(current),
        "unbegun": all(row["stage"] is Stage.WAITING for row in tables),
        "in_play": bool(current and current.number in unsettled and not event.finished),
        "unsettled": sum(map(len, unsettled.values())),
        "overdue": [
            each
            for n, found in unsettled.items()
            for each in found
            if current and n < current.number
        ],
        "cut_changed": finals.cut_has_changed(event),
    }


@for_staff
def desk(request: HttpRequest, event: Event) -> HttpResponse:
    by, shown = name_of(request), request.POST.get("clock")

    def act(action: str) -> str | None:
        if action in ("draft", "draft-checked-in"):
            round = schedule.draft_of(event) or drafts.make(
                event, by, checked_in_only=action != "draft"
            )
            return reverse("round", args=[event.code, round.number])
        with changing(event, even_finished=action == "reopen"):
            if action in ("finish", "finish-short"):
                rounds.finish(event, by, without_the_missing=action != "finish")
                return None
            if action == "reopen":
                rounds.reopen(event, by)
                return None
            current = schedule.current(event)
            if current is None or current.number != number_in(request, "round"):
                raise Refusal(access.UNKNOWN_ACTION)
            if action == "answered":
                answered = current.sittings.filter(number=number_in(request, "table"))
                hall.amend(list(answered), judge_called_at=None)
            elif action in ("extend", "shorten") and shown != clocks.clock_shown_as(current):
                raise Refusal(access.UNKNOWN_ACTION)
            elif action in _CLOCK:
                _CLOCK[action](current, by)
            else:
                raise Refusal(access.UNKNOWN_ACTION)
        return None

    return access.live(request, "desk", event, lambda: _context(event)) or access.take(
        request, "desk", event, act, lambda: _context(event)
    )


@for_staff
def standings_page(request: HttpRequest, event: Event) -> HttpResponse:
    def context() -> Context:
        return {
            "stamp": journal.mark(event),
            "standings": overview.table_of_standings(event),
            "unsettled": sum(map(len, rounds.unsettled(event).values())),
            "cut_changed": finals.cut_has_changed(event),
        }

    return access.live(request, "standings", event, context, journal.mark) or show(
        request, "standings", event, context()
    )


@for_staff
def log(request: HttpRequest, event: Event) -> HttpResponse:
    found = Paginator(event.log.order_by("-id"), LOG_PAGE).get_page(request.GET.get("page"))
    entries = [
        {
            "happening": each,
            "words": journal.words(each, event),
            "seats": [
                (
                    seat["name"],
                    *(msgspec.convert(seat[n], Standing | None) for n in ("before", "after")),
                )
                for seat in each.facts.get("seats", ())
            ],
        }
        for each in found
    ]
    return show(request, "log", event, {"entries": entries, "found": found})
