"""Everything the app knows about a game."""

from enum import StrEnum

import msgspec

from companion.engine.stored import Stored
from companion.games.who_goes_there.data import (
    BROKEN,
    MOST_OVERSTOCK_BONUSES,
    MOST_STAMINA_WITHOUT_CARDIO,
    PHASES,
    STARTING_STAMINA,
    XP_PER_BONUS,
    Card,
    Status,
)


class Stage(StrEnum):
    SETUP = "setup"
    ROUNDS = "rounds"
    VOTE = "vote"
    BOARDING = "boarding"
    REVEAL = "reveal"
    DEPARTURE = "departure"


class Special(StrEnum):
    FOOD = "food"
    SLEEP = "sleep"


class Ending(StrEnum):
    ESCAPE = "escape"
    STOWAWAY = "stowaway"
    SHORT = "short"
    OVER_INFECTION = "over-infection"
    NO_PILOT = "no-pilot"


class Bonuses(Stored):
    cards: int
    roll: int
    overstock_xp: int

    @property
    def overstock(self) -> int:
        return min(MOST_OVERSTOCK_BONUSES, self.overstock_xp // XP_PER_BONUS)

    @property
    def score(self) -> int:
        return self.cards + self.roll + self.overstock


class Announcement(Stored):
    """An Infection Attack, which stays on show for the rest of its round."""

    host: int
    targets: tuple[int, ...]


class Ballots(Stored):
    candidate: int
    trusts: dict[int, bool]


class Row(Stored):
    """What the tracker keeps of one character board."""

    outside: bool = False
    stamina: int = STARTING_STAMINA
    cardio: bool = False
    # Not counting the Critical ones.
    strikes: int = 0
    critical: int = 0
    frostbite: int = 0
    # Stored, because the Bonfire can take a Frostbite away and wakes nobody.
    unconscious: bool = False
    # Unconscious, or with a Critical Strike, ever since this round's turns began.
    misses_turn: bool = False
    critical_due: bool = False
    # Marked in this round. A count, so that taking back a double tap leaves one.
    turns_missed: int = 0

    @property
    def wounds(self) -> int:
        return self.strikes + self.critical + self.frostbite

    @property
    def most_stamina(self) -> int:
        return MOST_STAMINA_WITHOUT_CARDIO + self.cardio

    def gain_stamina(self, amount: int) -> None:
        self.stamina = max(0, min(self.most_stamina, self.stamina + amount))


class Tracker(Stored):
    rows: list[Row]
    boiler: int = 0
    door: int = 0
    bonfire: int = 0
    lockdown: bool = False
    # A card makes an exception to who may do what, and where.
    waived: bool = False
    # So that correcting the round neither repeats its Temperature Drop nor loses it.
    drop_due: bool = False
    # Oldest first, so that taking back a death can hand the lead back.
    dead_leaders: list[int] = msgspec.field(default_factory=list)

    def in_the_cold(self, seat: int) -> bool:
        return self.rows[seat].outside or self.door >= BROKEN


class Public(Stored):
    rounds: int
    real_cards: bool
    helicopter_die: bool
    characters: list[str | None]
    order: list[int]
    cards_left: int
    stage: Stage = Stage.SETUP
    round: int = 0
    leader: int = 0
    # 1 when the Phase Meter has Sleep before Food. A number, as every fixable fact is.
    sleep_first: int = 0
    dead: list[int] = msgspec.field(default_factory=list)
    # The Food and Sleep rounds that have been answered, each with its Phase.
    resolved: list[tuple[int, Special]] = msgspec.field(default_factory=list)
    bunks: list[tuple[int, int]] = msgspec.field(default_factory=list)
    attack: Announcement | None = None
    last_vote: Ballots | None = None
    aboard: list[int] = msgspec.field(default_factory=list)
    revealed: list[Status] = msgspec.field(default_factory=list)
    boarding_error: bool = False
    bonuses: dict[int, Bonuses] = msgspec.field(default_factory=dict)
    ending: Ending | None = None
    tracker: Tracker | None = None
    time_called: bool = False

    @property
    def last_round(self) -> int:
        """The helicopter comes after it."""
        return self.round if self.time_called else self.rounds

    @property
    def tracked(self) -> Tracker:
        """For the rules that run only with the tracker on."""
        assert self.tracker is not None
        return self.tracker

    @property
    def turn_order(self) -> list[int]:
        first = self.order.index(self.leader)
        return self.order[first:] + self.order[:first]

    @property
    def living(self) -> list[int]:
        """In turn order."""
        return [seat for seat in self.turn_order if seat not in self.dead]

    def phase_of(self, number: int) -> int:
        return (number - 1) // (self.rounds // PHASES) + 1

    def special_of(self, number: int) -> Special | None:
        last, before_last = Special.SLEEP, Special.FOOD
        if self.sleep_first:
            last, before_last = before_last, last
        rounds_to_go = -number % (self.rounds // PHASES)
        return {0: last, 1: before_last}.get(rounds_to_go)


class Hand(Stored):
    cards: list[Card] = msgspec.field(default_factory=list)
    # Infected whatever the cards say. Kept apart so that a mistyped real card can be taken back.
    turned: bool = False

    @property
    def host(self) -> bool:
        return Card.CONTAMINATED in self.cards

    @property
    def status(self) -> Status:
        return Status.INFECTED if self.turned or self.host else Status.HUMAN


class State(Stored):
    public: Public
    # Top card first, shuffled once at setup. Empty when the table uses the real deck.
    deck: list[Card]
    hands: list[Hand]

    def cards_held(self, seat: int) -> int:
        """Public, as on the table. The dead's cards are out of the game."""
        return 0 if seat in self.public.dead else len(self.hands[seat].cards)
