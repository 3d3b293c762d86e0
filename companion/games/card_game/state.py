"""What is stored: the table as everybody sees it, the hands and piles, or the sealed sides."""

from enum import StrEnum

import msgspec

from companion.engine.common_steps import clockwise
from companion.engine.stored import Stored
from companion.games.card_game.cards import JOKER, Card, Suit, of_suit


class Nature(StrEnum):
    HUMAN = "human"
    INFECTED = "infected"
    MONSTER = "monster"


class Holding(StrEnum):
    """All that the deal and the endings need to know of a hand."""

    HUMAN = "human"
    INFECTED = "infected"
    MONSTER = "monster"
    # Dealt nothing but clubs and diamonds.
    NEITHER = "neither"


class Fate(StrEnum):
    """What the table has seen of a player who holds real cards."""

    DIED_HUMAN = "died-human"
    DIED_MONSTER = "died-monster"
    REVEALED = "revealed"
    HIDDEN = "hidden"


class Verdict(StrEnum):
    """What opened seals come to, short of a winner."""

    REDEAL = "redeal"
    PLAY_ON = "play-on"


class Ending(StrEnum):
    NO_MONSTERS = "no-monsters"
    CURED = "cured"
    NO_HUMANS = "no-humans"
    OVERRUN = "overrun"
    STALEMATE = "stalemate"
    UNSEALED = "unsealed"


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
    def outnumbered(self) -> bool:
        """Whether a showdown would be the monsters' at once."""
        return bool(self.revealed) and len(self.hidden) <= 1

    @property
    def round(self) -> int:
        """As many turns as there are seats. The deal is round 0."""
        return -(-self.turn // len(self.places))

    def left_of(self, seat: int) -> int:
        return clockwise(self.living, seat + 1)[0]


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

    @property
    def holding(self) -> Holding:
        sided = self.of(Suit.HEART) or self.of(Suit.SPADE) or self.of(Suit.JOKER)
        return Holding(self.nature) if sided else Holding.NEITHER

    def of(self, suit: Suit) -> list[Card]:
        return of_suit(suit, self.cards)


class Pack(Stored):
    """The top card of each pile is its last."""

    deck: list[Card]
    discards: list[Card]


class Sighting(Stored):
    """A side that its owner sealed, or that the whole table saw."""

    seat: int
    side: Holding
    # The check that it was sealed for, or that came next. The deal is check 0.
    check: int
    # None for a seal.
    fate: Fate | None = None


class RealPack(Stored):
    """What the app knows of cards that it never sees. Only the sightings are secret."""

    # Oldest first.
    sightings: list[Sighting]
    deal: int = 1
    # The check that is under way, or that comes next.
    check: int = 0
    # The last answer, until something else happens.
    verdict: Verdict | None = None
    # Each seat's mark at the last "Play on".
    checked: list[Fate] = msgspec.field(default_factory=list)

    @property
    def dealing(self) -> bool:
        return self.check == 0

    @property
    def seals(self) -> list[Sighting]:
        return [each for each in self.sightings if each.fate is None]

    @property
    def unopened(self) -> list[Sighting]:
        return [each for each in self.seals if each.check == self.check]

    def of(self, seat: int) -> list[Sighting]:
        return [each for each in self.sightings if each.seat == seat]

    def fate(self, seat: int) -> Fate:
        return [Fate.HIDDEN, *(each.fate for each in self.of(seat) if each.fate)][-1]


class State(Stored):
    public: Public
    hands: list[Hand]
    pack: Pack
    # With real cards the piles and the hands are empty, and a hand keeps only its side.
    real: RealPack | None = None

    @property
    def real_pack(self) -> RealPack:
        assert self.real is not None
        return self.real

    @property
    def marks(self) -> list[Fate]:
        return [self.real_pack.fate(seat) for seat in range(len(self.hands))]
