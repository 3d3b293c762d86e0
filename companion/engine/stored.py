"""The base of everything that is written to disk."""

import msgspec


class Stored(msgspec.Struct, forbid_unknown_fields=True):
    """An unknown field is an error: dropping it quietly would lose part of a saved game."""
