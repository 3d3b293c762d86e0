"""All that a game of Outpost 31 remembers. Only `Public` may shape a question."""

from enum import StrEnum

from msgspec import field

from companion.engine.stored import Stored
from companion.games.outpost_31.components.cards import Idea
from companion.games.outpost_31.components.cast import CAST, Who
from companion.games.outpost_31.components.equipment import Gear
from companion.games.outpost_31.components.matrices import Form
from companion.games.outpost_31.components.places import Place
from companion.games.outpost_31.components.terms import Condition, Ending, Machine, Milestone, Ride
from companion.games.outpost_31.news import News

LASTING = 0


class Keeper(Stored):
    """A monster acts as this seat's turn ends. Only a claimed one obeys that player."""

    seat: int
    claimed: bool
    # The monster that was exposed. Its young share its keeper, even if the claim is corrected.
    ancestor: str | None = None


class Character(Stored, omit_defaults=True):
    # The last turn of each, or LASTING.
    conditions: dict[Condition, int] = field(default_factory=dict)
    gear: list[Gear] = field(default_factory=list)
    # The Thing-Player who has claimed him in the open.
    master: int | None = None
    # Who will keep the monster that is growing in him.
    sire: Keeper | None = None
    held_by: str | None = None
    # How many meltdowns had begun when the blizzard took him.
    lost_at: int | None = None
    # The round of his last negative test.
    cleared: int | None = None
    saw_monster: bool = False
    # Who was there when he was exposed, as far as the app knows.
    onlooker: str | None = None
    burned: bool = False

    def has(self, *conditions: Condition) -> bool:
        return not self.conditions.keys().isdisjoint(conditions)


class Monster(Stored):
    keeper: Keeper
    turns: int = 0
    stunned: bool = False


class Body(Stored):
    """A monster's matrix, which is a secret if it was claimed."""

    form: Form
    strength: int
    blinded: bool = False


class Fallen(Stored):
    """What a death took away, so that a correction can give it all back."""

    character: Character | None
    monster: Monster | None
    captives: list[str]
    ride: Ride | None
    # What burning it left behind.
    remains: bool = False
    young: list[str] = field(default_factory=list)


class Lying(Stored):
    """Equipment on the map: at a place, or where somebody let it fall."""

    gear: Gear
    place: Place | None = None
    left_by: str | None = None
    # Where that was, if the app keeps the map.
    area: str | None = None


class Claim(Stored):
    who: str
    gear: Gear


class Journey(Stored):
    ride: Ride
    travellers: list[str]
    due: int
    # None is the coast.
    goal: Milestone | None = None


class Counter(Stored):
    """A counter that Shape or Death has put face down on the map."""

    number: int
    placer: int
    corpse: bool
    # If the app keeps the map, and the counter has been placed.
    area: str | None = None


class Meltdown(Stored):
    cards: list[str]
    turning: bool = True
    spotlight: list[str] = field(default_factory=list)
    cancelled: Idea | None = None
    madmen: list[str] = field(default_factory=list)


class Trial(Stored):
    method: Idea
    tester: str
    subject: str
    positive: bool


class Weather(StrEnum):
    CLEAR = "clear"
    DUE = "due"
    # Due, and then a round late.
    WARNED = "warned"
    COMING = "coming"
    BLIZZARD = "blizzard"


class Board(Stored, omit_defaults=True):
    """The map, for a table that has the app keep it. Areas and doors go by their keys."""

    # Whoever has left the map keeps his last area, for a correction to bring him back to.
    at: dict[str, str]
    helicopter: str
    bulldozer: str
    pips: int = 0
    # The counter that has been tapped, and the one that moved last in this turn.
    picked: str | None = None
    moving: str | None = None
    # Where each counter has been in this turn.
    trails: dict[str, list[str]] = field(default_factory=dict)
    resting: list[str] = field(default_factory=list)
    # Whom each counter drags along, and which door each stands on.
    loads: dict[str, str] = field(default_factory=dict)
    guards: dict[str, str] = field(default_factory=dict)
    bodies: list[str] = field(default_factory=list)
    remains: list[str] = field(default_factory=list)
    fires: list[str] = field(default_factory=list)
    burnt: list[str] = field(default_factory=list)
    ruins: list[str] = field(default_factory=list)
    barricades: list[str] = field(default_factory=list)
    broken: list[str] = field(default_factory=list)
    unlocked: list[Place] = field(default_factory=list)
    # Tethers, by their place in `TETHERS`.
    cut: list[int] = field(default_factory=list)
    # Beside those whom it gives the idea of the Same-Room Test.
    bred_in_sight: bool = False


class Public(Stored):
    players: int
    fixes: bool
    first: int
    turn: int = 0
    die: int | None = None
    middle: int = 0
    characters: dict[str, Character] = field(
        default_factory=lambda: {who: Character() for who in CAST}
    )
    # The Norwegian Dog, and each dog that has taken its place.
    strays: list[str] = field(default_factory=lambda: [Who.NORWEGIAN_DOG])
    monsters: dict[str, Monster] = field(default_factory=dict)
    offspring: int = 0
    bred: bool = False
    remains: bool = False
    lying: list[Lying] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    counters: list[Counter] = field(default_factory=list)
    journeys: list[Journey] = field(default_factory=list)
    gone: list[Ride] = field(default_factory=list)
    wrecked: list[Machine] = field(default_factory=list)
    milestones: list[Milestone] = field(default_factory=list)
    tests: list[Idea] = field(default_factory=list)
    fires: int = 0
    damaged: bool = False
    weather: Weather = Weather.CLEAR
    storm_at: int = 0
    iced: bool = False
    blood_ruined: bool = False
    sterilized: bool = False
    wasted_until: int = -1
    entrances_until: int = -1
    saucer_parts: int = 0
    saucer_found: bool = False
    radioed: bool = False
    # What may be tried only once a turn, and has been.
    tried: list[str] = field(default_factory=list)
    # Used up this turn, and so still at the bottom of the deck.
    spent: list[Gear] = field(default_factory=list)
    meltdowns: int = 0
    meltdown: Meltdown | None = None
    trial: Trial | None = None
    # What has happened since the table last answered, for the screen to show large.
    report: list[News] = field(default_factory=list)
    ending: Ending | None = None
    real_cards: bool = False
    # With real cards: whether the phones have yet declared their characters.
    declared: bool = False
    # With real cards: those at the coast who may still prove to be monsters.
    arrivals: list[str] = field(default_factory=list)

    # With real cards: the turn after which the phones are next asked about those arrivals.
    arrivals_due: int = 0
    # With real cards: the last turn, once time has been called.
    last_turn: int | None = None
    fallen: dict[str, Fallen] = field(default_factory=dict)
    # The turn of the latest meltdown, which ended that turn's move.
    melted_in: int | None = None
    # A stored game keeps the rulings that it began with: see `upgrades.py`.
    old_rulings: bool = False
    board: Board | None = None

    @property
    def map(self) -> Board:
        """For the rules that apply only while the app keeps it."""
        assert self.board is not None
        return self.board

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(range(self.players))

    @property
    def seat(self) -> int:
        return (self.first + max(self.turn - 1, 0)) % self.players

    @property
    def next_seat(self) -> int:
        return (self.seat + 1) % self.players

    @property
    def round(self) -> int:
        return max(self.turn - 1, 0) // self.players + 1

    @property
    def may_be_ruined(self) -> bool:
        """A fire that a correction entered marks the camp only once it has been put out."""
        return self.damaged or self.fires > 0

    @property
    def rides_away(self) -> list[str]:
        return [*self.gone, *(journey.ride for journey in self.journeys)]

    def after(self, rounds: int) -> int:
        """A round is a turn for everybody, beginning with the next."""
        return self.turn + rounds * self.players


class Declaration(Stored):
    thing: bool
    characters: list[str]


class Hand(Stored):
    cards: list[str] = field(default_factory=list)
    # Outside the five, like Thing cards, so that a hand never clogs.
    characters: list[str] = field(default_factory=list)
    things: int = 0
    dealt_thing: bool = False
    # The latest draw, and whether it changed his side.
    drew: list[str] = field(default_factory=list)
    changed: bool = False
    # With real cards: the round in which he turned each. Two players may name one character.
    turned: dict[str, int] = field(default_factory=dict)
    # With real cards: the claims ticked for him, while nothing else says that he is a Thing.
    hearsay: list[str] = field(default_factory=list)

    # With real cards: whether he has yet declared his characters.
    declared: bool = False
    # With real cards: what he has entered in this check, and has still to confirm.
    draft: Declaration | None = None
    # With real cards: whether each arrival was his monster, while another player's word is missing.
    landed: dict[str, bool] = field(default_factory=dict)


class State(Stored):
    public: Public
    hands: list[Hand]
    # The top of each pile is its end.
    deck: list[str]
    matrices: list[Form]
    middle: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    turned: list[str] = field(default_factory=list)
    bodies: dict[str, Body] = field(default_factory=dict)
    # Who each face-down counter is, by its number.
    face_down: dict[int, str] = field(default_factory=dict)
    taped: bool = False
    escaped: bool = False
    contradictions: list[News] = field(default_factory=list)
    # The matrices of the monsters in `Public.fallen`.
    carcasses: dict[str, Body] = field(default_factory=dict)
