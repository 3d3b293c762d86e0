"""A late entry or a drop disturbs only the tables that it must."""

from copy import deepcopy
from itertools import zip_longest

from hypothesis import given, settings
from hypothesis import strategies as st

from companion.tournaments.seating.drafting import Seated, draft
from companion.tournaments.seating.mending import add, remove
from companion.tournaments.seating.splitting import Room, split
from tests.tournaments.running.test_drafting import SIXES, everyone, rooms, sizes

FOURS = Room(4, range(3, 5), None)
steps = st.tuples(st.sampled_from(["add", "drop"] * 4 + ["start"]), st.integers(0, 99))


@settings(max_examples=300)
@given(rooms, st.integers(0, 30), st.lists(steps, min_size=10, max_size=40))
def test_a_round_stays_legal_under_any_run_of_entries_drops_and_starts(room, players, run):
    field, started = list(range(players)), set()
    [now] = history = draft(field, 1, room)
    least, most = room.allowed[0], room.allowed[-1]
    for newcomer, (step, pick) in enumerate(run, players):
        before, kept = now, deepcopy(now)
        free = {n: table for n, table in enumerate(now.tables) if table and n not in started}
        wishes = {"started": started, "history": history, "apart": [(0, 1), (newcomer, 2)]}
        absorbed = True
        if step == "add":
            now = add(before, newcomer, room, **wishes)
            field.append(newcomer)
            absorbed = any(len(table) < most for table in free.values())
        elif step == "drop" and field:
            player = field[pick % len(field)]
            now = remove(before, player, room, **wishes)
            if not any(player in before.tables[n] for n in started):
                field.remove(player)
            if not before.byes and (left := [t for t in free.values() if player in t]):
                absorbed = least < len(left[0]) == max(map(len, free.values()))
        elif free:
            started.add(list(free)[pick % len(free)])

        assert before == kept
        assert everyone(now) == field
        assert set(sizes(now)) <= set(room.allowed)
        assert room.copies is None or len(now.tables) <= room.copies
        tables = list(zip_longest(before.tables, now.tables, fillvalue=[]))
        touched = {n for n, (old, new) in enumerate(tables) if old != new}
        assert not touched & started
        assert len(touched) <= 1 or not absorbed
        for old, new in tables:
            assert [each for each in old if each in new] == [each for each in new if each in old]
        if not started:
            assert max(sizes(now), default=0) - min(sizes(now), default=0) <= 1
            assert len(now.byes) == split(len(field), room).byes


def test_a_late_entry_joins_the_smallest_table_with_the_fewest_old_faces():
    now, history = Seated([[1, 2, 3], [4, 5, 6], [7, 8, 9, 10]], []), [Seated([[1, 2, 11]], [])]
    assert add(now, 11, SIXES, history=history).tables[1] == [4, 5, 6, 11]
    assert add(now, 11, SIXES, history=history, apart=[(11, 5)]).tables[0] == [1, 2, 3, 11]
    assert add(now, 11, SIXES, started=[0, 1]).tables[2] == [7, 8, 9, 10, 11]
    assert add(now, 11, SIXES, started=[0, 1, 2]) == Seated(now.tables, [11])
    assert add(now, 1, SIXES) == remove(now, 11, SIXES) == now


def test_a_new_table_takes_a_closed_number_and_one_player_from_each_full_table():
    now = Seated([[1, 2, 3, 4], [], [5, 6, 7, 8]], [])
    assert add(now, 9, FOURS) == Seated([[1, 2, 3], [9, 4, 8], [5, 6, 7]], [])
    assert add(now, 9, Room(4, range(3, 5), 2)) == Seated(now.tables, [9])


def test_those_on_a_bye_make_a_table_when_there_are_enough():
    now = add(Seated([[1, 2, 3, 4]], [5, 6]), 7, FOURS, started=[0])
    assert now == Seated([[1, 2, 3, 4], [5, 6, 7]], [])


def test_an_empty_chair_goes_to_whoever_has_had_a_bye_before():
    now = remove(Seated([[1, 2, 3, 4]], [5, 6]), 2, FOURS, history=[Seated([], [6])])
    assert now == Seated([[1, 6, 3, 4]], [5])


def test_the_player_who_moves_is_the_one_who_would_have_met_someone_again():
    now = remove(Seated([[1, 2, 3], [4, 5, 6, 7]], []), 1, FOURS, history=[Seated([[2, 4, 5]], [])])
    assert now.tables[0] == [7, 2, 3]
    now = remove(Seated([[1, 2, 3], [4, 5, 6, 7]], []), 1, FOURS, history=[Seated([[4, 5]], [])])
    assert now.tables == [[5, 2, 3], [4, 6, 7]]


def test_a_table_too_small_closes_and_the_others_keep_their_numbers():
    assert remove(Seated([[1, 2, 3], [4, 5, 6]], []), 1, FOURS) == Seated([[], [4, 5, 6, 2]], [3])
