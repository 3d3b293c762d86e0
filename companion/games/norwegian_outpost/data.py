"""What is in the box."""

from enum import StrEnum

import msgspec

from companion.engine.show.emblems import for_characters
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _


class Role(StrEnum):
    HUMAN = "human"
    ALIEN = "alien"


class Teeth(StrEnum):
    FILLINGS = "fillings"
    HEALTHY = "healthy"


class Action(StrEnum):
    USE = "use"
    REPAIR = "repair"
    SABOTAGE = "sabotage"


class Room(StrEnum):
    ARMORY = "armory"
    KITCHEN = "kitchen"
    WAREHOUSE = "warehouse"
    LABORATORY = "laboratory"
    WEATHER_STATION = "weather-station"
    RADIO = "radio"
    BOILER = "boiler"
    GENERATOR = "generator"
    HELIPAD = "helipad"
    GARAGE = "garage"
    SECOND_GARAGE = "second-garage"
    LEISURE_ROOM = "leisure-room"
    DORMITORY = "dormitory"
    SHACK = "shack"


class Vehicle(StrEnum):
    SNOW_CAT = "snow-cat"
    BASE_HELICOPTER = "base-helicopter"
    RESCUE_HELICOPTER = "rescue-helicopter"


class Gauge(StrEnum):
    """What the tracker counts in the base."""

    WEATHER = "weather"
    FOOD = "food"
    KITCHEN_FOOD = "kitchen-food"
    RESCUE = "rescue"
    RESCUE_FUEL = "rescue-fuel"
    BOILER_FUEL = "boiler-fuel"
    GENERATOR_FUEL = "generator-fuel"
    HELICOPTER_FUEL = "helicopter-fuel"
    CAT_FUEL = "cat-fuel"
    SECOND_CAT_FUEL = "second-cat-fuel"
    BOILER_DAMAGE = "boiler-damage"
    GENERATOR_DAMAGE = "generator-damage"
    RADIO_DAMAGE = "radio-damage"
    HELICOPTER_DAMAGE = "helicopter-damage"
    CAT_DAMAGE = "cat-damage"
    SECOND_CAT_DAMAGE = "second-cat-damage"


LABELS: dict[str, Text] = {
    Role.HUMAN: _("Human"),
    Role.ALIEN: _("Alien"),
    Teeth.FILLINGS: _("Fillings"),
    Teeth.HEALTHY: _("Healthy Teeth"),
    Action.USE: _("Use"),
    Action.REPAIR: _("Repair"),
    Action.SABOTAGE: _("Sabotage"),
    Room.ARMORY: _("Armory"),
    Room.KITCHEN: _("Kitchen"),
    Room.WAREHOUSE: _("Warehouse"),
    Room.LABORATORY: _("Laboratory"),
    Room.WEATHER_STATION: _("Weather Station"),
    Room.RADIO: _("Radio"),
    Room.BOILER: _("Boiler"),
    Room.GENERATOR: _("Generator"),
    Room.HELIPAD: _("Base Helicopter"),
    Room.GARAGE: _("Snow Cat"),
    Room.SECOND_GARAGE: _("Second Snow Cat"),
    Room.LEISURE_ROOM: _("Leisure Room"),
    Room.DORMITORY: _("Dormitory"),
    Room.SHACK: _("Shack"),
    Vehicle.SNOW_CAT: _("Snow Cat"),
    Vehicle.BASE_HELICOPTER: _("Base Helicopter"),
    Vehicle.RESCUE_HELICOPTER: _("Rescue Helicopter"),
}

# With the Kennel, these ten would make the eleven Location Cards that one source counts.
LIKELY_LOCATIONS = tuple(Room)[:10]
POSSIBLE_LOCATIONS = (*LIKELY_LOCATIONS, Room.SECOND_GARAGE, Room.LEISURE_ROOM)
EXITS = (Vehicle.SNOW_CAT, Vehicle.SNOW_CAT, Vehicle.BASE_HELICOPTER, Vehicle.RESCUE_HELICOPTER)
PARKED_IN = {
    Vehicle.SNOW_CAT: (Room.GARAGE, Room.SECOND_GARAGE),
    Vehicle.BASE_HELICOPTER: (Room.HELIPAD,),
}

NPCS = 4
HAND, HUNGRY_HAND, LARGEST_HAND = 3, 2, 4
ACTION_CARDS = 51
RIFLES = (1, 2, 3)
LONGEST_TRACK = 20
MOST_STRENGTH = 30

SECTORS = (1, 1, 1, 1, 2, 2, 3, 4)
DEPARTURE_TOKENS = (1,) * 10 + (2,) * 8 + (3,) * 4
LAUNCH_COSTS = (2, 3, 4, 5, 6)
LAUNCH_CARDS_A_ROUND = 2


class Character(msgspec.Struct):
    name: Text
    ability: Text
    # The card, and the room if it matters, that bring the ability into play.
    card: Action | None = None
    room: Room | None = None


DEREK, KATE = "derek", "kate"
CHARACTERS = {
    "sam": Character(
        _("Sam Carter"), _("Use in the Armory: take 3 cards, keep 1."), Action.USE, Room.ARMORY
    ),
    "juliette": Character(
        _("Juliette"), _("Use in the Kitchen: 1 Food feeds the base."), Action.USE, Room.KITCHEN
    ),
    "peder": Character(
        _("Peder"), _("Use in the Warehouse: take 3 cards, keep 1."), Action.USE, Room.WAREHOUSE
    ),
    "jonas": Character(_("Jonas"), _("Repair, anywhere: up to 2 Damage."), Action.REPAIR),
    "lars": Character(
        _("Lars"),
        _("Use in the Weather Station: two rolls, pick one."),
        Action.USE,
        Room.WEATHER_STATION,
    ),
    "sander": Character(
        _("Dr. Sander"), _("Use in the Laboratory: 1 extra Lab Token."), Action.USE, Room.LABORATORY
    ),
    DEREK: Character(_("Derek"), _("Safe when alone with an NPC.")),
    KATE: Character(_("Kate"), _("After drawing, may swap 1 Action Card.")),
}
_SIGNS = "rotor pot crate spanner windsock flask shield shell"
EMBLEMS = for_characters(dict(zip(CHARACTERS, _SIGNS.split(), strict=True)))

Deck = tuple[tuple[Text, int], ...]


def weapon_deck(players: int) -> Deck:
    return (
        (_("Firearm"), 1 if players <= 5 else 2),
        (_("Flamethrower"), 2 if players == 8 else 1),
        (_("Grenade"), 4 if players == 8 else 3),
        (_("Melee Weapon"), 3 if players <= 5 else 4),
        (_("Sniper Rifle"), len(RIFLES)),
    )


def item_deck(players: int) -> Deck:
    """Empty above six players, where our copy of the rulebook breaks off."""
    if players > 6:
        return ()
    flashlights = 3 if players == 6 else 2
    return ((_("Flashlight"), flashlights), (_("Fuel"), 2), (_("Keys"), 3), (_("Tools"), 2))


def sector_name(sector: int) -> Text:
    return _("Sector %(letter)s", letter="ABCDEFGH"[sector])
