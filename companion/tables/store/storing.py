"""Changing one table: lock it, put a move on it, commit, and only then tell the screens."""

from collections.abc import Callable
from datetime import timedelta
from typing import Final, Literal

from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from companion.engine import bots, coaching, questions, saves
from companion.engine.lessons import LEARNER
from companion.engine.log import EVERYONE, EndedEarly, Entry, Logged
from companion.engine.moves import Applied
from companion.engine.position import AnyMatch
from companion.engine.prompts import Prompt, Reply
from companion.engine.show import staging
from companion.tables.common import disk
from companion.tables.models import Command, LogEntry, Result, Status, Table
from companion.tables.state import event_state, scenes, snapshots
from companion.tables.state.snapshots import Snapshot, snapshot_of, with_seats_of
from companion.tables.store import clock, device_settings, publishing

RECENT_PUBLIC = 15
RECENT_PRIVATE = 6
# The same pause whatever a bot holds, and long enough to read what it was asked.
BOT_PAUSE = timedelta(seconds=0.8)

SAME_SEATS: Final = "same seats"

Changed = bool | Literal["same seats"]
Change = Callable[[Table, Snapshot], Changed]
"""It gets the locked row and the table as it was, and says whether it did anything.

SAME_SEATS is a yes that also spares the seats and screens from being read again.
"""
Tell = Callable[[Snapshot], None]


class Deleted(Table.DoesNotExist):
    """The change deleted the table, and is committed."""


def write(
    code: str, change: Change, known: Snapshot | None = None, tell: Tell | None = None
) -> Snapshot:
    """`known` is the table as the caller last saw it. `tell` takes the place of publishing."""
    with disk.all_or_nothing():
        after, changed = _change(code, change, known)
    if after is None:
        raise Deleted
    if changed:
        (tell or publishing.publish)(after)
    return after


def write_among_others(code: str, change: Change) -> None:
    """Inside a transaction that changes more than this table. Screens hear once it commits."""
    after, changed = _change(code, change)
    if after and changed:
        transaction.on_commit(lambda: publishing.publish(after))


def _change(
    code: str, change: Change, known: Snapshot | None = None
) -> tuple[Snapshot | None, bool]:
    with snapshots.or_unreadable(code):
        row = Table.objects.select_for_update().get(code=code)
        before = snapshot_of(row, known)
        before.check_readable()
    if not (changed := change(row, before)):
        return before, False
    if row.pk is None:
        return None, True
    row.version += 1
    row.save()
    return with_seats_of(before, row) if changed == SAME_SEATS else snapshot_of(row), True


def store(row: Table, table: Snapshot, move: Applied) -> None:
    outcome = questions.outcome(table.game, move.match)
    row.state, row.format = saves.dump(move.match), saves.FORMAT
    row.status = Status.OVER if outcome else Status.PLAYING
    if staged := staging.scenes_of(table.game, move, outcome):
        row.scenes = scenes.with_more(row.scenes, staged)
    clock.wind(row, table.game, move.match, sum(each.seconds for each in staged))
    _set_due(row, table, move.match)
    _append_log(row, move.log)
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
    if outcome and table.hosting:
        began = table.game.starting_sides(move.match.position.state)
        scored = [
            replace(standing, dealt_side=side)
            for standing, side in zip(outcome.seats, began, strict=True)
        ]
        early = any(isinstance(each.entry, EndedEarly) for each in move.log)
        event_state.finished.send(Table, row=row, standings=scored, early=early)
    if row.lesson is None:
        device_settings.learn(table, move.match)


def store_beat(row: Table, table: Snapshot, move: Applied) -> None:
    row.lesson = (row.lesson or 0) + 1
    store(row, table, move)


def count_use(row: Table, revision_key: str) -> None:
    """A form that stays on the page gets a new token each time that it is used."""
    row.revisions[revision_key] = row.revisions.get(revision_key, 0) + 1


def keep_command(
    row: Table, seat: int | None, prompt: Prompt, reply: Reply, token: str = ""
) -> None:
    values = prompt.read(seat, reply).values
    Command.objects.create(table=row, seat=seat, prompt=prompt.key, reply=values, token=token)


def announce(row: Table, entry: Entry) -> None:
    """Log what is no move of the game. A lobby has no log, as its seats can still be renumbered."""
    if row.status != Status.LOBBY:
        _append_log(row, [Logged(EVERYONE, entry)])


def left_to_the_absent(table: Snapshot, match: AnyMatch) -> list[int]:
    """The calls that wait for nobody but skipped seats. This is a secret: never show it."""
    return [
        each.number
        for each in match.position.live
        if each.ask.blocks and each.missing and table.skipped.issuperset(each.missing)
    ]


def review_due(row: Table) -> None:
    """After a change in who is at the table."""
    if row.status == Status.PLAYING:
        table = snapshot_of(row)
        _set_due(row, table, table.match)


def _set_due(row: Table, table: Snapshot, match: AnyMatch) -> None:
    if cue := coaching.cue(table.game, match, row.lesson):
        is_due = cue.beat.seat != LEARNER
    else:
        is_due = bool(bots.awaited(match) & table.bots or left_to_the_absent(table, match))
    row.due_at = (row.due_at or timezone.now() + BOT_PAUSE) if is_due else None


def _append_log(row: Table, log: list[Logged]) -> None:
    entries = []
    for logged in log:
        recent = row.recent.get(str(logged.reader), [])
        number, entry = recent[-1][0] + 1 if recent else 1, saves.dump(logged.entry)
        kept = RECENT_PUBLIC if logged.reader == EVERYONE else RECENT_PRIVATE
        row.recent[str(logged.reader)] = [*recent, (number, entry)][-kept:]
        entries.append(LogEntry(table=row, reader=logged.reader, number=number, entry=entry))
    LogEntry.objects.bulk_create(entries)
