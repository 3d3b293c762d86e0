"""The deal, the draw, and which cards may leave a hand."""

from collections.abc import Sequence
from enum import StrEnum

from companion.engine.chance import Chance
from companion.engine.log import Infected
from companion.engine.steps import Play
from companion.games.outpost_31 import news
from companion.games.outpost_31.components.cards import (
    HUMANS_DISCARD,
    THING,
    THINGS_DISCARD,
    Event,
    Suit,
    copies_of,
)
from companion.games.outpost_31.components.cast import CAST, MEN, SLED_DOGS
from companion.games.outpost_31.components.terms import Condition
from companion.games.outpost_31.roster import has
from companion.games.outpost_31.state import Hand, Public, State

HAND_SIZE = 5


class Way(StrEnum):
    MIDDLE = "middle"
    DISCARD = "discard"


def identities(players: int) -> tuple[int, int]:
    """How many each player is dealt, and how many of them all are men. One is the Thing."""
    each = len(MEN) // players
    return each, each * players - 1


def deal(players: int, chance: Chance) -> tuple[list[Hand], list[str]]:
    """Exactly one player begins as a Thing: the spares join the deck after the hands are dealt."""
    men = chance.shuffled(MEN)
    each, dealt = identities(players)
    roles = chance.shuffled([THING, *men[:dealt]])
    rest = [*men[dealt:], *SLED_DOGS, *copies_of(Suit.EQUIPMENT, Suit.EVENT, Suit.IDEA)]
    deck = chance.shuffled(rest)
    hands = [Hand() for _seat in range(players)]
    for hand in hands:
        for pile, count in ((roles, each), (deck, HAND_SIZE)):
            for _card in range(count):
                _add(hand, pile.pop())
        hand.dealt_thing = hand.things > 0
    return hands, chance.shuffled(deck + [THING] * (players - 2))


def _add(hand: Hand, card: str) -> None:
    if card == THING:
        hand.things += 1
    else:
        (hand.characters if card in CAST else hand.cards).append(card)


def is_void(public: Public, card: str) -> bool:
    """The card of a character whom nobody can play any more."""
    return card in public.strays or has(public, card, Condition.DEAD, Condition.EXPOSED)


def draw_up(play: Play[State], seat: int) -> None:
    state = play.state
    hand, drawn = state.hands[seat], []
    was_human = not hand.things
    while len(hand.cards) < HAND_SIZE and state.deck:
        card = state.deck.pop()
        if is_void(state.public, card):
            state.removed.append(card)
            continue
        _add(hand, card)
        drawn.append(card)
        if card in CAST:
            play.record(news.TOOK_ON(card, seat=seat))
    hand.drew, hand.changed = drawn, was_human and hand.things > 0
    if drawn:
        play.tell(seat, news.DREW(what=drawn))
    if hand.changed:
        play.tell(seat, news.YOU_CHANGED())
        play.record(Infected(seat, None, "thing-card", state.public.round))


def spare_cards(state: State, seat: int) -> list[str]:
    """What may go instead of one of the five: a spare Thing card, and then characters."""
    hand = state.hands[seat]
    spare = [THING] if hand.things > 1 else []
    return [*spare, *(who for who in hand.characters if _may_go(state, seat, who))]


def _may_go(state: State, seat: int, who: str) -> bool:
    shown = state.public.characters[who].master == seat
    return not (shown or who in state.turned or is_void(state.public, who))


def duties(state: State, seat: int) -> dict[str, Way]:
    """Cards that must go, one a turn. Shredded Underwear goes before the rest."""
    hand = state.hands[seat]
    unwanted: Sequence[str] = THINGS_DISCARD if hand.things else HUMANS_DISCARD
    if Event.UNDERWEAR in hand.cards:
        if not hand.things:
            return {Event.UNDERWEAR: Way.DISCARD}
        if any(_is_own_monster(state, who) for who in hand.characters):
            return {Event.UNDERWEAR: Way.MIDDLE}
    return {card: Way.DISCARD for card in hand.cards if card in unwanted}


def _is_own_monster(state: State, who: str) -> bool:
    return who in state.turned and not has(state.public, who, Condition.DEAD)


def ways(state: State, seat: int, card: str) -> tuple[Way, ...]:
    """Where a card of this hand may go as the turn's card."""
    if forced := duties(state, seat):
        return (forced[card],) if card in forced else ()
    if card in (THING, Event.UNDERWEAR):
        return (Way.DISCARD,)
    if card in CAST:
        return tuple(Way) if _may_go(state, seat, card) else ()
    return tuple(Way)


def put_down(play: Play[State], seat: int, card: str, way: Way) -> None:
    state = play.state
    hand = state.hands[seat]
    if card == THING:
        hand.things -= 1
    else:
        (hand.characters if card in CAST else hand.cards).remove(card)
    if way is Way.MIDDLE:
        state.middle.append(card)
        state.public.middle += 1
        play.tell(seat, news.YOU_PLAYED(what=card))
        play.record(news.PUT_IN(what=card, seat=seat))
    else:
        state.deck.insert(0, card)
        play.tell(seat, news.YOU_DISCARDED(what=card))
        play.record(news.PUT_UNDER(what=card, seat=seat))
