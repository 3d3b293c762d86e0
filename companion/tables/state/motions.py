"""A proposal as it is stored. Seats are named by their ids, since a lobby can reorder them."""

from datetime import datetime

import msgspec
from django.utils import timezone

from companion.engine.fields import Values
from companion.engine.questions import Kind
from companion.engine.text import Text
from companion.tables.models import Away

Voter = int | str
"""A seat's id, or the device of a screen that has no seat open."""

STAFF: Voter = "staff"


class TakeSeat(msgspec.Struct, frozen=True, tag="take-seat"):
    """For the proposer's device, which shows this code and may have given a PIN's hash."""

    seat: int
    code: str
    pin: str


class SendHome(msgspec.Struct, frozen=True, tag="send-home"):
    seat: int
    how: Away


class RemoveSeat(msgspec.Struct, frozen=True, tag="remove-seat"):
    seat: int


class SignOutScreens(msgspec.Struct, frozen=True, tag="sign-out-screens"):
    devices: tuple[str, ...]


class DeleteGame(msgspec.Struct, frozen=True, tag="delete-game"):
    pass


class Move(msgspec.Struct, frozen=True, tag="move"):
    """An answer to the game: an early end, a skip, or a claim about the board."""

    words: Text
    kind: Kind
    decision: int
    key: str
    reply: dict[str, Values]
    # What the form showed. If that has changed, the reply would put old values back.
    preset: dict[str, Values]
    # The seat's number, or None for the screen's form.
    answered_as: int | None


AboutASeat = TakeSeat | SendHome | RemoveSeat
Motion = AboutASeat | SignOutScreens | DeleteGame | Move


class Proposal(msgspec.Struct, frozen=True):
    number: int
    motion: Motion
    # None for a device that is asking for a seat.
    by: Voter | None
    device: str
    until: datetime
    ayes: tuple[Voter, ...] = ()
    noes: tuple[Voter, ...] = ()
    # It has its votes, but the seat's own device was still connected. This is when to look again.
    held_until: datetime | None = None
    # Kept until its time is up, so that the device that asked can say so.
    refused: bool = False

    @property
    def is_open(self) -> bool:
        return not self.refused and self.until > timezone.now()

    @property
    def seat(self) -> int | None:
        """The seat that it is about, whose own player settles it alone."""
        return self.motion.seat if isinstance(self.motion, AboutASeat) else None
