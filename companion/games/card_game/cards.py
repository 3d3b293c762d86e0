"""An ordinary pack. A card is stored as its rank and the initial of its suit: "10h", "Qs"."""

from collections.abc import Iterable
from enum import StrEnum

from companion.engine.text import Text, Words, commas
from companion.engine.text import gettext_noop as _

Card = str


class Suit(StrEnum):
    HEART = "heart"
    SPADE = "spade"
    DIAMOND = "diamond"
    CLUB = "club"
    JOKER = "joker"


JOKER: Card = "joker"
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SECOND_JOKER_FROM = 6

_SUITS = {"h": Suit.HEART, "s": Suit.SPADE, "d": Suit.DIAMOND, "c": Suit.CLUB}
_LETTERS = {"J": _("J"), "Q": _("Q"), "K": _("K"), "A": _("A")}
# The selector after each sign stops a phone from drawing it as an emoji.
_SIGNS = {"h": "♥\ufe0e", "s": "♠\ufe0e", "d": "♦\ufe0e", "c": "♣\ufe0e"}


def jokers(players: int) -> int:
    return 2 if players >= SECOND_JOKER_FROM else 1


def full_pack(players: int) -> list[Card]:
    return [rank + initial for initial in _SUITS for rank in RANKS] + [JOKER] * jokers(players)


def suit(card: Card) -> Suit:
    return Suit.JOKER if card == JOKER else _SUITS[card[-1]]


def value(card: Card) -> int:
    """From 2 up to 14 for an ace. A joker has none."""
    return 0 if card == JOKER else RANKS.index(card[:-1]) + 2


def of_suit(wanted: Suit, cards: Iterable[Card]) -> list[Card]:
    """Lowest first."""
    return sorted((card for card in cards if suit(card) is wanted), key=value)


def rank_label(card: Card) -> Words:
    return _LETTERS.get(card[:-1], card[:-1])


def named(card: Card) -> Text:
    if card == JOKER:
        return _("joker")
    return _("%(rank)s%(suit)s", rank=rank_label(card), suit=_SIGNS[card[-1]])


def listed(cards: Iterable[Card]) -> Text:
    return commas([named(card) for card in cards] or [_("no cards")])
