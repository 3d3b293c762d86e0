"""Who was infected, by whom and when, from the log and the results together.

Neither is enough alone. A game may deal its enemy without logging an infection, and a logged
infection may be cured, retracted, or never cost its victim their side.
"""

from collections.abc import Sequence

import msgspec

from companion.debrief.story import Step
from companion.engine.game import AnyGame
from companion.engine.log import Infected
from companion.engine.outcome import Standing
from companion.engine.text import Names

DEAL = "deal"


class Infection(msgspec.Struct):
    who: int
    by: int | None = None
    cause: str = DEAL
    round: int = 0
    # The step that tells of it. None for a side that only the results say was dealt.
    step: int | None = None
    # Counted from 1 after the deal, to tie the drawing to its words.
    number: int = 0

    @property
    def dealt(self) -> bool:
        return self.cause == DEAL

    @property
    def victim(self) -> Names:
        return Names((self.who,))

    @property
    def source(self) -> Names | None:
        return None if self.by is None else Names((self.by,))


def is_turned(game: AnyGame, side: str) -> bool:
    """A game lists its uninfected side first."""
    return side != game.sides[0].key


def infections_in(
    game: AnyGame, steps: Sequence[Step], standings: Sequence[Standing]
) -> list[Infection]:
    """The deal first, however late the app was told of it, and then the rest as they happened."""
    dealt = {
        seat: Infection(seat)
        for seat, standing in enumerate(standings)
        if is_turned(game, standing.dealt_side)
    }
    later: list[Infection] = []
    for step in steps:
        if isinstance(entry := step.entry, Infected) and not step.retracted:
            infection = Infection(entry.who, entry.by, entry.cause, entry.round, step.number)
            if infection.dealt:
                dealt[entry.who] = infection
            else:
                infection.number = len(later) + 1
                later.append(infection)
    return [dealt[seat] for seat in sorted(dealt)] + later
