"""All the rounds of an event, planned together: construction first, then search."""

from random import Random

from companion.tournaments.seating import chairs
from companion.tournaments.seating.annealing import anneal
from companion.tournaments.seating.construction import constructions
from companion.tournaments.seating.repeats import Round, lower_bound, repeats, table_sizes


def plan(players: int, size: int, rounds: int, seed: int = 0) -> list[Round]:
    """Each round's tables, the larger first, and each table in seating order."""
    chance, sizes = Random(seed), table_sizes(players, size)
    built = min(constructions(sizes, rounds), key=repeats)
    found = anneal(built, lower_bound(sizes, rounds), chance)
    # Or those who signed up together would be the ones who never meet.
    drawn = chance.sample(range(players), players)
    seated = [
        [[drawn[player] for player in table] for table in sorted(each, key=len, reverse=True)]
        for each in found
    ]
    chairs.arrange(seated, chance)
    return seated
