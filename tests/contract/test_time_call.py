"""When an event calls time, a game finishes its round, and then draws or plays its own ending."""

import pytest

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.log import TimeRanOut
from companion.engine.questions import Kind, outcome, questions
from companion.games import GAMES
from tests.contract.playing import deals_of, play, played

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def called_early(case):
    game = played(case)
    return moves.call_time(case.game, game[len(game) // 5].before, Chance()).match


@every_game
def test_no_game_goes_a_round_past_the_call(game):
    for case in deals_of(game)[:3]:
        called = called_early(case)
        *before, last = play(case, 0, called)
        result = outcome(game, last.applied.match)
        assert result
        if called.last_turn is not None:
            states = [move.applied.match.position.state for move in before]
            assert all(game.turns(state) <= called.last_turn for state in states)
        if any(isinstance(each.entry, TimeRanOut) for each in last.applied.log):
            state = last.applied.match.position.state
            settled = getattr(case.support, "settled", lambda _state: {})(state)
            expected = [settled.get(seat, "draw") for seat in range(case.players)]
            assert [seat.result for seat in result.seats] == expected


@every_game
def test_the_call_cannot_be_undone_and_changes_no_secret(game):
    case = deals_of(game)[0]
    match = max((move.before for move in played(case)), key=lambda each: len(each.checkpoints))
    called = moves.call_time(game, match, Chance()).match
    assert Kind.UNDO not in {each.kind for each in questions(game, called, None)}
    for seat in range(case.players):
        before, after = (game.secret_view(m.position.state, seat) for m in (match, called))
        assert before == after
