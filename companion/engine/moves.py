"""Starting a match and applying an answer. The match that is passed in never changes."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from companion.engine import saves
from companion.engine.chance import Chance
from companion.engine.fields import Choice
from companion.engine.game import AnyGame
from companion.engine.log import (
    EVERYONE,
    EndedEarly,
    Fixed,
    Logged,
    Skipped,
    TimeCalled,
    TimeRanOut,
    Undone,
    WaitEnded,
)
from companion.engine.outcome import DRAW, verdicts
from companion.engine.position import AnyMatch, Checkpoint, Decision, Match, Position
from companion.engine.prompts import Answer, Prompt, Reply
from companion.engine.questions import Kind, Question, calls, offer_of, outcome, questions
from companion.engine.refusal import Refusal
from companion.engine.steps import Play
from companion.engine.text import Words
from companion.engine.text import gettext_noop as _

UNDO_DEPTH = 3
STALE = _("That button is out of date, so nothing happened. This screen is current now.")


class Applied(msgspec.Struct):
    match: AnyMatch
    log: list[Logged]


def start(
    game: AnyGame,
    players: int,
    settings: Mapping[str, str],
    chance: Chance,
    arrange: Callable[[Play[Any]], None] | None = None,
) -> Applied:
    state, agenda = game.setup(players, {**game.default_settings, **settings}, chance)
    position: Position[Any, Any] = Position(state, list(agenda), [])
    play = Play(position, chance)
    if arrange:
        arrange(play)
    play.run_agenda()
    return Applied(Match(position, []), play.log)


def apply(
    game: AnyGame,
    match: AnyMatch,
    seat: int | None,
    question: Question,
    reply: Reply,
    chance: Chance,
    by: int | None = None,
) -> Applied:
    """Answer one of `questions(game, match, seat)`, or raise Refusal.

    `by` is the player whom the log names, when one answers as the screen.
    """
    if question not in questions(game, match, seat):
        raise Refusal(STALE)
    return carry_out(game, match, seat, question, reply, chance, by)


def carry_out(
    game: AnyGame,
    match: AnyMatch,
    seat: int | None,
    question: Question,
    reply: Reply,
    chance: Chance,
    by: int | None = None,
) -> Applied:
    """As `apply`, for a caller that has just taken the question from this match."""
    answer = question.prompt.read(seat, reply)
    by = by if seat is None else seat
    if question.kind is Kind.UNDO:
        return _undo(match, by)

    after, play = _going_on(game, match, chance)
    position = after.position
    match question.kind:
        case Kind.OWN | Kind.AMEND | Kind.TABLE:
            _answer(play, position, question, answer)
        case Kind.OFFER:
            offer_of(position, seat, question).take(play, answer)
        case Kind.SKIP:
            _skip(play, position, question.decision, by)
        case Kind.FIX:
            _fix(game, play, question.prompt, answer, by)
            after.epoch += 1
        case Kind.END:
            after.verdict = answer.choice("result")
            play.announce(EndedEarly(by, verdicts(game.sides)[after.verdict]))
            play.instead()
    _run_on(game, after, play)

    if outcome(game, after):
        return Applied(after, play.log)
    if question.prompt.undoable:
        told = [each.entry.words() for each in play.log if each.reader == EVERYONE]
        called = [call.what for call in calls(after) if call.decision > match.position.opened]
        after.saved += 1
        what = [*told, *called, question.prompt.title][0]
        checkpoint = Checkpoint(after.saved, what, match.position)
        after.checkpoints = [*match.checkpoints, checkpoint][-UNDO_DEPTH:]
    elif question.prompt.keeps_undo and not play.undo_closed:
        after.checkpoints = match.checkpoints
    return Applied(after, play.log)


def stop_waiting(
    game: AnyGame, match: AnyMatch, decision: int, why: WaitEnded, chance: Chance
) -> Applied:
    """Skip a call at nobody's word: its clock has run out, or it waits only for the absent."""
    after, play = _going_on(game, match, chance)
    _skip(play, after.position, decision, None, why)
    _run_on(game, after, play)
    return Applied(after, play.log)


def _going_on(game: AnyGame, match: AnyMatch, chance: Chance) -> tuple[AnyMatch, Play[Any]]:
    """A copy to play on, with undo closed."""
    position = saves.copy(game, match.position)
    after = Match(position, [], match.saved, match.epoch, last_turn=match.last_turn)
    return after, Play(position, chance)


def _run_on(game: AnyGame, match: AnyMatch, play: Play[Any]) -> None:
    play.run_agenda()
    if _is_past_time(game, match):
        match.verdict = DRAW
        play.announce(TimeRanOut())
    if outcome(game, match):
        play.instead()


def call_time(game: AnyGame, match: AnyMatch, chance: Chance) -> Applied:
    """Make this round the last. It closes undo, which would take the call back."""
    after, play = _going_on(game, match, chance)
    play.announce(TimeCalled())
    game.call_time(play)
    after.last_turn = game.last_turn(play.state)
    return Applied(after, play.log)


def _is_past_time(game: AnyGame, match: AnyMatch) -> bool:
    if match.last_turn is None or outcome(game, match):
        return False
    return (game.turns(match.position.state) or 0) > match.last_turn


def fallback(prompts: list[Prompt]) -> Prompt:
    return next((prompt for prompt in prompts if prompt.fallback), prompts[0])


def _undo(match: AnyMatch, seat: int | None) -> Applied:
    *earlier, last = match.checkpoints
    # No decision's number is ever used twice, so a draft cannot pass from one to another.
    position = msgspec.structs.replace(last.position, opened=match.position.opened)
    before = Match(position, earlier, match.saved, match.epoch + 1, last_turn=match.last_turn)
    return Applied(before, [Logged(EVERYONE, Undone(seat, last.what))])


def _answer(
    play: Play[Any], position: Position[Any, Any], question: Question, answer: Answer
) -> None:
    decision = position.decision(question.decision)
    decision.step.check(position.state, answer)
    others = [each for each in decision.answers if each.seat != answer.seat]
    decision.answers = [answer] if question.prompt.decisive else [*others, answer]
    if question.prompt.decisive or not decision.missing:
        _resolve(play, position, decision)


def _skip(
    play: Play[Any],
    position: Position[Any, Any],
    number: int,
    by: int | None,
    why: WaitEnded = "table",
) -> None:
    decision = position.decision(number)
    play.announce(Skipped(by, decision.step.call(position.state), why))
    for seat in decision.missing:
        prompt = fallback(list(decision.step.prompts(position.state, seat)))
        answer = prompt.read(seat, prompt.preset)
        answer.skipped = True
        _answer(play, position, Question(Kind.OWN, decision.number, prompt), answer)
        if prompt.decisive:
            return


def _resolve(play: Play[Any], position: Position[Any, Any], decision: Decision[Any]) -> None:
    position.decisions.remove(decision)
    decision.step.resolve(play, sorted(decision.answers, key=lambda answer: answer.seat or 0))


def _fix(game: AnyGame, play: Play[Any], prompt: Prompt, answer: Answer, by: int | None) -> None:
    changed = [field for field in prompt.fields if answer.values[field.name] != field.preset]
    if not changed:
        raise Refusal(_("Nothing was changed, so there is nothing to correct."))
    for field in changed:
        value = answer.number(field.name)
        setattr(play.state.public, field.name, value)
        shown: Words = value
        if isinstance(field, Choice):
            shown = next(each.label for each in field.options if each.value == str(value))
        play.announce(Fixed(by, field.label, shown))
    game.fixed(play, {field.name for field in changed})
