"""What is stored: the table as everybody sees it, the hands, and the two piles."""

from enum import StrEnum

import msgspec

from companion.engine.stored import Stored
from companion.games.card_game.cards import JOKER, Card, Suit, of_suit


class Nature(StrEnum):
    HUMAN = "human"
    INFECTED = "infected"
    MONSTER = "monster"


class Ending(StrEnum):
    NO_MONSTERS = "no-monsters"
    CURED = "cured"
    NO_HUMANS = "no-humans"
    OVERRUN = "overrun"
    STALEMATE = "stalemate"


class Place(Stored):
    """What lies face up before one player."""

    clubs: list[Card] = msgspec.field(default_factory=list)
    revealed: bool = False
    dead: bool = False
    # The hand that a dead player showed. The cards themselves have gone to the discards.
    shown: list[Card] = msgspec.field(default_factory=list)


class Duel(Stored):
    attacker: int
    defender: int
    # Spade, heart, spade and so on, out of their owners' hands.
    cards: list[Card]


class Flame(Stored):
    by: int
    target: int
    card: Card
    hit: bool


class Public(Stored):
    fixes: bool
    places: list[Place]
    turn: int = 0
    on_turn: int | None = None
    # Play goes on from this seat's left, unless a club sends it elsewhere.
    last_to_play: int = 0
    # Turns begun since the last hit, death or successful attack.
    quiet_turns: int = 0
    jeopardy: int | None = None
    # The last turn's diamond, left on show until the next card is down.
    flame: Flame | None = None
    showdown: bool = False
    duel: Duel | None = None
    ending: Ending | None = None

    @property
    def living(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if not place.dead]

    @property
    def revealed(self) -> list[int]:
        return [seat for seat in self.living if self.places[seat].revealed]

    @property
    def hidden(self) -> list[int]:
        return [seat for seat in self.living if not self.places[seat].revealed]

    @property
    def round(self) -> int:
        """As many turns as there are seats. The deal is round 0."""
        return -(-self.turn // len(self.places))

    def clockwise(self, seats: list[int], start: int) -> list[int]:
        return sorted(seats, key=lambda seat: (seat - start) % len(self.places))

    def left_of(self, seat: int) -> int:
        return self.clockwise(self.living, seat + 1)[0]


class Hand(Stored):
    cards: list[Card]
    # Stored, because a monster's hand may hold neither hearts nor spades.
    monster: bool
    dealt_monster: bool
    # This turn's card, until the turn is over.
    drawn: Card | None = None

    @property
    def nature(self) -> Nature:
        if self.monster:
            return Nature.MONSTER
        return Nature.INFECTED if JOKER in self.cards else Nature.HUMAN

    def of(self, suit: Suit) -> list[Card]:
        return of_suit(suit, self.cards)


class Pack(Stored):
    """The top card of each pile is its last."""

    deck: list[Card]
    discards: list[Card]


class State(Stored):
    public: Public
    hands: list[Hand]
    pack: Pack
