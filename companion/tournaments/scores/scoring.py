"""What a result is worth, and what parts players on equal points."""

from enum import StrEnum

import msgspec

from companion.engine.outcome import Result
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _


class Points(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A convert's win is worth little, so that nobody gains by seeking infection."""

    win: int = 6
    draw: int = 2
    loss: int = 0
    switched_win: int = 2
    switched_draw: int = 1
    switched_loss: int = 0

    def of(self, result: Result, *, switched: bool) -> int:
        points: int = getattr(self, f"switched_{result}" if switched else result)
        return points


class TieBreak(StrEnum):
    STARTING_WINS = "starting_wins"
    WINS = "wins"
    TABLEMATES = "tablemates"
    # Always the last, since it parts any two players.
    LOT = "lot"


USUAL_TIE_BREAKS = (TieBreak.STARTING_WINS, TieBreak.WINS, TieBreak.TABLEMATES)
TIE_BREAK_NAMES: dict[TieBreak, Text] = {
    TieBreak.STARTING_WINS: _("Wins on the starting side"),
    TieBreak.WINS: _("All wins"),
    TieBreak.TABLEMATES: _("Tablemates’ mean points"),
    TieBreak.LOT: _("The lot"),
}
