"""How a card is drawn: its rank, and one large sign."""

from functools import cache

import msgspec

from companion.engine.text import Text, Words
from companion.games.card_game.cards import JOKER, Card, Suit, named, rank_label, suit

_COURT = {"J": "jack", "Q": "queen", "K": "king"}


class Face(msgspec.Struct, frozen=True):
    name: Text
    suit: Suit
    rank: Words
    # A court card's sign is its picture.
    court: str | None


@cache
def face(card: Card) -> Face:
    rank = "" if card == JOKER else rank_label(card)
    return Face(named(card), suit(card), rank, _COURT.get(card[:-1]))
