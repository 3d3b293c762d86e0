"""All that a game of Nechto remembers. Nearly all of it is secret."""

from enum import StrEnum

from msgspec import field

from companion.engine.stored import Stored
from companion.games.nechto import data
from companion.games.nechto.data import OUTDOORS, Deed, Kit, Place, Status
from companion.games.nechto.news import News


class Fate(StrEnum):
    DEAD = "dead"
    FLOWN = "flown"


class Ending(StrEnum):
    THING_FLEW = "thing-flew"
    CLEANSED = "cleansed"
    NOBODY_LIVES = "nobody-lives"
    OVERRUN = "overrun"
    RESCUERS_INFECTED = "rescuers-infected"
    RESCUED = "rescued"


class Item(Stored):
    kit: Kit
    # A card's value, or the shots left in a gun.
    level: int = 1


class Sample(Stored):
    donor: int
    turn: int
    infected: bool


class Order(Stored):
    deed: Deed = Deed.WAIT
    target: int | None = None


class Person(Stored):
    status: Status = Status.HEALTHY
    place: Place = Place.QUARTERS
    fate: Fate | None = None
    # The turn at whose end an incubator changes.
    turns_at: int = 0
    # When an open infection, which he felt, will change him at the latest.
    feels_it: int | None = None
    revealed: bool = False
    wounded: bool = False
    # A Thing's own count, apart from any wound that it had as a man.
    gashes: int = 0
    paralysed_until: int = 0
    outdoors: int = 0
    items: list[Item] = field(default_factory=list)
    sample: Sample | None = None
    consent: list[int] = field(default_factory=list)
    carded_at: int = 0
    warmed_up_at: int | None = None
    last: Order = field(default_factory=Order)
    allies: list[int] = field(default_factory=list)
    # Those whom he has seen to be infected.
    suspects: list[int] = field(default_factory=list)
    report: list[News] = field(default_factory=list)

    @property
    def slots(self) -> int:
        return data.SLOTS_WOUNDED if self.wounded else data.SLOTS

    def carried(self, kit: Kit) -> list[Item]:
        return sorted((item for item in self.items if item.kit is kit), key=lambda item: item.level)


class Public(Stored):
    clock: int
    meal: int
    rescue: int
    turn: int = 1
    moving: bool = True
    clear: bool = False
    temperature: int = data.WARMEST
    lit: bool = True
    helicopter_gone: bool = False
    # What everybody learned in the last turn.
    news: list[News] = field(default_factory=list)
    ending: Ending | None = None
    # False while a first game's players read their roles.
    ready: bool = True


class Plant(Stored):
    """The generator."""

    running: bool = True
    damage: int = 0
    repaired: int = 0

    @property
    def broken(self) -> bool:
        return self.damage >= data.TO_BREAK

    @property
    def repair_needed(self) -> int:
        return data.TO_REPAIR + (self.damage - data.TO_BREAK) // 2


class Helicopter(Stored):
    tank: int = 0
    damage: int = 0

    @property
    def wrecked(self) -> bool:
        return self.damage >= data.TO_WRECK


class State(Stored):
    public: Public
    people: list[Person]
    first_thing: int
    generator: Plant = field(default_factory=Plant)
    helicopter: Helicopter = field(default_factory=Helicopter)
    fuel: int = data.FUEL
    food: int = data.FOOD

    @property
    def living(self) -> list[int]:
        """At the station. Between phases this is public: every death has been announced."""
        return [seat for seat, person in enumerate(self.people) if person.fate is None]

    def at(self, place: Place) -> list[int]:
        return [seat for seat in self.living if self.people[seat].place is place]

    def is_lit(self, place: Place) -> bool:
        return self.public.lit or place in OUTDOORS

    def is_paralysed(self, seat: int) -> bool:
        return self.people[seat].paralysed_until >= self.public.turn
