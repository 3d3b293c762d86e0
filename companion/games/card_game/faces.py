"""How a card is drawn: its index and its pips, on a face of 100 by 140."""

from functools import cache

import msgspec

from companion.engine.text import Text, Words
from companion.games.card_game.cards import JOKER, Card, Suit, named, rank_label, suit

_LEFT, _MIDDLE, _RIGHT = 35, 50, 65
_CORNERS = [(x, y) for x in (_LEFT, _RIGHT) for y in (28, 112)]
_SIX = [*_CORNERS, (_LEFT, 70), (_RIGHT, 70)]
_EIGHT = [*_CORNERS, *((x, y) for x in (_LEFT, _RIGHT) for y in (56, 84))]
_PIPS = {
    "2": [(_MIDDLE, 28), (_MIDDLE, 112)],
    "3": [(_MIDDLE, 28), (_MIDDLE, 70), (_MIDDLE, 112)],
    "4": _CORNERS,
    "5": [*_CORNERS, (_MIDDLE, 70)],
    "6": _SIX,
    "7": [*_SIX, (_MIDDLE, 49)],
    "8": [*_SIX, (_MIDDLE, 49), (_MIDDLE, 91)],
    "9": [*_EIGHT, (_MIDDLE, 70)],
    "10": [*_EIGHT, (_MIDDLE, 42), (_MIDDLE, 98)],
}
_COURT = {"J": "jack", "Q": "queen", "K": "king"}


class Face(msgspec.Struct, frozen=True):
    name: Text
    suit: Suit
    rank: Words
    # An ace and a joker have one large sign instead, and a court card its picture.
    pips: tuple[tuple[int, int], ...]
    court: str | None


@cache
def face(card: Card) -> Face:
    rank = "" if card == JOKER else rank_label(card)
    pips = tuple(_PIPS.get(card[:-1], ()))
    return Face(named(card), suit(card), rank, pips, _COURT.get(card[:-1]))
