"""Seating against the best plans known: `python -m benchmarks.seating [SEEDS]`."""

import sys
import time

from companion.tournaments.seating.planning import plan
from companion.tournaments.seating.repeats import lower_bound, repeats, table_sizes

# Players, table size and rounds, and the fewest repeats known.
BEST_KNOWN = {
    (8, 4, 3): 12,
    (12, 6, 3): 36,
    (24, 6, 3): 24,
    (16, 4, 5): 0,
    (25, 5, 6): 0,
    (36, 6, 3): 0,
    (36, 6, 4): 2,
    (41, 6, 4): 0,
    (42, 6, 4): 0,
    (60, 6, 5): 0,
    (600, 6, 6): 0,
    (49, 7, 4): 0,
    (64, 8, 5): 0,
    (42, 6, 7): 0,
    (32, 4, 10): 0,
}


def main(seeds: int) -> None:
    print("players size rounds  bound  best known  most CPU seconds  found")
    for (players, size, rounds), best in BEST_KNOWN.items():
        found, seconds = [], []
        for seed in range(seeds):
            began = time.process_time()
            found.append(repeats(plan(players, size, rounds, seed)))
            seconds.append(time.process_time() - began)
        bound = lower_bound(table_sizes(players, size), rounds)
        print(f"{players:7} {size:4} {rounds:6} {bound:6} {best:11} {max(seconds):17.2f} ", *found)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1)
