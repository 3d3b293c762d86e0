"""What one player may know: a hand, what it makes them, and what each card can do."""

from enum import StrEnum

import msgspec

from companion.games.card_game import hands
from companion.games.card_game.cards import Card, Suit, suit, value
from companion.games.card_game.faces import Face, face
from companion.games.card_game.state import Nature, Public, State


class Use(StrEnum):
    """What a card is good for on its owner's turn."""

    KEEP = "keep"
    DISCARD = "discard"
    FORCED = "forced"
    LAST_HEART = "last-heart"
    ACCUSE = "accuse"
    BURN = "burn"


class Held(msgspec.Struct):
    face: Face
    value: int
    new: bool
    use: Use
    burnable: bool


class Secrets(msgspec.Struct):
    seat: int
    nature: Nature
    dead: bool
    curable: bool
    cards: tuple[Held, ...]
    # Public, but a bot is shown nothing else.
    suspect: int | None
    revealed: tuple[int, ...]
    hidden: tuple[int, ...]

    def count(self, kind: Suit) -> int:
        return sum(card.face.suit is kind for card in self.cards)

    @property
    def diamonds(self) -> int:
        return self.count(Suit.DIAMOND)


def secrets(state: State, seat: int) -> Secrets:
    public, hand = state.public, state.hands[seat]
    new = hand.cards.index(hand.drawn) if hand.drawn else None
    free, burnable = hands.discardable(hand), hands.burnable(hand)
    cards = tuple(
        Held(face(card), value(card), place == new, _use(state, seat, card, free), card in burnable)
        for place, card in enumerate(hand.cards)
    )
    return Secrets(
        seat,
        hand.nature,
        public.places[seat].dead,
        hand.monster and hands.curable(state, seat),
        cards,
        public.jeopardy,
        tuple(public.revealed),
        tuple(public.hidden),
    )


def hits(public: Public, diamond: Card, target: int) -> bool:
    place = public.places[target]
    return place.revealed or any(value(diamond) > value(club) for club in place.clubs)


def _use(state: State, seat: int, card: Card, free: list[Card]) -> Use:
    hand, suspect = state.hands[seat], state.public.jeopardy
    if card not in free:
        return Use.KEEP
    if card == hands.forced(hand):
        return Use.FORCED
    match suit(card):
        case Suit.CLUB:
            return Use.ACCUSE
        case Suit.DIAMOND if suspect is not None and suspect != seat:
            return Use.BURN if hits(state.public, card, suspect) else Use.DISCARD
        case Suit.HEART if hands.monster_without(hand, card):
            return Use.LAST_HEART
    return Use.DISCARD
