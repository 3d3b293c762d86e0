"""What a hand makes its owner, and which of its cards may leave it."""

from companion.engine.log import Entry, Infected
from companion.engine.steps import Play
from companion.games.card_game import entries, pack
from companion.games.card_game.cards import JOKER, Card, Suit, suit
from companion.games.card_game.state import Hand, Nature, State

# For a player who leaves the choice to the app. A heart goes last, as it may be the only one.
_SPARED_FIRST = (Suit.CLUB, Suit.DIAMOND, Suit.SPADE, Suit.JOKER, Suit.HEART)


def confide(play: Play[State], seat: int, entry: Entry) -> None:
    """Tell its owner now, and everyone at the end."""
    play.tell(seat, entry)
    play.record(entry)


def infect(play: Play[State], seat: int, cause: str, by: int | None = None) -> None:
    confide(play, seat, Infected(seat, by, cause, play.state.public.round))


def take(play: Play[State], seat: int, card: Card) -> None:
    """Add the turn's card, wherever it came from."""
    state, hand = play.state, play.state.hands[seat]
    play.record(entries.Drew(seat, card))
    if card == JOKER and hand.nature is Nature.HUMAN:
        infect(play, seat, "joker")
    if suit(card) is Suit.HEART and hand.monster and curable(state, seat):
        hand.monster = False
        confide(play, seat, entries.Cured(seat))
    hand.drawn = card
    # Shuffled, so that the place a thumb goes to says nothing about the card there.
    hand.cards = play.chance.shuffled([*hand.cards, card])


def curable(state: State, seat: int) -> bool:
    """Whether a heart would make this monster human."""
    public = state.public
    return not (public.fixes or public.places[seat].revealed or JOKER in state.hands[seat].cards)


def forced(hand: Hand) -> Card | None:
    """A heart drawn by anyone but a healthy human has to be the turn's discard."""
    if hand.drawn and suit(hand.drawn) is Suit.HEART and hand.nature is not Nature.HUMAN:
        return hand.drawn
    return None


def discardable(hand: Hand) -> list[Card]:
    """Empty only when the one card in the hand is its owner's life."""
    if card := forced(hand):
        return [card]
    free = [card for card in hand.cards if not _kept(hand, suit(card))]
    # A human who holds nothing but hearts has to part with one.
    return free if free or len(hand.cards) == 1 else list(hand.cards)


def _kept(hand: Hand, kind: Suit) -> bool:
    last = len(hand.of(kind)) == 1
    match hand.nature:
        case Nature.HUMAN:
            return kind is Suit.HEART
        case Nature.INFECTED:
            return kind is Suit.SPADE or (kind is Suit.JOKER and last)
        case Nature.MONSTER:
            return kind is Suit.SPADE and last


def playable(hand: Hand) -> list[Card]:
    return [] if forced(hand) else [*hand.of(Suit.CLUB), *hand.of(Suit.DIAMOND)]


def burnable(hand: Hand) -> list[Card]:
    """What a hit may cost. A monster with no spade dies whichever card it picks."""
    match hand.nature:
        case Nature.HUMAN:
            return [card for card in hand.cards if suit(card) in (Suit.HEART, Suit.SPADE)]
        case Nature.INFECTED:
            return hand.of(Suit.HEART)
        case Nature.MONSTER:
            return hand.of(Suit.SPADE) or list(hand.cards)


def least_missed(cards: list[Card]) -> Card | None:
    return min(cards, key=lambda card: _SPARED_FIRST.index(suit(card)), default=None)


def monster_without(hand: Hand, card: Card) -> bool:
    """Whether its owner is a monster once this card has been discarded by choice."""
    return hand.monster or (hand.nature is Nature.INFECTED and hand.of(Suit.HEART) == [card])


def put_down(play: Play[State], seat: int, card: Card) -> None:
    play.state.hands[seat].cards.remove(card)
    pack.discard(play.state, [card])
    play.record(entries.PutDown(seat, card))
