"""A game in progress, as it is stored. `S` is the game's state and `T` its steps."""

from typing import Any, Generic, TypeVar

from companion.engine.prompts import Answer
from companion.engine.stored import Stored
from companion.engine.text import Text

S = TypeVar("S")
T = TypeVar("T")


class Ask(Stored):
    """Who must answer, sealed. With no seats it is the table's question: one answer, anyone's."""

    seats: tuple[int, ...] = ()
    blocks: bool = True
    amendable: bool = False


class Decision(Stored, Generic[T]):
    number: int
    step: T
    ask: Ask
    on_agenda: bool
    answers: list[Answer]

    @property
    def missing(self) -> list[int]:
        answered = {answer.seat for answer in self.answers}
        return [seat for seat in self.ask.seats if seat not in answered]


class Position(Stored, Generic[S, T]):
    state: S
    agenda: list[T]
    decisions: list[Decision[T]]
    opened: int = 0

    def decision(self, number: int) -> Decision[T]:
        return next(each for each in self.decisions if each.number == number)

    @property
    def busy(self) -> frozenset[int]:
        """Seats in a blocking decision, answered or not: who has answered is not public."""
        return frozenset(
            seat for each in self.decisions if each.ask.blocks for seat in each.ask.seats
        )

    @property
    def live(self) -> list[Decision[T]]:
        """What can be answered now. The agenda's question waits while something interrupts it."""
        beside = [each for each in self.decisions if not each.on_agenda]
        return beside if any(each.ask.blocks for each in beside) else self.decisions


class Checkpoint(Stored, Generic[S, T]):
    number: int
    what: Text
    position: Position[S, T]


class Match(Stored, Generic[S, T]):
    position: Position[S, T]
    checkpoints: list[Checkpoint[S, T]]
    # How many checkpoints there have ever been.
    saved: int = 0
    # Raised by undo and by a fix, which makes every button drawn before them stale.
    epoch: int = 0
    # The result that the table entered when it ended the game early.
    verdict: str | None = None
    # Once time has been called, the game is a draw as soon as `Game.turns` is past this.
    last_turn: int | None = None


AnyMatch = Match[Any, Any]
