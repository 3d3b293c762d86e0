"""What each viewer may answer, and what the table waits for, derived from the open steps."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any

import msgspec

from companion.engine.fields import Choice, Option
from companion.engine.game import AnyGame
from companion.engine.outcome import Outcome, verdicts
from companion.engine.position import AnyMatch, Decision, Position
from companion.engine.prompts import Prompt
from companion.engine.steps import Offer
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _


class Kind(StrEnum):
    OWN = "own"
    AMEND = "amend"
    TABLE = "table"
    OFFER = "offer"
    SKIP = "skip"
    UNDO = "undo"
    FIX = "fix"
    END = "end"


class Question(msgspec.Struct):
    """A prompt, and the decision that it belongs to or stands beside (0 for none)."""

    kind: Kind
    decision: int
    prompt: Prompt


class Call(msgspec.Struct):
    """A blocking decision on phones. It never says who has answered."""

    decision: int
    what: Text
    seats: tuple[int, ...]


def outcome(game: AnyGame, match: AnyMatch) -> Outcome | None:
    state = match.position.state
    if match.verdict is not None:
        return game.ended_early(state, match.verdict)
    return game.outcome(state)


def calls(match: AnyMatch) -> list[Call]:
    position = match.position
    return [
        Call(each.number, each.step.call(position.state), each.ask.seats)
        for each in position.live
        if each.ask.blocks and each.ask.seats
    ]


def questions(game: AnyGame, match: AnyMatch, seat: int | None) -> list[Question]:
    """Everything that a seat, or the screen (None), may answer now, the most pressing first."""
    if outcome(game, match):
        return []
    position = match.position
    asked = [question for each in position.live for question in _asked(position, each, seat)]
    asked.sort(key=lambda question: question.kind is Kind.TABLE)
    return [
        *asked,
        *(question for question, _offer in offered(position, seat)),
        *_managing(game, match),
    ]


def _asked(
    position: Position[Any, Any], decision: Decision[Any], seat: int | None
) -> Iterator[Question]:
    step, state, number = decision.step, position.state, decision.number
    if not decision.ask.seats:
        yield from (Question(Kind.TABLE, number, each) for each in step.prompts(state, None))
    elif seat in decision.missing:
        yield from (Question(Kind.OWN, number, each) for each in step.prompts(state, seat))
    elif seat in decision.ask.seats and decision.ask.amendable:
        [given] = [answer for answer in decision.answers if answer.seat == seat]
        for prompt in step.prompts(state, seat):
            yield Question(Kind.AMEND, number, prompt.to_amend(given))


def offered(
    position: Position[Any, Any], seat: int | None
) -> Iterator[tuple[Question, Offer[Any]]]:
    busy = position.busy
    if seat in busy:
        return
    for decision in position.decisions:
        for offer in decision.step.offers(position.state):
            for prompt in offer.prompts(position.state, seat, busy):
                if prompt.answerable:
                    yield Question(Kind.OFFER, decision.number, prompt), offer


def _managing(game: AnyGame, match: AnyMatch) -> Iterator[Question]:
    for call in calls(match):
        hint = _("For a player who is away. Every missing answer takes its default.")
        skip = Prompt("skip", call.what, button=_("Skip the wait"), hint=hint, aside=True)
        yield Question(Kind.SKIP, call.decision, skip)
    if match.checkpoints:
        # Numbered, so that a late tap cannot undo a newer move than it showed.
        undo = Prompt("undo", match.checkpoints[-1].what, button=_("Undo"), aside=True)
        yield Question(Kind.UNDO, match.checkpoints[-1].number, undo)
    if facts := game.facts(match.position.state):
        hint = _("The real table is the authority. Each correction goes in the log.")
        fix = Prompt("fix", _("Correct a fact"), tuple(facts), _("Correct"), hint, aside=True)
        yield Question(Kind.FIX, 0, fix)
    results = tuple(Option(key, label) for key, label in verdicts(game.sides).items())
    end = Prompt(
        "end",
        _("End the game early"),
        (Choice("result", _("The result"), results),),
        _("End the game"),
        _("Every secret is shown, and this cannot be undone."),
        aside=True,
    )
    yield Question(Kind.END, 0, end)
