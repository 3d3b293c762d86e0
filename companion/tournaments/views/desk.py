"""The organizer's desk: what to do next, the round's clock, and every table as it is now."""

import msgspec
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from companion.engine.outcome import Standing
from companion.engine.refusal import Refusal
from companion.games import GAMES
from companion.tournaments import journal, overview
from companion.tournaments.journal import changing
from companion.tournaments.models import Event, Sitting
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
    tables = overview.tables(schedule.at_the_tables(event))
    unsettled, shown = rounds.unsettled(event), {row["sitting"] for row in tables}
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
        "calling": overview.calling(tables),
        "byes": current.places.filter(sitting=None).select_related("player") if current else (),
        "unseated": overview.unseated(current),
        "unbegun": all(row["stage"] is Stage.WAITING for row in tables),
        "in_play": bool(current and current.number in unsettled and not event.finished),
        "unsettled": sum(map(len, unsettled.values())),
        "overdue": [each for found in unsettled.values() for each in found if each not in shown],
        "earlier": [each for each in _played(event) if each not in shown] if event.casual else (),
        "cut_changed": finals.cut_has_changed(event),
    }


def _played(event: Event) -> QuerySet[Sitting]:
    found = Sitting.objects.filter(round__event=event).exclude(source="")
    return found.select_related("round").order_by("round__number", "number")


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
            live = {each.number: each for each in schedule.live(event)}
            if (current := live.get(number_in(request, "round"))) is None:
                raise Refusal(access.UNKNOWN_ACTION)
            if action == "answered":
                hall.answer_call(current, number_in(request, "table"))
            elif action in ("extend", "shorten") and shown != clocks.clock_shown_as(current):
                raise Refusal(access.UNKNOWN_ACTION)
            elif action in _CLOCK and not event.casual:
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
            "game": GAMES.get(each.facts.get("game", ""), event.rules),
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
