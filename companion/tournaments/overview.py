"""What an event's pages show of it, in a fixed number of queries however large it is."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from math import ceil, inf
from typing import Any

from django.db.models import Count, Q
from django.utils import timezone

from companion.tables import api
from companion.tables.common.names import in_order
from companion.tournaments import journal
from companion.tournaments.models import Event, Place, Player, Round, Sitting
from companion.tournaments.running import schedule
from companion.tournaments.running.schedule import Stage
from companion.tournaments.scores import standings


def stamp(event: Event) -> str:
    """It changes when a live page would. A table's version counts secret moves, so it is not in."""
    tables = (
        Sitting.objects.filter(round__in=schedule.live(event))
        .annotate(here=Count("places__seat__device"))
        .values_list("on_cardboard", "here", "table__status", "table__hosting")
    )
    players = event.players.values_list("checked_in").annotate(Count("id")).order_by("checked_in")
    now = _played_until()
    clocks = [(each.version, is_over(each, now)) for each in event.rounds.all()]
    facts = journal.mark(event), list(tables.order_by("number", "round")), list(players), clocks
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def _played_until() -> datetime:
    """No page may say that time is called on a clock that an outage is about to pause."""
    now, outage = timezone.now(), api.unnoticed_outage()
    return outage.since if outage and outage.since else now


def is_over(round: Round, now: datetime) -> bool:
    """A round that is over can still be paused, for its tables that have extra time."""
    left = round.ends_at - now if round.ends_at else round.left
    return left is not None and left <= timedelta(0)


def clock(round: Round | None) -> dict[str, Any]:
    if round is None:
        return {}
    left = None if round.left is None else max(0, ceil(round.left.total_seconds()))
    return {"ends_at": round.ends_at, "left": left, "over": is_over(round, _played_until())}


def tables(sittings: Iterable[Sitting]) -> list[dict[str, Any]]:
    return [
        {
            "sitting": each,
            "stage": schedule.stage_of(each),
            "places": each.places.all(),
            "hosted": api.hosting_if_readable(each.table),
        }
        for each in sittings
    ]


def calling(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The tables that want a judge, the longest wait first."""
    found = [row for row in rows if row["hosted"] and row["hosted"].judge_called_at]
    return sorted(found, key=lambda row: row["hosted"].judge_called_at)


def tally(rows: list[dict[str, Any]]) -> list[tuple[Stage, int]]:
    counted = Counter(row["stage"] for row in rows)
    return [(stage, counted[stage]) for stage in Stage if counted[stage]]


def head_count(event: Event, coming: Round | None) -> dict[str, int]:
    """With no round to come, there is nothing to check in for."""
    counts = {"players": Count("id")}
    if coming:
        counts["here"] = Count("id", filter=Q(checked_in__gte=coming.number))
    return event.players.filter(dropped=False).aggregate(**counts)


def unseated(round: Round | None) -> list[Player]:
    """Those who have checked in, and are not in this published round."""
    if round is None or round.final:
        return []
    here = round.event.players.filter(dropped=False, checked_in__gte=round.number)
    return list(here.exclude(places__round=round))


def alphabetical(round: Round) -> list[Place]:
    return _by_name(round.places.select_related("player", "sitting"))


def seats_now(event: Event) -> list[Place]:
    """From A to Z. At a casual event, only those at tables that have no result yet."""
    if not event.casual:
        return [place for round in schedule.live(event) for place in alphabetical(round)]
    unplayed = (each for each in schedule.at_the_tables(event) if not each.source)
    return _by_name(place for each in unplayed for place in each.places.all())


def _by_name(places: Iterable[Place]) -> list[Place]:
    return sorted(places, key=lambda place: in_order(place.player.name))


def cards(places: Iterable[Place]) -> list[tuple[Sitting | None, list[Place]]]:
    """By table, in seating order. The byes come last."""
    found: dict[Sitting | None, list[Place]] = {}
    for place in sorted(places, key=lambda each: each.chair):
        found.setdefault(place.sitting, []).append(place)
    return sorted(found.items(), key=lambda card: card[0].number if card[0] else inf)


def table_of_standings(event: Event) -> dict[str, Any]:
    ranks, rounds = standings.standings(event).values(), list(schedule.published(event))
    players = {each.number: each for each in event.players.all()}
    rows = [
        {
            "rank": each,
            "player": players[each.player],
            "rounds": [each.by_round.get(round.number) for round in rounds],
        }
        for each in ranks
        if each.player in players
    ]
    return {"rows": rows, "rounds": rounds, "scored": any(each.by_round for each in ranks)}
