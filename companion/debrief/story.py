"""A finished game's whole log, as steps that can be walked through."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from operator import itemgetter

import msgspec

from companion.engine.log import EVERYONE, Entry, Infected, InfectionRetracted
from companion.engine.text import Names, Text, Words
from companion.tables.api import Snapshot, load_entry
from companion.tables.models import LogEntry

EARLIER = 7


class Step(msgspec.Struct):
    # From 1.
    number: int
    entry: Entry
    readers: tuple[int, ...]
    # A later entry says that this infection was entered by mistake.
    retracted: bool = False

    @property
    def secret(self) -> bool:
        return EVERYONE not in self.readers

    @property
    def told(self) -> Names:
        """The seats that had it in their private logs."""
        return Names(tuple(sorted(reader for reader in self.readers if reader >= 0)))

    @property
    def infection(self) -> bool:
        return isinstance(self.entry, Infected) and not self.retracted

    def concerns(self, seat: int | None) -> bool:
        """It was told to that seat, or names it. Everything concerns None."""
        return seat is None or seat in self.readers or _names(self.entry.words(), seat)


def _names(words: Words, seat: int) -> bool:
    if isinstance(words, Text):
        return any(_names(value, seat) for value in words.values.values())
    return isinstance(words, Names) and seat in words.seats


def steps_of(table: Snapshot) -> list[Step]:
    """In the order of writing. One entry given to several readers at once is one step."""
    rows = LogEntry.objects.filter(table=table.id).values_list("entry", "reader")
    return steps_in((load_entry(table.game, saved), reader) for saved, reader in rows)


def steps_in(log: Iterable[tuple[Entry, int]]) -> list[Step]:
    """From pairs of an entry and its reader."""
    steps: list[Step] = []
    for entry, same in groupby(log, itemgetter(0)):
        first = len(steps)
        for _entry, reader in same:
            # The same words to the same reader again: it happened twice.
            if len(steps) == first or reader in steps[-1].readers:
                steps.append(Step(len(steps) + 1, entry, ()))
            steps[-1].readers += (reader,)
    _mark_the_retracted(steps)
    return steps


def _mark_the_retracted(steps: Sequence[Step]) -> None:
    standing: dict[int, list[Step]] = {}
    for step in steps:
        if isinstance(step.entry, Infected):
            standing.setdefault(step.entry.who, []).append(step)
        elif isinstance(step.entry, InfectionRetracted) and standing.get(step.entry.who):
            standing[step.entry.who].pop().retracted = True


class Jumps(msgspec.Struct):
    """Where each button leads from a step, or None where there is nowhere to go."""

    previous: int | None
    next: int | None
    secret: int | None
    infection: int | None


def jumps_from(steps: Sequence[Step], number: int, seat: int | None) -> Jumps:
    """Among the steps that concern the seat. 0 is the overview, which comes before them all."""

    def first(candidates: Iterable[Step]) -> int | None:
        return next((step.number for step in candidates if step.concerns(seat)), None)

    ahead = steps[number:]
    return Jumps(
        previous=(first(_before(steps, number)) or 0) if number else None,
        next=first(ahead),
        secret=first(step for step in ahead if step.secret),
        infection=first(step for step in ahead if step.infection),
    )


def earlier(steps: Sequence[Step], number: int, seat: int | None) -> list[Step]:
    """The last few that concern the seat, newest first."""
    return list(islice((step for step in _before(steps, number) if step.concerns(seat)), EARLIER))


def _before(steps: Sequence[Step], number: int) -> Iterator[Step]:
    return reversed(steps[: max(0, number - 1)])
