"""A colour and a sign, by which a player or a character is known on every screen and on paper."""

from collections.abc import Mapping

import msgspec

COLOURS = 12


class Emblem(msgspec.Struct, frozen=True):
    # A symbol of static/emblems.svg.
    sign: str
    # From 0. static/css/emblems.css has the hues.
    colour: int
    # A character's is square, since a player may be shown beside the one that they play.
    square: bool = False


_SIGNS = "flake sun moon leaf drop bolt wave peak gem anchor bird fish"
PLAYERS = tuple(Emblem(sign, colour) for colour, sign in enumerate(_SIGNS.split()))


def for_characters(signs: Mapping[str, str]) -> dict[str, Emblem]:
    """The colours go round in the order given."""
    return {
        key: Emblem(sign, place % COLOURS, square=True)
        for place, (key, sign) in enumerate(signs.items())
    }
