"""The order round each table: new neighbours first, and then a new place in the order."""

from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from itertools import combinations
from random import Random

from companion.tournaments.seating.repeats import Round
from companion.tournaments.seating.yielding import give_way

# One old neighbour is worse than a whole table of old chairs.
_NEIGHBOUR = 1000


class _Habits:
    """Who has sat beside whom, and in which chair."""

    def __init__(self, rounds: Sequence[Round]) -> None:
        self.beside: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self.sat: defaultdict[int, Counter[int]] = defaultdict(Counter)
        for tables in rounds:
            give_way()
            for table in tables:
                self.note(table)

    def note(self, table: list[int], times: int = 1) -> None:
        for chair, player in enumerate(table):
            self.sat[player][chair] += times
            for neighbour in {table[chair - 1], table[(chair + 1) % len(table)]} - {player}:
                self.beside[player][neighbour] += times

    def improve(self, table: list[int], *, wander: bool) -> bool:
        """Tries every swap, and says if one helped. To wander is to take level ones too."""
        give_way()
        size = len(table)
        beside = [[self.beside[one].get(other, 0) * _NEIGHBOUR for other in table] for one in table]
        sat = [[self.sat[player].get(chair, 0) for chair in range(size)] for player in table]
        order = list(range(size))

        def staleness(chair: int) -> int:
            near = beside[order[chair]]
            return sat[order[chair]][chair] + near[order[chair - 1]] + near[order[chair + 1 - size]]

        helped = False
        for one, other in (1 + wander) * list(combinations(range(size), 2)):
            before = staleness(one) + staleness(other)
            if not before and not (wander and any(map(staleness, range(size)))):
                continue
            order[one], order[other] = order[other], order[one]
            change = staleness(one) + staleness(other) - before
            helped |= change < 0
            if change > 0 or (change == 0 and not wander):
                order[one], order[other] = order[other], order[one]
        table[:] = [table[place] for place in order]
        return helped

    def is_fresh(self, table: list[int]) -> bool:
        return not any(
            self.sat[player].get(chair) or self.beside[player].get(table[chair - 1])
            for chair, player in enumerate(table)
        )


def arrange(
    plan: list[Round],
    chance: Random,
    history: Sequence[Round] = (),
    kept: Container[tuple[int, int]] = (),
) -> None:
    """The tables in `kept`, by round and index, have an order and change only for a better."""
    habits, unordered = _Habits(history), []
    for turn, tables in enumerate(plan):
        for index, table in enumerate(tables):
            if (turn, index) in kept:
                habits.note(table)
            else:
                unordered.append(table)
        give_way()
    for table in unordered:
        chance.shuffle(table)
        if not habits.is_fresh(table):
            habits.improve(table, wander=True)
        habits.note(table)
    # Until no one swap helps, so that a plan which comes back here is left as it is.
    settled = False
    while not settled:
        settled = True
        for tables in plan:
            give_way()
            for table in tables:
                habits.note(table, -1)
                if not habits.is_fresh(table) and habits.improve(table, wander=False):
                    settled = False
                habits.note(table)
