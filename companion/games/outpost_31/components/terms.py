"""The conditions of characters, and the machines and journeys of the camp."""

from enum import StrEnum

from companion.engine.text import Text
from companion.engine.text import gettext_noop as _


class Condition(StrEnum):
    DEAD = "dead"
    EXPOSED = "exposed"
    MUTATING = "mutating"
    SPIKED = "spiked"
    HELD = "held"
    MISSING = "missing"
    AWAY = "away"
    LEAVING = "leaving"
    SAFE = "safe"
    MAD = "mad"
    OUT = "out"
    DRUGGED = "drugged"
    TIED = "tied"
    ASLEEP = "asleep"
    AFRAID = "afraid"
    SHIELDED = "shielded"
    TIPSY = "tipsy"


CONDITIONS: dict[str, Text] = {
    Condition.DEAD: _("dead"),
    Condition.EXPOSED: _("monster"),
    Condition.MUTATING: _("mutating"),
    Condition.SPIKED: _("spiked"),
    Condition.HELD: _("clutched"),
    Condition.MISSING: _("Missing"),
    Condition.AWAY: _("flying"),
    Condition.LEAVING: _("escaping"),
    Condition.SAFE: _("at the coast"),
    Condition.MAD: _("mad"),
    Condition.OUT: _("knocked out"),
    Condition.DRUGGED: _("drugged"),
    Condition.TIED: _("tied"),
    Condition.ASLEEP: _("asleep"),
    Condition.AFRAID: _("afraid"),
    Condition.SHIELDED: _("shielded"),
    Condition.TIPSY: _("tipsy"),
}

TRAVELLING = (Condition.AWAY, Condition.LEAVING, Condition.SAFE)
HELPLESS = (Condition.OUT, Condition.DRUGGED, Condition.TIED, Condition.HELD)
# A sleeper can still get up and go to his station, but cannot look after himself.
UNAWARE = (*HELPLESS, Condition.ASLEEP)


class Machine(StrEnum):
    TRACTOR = "tractor"
    BULLDOZER = "bulldozer"
    HELICOPTER = "helicopter"
    RADIO = "radio"
    GENERATOR = "generator"


MACHINES: dict[str, Text] = {
    Machine.TRACTOR: _("Tractor"),
    Machine.BULLDOZER: _("Bulldozer"),
    Machine.HELICOPTER: _("Helicopter"),
    Machine.RADIO: _("Radio"),
    Machine.GENERATOR: _("Generator"),
}
VEHICLES = (Machine.TRACTOR, Machine.BULLDOZER, Machine.HELICOPTER)


class Ride(StrEnum):
    HELICOPTER = "helicopter"
    TRACTOR = "tractor"
    SNOWMOBILE = "snowmobile"
    DOGSLED = "dogsled"
    SAUCER = "mini-saucer"
    DOG_PACK = "dog-pack"


RIDES: dict[str, Text] = {
    Ride.HELICOPTER: _("Helicopter"),
    Ride.TRACTOR: _("Tractor"),
    Ride.SNOWMOBILE: _("Snowmobile"),
    Ride.DOGSLED: _("Dogsled"),
    Ride.SAUCER: _("Mini-saucer"),
    Ride.DOG_PACK: _("Dog Pack"),
}
SEATS = {Ride.HELICOPTER: 4, Ride.TRACTOR: 2, Ride.SNOWMOBILE: 2, Ride.DOGSLED: 2}
SLED_TEAM = 6


class Milestone(StrEnum):
    AUTOPSY = "autopsy"
    CAMP = "norwegian-camp"
    DIG = "dig-site"


MILESTONES: dict[str, Text] = {
    Milestone.AUTOPSY: _("Autopsy"),
    Milestone.CAMP: _("Norwegian Camp"),
    Milestone.DIG: _("Dig Site"),
}


class Ending(StrEnum):
    CLEANSED = "cleansed"
    WARNED = "warned"
    STALEMATE = "stalemate"
    OVERRUN = "overrun"
    MADNESS = "madness"
    ESCAPE = "escape"
    ABANDONED = "abandoned"
