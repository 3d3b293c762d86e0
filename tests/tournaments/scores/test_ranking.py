"""Points and tie-breaks."""

from fractions import Fraction
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from companion.engine.outcome import Result
from companion.tournaments.scores.ranking import Scored, rank
from companion.tournaments.scores.scoring import USUAL_TIE_BREAKS, Points, TieBreak

WORTH = {"W": ("win", False), "w": ("win", True), "D": ("draw", False), "L": ("loss", False)}


def ranked(*rounds, order=USUAL_TIE_BREAKS, seed=0):
    """A round is its tables, and "1W 2w 3D" is a win, a win after switching and a draw."""
    seats = [
        Scored(number, table, int(seat[0]), Result(WORTH[seat[1]][0]), WORTH[seat[1]][1])
        for number, tables in enumerate(rounds)
        for table, results in enumerate(tables)
        for seat in results.split()
    ]
    found = rank({seat.player for seat in seats}, seats, (), Points(), order, seed)
    return [(each.player, each.decided_by) for each in found]


def test_one_win_on_the_starting_side_beats_three_as_a_convert_and_the_order_can_be_changed():
    rounds = ["1w 2W"], ["1w 2L"], ["1w 2L"]
    assert ranked(*rounds) == [(2, "starting_wins"), (1, "starting_wins")]
    assert ranked(*rounds, order=[TieBreak.WINS]) == [(1, "wins"), (2, "wins")]


def test_then_a_converts_win_beats_a_draw():
    assert ranked(["1D 2w"]) == [(2, "wins"), (1, "wins")]


def test_then_stronger_tablemates_decide_and_nothing_is_shown_for_those_who_are_not_tied():
    assert ranked(["1W 3L", "2W 4D"]) == [
        (2, "tablemates"),
        (1, "tablemates"),
        (4, None),
        (3, None),
    ]


def test_the_lot_is_last_and_follows_the_seed():
    orders = {tuple(ranked(["1W 2W"], seed=seed)) for seed in range(10)}
    assert orders == {((1, "lot"), (2, "lot")), ((2, "lot"), (1, "lot"))}


@st.composite
def events(draw):
    players, seats, byes = range(draw(st.integers(4, 14))), [], []
    for number in range(draw(st.integers(1, 4))):
        here = draw(st.permutations(players))[: draw(st.integers(3, len(players)))]
        byes += [(number, each) for each in here[len(here) // 3 * 3 :]]
        for place, player in enumerate(here[: len(here) // 3 * 3]):
            result, switched = draw(st.sampled_from(Result)), draw(st.booleans())
            seats.append(Scored(number, place // 3, player, result, switched))
    return players, seats, byes


@given(events(), st.permutations(USUAL_TIE_BREAKS))
def test_everybody_has_one_place_and_the_tie_break_shown_is_the_one_that_decided(event, order):
    players, seats, byes = event
    found = rank(players, seats, byes, Points(), order, 7)
    assert sorted(each.player for each in found) == list(players)
    assert [each.place for each in found] == list(range(1, len(players) + 1))
    for above, below in pairwise(found):
        assert above.points >= below.points
        if above.points == below.points:
            *earlier, deciding = [*order, "lot"][: [*order, "lot"].index(above.decided_by) + 1]
            assert all(getattr(above, name) == getattr(below, name) for name in earlier)
            assert getattr(above, deciding) > getattr(below, deciding)


@given(events())
def test_a_bye_leaves_its_rounds_mean_as_it_was(event):
    players, seats, byes = event
    found = {each.player: each for each in rank(players, seats, byes, Points(), (), 7)}
    for number, player in byes:
        earned = [each.by_round[number] for each in found.values() if number in each.by_round]
        assert found[player].by_round[number] == Fraction(sum(earned), len(earned))


@given(events(), st.randoms())
def test_neither_the_order_of_results_nor_a_late_entry_reorders_anybody(event, chance):
    players, seats, byes = event
    before = rank(players, seats, byes, Points(), USUAL_TIE_BREAKS, 7)
    shuffled = chance.sample(seats, len(seats))
    after = rank([99, *players], shuffled, byes, Points(), USUAL_TIE_BREAKS, 7)
    assert [each.player for each in after if each.player != 99] == [each.player for each in before]
