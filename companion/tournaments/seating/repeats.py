"""Table sizes, and how often the same two players meet."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from math import ceil, comb

from companion.tournaments.seating.yielding import give_way

Round = list[list[int]]
Pair = tuple[int, int]


def spread(total: int, parts: int) -> list[int]:
    """As evenly as it goes, the larger parts first."""
    each, over = divmod(total, parts)
    return [each + (part < over) for part in range(parts)]


def table_sizes(players: int, size: int) -> list[int]:
    """The fewest tables of at most this size, within one of each other."""
    return spread(players, ceil(players / size))


def meetings(rounds: Iterable[Round]) -> Counter[Pair]:
    """How often each pair has shared a table, the lower number first."""
    met: Counter[Pair] = Counter()
    for tables in rounds:
        met.update(pair for table in tables for pair in combinations(sorted(table), 2))
        give_way()
    return met


def repeats(rounds: list[Round]) -> int:
    """A pair that meets m times counts m(m-1)/2, so a third meeting is worse than a second."""
    return sum(comb(times, 2) for times in meetings(rounds).values() if times > 1)


def lower_bound(sizes: list[int], rounds: int) -> int:
    """No plan has fewer repeats. Some have to have more."""
    # A table's players can do no better next time than to spread evenly over all the tables.
    crowded = crowding(sizes, len(sizes))
    # Nor can all the meetings do better than to spread evenly over all the pairs.
    shared_out = evenly(rounds * pairs_at(sizes), comb(sum(sizes), 2))
    return max(crowded * comb(rounds, 2), shared_out)


def pairs_at(sizes: Iterable[int]) -> int:
    return sum(comb(size, 2) for size in sizes)


def evenly(total: int, parts: int) -> int:
    """The pairs that fall within a part, when the total is spread."""
    each, over = divmod(total, parts or 1)
    return parts * comb(each, 2) + over * each


def crowding(sizes: Sequence[int], tables: int, absent: int = 0) -> int:
    """The fewest pairs from tables of these sizes that meet again at so many tables."""
    many = Counter(sizes)
    # At best, those who sit the other round out are from the fullest tables.
    for size in range(max(sizes, default=0), 0, -1):
        leaving = min(absent, many[size])
        many[size] -= leaving
        many[size - 1] += leaving
        absent -= leaving
    return sum(evenly(size, tables) * times for size, times in many.items())
