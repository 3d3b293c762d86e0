"""What must hold for every registered game, at every player count and in every mode."""

import msgspec
import pytest

from companion.engine import bots, moves, saves
from companion.engine.chance import Chance
from companion.engine.fields import Number
from companion.engine.log import EVERYONE
from companion.engine.outcome import Allegiance
from companion.engine.questions import Kind, calls, outcome, questions
from companion.engine.refusal import Refusal
from companion.tables.common.translation import as_text
from tests.chance import Scripted
from tests.contract.playing import CASES, LONGEST_GAME, NAMES, has_undo, played

pytestmark = pytest.mark.parametrize("case", CASES, ids=str)


@pytest.mark.parametrize("seed", range(2))
def test_random_play_reaches_an_outcome_and_loses_no_card(case, seed):
    game = played(case, seed)
    for move in game:
        case.support.check_cards(move.applied.match.position)
    standings = outcome(case.game, game[-1].applied.match).seats
    assert len(standings) == case.players
    sides = {side.key for side in case.game.sides}
    assert all({seat.dealt_side, seat.final_side} <= sides for seat in standings)


@pytest.mark.parametrize("seed", range(2))
def test_whatever_a_game_ends_with_can_also_be_entered_by_hand(case, seed):
    game, match = case.game, played(case, seed)[-1].applied.match
    began, usual = game.starting_sides(match.position.state), game.sides[0].key
    seats = list(map(Allegiance, began, (each.final_side for each in outcome(game, match).seats)))
    assert game.can_turn_back or all(each.dealt == usual for each in seats if each.final == usual)
    # With real cards, random players also claim deals that no pack could give.
    real_cards = getattr(match.position.state.public, "real_cards", False)
    assert game.impossible_sides(seats) is None or real_cards


def test_a_table_that_skips_everyone_and_takes_every_default_still_finishes(case):
    chance = Chance(1)
    match = moves.start(case.game, case.players, case.settings, chance).match
    for _ in range(LONGEST_GAME):
        asked = questions(case.game, match, None)
        if not asked:
            break
        question = next(each for each in asked if each.kind in (Kind.TABLE, Kind.SKIP))
        match = moves.apply(case.game, match, None, question, question.prompt.preset, chance).match
    assert outcome(case.game, match)


def test_any_wait_can_be_skipped_and_any_game_ended(case):
    for move in played(case)[::3]:
        asked = questions(case.game, move.before, None)
        skips = [each for each in asked if each.kind is Kind.SKIP]
        assert [each.decision for each in skips] == [call.decision for call in calls(move.before)]
        for skip in skips:
            after = moves.apply(case.game, move.before, None, skip, {}, Chance(0)).match
            assert skip.decision not in [call.decision for call in calls(after)]
        ended = moves.apply(
            case.game, move.before, None, asked[-1], {"result": ["draw"]}, Chance(0)
        )
        settled = getattr(case.support, "settled", lambda _state: {})(move.before.position.state)
        results = [seat.result for seat in outcome(case.game, ended.match).seats]
        assert results == [settled.get(seat, "draw") for seat in range(case.players)]


def test_no_field_takes_a_name_that_the_form_or_the_socket_needs(case):
    fields = {field.name for move in played(case) for field in move.question.prompt.fields}
    assert not fields & {"token", "ping", "looked", "sheet"}


def test_a_bot_can_answer_whatever_it_is_asked(case):
    for number, move in enumerate(played(case)):
        for seat in bots.awaited(move.before):
            _question, _reply, applied = bots.move(case.game, move.before, seat, Chance(number))
            assert applied.match.position != move.before.position


def test_an_undoable_answer_uses_no_chance_and_touches_no_secret(case):
    undoable = [move for move in played(case) if move.question.prompt.undoable]
    assert bool(undoable) == has_undo(case.game)
    for move in undoable:
        game = case.game
        after = moves.apply(game, move.before, move.seat, move.question, move.reply, Scripted())
        assert all(each.reader == EVERYONE for each in after.log)
        for seat in range(case.players):
            before, now = (each.position.state for each in (move.before, after.match))
            assert game.secret_view(before, seat) == game.secret_view(now, seat)
        [undo] = [each for each in questions(game, after.match, None) if each.kind is Kind.UNDO]
        undone = moves.apply(game, after.match, None, undo, {}, Scripted()).match
        opened = move.before.position.opened
        assert msgspec.structs.replace(undone.position, opened=opened) == move.before.position


def test_an_answer_that_keeps_undo_open_uses_no_chance_and_touches_no_secret(case):
    for move in played(case):
        if move.question.prompt.keeps_undo and move.applied.match.checkpoints:
            game = case.game
            after = moves.apply(game, move.before, move.seat, move.question, move.reply, Scripted())
            assert all(each.reader == EVERYONE for each in after.log)
            assert after.match.checkpoints == move.before.checkpoints
            for seat in case.viewers:
                assert not case.support.discloses(move.before.position, after.match.position, seat)


def test_any_other_answer_closes_undo(case):
    for move in played(case):
        prompt = move.question.prompt
        if not (prompt.undoable or prompt.keeps_undo) and move.question.kind is not Kind.UNDO:
            assert move.applied.match.checkpoints == []


def test_the_match_and_its_log_survive_encoding_at_every_step(case):
    for move in played(case):
        assert saves.load(case.game, saves.dump(move.applied.match)) == move.applied.match
        for logged in move.applied.log:
            entry = saves.load_entry(case.game, saves.dump(logged.entry))
            assert entry == logged.entry
            assert "%(" not in as_text(entry.words(), NAMES)


def test_an_illegal_stale_or_other_seats_answer_is_refused_and_changes_nothing(case):
    for move in played(case)[::2]:
        before, question = saves.dump(move.before), move.question
        attempts = [
            (move.before, move.seat, {**move.reply, field.name: wrong})
            for field in question.prompt.fields
            for wrong in (
                ["nonsense"],
                [str(field.most + 1)] if isinstance(field, Number) else ["0"] * 2,
            )
        ]
        if question.kind is Kind.OWN:
            [decision] = [
                d for d in move.before.position.decisions if d.number == question.decision
            ]
            outsiders = [seat for seat in case.viewers if seat not in decision.ask.seats]
            attempts += [(move.before, seat, move.reply) for seat in outsiders]
        if question.kind in (Kind.OWN, Kind.TABLE, Kind.SKIP, Kind.UNDO):
            attempts.append((move.applied.match, move.seat, move.reply))
        for match, seat, reply in attempts:
            with pytest.raises(Refusal):
                moves.apply(case.game, match, seat, question, reply, Chance(0))
        moves.apply(case.game, move.before, move.seat, question, move.reply, Chance(0))
        assert saves.dump(move.before) == before
