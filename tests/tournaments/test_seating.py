"""Everyone has one seat a round, and meets as few people twice as can be."""

import json
from collections import Counter

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.seating import BEST_KNOWN
from companion.tournaments.seating import annealing
from companion.tournaments.seating.planning import plan
from companion.tournaments.seating.repeats import lower_bound, repeats, table_sizes

UNSOLVED = (32, 4, 10)


@given(st.integers(2, 100), st.integers(2, 12), st.integers(1, 8), st.integers(0, 9))
def test_everyone_sits_once_a_round_at_tables_within_one_of_each_other(players, size, rounds, seed):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(annealing, "EFFORT", 1)
        found = plan(players, size, rounds, seed)
    assert len(found) == rounds
    for tables in found:
        assert sorted(player for table in tables for player in table) == list(range(players))
        assert len(tables[-1]) + 1 >= len(tables[0]) <= size
        assert list(map(len, tables)) == table_sizes(players, size)
    assert repeats(found) >= lower_bound(table_sizes(players, size), rounds)


def test_forty_one_players_make_six_sixes_and_a_five():
    assert table_sizes(41, 6) == [6] * 6 + [5]


def test_a_third_meeting_counts_for_more_than_a_second():
    assert [repeats([[[0, 1]]] * times) for times in (1, 2, 3, 4)] == [0, 1, 3, 6]


@pytest.mark.parametrize("event", [each for each in BEST_KNOWN if each != UNSOLVED], ids=str)
def test_the_best_known_plan_is_matched(event):
    assert repeats(plan(*event)) == BEST_KNOWN[event]


@pytest.mark.parametrize("tables", [2, 3, 4, 5, 7, 8, 9, 11, 16, 25, 27, 32, 49])
def test_a_prime_power_of_tables_repeats_no_pair_with_no_search(tables, monkeypatch):
    monkeypatch.setattr(annealing, "EFFORT", 0)
    size = min(tables, 12)
    assert repeats(plan(tables * size, size, min(tables, 12))) == 0


def test_the_bound_is_what_two_tables_cannot_avoid():
    assert lower_bound([4, 4], 3) == 12


def test_a_seed_gives_the_same_plan_again_and_another_seed_another():
    assert plan(24, 6, 3, seed=1) == plan(24, 6, 3, seed=1) != plan(24, 6, 3, seed=2)


def test_those_who_must_meet_again_get_new_neighbours():
    tables = [table for each in plan(12, 6, 3) for table in each]
    pairs = Counter(frozenset((t[n - 1], t[n])) for t in tables for n in range(len(t)))
    assert max(pairs.values()) == 1


def test_the_command_prints_players_from_one_and_the_repeats_beside_their_bound(capsys):
    call_command("seating", "--players=8", "--size=4", "--rounds=3")
    out, err = capsys.readouterr()
    assert [sorted(first + second) for first, second in json.loads(out)] == [[*range(1, 9)]] * 3
    assert err == "Repeats: 12. No plan has fewer than 12.\n"


@pytest.mark.parametrize(
    ("players", "size", "rounds", "reason"),
    [
        (0, 4, 3, "--players must be from 2"),
        (8, 1, 3, "--size must be from 2"),
        (8, 4, 0, "--rounds must be from 1"),
        (7, 2, 3, "leave one alone"),
    ],
)
def test_an_impossible_event_is_refused_with_the_reason(players, size, rounds, reason):
    with pytest.raises(CommandError, match=reason):
        call_command("seating", players=players, size=size, rounds=rounds)
