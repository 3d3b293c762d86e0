"""Who won."""

from collections.abc import Sequence
from enum import StrEnum

import msgspec

from companion.engine.text import Text
from companion.engine.text import gettext_noop as _

NOBODY = "nobody"
DRAW = "draw"


class Result(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class Side(msgspec.Struct):
    key: str
    label: Text
    victory: Text


class Allegiance(msgspec.Struct):
    dealt: str
    final: str


class Standing(msgspec.Struct):
    dealt_side: str
    final_side: str
    result: Result


class Outcome(msgspec.Struct):
    headline: Text
    seats: tuple[Standing, ...]


def verdicts(sides: Sequence[Side]) -> dict[str, Text]:
    return {side.key: side.victory for side in sides} | {
        NOBODY: _("Nobody wins"),
        DRAW: _("A draw"),
    }


def unless_one_began_as(side: Side, seats: Sequence[Allegiance]) -> Text | None:
    """The `impossible_sides` of a game that always deals this side to one player."""
    if sum(seat.dealt == side.key for seat in seats) == 1:
        return None
    return _("In this game exactly one player begins as: %(side)s.", side=side.label)


def by_side(verdict: str, sides: Sequence[Side], seats: Sequence[Allegiance]) -> Outcome:
    """The outcome when a whole side shares its result. `verdict` is a side, NOBODY or DRAW."""

    def result(seat: Allegiance) -> Result:
        if verdict == DRAW:
            return Result.DRAW
        return Result.WIN if seat.final == verdict else Result.LOSS

    return Outcome(
        verdicts(sides)[verdict],
        tuple(Standing(seat.dealt, seat.final, result(seat)) for seat in seats),
    )
