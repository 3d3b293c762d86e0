"""An event as the file that restores it."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import Any

import msgspec
from django.utils import timezone

from companion.tables.common.limits import LARGEST_UPLOAD
from companion.tournaments.journal import changing
from companion.tournaments.models import Event, Place, Report
from companion.tournaments.paper import eventfile
from companion.tournaments.paper.eventfile import Entry, EventFile, Round, Standing, Table

# The rest of an upload is its form.
LARGEST = LARGEST_UPLOAD - 10_000
_TABLE = (
    *("number", "on_cardboard", "extra_time", "source", "dispute", "revision"),
    *("ruled", "ended_early", "replaced", "game", "settings", "infections"),
)
_ROUND = ("number", "final", "published_at", "version", "ends_at", "left")


def as_file(event: Event) -> bytes:
    saved = snapshot(event)
    shorten_logs([saved], len(msgspec.json.encode(saved)) - LARGEST)
    return msgspec.json.encode(saved) + b"\n"


def shorten_logs(files: Iterable[EventFile], over: int) -> None:
    """By so many bytes, the oldest first. A file that cannot be restored would be worse."""
    for saved in files:
        for entry in saved.log:
            if over <= 0:
                break
            over -= len(msgspec.json.encode(entry)) + 1
            saved.log_left_out += 1
        del saved.log[: saved.log_left_out]


def snapshot(event: Event) -> EventFile:
    # Under the lock, so that the parts agree. Tables wait meanwhile, so it only fetches.
    with changing(event, even_finished=True):
        players = list(event.players.values(*eventfile.Player.__struct_fields__))
        rounds = list(event.rounds.values(*_ROUND))
        places = list(
            Place.objects.filter(round__event=event).values_list(
                *("round__number", "player__number", "locked"),
                *("dealt_side", "final_side", "result"),
                *(f"sitting__{name}" for name in _TABLE),
            )
        )
        reports = list(
            Report.objects.filter(sitting__round__event=event).values_list(
                "sitting__round__number", "sitting__number", "player__number", "standings"
            )
        )
        log = list(event.log.values_list("at", "kind", "by", "reason", "facts"))
    set_up = {name: getattr(event, name) for name in eventfile.SetUp.__struct_fields__}
    return EventFile(
        kind=eventfile.KIND,
        format=eventfile.FORMAT,
        saved_at=timezone.now(),
        code=event.code,
        set_up=eventfile.SetUp(**set_up),
        finished=event.finished,
        players=[eventfile.Player(**each) for each in players],
        apart=event.kept_apart,
        rounds=_rounds(rounds, places, reports),
        plan=event.plan,
        log_left_out=0,
        log=[_entry(*each) for each in log],
    )


def _entry(at: datetime, kind: str, by: str, reason: str, facts: dict[str, Any]) -> Entry:
    seats = facts.pop("seats", [])
    return Entry(at, kind, by, reason, facts, seats)


def _rounds(rounds: list[Any], places: list[Any], reports: list[Any]) -> list[Round]:
    """A table that drops have closed has no places, and is left out."""
    tables: dict[int, dict[int, Table]] = defaultdict(dict)
    byes: dict[int, list[int]] = defaultdict(list)
    for round, player, locked, dealt, final, result, number, *sitting in places:
        if number is None:
            byes[round].append(player)
            continue
        if number not in tables[round]:
            known = dict(zip(_TABLE, (number, *sitting), strict=True))
            tables[round][number] = Table(**known, players=[], locked=[], standings=[], reports=[])
        table = tables[round][number]
        table.players.append(player)
        if locked:
            table.locked.append(player)
        if result:
            table.standings.append(Standing(dealt, final, result))
    for round, number, player, standings in reports:
        tables[round][number].reports.append(eventfile.Report(player, standings))
    return [
        Round(
            **each,
            tables=sorted(tables[each["number"]].values(), key=lambda table: table.number),
            byes=byes[each["number"]],
        )
        for each in rounds
    ]
