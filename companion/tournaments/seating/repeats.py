"""Table sizes, and how often the same two players meet."""

from collections import Counter
from itertools import combinations
from math import ceil, comb

Round = list[list[int]]


def _spread(total: int, parts: int) -> list[int]:
    """As evenly as it goes, the larger parts first."""
    each, over = divmod(total, parts)
    return [each + (part < over) for part in range(parts)]


def table_sizes(players: int, size: int) -> list[int]:
    """The fewest tables of at most this size, within one of each other."""
    return _spread(players, ceil(players / size))


def repeats(rounds: list[Round]) -> int:
    """A pair that meets m times counts m(m-1)/2, so a third meeting is worse than a second."""
    met = Counter(
        pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2)
    )
    return sum(comb(times, 2) for times in met.values())


def lower_bound(sizes: list[int], rounds: int) -> int:
    """No plan has fewer repeats. Some have to have more."""
    # A table's players can do no better next time than to spread evenly over all the tables.
    crowded = sum(comb(part, 2) for size in sizes for part in _spread(size, len(sizes)))
    # Nor can all the meetings do better than to spread evenly over all the pairs.
    meetings = rounds * sum(comb(size, 2) for size in sizes)
    shared_out = sum(comb(times, 2) for times in _spread(meetings, comb(sum(sizes), 2)))
    return max(crowded * comb(rounds, 2), shared_out)
