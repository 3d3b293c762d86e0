"""Forms that belong to the table rather than to its game."""

from collections.abc import Callable

import msgspec

from companion.engine.prompts import Prompt, Reply
from companion.engine.refusal import Refusal
from companion.tables.models import Seat, Table
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Viewer


class Errand(msgspec.Struct, gc=False):
    """A form, and the id of the seat or the request that it is about (0 for none)."""

    prompt: Prompt
    subject: int = 0
    # Running it changes no seat or screen, so those need not be read again.
    keeps_seats: bool = False


class Visit(msgspec.Struct):
    """One errand being run: the locked row, and the table as it was before."""

    row: Table
    table: Snapshot
    viewer: Viewer
    errand: Errand
    reply: Reply

    def answers(self) -> dict[str, str]:
        answer = self.errand.prompt.read(None, self.reply)
        return {name: answer.choice(name) for name in answer.values}

    def typed(self, name: str) -> str:
        """Typed text is no field of the prompt, and so is never kept with the command."""
        return next(iter(self.reply.get(name, ())), "")

    def seat(self) -> Seat:
        return self.row.seats.get(pk=self.errand.subject)


Run = Callable[[Visit], Refusal | None]
"""A refusal that is raised changes nothing. One that is returned keeps what was changed."""
