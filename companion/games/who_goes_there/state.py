"""Everything the app knows about a game."""

from enum import StrEnum

import msgspec

from companion.engine.log import Infected
from companion.engine.stored import Stored
from companion.games.who_goes_there.data import (
    BROKEN,
    MOST_ACTIONS,
    MOST_OVERSTOCK_BONUSES,
    MOST_STAMINA_WITHOUT_CARDIO,
    PHASES,
    STARTING_STAMINA,
    XP_PER_BONUS,
    Card,
    Status,
    Track,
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
    round: int


class Ballots(Stored):
    candidate: int
    trusts: dict[int, bool]


class Frostbite(Stored, omit_defaults=True):
    """How a Frostbite came, so that taking it back gives back what it replaced."""

    missed_turn: bool = False
    replaced: Track | None = None


class Row(Stored, omit_defaults=True):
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
    # Unconscious, or with a Critical Strike, ever since before their own turn began.
    misses_turn: bool = False
    critical_due: bool = False
    # Marked in this round. A count, so that taking back a double tap leaves one.
    turns_missed: int = 0
    # The latest last. A game saved in an older format may know of fewer than it has.
    frostbites: tuple[Frostbite, ...] = ()
    # No rule of the app reads these three, so a table may leave them on its boards.
    actions: int = MOST_ACTIONS - 1
    agility: bool = False
    xp: int = 0

    @property
    def most_actions(self) -> int:
        return MOST_ACTIONS - 1 + self.agility

    @property
    def wounds(self) -> int:
        return self.strikes + self.critical + self.frostbite

    @property
    def most_stamina(self) -> int:
        return MOST_STAMINA_WITHOUT_CARDIO + self.cardio

    def gain_stamina(self, amount: int) -> None:
        self.stamina = max(0, min(self.most_stamina, self.stamina + amount))


class RowChange(Stored):
    seat: int
    before: Row
    after: Row


class Tap(Stored):
    """A tap on a row, which the button named `opposite` takes back."""

    opposite: str
    change: RowChange


class Chore(StrEnum):
    """What the tracker does on the way into a round."""

    WOUNDS = "wounds"
    LOCKDOWN = "lockdown"
    MEAL = "meal"
    DROP = "drop"


class Upkeep(Stored):
    """A chore that was done, which lowering the round takes back."""

    round: int
    chore: Chore
    changes: list[RowChange]


class Tracker(Stored):
    rows: list[Row]
    boiler: int = 0
    door: int = 0
    bonfire: int = 0
    lockdown: bool = False
    # A card makes an exception to who may do what, and where.
    waived: bool = False
    # The round that the rows have been brought to. A correction moves `Public.round` first.
    round: int = 0
    # That round's Temperature Drop is still to come, after its Food or Sleep.
    drop_due: bool = False
    # Both oldest first. The taps are this round's alone.
    upkeep: list[Upkeep] = msgspec.field(default_factory=list)
    taps: list[Tap] = msgspec.field(default_factory=list)
    # Those whose turns are over in this round.
    played: list[int] = msgspec.field(default_factory=list)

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
    # The leader whom the table chose, while they are dead: the lead has passed on from them.
    dead_leader: int | None = None
    leader_before_vote: int | None = None
    # 1 when the Phase Meter has Sleep before Food. A number, as every fixable fact is.
    sleep_first: int = 0
    dead: list[int] = msgspec.field(default_factory=list)
    # The Food and Sleep rounds that have been answered, each with its Phase.
    resolved: list[tuple[int, Special]] = msgspec.field(default_factory=list)
    # Those that have led to no card and no Clicker, each with its round. They can be taken back.
    harmless: list[tuple[int, Special]] = msgspec.field(default_factory=list)
    bunks: list[tuple[int, int]] = msgspec.field(default_factory=list)
    attacks: list[Announcement] = msgspec.field(default_factory=list)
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

    @property
    def still_to_play(self) -> list[int]:
        """With the tracker on. It is the turn of the first."""
        return [seat for seat in self.living if seat not in self.tracked.played]

    @property
    def active(self) -> int | None:
        """Whose turn it is, if the app can tell."""
        if not self.tracker or self.stage is not Stage.ROUNDS or self.tracker.drop_due:
            return None
        return next(iter(self.still_to_play), None)

    @property
    def attack(self) -> Announcement | None:
        """This round's latest."""
        return next((each for each in reversed(self.attacks) if each.round == self.round), None)

    def phase_of(self, number: int) -> int:
        return (number - 1) // (self.rounds // PHASES) + 1

    def special_of(self, number: int) -> Special | None:
        last, before_last = Special.SLEEP, Special.FOOD
        if self.sleep_first:
            last, before_last = before_last, last
        rounds_to_go = -number % (self.rounds // PHASES)
        return {0: last, 1: before_last}.get(rounds_to_go)

    def special_due(self, number: int) -> Special | None:
        """A round's Food or Sleep, unless its Phase has already had it."""
        special = self.special_of(number)
        return None if (self.phase_of(number), special) in self.resolved else special


class Hand(Stored):
    cards: list[Card] = msgspec.field(default_factory=list)
    # Infected whatever the cards say. Kept apart so that a mistyped real card can be taken back.
    turned: bool = False
    # A Clicker that found its viewer already the Host. It counts if that card was mistyped.
    second_infection: Infected | None = None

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

    def drew_the_contaminated_card(self, seat: int) -> bool:
        """Only an Infection Attack moves it, so whoever attacked first is the one who drew it."""
        attacks = self.public.attacks
        return attacks[0].host == seat if attacks else self.hands[seat].host

    def cards_held(self, seat: int) -> int:
        """Public, as on the table. The dead's cards are out of the game."""
        return 0 if seat in self.public.dead else len(self.hands[seat].cards)
