"""What a table keeps about its proposals, seats and screens. It is one JSON column of its row."""

from datetime import datetime
from typing import Any

import msgspec

from companion.engine.saves import UnreadableSave
from companion.tables.models import Table
from companion.tables.state.motions import Proposal


class Brought(msgspec.Struct, frozen=True):
    """A screen that was added with a link, and the device that it counts as in a vote."""

    screen: str
    owner: str


class Restored(msgspec.Struct, frozen=True):
    """The screen that the server's link restored, and the seats that it still has a code for."""

    device: str
    at: datetime
    until: datetime
    seats: tuple[int, ...]


class Seating(msgspec.Struct, frozen=True):
    proposals: tuple[Proposal, ...] = ()
    proposals_made: int = 0
    brought_by: tuple[Brought, ...] = ()
    # Devices that a seat has moved away from, so that they can say so.
    left: tuple[str, ...] = ()
    # Each of these counts is part of a link, so raising it cancels the link.
    sign_outs: int = 0
    restores: int = 0
    restored: Restored | None = None

    @property
    def deadlines(self) -> list[datetime]:
        held = [each.held_until for each in self.proposals if each.held_until]
        return held + [each.until for each in (*self.proposals, self.restored) if each]

    def owner_of(self, screen: str) -> str:
        return next((each.owner for each in self.brought_by if each.screen == screen), screen)


def seating_of(row: Table) -> Seating:
    try:
        return msgspec.convert(row.seating, Seating)
    except msgspec.ValidationError as error:
        raise UnreadableSave(str(error)) from error


def update(row: Table, **changes: Any) -> None:
    row.seating = msgspec.to_builtins(msgspec.structs.replace(seating_of(row), **changes))


def expire(row: Table, now: datetime) -> None:
    seating = seating_of(row)
    update(row, proposals=[each for each in seating.proposals if each.until > now])
    if seating.restored and seating.restored.until <= now:
        update(row, restored=None)
