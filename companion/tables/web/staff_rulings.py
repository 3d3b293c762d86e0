"""An event's staff can settle any proposal at one of its tables."""

from typing import Any

from companion.engine.refusal import Refusal
from companion.engine.saves import UnreadableSave
from companion.engine.text import gettext_noop as _
from companion.tables.models import Table
from companion.tables.render.proposal_view import summary
from companion.tables.seats.proposals.pending import pending
from companion.tables.seats.proposals.voting import vote
from companion.tables.state import snapshots
from companion.tables.state.motions import STAFF
from companion.tables.state.snapshots import Snapshot
from companion.tables.store.storing import write_among_others

GONE = _("That proposal is no longer waiting.")


def waiting_at(code: str) -> dict[str, Any]:
    """For a page at the desk. All of it is public."""
    try:
        table = snapshots.load(code)
    except UnreadableSave:
        return {}
    return {"names": table.names, "proposals": [summary(table, each) for each in pending(table)]}


def rule(code: str, number: str, *, agrees: bool) -> None:
    """Inside the event's transaction."""

    def change(row: Table, table: Snapshot) -> bool:
        found = [each for each in pending(table) if str(each.number) == number]
        if not found:
            raise Refusal(GONE)
        vote(row, table, found[0], STAFF, agrees=agrees)
        return True

    try:
        write_among_others(code, change)
    except UnreadableSave as error:
        raise Refusal(GONE) from error
