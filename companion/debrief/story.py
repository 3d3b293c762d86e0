"""A finished game's whole log, as steps that can be walked through."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

import msgspec

from companion.engine import saves
from companion.engine.log import EVERYONE, Entry, Infected
from companion.engine.text import Names
from companion.tables.models import LogEntry
from companion.tables.snapshots import Snapshot


class Step(msgspec.Struct):
    # From 1.
    number: int
    entry: Entry
    readers: tuple[int, ...]

    @property
    def secret(self) -> bool:
        return EVERYONE not in self.readers

    @property
    def told(self) -> Names:
        """The seats that had it in their private logs."""
        return Names(tuple(sorted(reader for reader in self.readers if reader >= 0)))

    @property
    def infection(self) -> bool:
        return isinstance(self.entry, Infected)


def steps_of(table: Snapshot) -> list[Step]:
    """In the order of writing. One entry given to several readers at once is one step."""
    rows = LogEntry.objects.filter(table=table.id).values_list("entry", "reader")
    steps: list[Step] = []
    for saved, same in groupby(rows, itemgetter(0)):
        entry, first = saves.load_entry(table.game, saved), len(steps)
        for _saved, reader in same:
            # The same words to the same reader again: it happened twice.
            if len(steps) == first or reader in steps[-1].readers:
                steps.append(Step(len(steps) + 1, entry, ()))
            steps[-1].readers += (reader,)
    return steps


class Jumps(msgspec.Struct):
    """Where each button leads from a step, or None where there is nowhere to go."""

    previous: int | None
    next: int | None
    secret: int | None
    infection: int | None


def jumps_from(steps: Sequence[Step], number: int) -> Jumps:
    """0 is the overview, which comes before the first step."""
    ahead = steps[number:]
    return Jumps(
        previous=number - 1 if number else None,
        next=number + 1 if ahead else None,
        secret=next((step.number for step in ahead if step.secret), None),
        infection=next((step.number for step in ahead if step.infection), None),
    )
