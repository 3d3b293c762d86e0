"""With a real pack, the table learns "redeal", "play on" or the winner, and nothing else."""

from itertools import product

import pytest

from companion.games.card_game import view
from companion.games.card_game.state import Holding, Nature
from tests.contract.playing import Case
from tests.contract.twins import Leak, compare
from tests.games.card_game.circle import GAME
from tests.games.card_game.real_table import RealTable, dealt
from tests.games.card_game.test_leaks import assert_alike


def every_way(sides, players):
    return [" ".join(each) for each in product(sides, repeat=players)]


def test_no_deal_is_refused_and_all_deals_with_one_answer_look_alike():
    games = [RealTable(4).seal(sides) for sides in every_way(Holding, 4)]
    assert_alike(*games)
    for game in games:
        game.open()
    assert {game.verdict for game in games} == {"redeal", "play-on"}
    for verdict in ("redeal", "play-on"):
        assert_alike(*(game for game in games if game.verdict == verdict))


@pytest.mark.parametrize("fixes", [False, True])
def test_no_seal_is_refused_and_play_on_looks_alike_however_impossible_the_sides(fixes):
    games = [
        dealt("human human infected monster", fixes).check(sides) for sides in every_way(Nature, 4)
    ]
    going_on = [game for game in games if not game.results]
    # All but the 16 ways to have no monster, and the one way to have no human.
    assert len(going_on) == 81 - 16 - 1
    assert_alike(*going_on)


def test_skipping_a_player_tells_nothing_of_them_or_of_the_rest():
    games = [
        dealt(deal).check(f"away {sides}")
        for deal in ("human human monster", "monster human human")
        for sides in every_way(Nature, 2)
    ]
    assert_alike(*games)


@pytest.mark.parametrize("fate", ["died-human", "died-monster", "revealed"])
def test_a_mark_is_taken_alike_whatever_was_sealed_and_so_is_its_correction(fate):
    deals = ("human human human monster", "infected human human monster")
    games = [dealt(deal, fixes=True) for deal in (*deals, "monster human human human")]
    assert_alike(*(game.mark("Ann", fate) for game in games))
    assert_alike(*(game.mark("Ann", "hidden") for game in games))


def test_a_changed_seal_shows_to_nobody_else():
    changed, kept = (RealTable(3).seal("human human monster") for _ in range(2))
    assert_alike(changed.answer("Ann", "seal", side="monster"), kept)


def test_a_private_log_holds_only_its_owners_seals():
    game = dealt("human human monster", fixes=True).check("monster infected infected")
    assert game.lines(1) == ["The deal: Bob sealed “Human”.", "Check 1: Bob sealed “Infected”."]


def test_the_twins_catch_a_seal_that_shows_on_the_tablet(monkeypatch):
    case, match = Case(GAME, 3, {"cards": "real"}), dealt("human human monster").match
    assert compare(case, match, None, seed=0)
    monkeypatch.setattr(view, "referee", lambda state: state.real.seals[-1].side)
    with pytest.raises(Leak, match=r"^public view differs"):
        compare(case, match, None, seed=0)
