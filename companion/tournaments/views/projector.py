"""The wall: who sits where, then the standings, and at the end the podium."""

from collections import Counter

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import get_language

from companion.tables.api import draw
from companion.tables.common import addresses
from companion.tournaments import journal, overview
from companion.tournaments.models import Event
from companion.tournaments.remembering import once
from companion.tournaments.running import schedule
from companion.tournaments.running.schedule import Stage
from companion.tournaments.scores import finale
from companion.tournaments.scores.scoring import TieBreak
from companion.tournaments.views import access
from companion.tournaments.views.access import Context, for_anybody

# With more tables than this, a name is found sooner in a list from A to Z.
MOST_CARDS = 12


def wall_of(event: Event, wanted: str) -> Context:
    """`wanted` is `seats`, `podium` or `standings`. The last stands in for one that is empty."""

    def wall() -> Context:
        fresh = Event.objects.get(pk=event.pk)
        places = overview.seats_now(fresh) if wanted == "seats" else []
        podium = finale.of_event(fresh) if wanted == "podium" else None
        standings = {} if places or podium else overview.table_of_standings(fresh)
        cards = overview.cards(places)
        shown = {
            "places": places,
            "cards": cards if len(cards) <= MOST_CARDS else (),
            "finale": podium,
            "standings": standings,
        }
        return {
            "wall": draw("tournaments/parts/wall.html", shown),
            "seats": bool(places),
            "podium": bool(podium),
            "ranked": standings.get("scored", False),
        }

    return once(("wall", event.pk, wanted, get_language()), journal.mark(event), wall)


def _stages(event: Event) -> Counter[Stage]:
    if event.casual:
        return Counter(map(schedule.stage_of, schedule.at_the_tables(event)))
    return Counter(each for it in schedule.live(event) for each in schedule.stages(it).values())


def _wanted(request: HttpRequest, event: Event, stages: Counter[Stage]) -> str:
    if asked := request.GET.get("show"):
        return "seats" if asked == "seats" else "standings"
    if event.finished:
        return "podium"
    sitting_down = stages[Stage.WAITING] and (event.casual or not stages[Stage.FINISHED])
    return "seats" if sitting_down else "standings"


@for_anybody
def projector(request: HttpRequest, event: Event) -> HttpResponse:
    def context() -> Context:
        stamp, current, stages = overview.stamp(event), schedule.current(event), _stages(event)
        origin = addresses.origin_for_phones(request)
        return {
            "stamp": stamp,
            "current": current,
            "clock": overview.clock(current),
            "tally": [(stage, stages[stage]) for stage in Stage if stages[stage]],
            "in_play": bool(stages.keys() - {Stage.FINISHED}),
            "tie_breaks": [*event.tie_break_order, TieBreak.LOT],
            **wall_of(event, _wanted(request, event, stages)),
            "origin": origin,
            "link": origin and origin + reverse("event", args=[event.code]),
        }

    return access.live(request, "projector", event, context) or access.show(
        request, "projector", event, context()
    )
