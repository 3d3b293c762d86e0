"""Seating against the best plans known: `python -m benchmarks.seating [SEEDS]`."""

import statistics
import sys
import threading
import time
from itertools import pairwise

from companion.tournaments.seating.drafting import count, draft
from companion.tournaments.seating.planning import plan
from companion.tournaments.seating.repeats import lower_bound, repeats, table_sizes
from companion.tournaments.seating.rotating import shorts
from companion.tournaments.seating.splitting import Room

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
# Players, rounds and the room: uneven tables, byes, and the largest events.
EVENTS = [
    (13, 3, Room(6, range(3, 7), None)),
    (33, 4, Room(6, range(3, 7), None)),
    (36, 4, Room(6, range(3, 7), None)),
    (48, 4, Room(6, range(3, 7), None)),
    (57, 4, Room(6, range(3, 7), None)),
    (50, 4, Room(6, range(3, 7), 6)),
    (130, 5, Room(6, range(3, 7), None)),
    (601, 6, Room(6, range(3, 7), None)),
    (199, 12, Room(12, range(4, 13), None)),
    (787, 12, Room(12, range(4, 13), None)),
    (800, 12, Room(12, range(4, 13), 20)),
    (800, 12, Room(3, range(3, 7), None)),
]


def main(seeds: int) -> None:
    print("players size rounds  bound  best known  most CPU seconds  found / drafted")
    for (players, size, rounds), best in BEST_KNOWN.items():
        found, drafted, seconds = [], [], []
        room = Room(size, range(3, size + 1), None)
        for seed in range(seeds):
            began = time.process_time()
            found.append(repeats(plan(players, size, rounds, seed)))
            between = time.process_time()
            drafted.append(count(draft(range(players), rounds, room, seed=seed)).found)
            seconds += [between - began, time.process_time() - between]
        bound = lower_bound(table_sizes(players, size), rounds)
        row = f"{players:7} {size:4} {rounds:6} {bound:6} {best:11} {max(seconds):17.2f} "
        print(row, *found, "/", *drafted)


def events() -> None:
    print("\nCPU seconds to draft, to draft the rest again after one round, and after a drop")
    print("players aim copies rounds repeats bound most short  draft  again  same   drop  count")
    for players, rounds, room in EVENTS:
        field, clock = range(players), [time.process_time()]
        first = draft(field, rounds, room)
        clock.append(time.process_time())
        again = draft(field, rounds - 1, room, history=first[:1], planned=first[1:])
        clock.append(time.process_time())
        draft(field[1:], rounds - 1, room, history=first[:1], planned=first[1:])
        clock.append(time.process_time())
        counted = count(first)
        clock.append(time.process_time())
        took = [f"{after - before:6.2f}" for before, after in pairwise(clock)]
        short = max(shorts(each.tables for each in first).values(), default=0)
        print(
            f"{players:7} {room.aim:3} {room.copies or '':6} {rounds:6} {counted.found:7}",
            f"{counted.bound:5} {short:10}",
            *took[:2],
            f"{again == first[1:]!s:>5}",
            *took[2:],
        )


def beside() -> None:
    print("\nMilliseconds that another thread wakes late during a draft: median, 99%, most")
    for players, rounds, room in (EVENTS[2], EVENTS[-3]):
        search = threading.Thread(target=draft, args=(range(players), rounds, room))
        late = []
        search.start()
        while search.is_alive():
            began = time.perf_counter()
            time.sleep(0.002)
            late.append(1000 * (time.perf_counter() - began - 0.002))
        cuts = statistics.quantiles(late, n=100, method="inclusive")
        print(f"{players:7} {cuts[49]:6.1f} {cuts[98]:6.1f} {max(late):6.1f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1)
    events()
    beside()
