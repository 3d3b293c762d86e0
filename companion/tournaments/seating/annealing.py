"""Improving a plan by swapping two players of one round, sometimes for the worse."""

from copy import deepcopy
from itertools import permutations
from math import exp
from random import Random

from companion.tournaments.seating.repeats import Round, repeats

HOT, COLD = 0.3, 0.12
SWAPS_TO_COOL = 750_000
# In swaps times table size, and not in seconds, so that a seed gives the same plan anywhere.
EFFORT = 9_000_000
_SWAPS_AT_ONE_HEAT = 5000


def anneal(start: list[Round], good_enough: int, chance: Random) -> list[Round]:
    plan, best = deepcopy(start), start
    cost = least = repeats(plan)
    players, tables = sum(map(len, plan[0])), len(plan[0])
    if cost <= good_enough or tables < 2:
        return best
    met = [[0] * players for _player in range(players)]
    for table in (table for each in plan for table in each):
        for one, other in permutations(table, 2):
            met[one][other] += 1

    # The loop below is all of the running time, hence the locals and the arithmetic on `random`.
    random, rounds = chance.random, len(plan)
    for done in range(0, EFFORT // max(4, *map(len, plan[0])), _SWAPS_AT_ONE_HEAT):
        heat = HOT * (COLD / HOT) ** (done % SWAPS_TO_COOL / SWAPS_TO_COOL)
        for _swap in range(_SWAPS_AT_ONE_HEAT):
            turn = plan[int(random() * rounds)]
            here, there = turn[int(random() * tables)], turn[int(random() * tables)]
            if here is there:
                continue
            one, other = here[int(random() * len(here))], there[int(random() * len(there))]
            ones, others = met[one], met[other]
            change = len(here) + len(there) - 2 - 2 * ones[other]
            for player in there:
                change += ones[player] - others[player]
            for player in here:
                change += others[player] - ones[player]
            if change > 0 and random() > exp(-change / heat):
                continue
            # Copying at each new best would be slow, so a best is kept only on leaving it.
            if change > 0 and cost < least:
                best, least = [[table[:] for table in each] for each in plan], cost
            _replace(met, here, one, other)
            _replace(met, there, other, one)
            cost += change
            if cost <= good_enough:
                return plan
    return plan if cost < least else best


def _replace(met: list[list[int]], table: list[int], leaving: int, coming: int) -> None:
    table.remove(leaving)
    for player in table:
        met[leaving][player] -= 1
        met[player][leaving] -= 1
        met[coming][player] += 1
        met[player][coming] += 1
    table.append(coming)
