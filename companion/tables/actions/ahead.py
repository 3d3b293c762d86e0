"""A move worked out from a room's table before the database is asked, and stored if that held.

A room does this on the event loop, where the table's data is already in the processor's cache.
The database's thread is then left with little but the statements and the wait for the disk.
"""

from collections.abc import Callable, Sequence

import msgspec
from django.utils.crypto import constant_time_compare

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.moves import Applied
from companion.engine.prompts import Reply
from companion.engine.questions import Question, proposal
from companion.engine.refusal import Refusal
from companion.engine.text import Text
from companion.tables.actions.forms import QuestionForms
from companion.tables.common import disk
from companion.tables.models import Command, LogEntry, Status, Table
from companion.tables.state import snapshots, statements
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Viewer
from companion.tables.store import device_settings, storing

Meanwhile = Callable[[Snapshot], object]
"""Called as the commit begins, with the table as it will be if that works. It must show nobody."""


class Writes(msgspec.Struct, eq=False):
    row: Table
    fields: statements.Fields
    marks: dict[str, str | int]
    log: list[LogEntry]
    command: Command
    after: Snapshot
    meanwhile: Meanwhile


class Ahead(msgspec.Struct):
    """What a form comes to, if the stored table is still `before`."""

    before: Snapshot
    # One of these three. A `move` writes to more than its table, its log and its commands.
    move: Applied | None = None
    writes: Writes | None = None
    refusal: Text | None = None

    def confirmed_refusal(self) -> Text | None:
        """One read, since the stored table might have allowed it."""
        return self.refusal if self.refusal and snapshots.is_current(self.before) else None

    def settle(self) -> Snapshot | None:
        """The table once the move is on disk, or its Refusal. None if that takes the lock."""
        if reason := self.confirmed_refusal():
            raise Refusal(reason)
        if (writes := self.writes) is None:
            return None
        with disk.all_or_nothing():
            if not store([writes]):
                return None
            writes.meanwhile(writes.after)
        return writes.after


def store(moves: Sequence[Writes]) -> list[Writes]:
    """Inside a transaction. It returns those whose tables had not changed, which it has written."""
    held = [each for each in moves if statements.update(each.row, each.fields, **each.marks)]
    statements.insert(*(entry for each in held for entry in each.log))
    statements.insert(*(each.command for each in held))
    return held


def work_out(table: Snapshot, viewer: Viewer, reply: Reply, meanwhile: Meanwhile) -> Ahead | None:
    """None unless it is a move that needs nobody. A seat behind a PIN has a row to keep open."""
    token = next(iter(reply.get("token", ())), "")
    if viewer.pin_seat is not None or not (token.isascii() and token.isalnum()):
        return None
    forms = QuestionForms(table, viewer).one_by_one(table)
    form = next((each for each in forms if constant_time_compare(each.token, token)), None)
    if form is None:
        return None
    assert isinstance(form.source, Question)
    try:
        asked = table.game, table.match, viewer.seat, form.source, reply
        if proposal(*asked):
            return None
        move = moves.carry_out(*asked, Chance(), viewer.player)
    except Refusal as refusal:
        return Ahead(table, refusal=refusal.reason)
    row = snapshots.row_of(table)
    was = statements.contents(row)
    log = storing.put(row, table, move)
    if row.status != Status.PLAYING or device_settings.news(table, move.match):
        return Ahead(table, move)
    storing.count_use(row, form.revision_key)
    row.version += 1
    command = storing.command(row, viewer.player, form.prompt, reply, form.token)
    # It reads its match back: `move.match` is equal to the stored one, but not in every type.
    after = snapshots.with_seats_of(table, row)
    fields = statements.touched(row, was)
    writes = Writes(row, fields, _marks(table), log, command, after, meanwhile)
    return Ahead(table, writes=writes)


def _marks(table: Snapshot) -> dict[str, str | int]:
    """The version would do, but for a database that has been swapped or damaged under a room."""
    return {
        "version": table.version,
        "code": table.code,
        "game": table.slug,
        "status": table.status,
        "format": table.format,
        "state": table.state,
    }
