"""What a search starts from besides the plan: earlier rounds, and the organizer's wishes."""

from collections import Counter
from math import comb

import msgspec

from companion.tournaments.seating.repeats import Pair, Round, crowding, meetings, pairs_at

# What a pair that is to be kept apart costs: more than all the repeats of any event.
APART = 10**8


class Terms(msgspec.Struct):
    """Players are numbers from 0 here. Whoever is at no table of a round has a bye."""

    players: int
    # What each further meeting of a pair costs, the lower number first.
    dues: dict[Pair, int] = {}
    # Those who keep their table in the first round.
    fixed: frozenset[int] = frozenset()
    # How often each has had a bye, and has sat at a short table.
    byes: Counter[int] = msgspec.field(default_factory=Counter)
    shorts: Counter[int] = msgspec.field(default_factory=Counter)

    def cost(self, plan: list[Round]) -> int:
        """The repeats that the plan adds, and `APART` for each such meeting."""
        due = self.dues.get
        return sum(n * due(pair, 0) + n * (n - 1) // 2 for pair, n in meetings(plan).items())

    def least_cost(self, past: list[Round], sizes: list[int], rounds: int) -> int:
        """No plan costs less. `past` holds only those who still play."""
        absent = self.players - sum(sizes)
        crowded = comb(rounds, 2) * crowding(sizes, len(sizes), absent) + rounds * sum(
            crowding([*map(len, tables)], len(sizes), absent) for tables in past
        )
        pairs = Counter(due for due in self.dues.values() if due < APART)
        pairs[0] += comb(self.players, 2) - len(self.dues)
        return max(crowded, cheapest(pairs, rounds * pairs_at(sizes), rounds))


def cheapest(prices: Counter[int], wanted: int, each: int) -> int:
    """So many sellers ask each price. One sells at most `each`, and asks 1 more every time."""
    offered: Counter[int] = Counter()
    for price, sellers in prices.items():
        offered.update(dict.fromkeys(range(price, price + each), sellers))
    paid = 0
    for price in sorted(offered):
        bought = min(wanted, offered[price])
        paid, wanted = paid + bought * price, wanted - bought
    return paid
