"""The station, its numbers and all that a player can order."""

from enum import StrEnum

from companion.engine.text import Text
from companion.engine.text import gettext_noop as _

WARMEST, DEADLY_COLD = 20, -30
WARMING, COOLING = 5, 10
WEATHER_EVERY, CLEAR_FROM = 5, 8
LASTS_IN_A_STORM, LASTS_WHEN_CLEAR = 3, 5
INCUBATION = 3
FUEL, FOOD = 15, 10
SLOTS, SLOTS_WOUNDED = 3, 1
SHOTS = 3
FULL_TANK = 2
TO_BREAK, TO_REPAIR, TO_WRECK = 2, 3, 3
HITS_FROM, PARALYSES_FROM, CLAWS_FROM = 4, 8, 3


class Place(StrEnum):
    HANGAR = "hangar"
    GENERATOR = "generator"
    LAB = "lab"
    ARMOURY = "armoury"
    FUEL_STORE = "fuel-store"
    FOOD_STORE = "food-store"
    QUARTERS = "quarters"
    RIDGE = "ridge"
    MAST = "mast"
    DRIFTS = "drifts"


OUTDOORS = (Place.RIDGE, Place.MAST, Place.DRIFTS)
PLACES: dict[Place, Text] = {
    Place.HANGAR: _("Hangar"),
    Place.GENERATOR: _("Generator"),
    Place.LAB: _("Lab"),
    Place.ARMOURY: _("Armoury"),
    Place.FUEL_STORE: _("Fuel Store"),
    Place.FOOD_STORE: _("Food Store"),
    Place.QUARTERS: _("Quarters"),
    Place.RIDGE: _("Ridge"),
    Place.MAST: _("Mast"),
    Place.DRIFTS: _("Drifts"),
}


class Status(StrEnum):
    HEALTHY = "healthy"
    INCUBATOR = "incubator"
    THING = "thing"


class Kit(StrEnum):
    """What fills a slot."""

    GUN = "gun"
    FUEL = "fuel"
    ATTACK = "attack"
    DEFENCE = "defence"
    REPAIR = "repair"
    TRACKING = "tracking"


KITS: dict[Kit, Text] = {
    Kit.GUN: _("Gun, shots: %(level)s"),
    Kit.FUEL: _("Fuel"),
    Kit.ATTACK: _("Attack +%(level)s"),
    Kit.DEFENCE: _("Defence %(level)s"),
    Kit.REPAIR: _("Repair %(level)s"),
    Kit.TRACKING: _("Tracking %(level)s"),
}
# By the face of a d10.
CARDS = (
    *((Kit.ATTACK, level) for level in (1, 2, 3)),
    *((Kit.DEFENCE, level) for level in (1, 2, 3)),
    *((Kit.REPAIR, level) for level in (1, 2)),
    *((Kit.TRACKING, level) for level in (1, 2)),
)
PLACES_RULED_OUT = {1: 3, 2: 6}


class Deed(StrEnum):
    WAIT = "wait"
    SHOOT = "shoot"
    BURN = "burn"
    DRAW = "draw"
    NEEDLE = "needle"
    INFECT = "infect"
    ATTACK = "attack"
    TEST = "test"
    TAKE_GUN = "take-gun"
    TAKE_FUEL = "take-fuel"
    SPOIL = "spoil"
    SWITCH_ON = "switch-on"
    SWITCH_OFF = "switch-off"
    BREAK = "break"
    REPAIR = "repair"
    POUR = "pour"
    LAUNCH = "launch"
    WRECK = "wreck"


DEEDS: dict[Deed, Text] = {
    Deed.WAIT: _("Wait"),
    Deed.SHOOT: _("Shoot"),
    Deed.BURN: _("Burn"),
    Deed.DRAW: _("Draw blood"),
    Deed.NEEDLE: _("Draw and infect"),
    Deed.INFECT: _("Infect"),
    Deed.ATTACK: _("Attack"),
    Deed.TEST: _("Test a sample"),
    Deed.TAKE_GUN: _("Take a gun"),
    Deed.TAKE_FUEL: _("Take fuel"),
    Deed.SPOIL: _("Spoil stock"),
    Deed.SWITCH_ON: _("Switch on"),
    Deed.SWITCH_OFF: _("Switch off"),
    Deed.BREAK: _("Break it"),
    Deed.REPAIR: _("Repair it"),
    Deed.POUR: _("Fill the tank"),
    Deed.LAUNCH: _("Take off"),
    Deed.WRECK: _("Wreck it"),
}
AIMED = (Deed.SHOOT, Deed.BURN, Deed.DRAW, Deed.NEEDLE, Deed.INFECT, Deed.ATTACK)
THINGS_ONLY = (Deed.NEEDLE, Deed.INFECT, Deed.ATTACK)
DONE_AT: dict[Deed, tuple[Place, ...]] = {
    Deed.TEST: (Place.LAB,),
    Deed.TAKE_GUN: (Place.ARMOURY,),
    Deed.TAKE_FUEL: (Place.FUEL_STORE,),
    Deed.SPOIL: (Place.FUEL_STORE, Place.FOOD_STORE),
    **dict.fromkeys((Deed.SWITCH_ON, Deed.SWITCH_OFF, Deed.BREAK, Deed.REPAIR), (Place.GENERATOR,)),
    **dict.fromkeys((Deed.POUR, Deed.LAUNCH, Deed.WRECK), (Place.HANGAR,)),
}
# A Defence card goes with any deed.
HELPS = {Kit.ATTACK: (Deed.SHOOT,), Kit.REPAIR: (Deed.BREAK, Deed.REPAIR, Deed.WRECK)}
