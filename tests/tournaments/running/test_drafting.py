"""An event's next rounds: who sits where, given what has been played and what is wished."""

from collections import Counter
from itertools import combinations, permutations, product

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.seating import BEST_KNOWN
from companion.tournaments.seating import annealing
from companion.tournaments.seating.drafting import Repeats, Seated, count, draft, met_before
from companion.tournaments.seating.repeats import lower_bound, repeats, table_sizes
from companion.tournaments.seating.rotating import shorts
from companion.tournaments.seating.splitting import Room, Split, split, usual_rounds
from tests.tournaments.test_seating import UNSOLVED

# Those of the five games.
RANGES = [range(3, 7), range(3, 9), range(4, 9), range(4, 13)]
SIXES = Room(6, range(3, 7), None)
rooms = st.builds(Room, st.integers(3, 12), st.sampled_from(RANGES), st.none() | st.integers(0, 6))


def everyone(seated):
    return sorted(seated.byes + [player for table in seated.tables for player in table])


def sizes(seated):
    return sorted((len(table) for table in seated.tables if table), reverse=True)


def together(rounds, pair):
    return sum(set(pair) <= set(table) for each in rounds for table in each.tables)


@pytest.mark.parametrize(
    ("players", "room", "expected"),
    [
        (41, SIXES, Split([6] * 6 + [5], 0)),
        (7, SIXES, Split([4, 3], 0)),
        (7, Room(6, range(4, 7), None), Split([6], 1)),
        (13, Room(6, range(4, 9), None), Split([7, 6], 0)),
        (12, Room(5, range(4, 9), None), Split([4, 4, 4], 0)),
        (24, Room(6, range(4, 9), 3), Split([8, 8, 8], 0)),
        (20, Room(4, range(3, 7), 3), Split([6, 6, 6], 2)),
        (2, SIXES, Split([], 2)),
        (0, SIXES, Split([], 0)),
    ],
)
def test_tables_are_nearest_the_aim_and_byes_are_the_last_resort(players, room, expected):
    assert split(players, room) == expected


def test_a_larger_field_plays_more_rounds():
    assert [usual_rounds(players) for players in (8, 32, 33, 128, 129)] == [3, 3, 4, 4, 5]


@pytest.mark.parametrize("allowed", RANGES, ids=str)
def test_every_field_drafts_for_every_game(allowed, monkeypatch):
    monkeypatch.setattr(annealing, "EFFORT", 0)
    for players in range(8, 101):
        field = list(range(500, 500 + 3 * players, 3))
        for each in draft(field, 2, Room(6, allowed, None)):
            assert (everyone(each), each.byes) == (field, [])
            assert set(sizes(each)) <= set(allowed)
            assert sizes(each)[0] - sizes(each)[-1] <= 1


@given(
    rooms,
    st.lists(st.sets(st.integers(0, 40), min_size=2), min_size=1, max_size=3),
    st.lists(st.tuples(st.integers(0, 40), st.integers(0, 40)), max_size=5),
    st.dictionaries(st.integers(0, 40), st.integers(-1, 4), max_size=12),
    st.integers(1, 4),
)
def test_whoever_comes_and_goes_each_round_seats_its_field(room, fields, apart, locked, rounds):
    history, planned = [], []
    for field in map(sorted, fields):
        wishes = {"history": history, "planned": planned, "apart": apart, "locked": locked}
        before = msgspec.json.encode(wishes)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(annealing, "EFFORT", 100_000)
            found = draft(field, rounds, room, **wishes)
            assert found == draft(field, rounds, room, **wishes)
        assert msgspec.json.encode(wishes) == before
        assert len(found) == rounds
        had = Counter(player for each in history for player in each.byes)
        for each in found:
            assert (everyone(each), sizes(each)) == (field, split(len(field), room).sizes)
            playing = set(field) - set(each.byes)
            assert all(had[resting] <= had[other] for resting in each.byes for other in playing)
            had.update(each.byes)
        counted = count(history + found)
        assert counted.bound <= counted.found
        history, planned = [*history, found[0]], found[1:]


@pytest.mark.parametrize("event", [each for each in BEST_KNOWN if each != UNSOLVED], ids=str)
def test_the_best_known_plan_is_matched(event):
    players, size, rounds = event
    found = draft(range(1, players + 1), rounds, Room(size, range(3, size + 1), None))
    bound = lower_bound(table_sizes(players, size), rounds)
    assert count(found) == Repeats(BEST_KNOWN[event], bound)


@pytest.mark.parametrize(("players", "copies"), [(13, None), (24, None), (41, None), (20, 2)])
def test_the_rest_of_a_plan_stands_once_its_first_round_is_published(players, copies):
    field, room = range(players), Room(6, range(3, 7), copies)
    first, *rest = draft(field, 3, room)
    stored = msgspec.convert(msgspec.to_builtins(rest), list[Seated])
    assert draft(field, 2, room, history=[first], planned=stored, seed=1) == rest
    assert draft(field, 1, room, history=[first], planned=stored)[0].byes == rest[0].byes


def test_a_plan_keeps_its_table_numbers_round_closed_tables():
    planned = [Seated([[3, 1, 2], [], [6, 4, 5], []], [])]
    room = Room(3, range(3, 7), None)
    assert draft(range(1, 7), 1, room, planned=planned, locked={4: 2}) == planned


def test_a_plan_that_fits_gives_way_to_a_better():
    [first] = draft(range(60), 1, SIXES)
    assert (
        count([first, *draft(range(60), 2, SIXES, history=[first], planned=[first] * 2)]).found == 0
    )


def test_a_first_round_made_by_hand_still_leads_to_a_perfect_plan():
    first = Seated([list(range(start, start + 7)) for start in range(0, 49, 7)], [])
    rest = draft(range(49), 3, Room(7, range(3, 9), None), history=[first])
    assert count([first, *rest]).found == 0


def test_locks_and_partings_cost_a_perfect_plan_nothing():
    apart, locked = list(combinations(range(3), 2)), {0: 6, 7: 6, 8: 6, 9: 2}
    found = draft(range(49), 4, Room(7, range(3, 9), None), apart=apart, locked=locked)
    assert all(player in found[0].tables[index] for player, index in locked.items())
    assert [together(found, pair) for pair in apart] == [0, 0, 0]
    assert count(found).found == 0


def test_a_pair_is_kept_apart_though_it_costs_repeats():
    apart = [(0, other) for other in range(1, 7)]
    found = draft(range(12), 3, SIXES, apart=apart)
    assert sum(together(found, pair) for pair in apart) == 0
    assert count(found).found > count(found).bound


def test_a_bye_can_keep_a_pair_apart():
    assert together(draft(range(7), 2, Room(6, range(3, 7), 1), apart=[(2, 5)]), (2, 5)) == 0


def test_as_many_locks_hold_as_a_table_has_chairs():
    locked = dict.fromkeys(range(8), 1) | {9: 7, 10: -1, 99: 0}
    [found] = draft(range(11), 1, SIXES, locked=locked)
    assert len(found.tables[1]) == 6
    assert set(found.tables[1]) < set(range(8))


def test_byes_are_chosen_for_the_fewest_repeats():
    assert count(draft(range(12), 3, Room(6, range(3, 7), 1))).found == 6


def test_the_short_tables_go_round_when_the_rounds_are_drafted_one_by_one():
    history = []
    for _round in range(3):
        history += draft(range(92), 1, SIXES, history=history)
    assert set(shorts(each.tables for each in history).values()) == {1}
    assert count(history).found == 0


def test_the_short_tables_go_round_where_any_swap_would_cost_a_repeat(monkeypatch):
    monkeypatch.setattr(annealing, "EFFORT", 0)
    found = draft(range(44), 4, SIXES)
    assert count(found).found == 0
    assert max(shorts(each.tables for each in found).values()) == 2


@pytest.mark.parametrize("players", [13, 14, 17, 23, 29])
def test_nobody_sits_at_a_short_table_in_every_round(players):
    history, planned = [], []
    for left in (3, 2, 1):
        first, *planned = draft(range(players), left, SIXES, history=history, planned=planned)
        history.append(first)
    assert max(shorts(each.tables for each in history).values()) < 3


def test_one_table_gets_new_neighbours_and_new_chairs():
    before = [0, 1, 2, 3, 4, 5]
    [[table]] = (each.tables for each in draft(before, 1, SIXES, history=[Seated([before], [])]))
    assert all((table[chair] - table[chair - 1]) % 6 not in (1, 5) for chair in range(6))
    assert all(player != chair for chair, player in enumerate(table))


@pytest.mark.parametrize(
    "rounds",
    [
        [[[1, 2, 3], [4, 5]], [[1, 2, 3, 4], [], [5]]],
        [[[1, 2, 3, 4, 5]], [[1, 2], [3, 6]], [[2, 3, 4], [6]]],
        [[[1, 2, 3]], [], [[4, 5, 6]]],
    ],
)
def test_the_bound_is_the_best_of_all_seatings_of_these_changing_fields(rounds):
    def seatings(tables):
        for order in map(iter, permutations(player for table in tables for player in table)):
            yield tuple(tuple(sorted(next(order) for _chair in table)) for table in tables)

    best = min(map(repeats, product(*(set(seatings(tables)) for tables in rounds))))
    assert count([Seated(tables, []) for tables in rounds]) == Repeats(repeats(rounds), best)


def test_those_who_meet_again_are_named():
    history = [Seated([[1, 2, 3], [4, 5]], [6]), Seated([[], [1, 4]], [])]
    assert met_before(history, Seated([[4, 1, 2, 6], [3, 5]], [])) == {4: [1], 1: [4, 2], 2: [1]}
