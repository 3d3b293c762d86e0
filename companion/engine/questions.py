"""What each viewer may answer, and what the table waits for, derived from the open steps."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any

import msgspec

from companion.engine.fields import Choice, Option
from companion.engine.game import AnyGame
from companion.engine.outcome import Outcome, verdicts
from companion.engine.position import AnyMatch, Position
from companion.engine.prompts import Prompt, Reply
from companion.engine.steps import Offer, Step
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


class Question(msgspec.Struct, gc=False):
    """A prompt, and the decision that it belongs to or stands beside (0 for none)."""

    kind: Kind
    decision: int
    prompt: Prompt


class Call(msgspec.Struct, gc=False):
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
    return Asked(game, match).of(seat)


class Asked:
    """Every viewer's questions in one match. Those that are the same for all are made once."""

    def __init__(self, game: AnyGame, match: AnyMatch) -> None:
        self._position, self._over = match.position, outcome(game, match) is not None
        self._of_the_table = [] if self._over else list(_of_the_table(match.position))
        self._managing = [] if self._over else list(_managing(game, match))
        self._of: dict[int | None, list[Question]] = {}

    def of(self, seat: int | None) -> list[Question]:
        if not self._over and seat not in self._of:
            self._of[seat] = [
                *_sealed(self._position, seat),
                *self._of_the_table,
                *(question for question, _offer in offered(self._position, seat)),
                *self._managing,
            ]
        return self._of.get(seat, [])


def _of_the_table(position: Position[Any, Any]) -> Iterator[Question]:
    for decision in position.live:
        if not decision.ask.seats:
            for prompt in decision.step.prompts(position.state, None):
                yield Question(Kind.TABLE, decision.number, prompt)


def _sealed(position: Position[Any, Any], seat: int | None) -> Iterator[Question]:
    for decision in position.live:
        step, state, number = decision.step, position.state, decision.number
        if seat not in decision.ask.seats:
            continue
        if seat in decision.missing:
            yield from (Question(Kind.OWN, number, each) for each in step.prompts(state, seat))
        elif decision.ask.amendable:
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


def offer_of(position: Position[Any, Any], seat: int | None, question: Question) -> Offer[Any]:
    return next(offer for each, offer in offered(position, seat) if each == question)


def proposal(
    game: AnyGame, match: AnyMatch, seat: int | None, question: Question, reply: Reply
) -> Text | None:
    """What this answer will do, if one device may not give it alone. It may raise Refusal."""
    position, answer = match.position, question.prompt.read(seat, reply)
    match question.kind:
        case Kind.END:
            result = verdicts(game.sides)[answer.choice("result")]
            return _("End the game now and show every secret. The result: %(r)s.", r=result)
        case Kind.SKIP:
            call = question.prompt.title
            return _("Stop waiting, and give each missing answer its default: %(call)s", call=call)
        case Kind.FIX:
            return game.fix_proposal(position.state, answer)
        case Kind.OFFER:
            return offer_of(position, seat, question).proposal(position.state, answer)
        case Kind.TABLE:
            step: Step[Any] = position.decision(question.decision).step
            return step.proposal(position.state, answer)
    return None


def _managing(game: AnyGame, match: AnyMatch) -> Iterator[Question]:
    for call in calls(match):
        hint = _("Once another device agrees, every missing answer takes its default.")
        skip = Prompt("skip", call.what, button=_("Skip the wait"), hint=hint, aside=True)
        yield Question(Kind.SKIP, call.decision, skip)
    if match.checkpoints:
        # Numbered, so that a late tap cannot undo a newer move than it showed.
        undo = Prompt("undo", match.checkpoints[-1].what, button=_("Undo"), aside=True)
        yield Question(Kind.UNDO, match.checkpoints[-1].number, undo)
    if facts := game.facts(match.position.state):
        hint = _("The real table is the authority. Each correction goes in the log.")
        title, button = _("Correct a fact"), _("Correct")
        fix = Prompt("fix", title, tuple(facts), button, hint, undoable=True, aside=True)
        yield Question(Kind.FIX, 0, fix)
    results = tuple(Option(key, label) for key, label in verdicts(game.sides).items())
    end = Prompt(
        "end",
        _("End the game early"),
        (Choice("result", _("The result"), results),),
        _("End the game"),
        _("More than half of the players must agree. Then every secret is shown, for good."),
        aside=True,
    )
    yield Question(Kind.END, 0, end)
