"""Everything that a game in progress stores."""

from enum import StrEnum, auto

from msgspec import field

from companion.engine.stored import Stored
from companion.games.norwegian_outpost.data import (
    DEPARTURE_TOKENS,
    EXITS,
    LAUNCH_COSTS,
    LIKELY_LOCATIONS,
    NPCS,
    Action,
    Gauge,
    Role,
    Room,
    Teeth,
    Vehicle,
)


class Stage(StrEnum):
    SETUP = auto()
    UPKEEP = auto()
    AMBUSH = auto()
    MOVES = auto()
    ACTIONS = auto()
    TESTS = auto()
    ROUND_END = auto()
    UFO = auto()


class Ending(StrEnum):
    ALIEN_FLEW = auto()
    ALIEN_RODE = auto()
    DOG = auto()
    FROZEN = auto()
    HUMANS_AWAY = auto()
    NO_HUMANS = auto()
    OVERRUN = auto()
    NO_WAY_OUT = auto()
    LAUNCHED = auto()
    UFO_TAKEN = auto()
    GROUNDED = auto()
    UFO_CLEARED = auto()


class HouseRules(Stored):
    real_cards: bool
    fixes: bool
    draw_from_one: bool
    assimilated_join: bool
    bag_humans: int
    bag_aliens: int
    tokens_stay_out: bool

    @property
    def full_bag(self) -> list[Role]:
        return [Role.HUMAN] * self.bag_humans + [Role.ALIEN] * self.bag_aliens


class Shown(Stored):
    """A Role Card or a Dental Record that everyone has seen."""

    seat: int
    face: str
    round: int


class Member(Stored):
    character: str | None = None
    exposed: bool = False
    # Assimilated, at a table where that means playing on with the exposed Alien.
    joined: bool = False
    escaped: bool = False
    dead: bool = False
    last_shown: Shown | None = None
    room: Room | None = None
    played: Action | None = None
    sector: int | None = None
    # The Alien's Strength before it assimilated this character, in case that is taken back.
    strength_before: int | None = None


class TestsDone(Stored):
    """This round's."""

    blood_by: int | None = None
    blood_on: int | None = None
    flashlight_by: int | None = None
    flashlight_on: list[int] = field(default_factory=list)


class Ufo(Stored):
    # The value of each sector's Departure Token, or 0 once it is taken.
    sectors: list[int]
    round: int = 0
    human_tokens: list[int] = field(default_factory=list)
    alien_tokens: list[int] = field(default_factory=list)
    payments: list[int] = field(default_factory=list)
    # This round's victims. The Alien collects nothing where they stood.
    assimilated: list[int] = field(default_factory=list)

    @property
    def owed(self) -> int:
        return sum(LAUNCH_COSTS[len(self.payments) :])

    @property
    def spare(self) -> int:
        """The value that the Aliens can still lose, to the Humans or by overpaying, and launch."""
        return sum(DEPARTURE_TOKENS) - sum(self.human_tokens) - sum(self.payments) - self.owed


class Tracker(Stored):
    """A count that is missing is 0."""

    gauges: dict[Gauge, int]
    # By seat. 0 is the green area.
    suspicion: list[int]


class Public(Stored):
    rules: HouseRules
    crew: list[Member]
    # Read off the components. A track of 0 and an empty mix have not been read yet.
    track: int = 0
    fillings: int | None = None
    mix: dict[Action, int] = field(default_factory=dict)
    locations: list[Room] = field(default_factory=lambda: list(LIKELY_LOCATIONS))

    stage: Stage = Stage.SETUP
    dealt: bool = False
    round: int = 0
    leader: int = 0
    # Who would lead, had they not left play.
    absent_leader: int | None = None
    dog: int = 0
    rifle: int = 0
    exits: list[Vehicle] = field(default_factory=lambda: list(EXITS))
    # It left with nobody aboard, on the table's word.
    rescue_missed: bool = False
    contagion_done: bool = False
    tests: TestsDone = field(default_factory=TestsDone)
    shown: list[Shown] = field(default_factory=list)
    # The Strength and its placements outlast the Alien, whose death may be taken back.
    strength: int = 0
    # Strength by room or by sector number, once it has been turned up.
    ambush: dict[str, int] = field(default_factory=dict)
    ufo: Ufo | None = None
    ending: Ending | None = None
    tracker: Tracker | None = None

    # Kept only when the phones deal the cards.
    dark: int = 0
    hungry: int = 0
    npcs: int = NPCS
    shack: int = 0
    npc_rooms: list[Room] = field(default_factory=list)
    # Where the NPCs stood that a correction has taken off the board since they last moved.
    vacated: list[Room] = field(default_factory=list)
    token: Room | None = None
    turned: Action | None = None

    @property
    def in_play(self) -> list[int]:
        """Characters who still pass for Human."""
        return [
            seat
            for seat, each in enumerate(self.crew)
            if not (each.exposed or each.escaped or each.dead)
        ]

    @property
    def exposed(self) -> list[int]:
        return [seat for seat, each in enumerate(self.crew) if each.exposed and not each.dead]

    @property
    def escaped(self) -> list[int]:
        return [seat for seat, each in enumerate(self.crew) if each.escaped]

    @property
    def attacks(self) -> dict[str, int]:
        """The placements that have been turned up, while an exposed Alien lives."""
        return self.ambush if self.exposed else {}

    @property
    def dog_to_go(self) -> int:
        return self.track + self.rifle - self.dog

    @property
    def rooms(self) -> list[Room]:
        """Where a character can act. A room needs no Location Card for that."""
        known = {*LIKELY_LOCATIONS, *self.locations, Room.LEISURE_ROOM}
        return [room for room in Room if room in known]

    def in_room(self, room: str) -> list[int]:
        return [seat for seat in self.in_play if self.crew[seat].room == room]

    def in_sector(self, sector: int) -> list[int]:
        return [seat for seat in self.in_play if self.crew[seat].sector == sector]


class Hand(Stored):
    dealt: Role = Role.HUMAN
    role: Role = Role.HUMAN
    teeth: Teeth = Teeth.HEALTHY
    cards: list[Action] = field(default_factory=list)
    # Discarded on leaving play, but kept apart until the next shuffle, in case of a mistake.
    set_aside: list[Action] = field(default_factory=list)

    def turn_alien(self) -> None:
        """An Alien cannot copy a filling."""
        self.role, self.teeth = Role.ALIEN, Teeth.HEALTHY


class State(Stored):
    public: Public
    hands: list[Hand]
    bag: list[Role]
    deck: list[Action] = field(default_factory=list)
    discards: list[Action] = field(default_factory=list)
    pile: list[Action] = field(default_factory=list)
    # The exposed Aliens' Strength by room or sector number, until it is turned up.
    ambush: dict[str, int] = field(default_factory=dict)
    reserve: list[int] = field(default_factory=list)

    def side(self, seat: int) -> Role:
        return Role.ALIEN if self.public.crew[seat].joined else self.hands[seat].role

    @property
    def ufo(self) -> Ufo:
        assert self.public.ufo is not None
        return self.public.ufo
