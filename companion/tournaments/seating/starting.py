"""Plans for a search to start from: an old or a constructed one, cut to fit the field."""

from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random

from companion.tournaments.seating.construction import constructions
from companion.tournaments.seating.repeats import Round, repeats
from companion.tournaments.seating.rotating import shorts
from companion.tournaments.seating.terms import APART, Terms
from companion.tournaments.seating.yielding import give_way

_TRIES_TO_PART = 2000
# Tries times seats. Above so many tables, a search has room to pass the short ones round.
_EFFORT_TO_THIN, _FEW_TABLES = 40_000, 19


def fitted(
    wished: list[Round], sizes: list[int], terms: Terms, locked: Mapping[int, int], chance: Random
) -> list[Round]:
    """The wished rounds, changed as far as the sizes, the locks and fair byes demand."""
    plan, had = [], terms.byes.copy()
    for turn, tables in enumerate(wished):
        give_way()
        locks = {} if turn else locked
        placed = {player for table in tables for player in table}
        drawn = chance.sample(range(terms.players), terms.players)
        drawn.sort(key=lambda player: (had[player], player in locks, player in placed))
        resting = terms.players - sum(sizes)
        had.update(drawn[:resting])
        plan.append(_fitted_round(tables, sizes, drawn[resting:], locks))
    return plan


def _fitted_round(
    wished: Round, sizes: list[int], playing: list[int], locked: Mapping[int, int]
) -> Round:
    here = set(playing)
    tables = [
        [player for player in table if player in here and locked.get(player, index) == index]
        for index, table in enumerate((wished + [[]] * len(sizes))[: len(sizes)])
    ]
    for player, index in locked.items():
        if player in here and player not in tables[index]:
            tables[index].append(player)
    locks = Counter(index for player, index in locked.items() if player in here)
    by_need = sorted(range(len(sizes)), key=lambda n: (locks[n] < sizes[0], -len(tables[n])))
    for index, size in zip(by_need, sizes, strict=True):
        staying = sorted(tables[index], key=lambda player: player not in locked)[:size]
        tables[index] = [player for player in tables[index] if player in staying]
        here.difference_update(staying)
    spare = [player for player in playing if player in here]
    for index, size in zip(by_need, sizes, strict=True):
        tables[index] += [spare.pop() for _chair in range(size - len(tables[index]))]
    return tables


def constructed(
    sizes: list[int],
    rounds: int,
    terms: Terms,
    past: list[Round],
    locked: Mapping[int, int],
    chance: Random,
) -> Iterator[list[Round]]:
    """The best construction, with its places dealt to suit the locks, or else the last round."""
    built = _best(sizes, rounds, chance)
    first = fitted(built[:1], sizes, terms, locked, chance)[0]
    yield _parted(_renamed(built, first), terms, locked, chance)
    if past:
        last = sorted(past[-1], key=len, reverse=True)
        built = _renamed(
            _best(sizes, rounds + 1, chance), fitted([last], sizes, terms, {}, chance)[0]
        )
        yield built[1:]


def _best(sizes: list[int], rounds: int, chance: Random) -> list[Round]:
    built = min(constructions(sizes, rounds), key=repeats)
    if sizes[0] > sizes[-1] and rounds <= len(sizes) <= _FEW_TABLES:
        built = min([built, *_thinned(sizes, rounds, chance)], key=_unfairness)
    return [sorted(tables, key=len, reverse=True) for tables in built]


def _thinned(sizes: list[int], rounds: int, chance: Random) -> Iterator[list[Round]]:
    """Some rounds of a perfect plan for full tables, less some players who never meet."""
    tables, seats = len(sizes), sum(sizes)
    full = min(constructions([sizes[0]] * tables, tables), key=repeats)
    if repeats(full):
        return
    last_row = range((sizes[0] - 1) * tables, sizes[0] * tables)
    for _try in range(_EFFORT_TO_THIN // (seats * rounds)):
        give_way()
        present = [*range(last_row.start), *chance.sample(last_row, seats - last_row.start)]
        names = {place: player for player, place in enumerate(present)}
        yield [
            [[names[place] for place in table if place in names] for table in each]
            for each in chance.sample(full, rounds)
        ]


def _unfairness(plan: list[Round]) -> tuple[int, int]:
    return repeats(plan), sum(times**2 for times in shorts(plan).values())


def _renamed(built: list[Round], first: Round) -> list[Round]:
    """The same pattern, with this as its first round."""
    names = {
        place: player
        for places, table in zip(built[0], sorted(first, key=len, reverse=True), strict=True)
        for place, player in zip(places, table, strict=True)
    }
    return [first, *([[names[place] for place in table] for table in each] for each in built[1:])]


def _parted(
    plan: list[Round], terms: Terms, locked: Mapping[int, int], chance: Random
) -> list[Round]:
    """Parts pairs by having two players trade all their seats, which keeps the pattern whole."""
    foes: dict[int, list[int]] = {}
    for (one, other), due in terms.dues.items():
        if due >= APART:
            foes.setdefault(one, []).append(other)
            foes.setdefault(other, []).append(one)
    if not foes:
        return plan
    seats: list[set[tuple[int, int]]] = [set() for _player in range(terms.players)]
    for turn, tables in enumerate(plan):
        for index, table in enumerate(tables):
            for player in table:
                seats[player].add((turn, index))

    def clashes(*players: int) -> int:
        return sum(len(seats[each] & seats[foe]) for each in players for foe in foes.get(each, ()))

    places, parting = list(range(terms.players)), list(foes)
    for tried in range(_TRIES_TO_PART):
        if tried % 50 == 0:
            give_way()
        one, other = chance.choice(parting), chance.randrange(terms.players)
        if not clashes(one) or not seats[other]:
            continue
        if (one in locked or other in locked) and min(seats[one]) != min(seats[other]):
            continue
        before = clashes(one, other)
        seats[one], seats[other] = seats[other], seats[one]
        if clashes(one, other) > before:
            seats[one], seats[other] = seats[other], seats[one]
        else:
            places[one], places[other] = places[other], places[one]
    names = {place: player for player, place in enumerate(places)}
    return [[[names[place] for place in table] for table in tables] for tables in plan]
