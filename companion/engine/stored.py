"""The base of everything that is written to disk."""

import msgspec


class Stored(msgspec.Struct, forbid_unknown_fields=True, gc=False):
    """An unknown field is an error: dropping it quietly would lose part of a saved game.

    What can be written as JSON holds no cycle, so the garbage collector need not look at it.
    """
