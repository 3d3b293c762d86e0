"""Making the short tables go round."""

from collections import Counter
from collections.abc import Iterable
from math import comb, exp
from random import Random

from companion.tournaments.seating import annealing
from companion.tournaments.seating.annealing import SWAPS_AT_A_STRETCH, copied, prices, replace
from companion.tournaments.seating.repeats import Round
from companion.tournaments.seating.terms import APART, Terms, cheapest
from companion.tournaments.seating.yielding import give_way

# Of the search for few repeats.
SHARE = 0.15
_REPEAT_HEAT, _SHORT_HEAT = 0.1, 0.3


def shorts(rounds: Iterable[Round]) -> Counter[int]:
    """How often each player sits at a table smaller than the largest of its round."""
    found: Counter[int] = Counter()
    for tables in rounds:
        full = max(map(len, tables), default=0)
        found.update(player for table in tables if len(table) < full for player in table)
    return found


def rotate(start: list[Round], terms: Terms, chance: Random, share: float = 1) -> list[Round]:
    """It costs no repeat, and returns `start` itself if it finds no better."""
    plan, best, planned = copied(start), start, shorts(start)
    had = [terms.shorts[player] + planned[player] for player in range(terms.players)]
    # As with repeats, a third short table is worse than a second.
    unfair = sum(comb(times, 2) - comb(terms.shorts[each], 2) for each, times in enumerate(had))
    before = Counter(terms.shorts[player] for player in range(terms.players))
    fairest = cheapest(before, planned.total(), len(plan))
    if unfair <= fairest:
        return start
    met, full = prices(plan, terms), max(map(len, plan[0]))
    short = [[table for table in tables if len(table) < full] for tables in plan]
    # Repeats are counted from the start's.
    cost, least = 0, (0, unfair)

    random, rounds, tables = chance.random, len(plan), len(plan[0])
    for _stretch in range(
        int(annealing.EFFORT * SHARE * share) // max(4, full) // SWAPS_AT_A_STRETCH
    ):
        give_way()
        for _swap in range(SWAPS_AT_A_STRETCH):
            turn = int(random() * rounds)
            among = short[turn] if random() < 0.5 else plan[turn]
            here, there = among[int(random() * len(among))], plan[turn][int(random() * tables)]
            one, other = here[int(random() * len(here))], there[int(random() * len(there))]
            if here is there or (turn == 0 and (one in terms.fixed or other in terms.fixed)):
                continue
            ones, others = met[one], met[other]
            change = len(here) + len(there) - 2 - 2 * ones[other]
            for player in there:
                change += ones[player] - others[player]
            for player in here:
                change += others[player] - ones[player]
            # 1 if `one` leaves a short table for a full one, and -1 if `other` does.
            eased = len(there) - len(here)
            worse = eased and eased * (had[other] - had[one]) + 1
            strain = change / _REPEAT_HEAT + worse / _SHORT_HEAT
            if strain > 0 and random() > exp(-strain):
                continue
            if (change, worse) > (0, 0) and (cost, unfair) < least:
                best, least = copied(plan), (cost, unfair)
            replace(met, here, one, other)
            replace(met, there, other, one)
            had[one] -= eased
            had[other] += eased
            cost, unfair = cost + change, unfair + worse
            if unfair <= fairest and cost <= least[0]:
                return plan
    return plan if (cost, unfair) < least else best


def at_full_tables(plan: list[Round], terms: Terms, past: list[Round]) -> dict[int, int]:
    """How often, for each player who plays more than once."""
    seated = Counter(player for tables in past + plan for table in tables for player in table)
    short = terms.shorts + shorts(plan)
    return {player: times - short[player] for player, times in seated.items() if times > 1}


def always_short(plan: list[Round], terms: Terms, past: list[Round]) -> int:
    return Counter(at_full_tables(plan, terms, past).values())[0]


def relieve(start: list[Round], terms: Terms, past: list[Round]) -> list[Round]:
    """Give everybody a full table once, if there are enough, for as few repeats as it can."""
    full = at_full_tables(start, terms, past)
    if all(full.values()) or sum(full.values()) < len(full):
        return start
    plan, size = copied(start), max(map(len, start[0]))
    met = prices(plan, terms)

    def price(coming: int, table: list[int], leaving: int) -> int:
        return sum(met[coming][each] - met[leaving][each] + 1 for each in table if each != leaving)

    for one in [player for player, times in full.items() if not times]:
        give_way()
        swaps = [
            (price(one, there, other) + price(other, here, one), other, here, there)
            for turn, tables in enumerate(plan)
            for here in tables
            if one in here
            for there in tables
            if len(there) == size
            for other in there
            if full.get(other, 0) > 1 and (turn or not terms.fixed & {one, other})
        ]
        if swaps and (best := min(swaps))[0] < APART // 2:
            _cost, other, here, there = best
            replace(met, here, one, other)
            replace(met, there, other, one)
            full[one], full[other] = 1, full[other] - 1
    return plan
