"""Who infected whom in a game that is over. An event keeps this, as its games may be deleted."""

from collections.abc import Iterable

import msgspec

from companion.debrief.infections import infections_in
from companion.debrief.story import steps_in
from companion.engine.game import AnyGame
from companion.tables.api import load_entry


def in_log(game: AnyGame, log: Iterable[tuple[str, int]]) -> list[list[int]]:
    """From a table's saved entries and their readers, to a Sitting's `infections`."""
    try:
        steps = steps_in((load_entry(game, saved), reader) for saved, reader in log)
    except msgspec.DecodeError:
        # A damaged log must not cost the table its result.
        return []
    return [
        [each.by + 1, each.who + 1]
        for each in infections_in(game, steps, ())
        if each.by is not None and each.by != each.who
    ]
