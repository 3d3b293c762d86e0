"""Where cards come from and where they go. No other rule touches the two piles."""

from collections.abc import Iterable, Sequence

from companion.engine.chance import Chance
from companion.engine.steps import Play
from companion.games.card_game import entries
from companion.games.card_game.cards import Card, Suit, full_pack
from companion.games.card_game.state import Hand, Holding, Pack, State

HAND_SIZE = 5


def deal(players: int, chance: Chance) -> tuple[list[Hand], Pack]:
    while True:
        deck = chance.shuffled(full_pack(players))
        hands = [dealt_hand([deck.pop() for _ in range(HAND_SIZE)]) for _ in range(players)]
        if worth_playing([hand.holding for hand in hands]):
            return hands, Pack(deck, [])


def dealt_hand(cards: list[Card]) -> Hand:
    hand = Hand(cards, monster=False, dealt_monster=False)
    hand.monster = hand.dealt_monster = not hand.of(Suit.HEART)
    return hand


def worth_playing(hands: Sequence[Holding]) -> bool:
    """Many raw deals have no monster, and so would be over before the first turn."""
    return (
        0 < hands.count(Holding.MONSTER) < len(hands) / 2
        and hands.count(Holding.HUMAN) >= 2
        and Holding.NEITHER not in hands
    )


def draw(play: Play[State]) -> Card:
    """Eight full hands and all the clubs still leave a card, so one pile always has it."""
    pack = play.state.pack
    if not pack.deck:
        pack.deck, pack.discards = pack.discards, []
        play.announce(entries.DeckRanOut())
    return pack.deck.pop()


def discard(state: State, cards: Iterable[Card]) -> None:
    state.pack.discards.extend(cards)


def bury(play: Play[State], cards: Iterable[Card]) -> None:
    """A dead hand has been seen, so it is shuffled before it joins the discards."""
    discard(play.state, play.chance.shuffled(cards))


def sizes(state: State) -> tuple[int, int]:
    """Of the deck and of the discards."""
    return len(state.pack.deck), len(state.pack.discards)
