"""The printed deck: how to deal it, and its cards as things to tick.

The app still keeps `State.deck`, as every card that is not face up. Nobody's hand is taken out of
it, so it holds no secret.
"""

from collections.abc import Iterable

from companion.engine.fields import Option, Pick, Values
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31.components.cards import CARDS, THING, Suit, copies_of
from companion.games.outpost_31.state import State
from companion.games.outpost_31.table import Notice
from companion.games.outpost_31.turn import hands

# Between a card's key and the number of its second or later copy. game.css knows it too.
COPY = "-x"


def unseen(players: int) -> list[str]:
    suits = (Suit.CHARACTER, Suit.EQUIPMENT, Suit.EVENT, Suit.IDEA)
    return copies_of(*suits) + [THING] * (players - 1)


def how_to_deal(players: int) -> Notice:
    each, men = hands.identities(players)
    hint = _(
        "Give each player a normal card. Shuffle one Thing card with %(men)s of the twelve men, "
        "picked unseen, and deal %(each)s each. Shuffle the other men with the dogs, equipment, "
        "events and ideas, and deal five each. Only then shuffle in more Thing cards: %(spares)s. "
        "Put the other normal and Thing cards away.",
        men=men,
        each=each,
        spares=players - 2,
    )
    return Notice(_("Deal the cards"), hint)


def by_name(cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=lambda card: CARDS[card].name.message)


def card_ticks(state: State, name: str, label: Text, cards: Iterable[str], least: int = 0) -> Pick:
    """A tick for each copy. Those that lie face up, or were spent this turn, are greyed out."""
    offered = []
    for card in cards:
        title, left = CARDS[card].name, state.deck.count(card)
        left -= sum(gear == card for gear in state.public.spent)
        offered.append(Option(card, title, enabled=left > 0))
        offered += [
            Option(f"{card}{COPY}{copy}", _("%(what)s #%(count)s", what=title, count=copy))
            for copy in range(2, left + 1)
        ]
    return Pick(name, label, tuple(offered), least, len(offered))


def cards_in(ticks: Values) -> list[str]:
    return [tick.partition(COPY)[0] for tick in ticks]


def take(state: State, cards: Iterable[str]) -> None:
    for card in cards:
        state.deck.remove(card)
