"""The next rounds of a real event, whose players are badge numbers and may come and go."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from math import comb
from random import Random

import msgspec

from companion.tournaments.seating import chairs
from companion.tournaments.seating.annealing import anneal
from companion.tournaments.seating.repeats import (
    Round,
    crowding,
    evenly,
    meetings,
    pairs_at,
    repeats,
)
from companion.tournaments.seating.rotating import (
    always_short,
    at_full_tables,
    relieve,
    rotate,
    shorts,
)
from companion.tournaments.seating.splitting import Room, split
from companion.tournaments.seating.starting import constructed, fitted
from companion.tournaments.seating.terms import APART, Terms

# The share of a search that a plan which still fits must withstand, to be kept.
_SECOND_LOOK = 0.04
# Players squared times rounds. With less there are fewer swaps to try, and the search is shorter.
_FULL_SEARCH = 36 * 36 * 4
# With more seats than this, the rest of the work needs some of the search's time.
_MANY_SEATS = 7500


class Seated(msgspec.Struct):
    """One round. Each table is in seating order, and an empty one is closed."""

    tables: list[list[int]]
    byes: list[int]


class Repeats(msgspec.Struct):
    found: int
    # No seating of the same players at tables of the same sizes has fewer.
    bound: int


def draft(
    field: Sequence[int],
    rounds: int,
    room: Room,
    *,
    history: Sequence[Seated] = (),
    planned: Sequence[Seated] = (),
    apart: Collection[tuple[int, int]] = (),
    locked: Mapping[int, int] = {},
    seed: int = 0,
) -> list[Seated]:
    """The rounds after `history`, planned together. `planned` is an earlier answer, if any.

    Byes go round, and `locked` gives players a table index in the first round. Within that it
    parts the `apart` pairs, gives everybody a full table once, and then avoids repeats, short
    tables, neighbours and chairs.
    """
    sizes = split(len(field), room).sizes
    if not sizes or rounds < 1:
        return [Seated([], sorted(field)) for _round in range(rounds)]
    chance = Random(f"draw {seed}")
    # Or those who signed up together would be the ones who never meet.
    badges = chance.sample(sorted(field), len(field))
    numbers = {badge: player for player, badge in enumerate(badges)}

    def numbered(each: Seated) -> Round:
        return [[numbers[n] for n in table if n in numbers] for table in each.tables if table]

    past, wished = [*map(numbered, history)], [*map(numbered, planned[:rounds])]
    places = [_places(planned[turn:], len(sizes)) for turn in range(rounds)]
    locks = {
        numbers[badge]: places[0].index(index)
        for badge, index in sorted(locked.items())
        if badge in numbers and index in places[0]
    }
    terms = _terms(numbers, history, past, apart)
    found = _search(sizes, rounds, terms, past, wished, locks, seed)

    drafted, kept = [], set()
    for turn, tables in enumerate(found):
        old = {
            frozenset(table): table for each in planned[turn : turn + 1] for table in each.tables
        }
        laid: Round = [[] for _table in range(places[turn][-1] + 1)]
        for index, table in zip(places[turn], tables, strict=True):
            laid[index] = [badges[player] for player in table]
            if order := old.get(frozenset(laid[index])):
                laid[index] = order[:]
                kept.add((turn, index))
        drafted.append(Seated(laid, sorted(set(field).difference(*laid))))
    chairs.arrange([each.tables for each in drafted], chance, [h.tables for h in history], kept)
    for new, before in zip(drafted, planned, strict=False):
        if [*filter(None, new.tables)] == [*filter(None, before.tables)]:
            new.tables += [[] for _closed in before.tables[len(new.tables) :]]
        if new.byes == sorted(before.byes):
            new.byes = before.byes[:]
    return drafted


def _places(planned: Sequence[Seated], tables: int) -> list[int]:
    """The indexes of a round's tables. A plan with as many keeps its own, round any closed."""
    used = [index for each in planned[:1] for index, table in enumerate(each.tables) if table]
    return used if len(used) == tables else list(range(tables))


def _terms(
    numbers: Mapping[int, int],
    history: Sequence[Seated],
    past: list[Round],
    apart: Collection[tuple[int, int]],
) -> Terms:
    dues = meetings(past)
    for one, other in sorted(apart):
        if one != other and one in numbers and other in numbers:
            low, high = sorted((numbers[one], numbers[other]))
            dues[low, high] = dues[low, high] % APART + APART
    byes = Counter(badge for each in history for badge in each.byes)
    short = shorts(each.tables for each in history)
    return Terms(
        len(numbers),
        dues,
        byes=Counter({player: byes[badge] for badge, player in numbers.items()}),
        shorts=Counter({player: short[badge] for badge, player in numbers.items()}),
    )


def _search(
    sizes: list[int],
    rounds: int,
    terms: Terms,
    past: list[Round],
    wished: list[Round],
    locks: Mapping[int, int],
    seed: int,
) -> list[Round]:
    chance, least = Random(f"start {seed}"), terms.least_cost(past, sizes, rounds)
    starts = []
    if wished:
        unplanned: list[Round] = [[] for _round in range(rounds - len(wished))]
        starts.append(fitted(wished + unplanned, sizes, terms, locks, chance))
    if not starts or terms.cost(starts[0]) > least:
        built = constructed(sizes, rounds, terms, past, locks, chance)
        starts += [fitted(each, sizes, terms, locks, chance) for each in built]
    start = min(starts, key=terms.cost) if starts[1:] else starts[0]
    fixed = frozenset(player for player, index in locks.items() if player in start[0][index])
    terms, chance = msgspec.structs.replace(terms, fixed=fixed), Random(seed)
    share = min(1, terms.players**2 * rounds / _FULL_SEARCH, _MANY_SEATS / (sum(sizes) * rounds))
    if start == wished:
        look = min(share, _SECOND_LOOK)
        start = rotate(anneal(start, least, chance, terms, look), terms, chance, look)
        # Repeats that are saved by leaving somebody at the short tables are no saving.
        no_saving = always_short(start, terms, past) > always_short(wished, terms, past)
        spoiled = terms.cost(wished) >= APART or relieve(wished, terms, past) is not wished
        if (start == wished or no_saving) and not spoiled:
            return wished
    found = rotate(anneal(start, least, chance, terms, share), terms, chance, share)
    relieved = relieve(found, terms, past)
    if relieved is found:
        return found
    full = at_full_tables(relieved, terms, past)
    return anneal(relieved, terms.cost(found), chance, terms, share / 2, full)


def count(rounds: Sequence[Seated]) -> Repeats:
    fields = [set[int]().union(*each.tables) for each in rounds]
    sizes = [[len(table) for table in each.tables if table] for each in rounds]

    def forced(one: int, other: int) -> int:
        return crowding(sizes[one], len(sizes[other]), len(fields[one] - fields[other]))

    crowded = sum(max(forced(a, b), forced(b, a)) for a, b in combinations(range(len(rounds)), 2))
    shared_out = evenly(sum(map(pairs_at, sizes)), comb(len(set[int]().union(*fields)), 2))
    return Repeats(repeats([each.tables for each in rounds]), max(crowded, shared_out))


def met_before(history: Sequence[Seated], now: Seated) -> dict[int, list[int]]:
    """For each player who has any, the tablemates whom they have met, in seating order."""
    known: dict[int, set[int]] = {}
    for table in (table for each in history for table in each.tables):
        for player in table:
            known.setdefault(player, set()).update(table)
    return {
        player: again
        for table in now.tables
        for player in table
        if (again := [each for each in table if each != player and each in known.get(player, ())])
    }
