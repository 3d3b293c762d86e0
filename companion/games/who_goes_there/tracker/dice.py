"""Dice pools and their exact chances."""

from fractions import Fraction
from functools import cache
from math import comb, floor

import msgspec

from companion.games.who_goes_there.data import ACTION_DICE, ACTION_DIE, NATURAL_DICE

SUCCESS = Fraction(sum(ACTION_DIE), len(ACTION_DIE))
# With the most natural dice, that is every die in the box.
ITEM_DICE = range(ACTION_DICE - max(NATURAL_DICE) + 1)


class Odds(msgspec.Struct, frozen=True):
    dice: int
    needed: int
    chance: Fraction

    @property
    def percent(self) -> int:
        """Rounded, but never to a certainty that the dice do not give."""
        rounded = floor(self.chance * 100 + Fraction(1, 2))
        return min(99, max(1, rounded)) if 0 < self.chance < 1 else rounded


@cache
def odds(stamina: int, item_dice: int, needed: int) -> Odds:
    """Of at least this many Successes, from the natural dice and those that items add."""
    dice = NATURAL_DICE[stamina] + item_dice
    ways = (
        comb(dice, hits) * SUCCESS**hits * (1 - SUCCESS) ** (dice - hits)
        for hits in range(needed, dice + 1)
    )
    return Odds(dice, needed, sum(ways, Fraction()))
