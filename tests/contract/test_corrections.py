"""A correction of a public tap restores the position that the table had before the tap."""

import pytest

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.questions import Kind, outcome, questions
from companion.games import GAMES
from tests.contract.playing import cases_of, played


def standing(case, match):
    """What the rules and the screens go by. A decision's number is never used twice."""
    position, game = match.position, case.game
    return {
        "public": game.public_view(position.state),
        "secrets": [game.secret_view(position.state, seat) for seat in range(case.players)],
        "agenda": position.agenda,
        "asked": [(each.step, each.ask) for each in position.decisions if each.on_agenda],
        "beside": [(each.step, each.ask) for each in position.decisions if not each.on_agenda],
    }


def corrections(case, move):
    """Each way to take the move back, as the forms that the same device sends."""
    if move.question.kind is Kind.UNDO or outcome(case.game, move.applied.match):
        return
    if move.question.prompt.undoable:
        yield [("undo", {})]
    if by_hand := case.support.correction(move):
        yield by_hand


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_correction_of_a_public_tap_restores_the_position(game):
    corrected = set()
    for case in cases_of(game):
        for move in played(case):
            for forms in corrections(case, move):
                match = move.applied.match
                for key, reply in forms:
                    asked = questions(game, match, move.seat)
                    question = next(each for each in asked if each.prompt.key == key)
                    reply = {**question.prompt.preset, **reply}
                    match = moves.apply(game, match, move.seat, question, reply, Chance(0)).match
                assert standing(case, match) == standing(case, move.before), (move.reply, forms)
                corrected.add(forms[0][0].rstrip("-0123456789"))
    assert corrected == case.support.CORRECTIONS
