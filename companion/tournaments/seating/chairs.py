"""The order round each table: new neighbours first, and then a new place in the order."""

from collections import Counter
from itertools import combinations
from random import Random

from companion.tournaments.seating.repeats import Round


def _neighbours(table: list[int]) -> set[frozenset[int]]:
    return {frozenset((table[chair - 1], player)) for chair, player in enumerate(table)}


def arrange(plan: list[Round], chance: Random) -> None:
    beside: Counter[frozenset[int]] = Counter()
    sat: Counter[tuple[int, int]] = Counter()

    def staleness(table: list[int]) -> tuple[int, int]:
        again = sum(beside[pair] for pair in _neighbours(table))
        return again, sum(sat[place] for place in enumerate(table))

    for table in (table for each in plan for table in each):
        chance.shuffle(table)
        least = staleness(table)
        for one, other in 2 * list(combinations(range(len(table)), 2)):
            if least == (0, 0):
                break
            table[one], table[other] = table[other], table[one]
            if (now := staleness(table)) <= least:
                least = now
            else:
                table[one], table[other] = table[other], table[one]
        beside.update(_neighbours(table))
        sat.update(enumerate(table))
