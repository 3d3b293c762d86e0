"""Putting a move on a locked table: its state, its log, its results and what falls due next."""

from datetime import timedelta

from django.utils import timezone

from companion.engine import bots, questions, saves
from companion.engine.log import EVERYONE
from companion.engine.moves import Applied
from companion.tables import clock, memories
from companion.tables.models import LogEntry, Result, Status, Table
from companion.tables.snapshots import Snapshot

RECENT_PUBLIC = 15
RECENT_PRIVATE = 6
# The same pause whatever a bot holds, and long enough to read what it was asked.
BOT_PAUSE = timedelta(seconds=0.8)


def store(row: Table, table: Snapshot, move: Applied) -> None:
    row.state, row.format = saves.dump(move.match), saves.FORMAT
    _append_log(row, move)
    outcome = questions.outcome(table.game, move.match)
    row.status = Status.OVER if outcome else Status.PLAYING
    if outcome:
        Result.objects.bulk_create(
            Result(
                seat_id=seat.id,
                dealt_side=standing.dealt_side,
                final_side=standing.final_side,
                result=standing.result,
            )
            for seat, standing in zip(table.seats, outcome.seats, strict=True)
        )
    memories.learn(table, move.match)
    clock.wind(row, table.game, move.match)
    if bots.awaited(move.match) & table.bots:
        row.due_at = row.due_at or timezone.now() + BOT_PAUSE
    else:
        row.due_at = None


def _append_log(row: Table, move: Applied) -> None:
    entries = []
    for logged in move.log:
        recent = row.recent.get(str(logged.reader), [])
        number, entry = recent[-1][0] + 1 if recent else 1, saves.dump(logged.entry)
        kept = RECENT_PUBLIC if logged.reader == EVERYONE else RECENT_PRIVATE
        row.recent[str(logged.reader)] = [*recent, (number, entry)][-kept:]
        entries.append(LogEntry(table=row, reader=logged.reader, number=number, entry=entry))
    LogEntry.objects.bulk_create(entries)
