"""From results to standings. Players are their numbers, and nothing here knows of Django."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from math import lcm
from typing import Any, Protocol, TypeVar

import msgspec

from companion.engine.outcome import Result
from companion.tournaments.scores.scoring import Points, TieBreak

# How a player's rounds make their points.
Combine = Callable[[Collection[Fraction]], Fraction]


class Placed(Protocol):
    place: int
    decided_by: Any


R = TypeVar("R", bound=Placed)


class Scored(msgspec.Struct):
    """One seat of a game whose result counts."""

    round: int
    table: int
    player: int
    result: Result
    switched: bool
    final: bool = False


class Rank(msgspec.Struct):
    player: int
    place: int = 0
    finalist: bool = False
    # Exact, since a bye earns a mean and two means must compare as equal when they are.
    by_round: dict[int, Fraction] = {}
    points: Fraction = Fraction(0)
    starting_wins: int = 0
    wins: int = 0
    tablemates: Fraction = Fraction(0)
    lot: str = ""
    # What parted this player from the next on equal points or, for the last of them, the one above.
    decided_by: TieBreak | None = None


def by_round(
    seats: Iterable[Scored], byes: Iterable[tuple[int, int]], points: Points
) -> dict[int, dict[int, Fraction]]:
    """What each player earned in each round. `byes` are pairs of a round and a player."""
    found: dict[int, dict[int, Fraction]] = defaultdict(dict)
    earned: dict[int, list[int]] = defaultdict(list)
    for seat in seats:
        worth = points.of(seat.result, switched=seat.switched)
        found[seat.player][seat.round] = Fraction(worth)
        earned[seat.round].append(worth)
    for number, player in byes:
        if earned[number]:
            found[player][number] = Fraction(sum(earned[number]), len(earned[number]))
    return dict(found)


def total(values: Collection[Fraction]) -> Fraction:
    return sum(values, Fraction(0))


def mean(values: Collection[Fraction]) -> Fraction:
    return total(values) / (len(values) or 1)


def rank(
    players: Iterable[int],
    seats: Collection[Scored],
    byes: Iterable[tuple[int, int]],
    points: Points,
    tie_breaks: Sequence[TieBreak],
    seed: int,
    *,
    finalists: Collection[int] = (),
    parted: bool = True,
    combine: Combine = total,
) -> list[Rank]:
    """Unless `parted`, equal points share a place."""
    ranks = {n: Rank(n, finalist=n in finalists, lot=lot(seed, n)) for n in players}
    for player, earned in by_round(seats, byes, points).items():
        ranks[player].by_round, ranks[player].points = earned, combine(earned.values())
    for seat in seats:
        ranks[seat.player].wins += seat.result == Result.WIN
        ranks[seat.player].starting_wins += seat.result == Result.WIN and not seat.switched
    _weigh_tablemates(ranks, seats, combine)

    order = (*tie_breaks, TieBreak.LOT)
    ranked = placed(ranks.values(), lambda each: (each.finalist, each.points), order, parted=parted)
    for each in () if seats else ranked:
        each.decided_by = None
    return ranked


def placed(
    ranks: Iterable[R], score: Callable[[R], Any], order: Sequence[str], *, parted: bool
) -> list[R]:
    """Best first, with `place` and `decided_by` set. `order` names the tie-breaks' attributes."""
    ranked = sorted(
        ranks, key=lambda each: (score(each), *(getattr(each, n) for n in order)), reverse=True
    )
    for place, each in enumerate(ranked, 1):
        each.place = place
    for above, below in pairwise(ranked):
        if score(above) == score(below) and parted:
            parting = next(name for name in order if getattr(above, name) != getattr(below, name))
            above.decided_by = below.decided_by = parting
        elif score(above) == score(below):
            below.place = above.place
    return ranked


def _weigh_tablemates(ranks: dict[int, Rank], seats: Collection[Scored], combine: Combine) -> None:
    """The final is left out, or it would reorder those who only watched it."""
    finals = {seat.round for seat in seats if seat.final}
    exact = {
        player: combine([worth for number, worth in each.by_round.items() if number not in finals])
        for player, each in ranks.items()
    }
    # In whole numbers of this part of a point, since adding fractions would take most of the time.
    parts = lcm(*(worth.denominator for worth in exact.values()))
    strength = {player: int(worth * parts) for player, worth in exact.items()}
    tables: dict[tuple[int, int], list[int]] = defaultdict(list)
    for seat in seats:
        if not seat.final:
            tables[seat.round, seat.table].append(seat.player)
    opposed: dict[int, int] = defaultdict(int)
    met: dict[int, int] = defaultdict(int)
    for table in tables.values():
        together = sum(strength[player] for player in table)
        for player in table:
            opposed[player] += together - strength[player]
            met[player] += len(table) - 1
    for player, count in met.items():
        ranks[player].tablemates = Fraction(opposed[player], parts * (count or 1))


def lot(seed: int, player: int) -> str:
    """Drawn for each player alone, so that a late entry changes nobody else's."""
    return hashlib.sha256(f"{seed} {player}".encode()).hexdigest()
