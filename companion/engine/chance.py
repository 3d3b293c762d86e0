"""Shuffles and dice."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """The system's secure source, unless a test or a simulation gives a seed."""

    def __init__(self, seed: int | None = None) -> None:
        self._source = random.SystemRandom() if seed is None else random.Random(seed)

    def below(self, limit: int) -> int:
        """Every other method goes through this one, so a test can script them all."""
        return self._source.randrange(limit)

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def one_of(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        pile = list(things)
        return [pile.pop(self.below(len(pile))) for _ in range(len(pile))]
