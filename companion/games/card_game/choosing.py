"""Picking a card from a hand that shows only while it is held."""

from companion.engine.fields import Choice, Option
from companion.engine.prompts import Answer, Prompt
from companion.engine.text import gettext_noop as _
from companion.games.card_game.cards import Card
from companion.games.card_game.state import Hand

# One wording for every reason, so that a glimpse of it shows no side.
NOT_THAT = _("That will not do, and nobody was told. Hold your hand to see what may go.")

_ANY_CARD = _("Discard any card for me")
# Whatever the hand holds, the table sees the same thing: one card, face down.
ANY_CARD = Prompt("any-card", _ANY_CARD, button=_ANY_CARD, aside=True, fallback=True)


def slots(hand: Hand) -> Choice:
    """A card is named by its place, and every place is offered. Only the count is public."""
    places = range(1, len(hand.cards) + 1)
    return Choice("slot", _("Card"), tuple(Option(str(place), place) for place in places))


def chosen(hand: Hand, answer: Answer) -> Card:
    return hand.cards[answer.number("slot") - 1]
