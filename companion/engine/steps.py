"""What a game's rules are written as: steps on an agenda, and offers that stand beside them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from companion.engine.chance import Chance
from companion.engine.log import EVERYONE, NOBODY_YET, Entry, Logged
from companion.engine.position import Ask, Decision, Position
from companion.engine.prompts import Answer, Prompt
from companion.engine.stored import Stored
from companion.engine.text import Text

S = TypeVar("S")


class Step(Stored, Generic[S], tag_field="step"):
    """A question and its resolution. A step that asks nothing resolves at once."""

    def ask(self, state: S) -> Ask | None:
        return None

    def call(self, state: S) -> Text:
        """What everyone is told while the game waits for phones."""
        raise NotImplementedError

    def prompts(self, state: S, seat: int | None) -> Sequence[Prompt]:
        """The ways in which this seat can answer. The table's questions are asked of None."""
        return ()

    def played_by(self, state: S) -> int | None:
        """Whose choice this table's question is, if a bot in that seat can make it."""
        return None

    def check(self, state: S, answer: Answer) -> None:
        """Raise Refusal for what the fields cannot rule out, such as a sum or a pairing."""

    def proposal(self, state: S, answer: Answer) -> Text | None:
        """What this answer to a table's question will do, if a second device must agree to it.

        That is any claim about the board that could end the game or open a secret. Every screen
        shows it, so both the words and whether there are any depend on public facts alone.
        """
        return None

    def resolve(self, play: Play[S], answers: Sequence[Answer]) -> None:
        """The answers come in seat order, whoever was first. A decisive one comes alone."""
        raise NotImplementedError

    def offers(self, state: S) -> Sequence[Offer[S]]:
        """What is at hand while this step's question is open."""
        return ()


class Offer(Generic[S]):
    """Something that may be started at any moment, and that nobody waits for."""

    def prompts(self, state: S, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        """`seat` is None for the screen. The busy seats are in a blocking decision."""
        raise NotImplementedError

    def proposal(self, state: S, answer: Answer) -> Text | None:
        """As `Step.proposal`."""
        return None

    def take(self, play: Play[S], answer: Answer) -> None:
        """May raise Refusal: the engine works on a copy."""
        raise NotImplementedError


class Play(Generic[S]):
    """All that a rule can do: change the state, use chance, write the log and add steps."""

    def __init__(self, position: Position[S, Any], chance: Chance) -> None:
        self._position = position
        self.state = position.state
        self.chance = chance
        self.log: list[Logged] = []
        self.undo_closed = False

    def announce(self, entry: Entry) -> None:
        self.log.append(Logged(EVERYONE, entry))

    def tell(self, seat: int, entry: Entry) -> None:
        self.log.append(Logged(seat, entry))

    def record(self, entry: Entry) -> None:
        """For nobody until the game is over."""
        self.log.append(Logged(NOBODY_YET, entry))

    def close_undo(self) -> None:
        """For a `keeps_undo` answer that turns out to draw, roll or show something."""
        self.undo_closed = True

    def then(self, *steps: Step[S]) -> None:
        """Put steps at the head of the agenda. They run once nothing blocks."""
        self._position.agenda[:0] = steps

    def open(self, step: Step[S], *, on_agenda: bool = False) -> None:
        """Begin a step now, beside whatever else is open."""
        ask = step.ask(self.state)
        if ask is None:
            step.resolve(self, ())
            return
        self._position.opened += 1
        self._position.decisions.append(Decision(self._position.opened, step, ask, on_agenda, []))

    def is_open(self, kind: type[Step[S]]) -> bool:
        return any(isinstance(each.step, kind) for each in self._position.decisions)

    def resume_at(self, *steps: Step[S]) -> None:
        """Drop the agenda and its own question, but not what is open beside them."""
        self._position.agenda.clear()
        self.ask_instead(*steps)

    def ask_instead(self, *steps: Step[S]) -> None:
        """Drop the agenda's own question, and put these steps in its place."""
        position = self._position
        position.decisions = [each for each in position.decisions if not each.on_agenda]
        self.then(*steps)

    def instead(self, *steps: Step[S]) -> None:
        """Drop the agenda and every open decision, and go on with these steps."""
        self._position.decisions.clear()
        self._position.agenda[:] = steps

    def run_agenda(self) -> None:
        position = self._position
        while position.agenda and not any(each.ask.blocks for each in position.decisions):
            self.open(position.agenda.pop(0), on_agenda=True)
