"""Improving a plan by swapping two players of one round, sometimes for the worse."""

from collections.abc import Iterator
from itertools import permutations
from math import exp
from random import Random

from companion.tournaments.seating.repeats import Round
from companion.tournaments.seating.terms import Terms
from companion.tournaments.seating.yielding import give_way

HOT, COLD = 0.3, 0.12
SWAPS_TO_COOL = 750_000
# In swaps times table size, and not in seconds, so that a seed gives the same plan anywhere.
EFFORT = 9_000_000
_SWAPS_AT_ONE_HEAT = 5000
SWAPS_AT_A_STRETCH = 250


def anneal(
    start: list[Round],
    good_enough: int,
    chance: Random,
    terms: Terms | None = None,
    share: float = 1,
    full: dict[int, int] | None = None,
) -> list[Round]:
    """Spends at most a `share` of the effort. It returns `start` itself if it finds no better.

    `full` counts each player's full tables, and nobody then gives up their last.
    """
    terms = terms or Terms(sum(map(len, start[0])))
    plan, best = copied(start), start
    cost = least = terms.cost(plan)
    tables, byes = len(plan[0]), terms.players > sum(map(len, plan[0]))
    if cost <= good_enough or tables + byes < 2:
        return best
    met = prices(plan, terms)
    bench = _Bench(plan, terms, met) if byes else None
    swaps = int(EFFORT * share) // max(4, *map(len, plan[0]))

    # The loop below is all of the running time, hence the locals and the arithmetic on `random`.
    random, rounds, first, fixed = chance.random, len(plan), plan[0], terms.fixed
    for heat in _heats(swaps // (2 if byes else 1)):
        for _swap in range(SWAPS_AT_A_STRETCH):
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
            if turn is first and (one in fixed or other in fixed):
                continue
            if full and len(here) != len(there):
                losing, gaining = (one, other) if len(here) > len(there) else (other, one)
                if full.get(losing, 0) < 2 or gaining not in full:
                    continue
                full[losing], full[gaining] = full[losing] - 1, full[gaining] + 1
            # Copying at each new best would be slow, so a best is kept only on leaving it.
            if change > 0 and cost < least:
                best, least = copied(plan), cost
            replace(met, here, one, other)
            replace(met, there, other, one)
            cost += change
            if cost <= good_enough:
                return plan
        if bench:
            cost += bench.improve(chance)
            if cost <= good_enough:
                return plan
    return plan if cost < least else best


def _heats(swaps: int) -> Iterator[float]:
    """One for each stretch of swaps."""
    cooling = min(swaps, SWAPS_TO_COOL)
    for done in range(0, swaps, SWAPS_AT_A_STRETCH):
        give_way()
        yield HOT * (COLD / HOT) ** ((done - done % _SWAPS_AT_ONE_HEAT) % cooling / cooling)


class _Bench:
    """Changes who has which bye, where that costs nothing and keeps the byes going round."""

    TRIES = 10

    def __init__(self, plan: list[Round], terms: Terms, met: list[list[int]]) -> None:
        self.plan, self.terms, self.met = plan, terms, met
        everyone = set(range(terms.players))
        self.byes = [everyone.difference(*tables) for tables in plan]

    def improve(self, chance: Random) -> int:
        saved = 0
        for _try in range(self.TRIES):
            turn = chance.randrange(len(self.plan))
            one = chance.choice(chance.choice(self.plan[turn]))
            other = chance.randrange(self.terms.players)
            if other not in self.byes[turn] or (turn == 0 and one in self.terms.fixed):
                continue
            if self._had(one, turn) != self._had(other, turn):
                continue
            # Level so far, the two can trade every bye from here on and leave it as fair.
            turns = [
                later
                for later, byes in enumerate(self.byes[turn:], turn)
                if (one in byes) != (other in byes)
            ]
            if (change := self._trade(one, other, turns)) > 0:
                change += self._trade(one, other, turns)
            saved += change
        return saved

    def _had(self, player: int, turn: int) -> int:
        return self.terms.byes[player] + sum(player in byes for byes in self.byes[:turn])

    def _trade(self, one: int, other: int, turns: list[int]) -> int:
        change = 0
        for turn in turns:
            coming, leaving = (one, other) if one in self.byes[turn] else (other, one)
            table = next(table for table in self.plan[turn] if leaving in table)
            gained, lost = self.met[coming], self.met[leaving]
            change += sum(gained[each] - lost[each] + 1 for each in table if each != leaving)
            replace(self.met, table, leaving, coming)
            self.byes[turn] ^= {one, other}
        return change


def copied(plan: list[Round]) -> list[Round]:
    return [[table[:] for table in each] for each in plan]


def prices(plan: list[Round], terms: Terms) -> list[list[int]]:
    """What one more meeting of each two players would cost."""
    met = [[0] * terms.players for _player in range(terms.players)]
    for (one, other), due in terms.dues.items():
        met[one][other] = met[other][one] = due
    for tables in plan:
        give_way()
        for table in tables:
            for one, other in permutations(table, 2):
                met[one][other] += 1
    return met


def replace(met: list[list[int]], table: list[int], leaving: int, coming: int) -> None:
    table.remove(leaving)
    for player in table:
        met[leaving][player] -= 1
        met[player][leaving] -= 1
        met[coming][player] += 1
        met[player][coming] += 1
    table.append(coming)
