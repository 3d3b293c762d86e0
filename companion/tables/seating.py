"""What a table keeps about seats that are changing hands. It is one JSON column of its row."""

from datetime import datetime
from typing import Any

import msgspec

from companion.engine.saves import UnreadableSave
from companion.tables.models import Away, Table


class Request(msgspec.Struct, frozen=True):
    """Something to be done to a seat, once its player or most of the others agree."""

    number: int
    # Seats are named by their ids, since a lobby can reorder them.
    seat: int
    until: datetime
    # Either the device that wants the seat, with the code that it shows and its PIN's hash,
    device: str | None = None
    code: str = ""
    pin: str = ""
    # or how to play on without the seat's player.
    away: Away = Away.HERE
    ayes: tuple[int, ...] = ()
    noes: tuple[int, ...] = ()
    # Kept until its time is up, so that the device that asked can say so.
    refused: bool = False


class Restored(msgspec.Struct, frozen=True):
    """The screen that the server's link restored, and the seats that it still has a code for."""

    device: str
    at: datetime
    until: datetime
    seats: tuple[int, ...]


class Seating(msgspec.Struct, frozen=True):
    requests: tuple[Request, ...] = ()
    requests_made: int = 0
    # Devices that a seat has moved away from, so that they can say so.
    left: tuple[str, ...] = ()
    # Each of these counts is part of a link, so raising it cancels the link.
    sign_outs: int = 0
    restores: int = 0
    restored: Restored | None = None

    @property
    def deadlines(self) -> list[datetime]:
        return [each.until for each in (*self.requests, self.restored) if each]


def seating_of(row: Table) -> Seating:
    try:
        return msgspec.convert(row.seating, Seating)
    except msgspec.ValidationError as error:
        raise UnreadableSave(str(error)) from error


def update(row: Table, **changes: Any) -> None:
    row.seating = msgspec.to_builtins(msgspec.structs.replace(seating_of(row), **changes))


def expire(row: Table, now: datetime) -> None:
    seating = seating_of(row)
    update(row, requests=[each for each in seating.requests if each.until > now])
    if seating.restored and seating.restored.until <= now:
        update(row, restored=None)
