"""One device, trying every form that it is offered, cannot decide the game for the others."""

import pytest

from companion.engine import bots, moves
from companion.engine.chance import Chance
from companion.engine.log import Skipped
from companion.engine.questions import Kind, outcome, proposal, questions
from companion.engine.refusal import Refusal
from tests.contract.playing import CASES, Move, played

pytestmark = pytest.mark.parametrize("case", CASES, ids=str)
STARTS = 6
TAPS_ALONE = 25


def check_needs_nobody(case, move):
    """A player's own sealed answer is play, and so is a tap that the game lists as `FOREGONE`."""
    key, before, after = move.question.prompt.key, move.before, move.applied.match
    assert not any(isinstance(each.entry, Skipped) for each in move.applied.log), key
    if move.question.kind in (Kind.OWN, Kind.AMEND) or key in case.support.FOREGONE:
        return
    assert not outcome(case.game, after), f"{key} ends the game"
    for viewer in (None, move.seat):
        assert not case.support.discloses(before.position, after.position, viewer), (
            f"{key} opens a secret"
        )


def alone(case, match, seat, chance):
    """The moves of one device that nobody agrees with or answers."""
    for _ in range(TAPS_ALONE):
        if outcome(case.game, match):
            return
        question = chance.one_of(questions(case.game, match, seat))
        reply = bots.random_reply(question.prompt, chance)
        try:
            if proposal(case.game, match, seat, question, reply):
                continue
            applied = moves.apply(case.game, match, seat, question, reply, chance)
        except Refusal:
            continue
        yield Move(match, seat, question, reply, applied)
        match = applied.match


def test_whatever_ends_the_game_skips_a_player_or_opens_a_secret_is_a_proposal(case):
    for move in played(case):
        if not proposal(case.game, move.before, move.seat, move.question, move.reply):
            check_needs_nobody(case, move)


def test_one_device_alone_cannot_end_the_game_skip_others_or_open_a_secret(case):
    game = played(case)
    for number, start in enumerate(game[:: max(1, len(game) // STARTS)]):
        seat = case.viewers[number % len(case.viewers)]
        for move in alone(case, start.before, seat, Chance(number)):
            check_needs_nobody(case, move)
