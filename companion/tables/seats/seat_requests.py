"""A device asks for a seat that is already somebody's. The name alone gives it nothing."""

from collections.abc import Iterator

from companion.engine.fields import Choice, seat_options
from companion.engine.prompts import Prompt
from companion.engine.text import gettext_noop as _
from companion.tables.common import codes
from companion.tables.models import Status
from companion.tables.seats import pins
from companion.tables.seats.proposals import voting
from companion.tables.seats.table_actions import Errand, Run, Visit
from companion.tables.state.motions import TakeSeat
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Place, Viewer

KEY = "ask-seat"
CODE_LENGTH = 3


def errands(table: Snapshot, viewer: Viewer) -> Iterator[Errand]:
    seatless = viewer.place is Place.PHONE and viewer.device and viewer.seat is None
    if seatless and table.humans and table.status != Status.OVER:
        who = Choice("who", _("Which seat is yours?"), seat_options(table.humans))
        yield Errand(Prompt(KEY, _("Ask for my seat"), (who,), aside=True))


def needs_pin(table: Snapshot, viewer: Viewer) -> bool:
    """On a device that other people handle."""
    return bool(table.held_by(viewer.device)) or viewer.device in table.screens


def _ask(visit: Visit) -> None:
    table, number = visit.table, int(visit.answers()["who"])
    pin = pins.new_hash(visit) if visit.typed("pin") or needs_pin(table, visit.viewer) else ""
    motions = (each.motion for each in table.seating.proposals)
    shown = {each.code for each in motions if isinstance(each, TakeSeat)}
    while (code := codes.new_code()[:CODE_LENGTH]) in shown:
        pass
    voting.propose(visit.row, table, visit.viewer, TakeSeat(table.seats[number].id, code, pin))


RUN: dict[str, Run] = {KEY: _ask}
