"""Our own plan of the station. The unit is a printed millimetre, from the top left corner."""

from enum import IntEnum, StrEnum

import msgspec

from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31.components.cast import CAST, Who
from companion.games.outpost_31.components.places import PLACES, Place

Point = tuple[int, int]


class Box(msgspec.Struct, frozen=True):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def middle(self) -> Point:
        return self.left + self.width // 2, self.top + self.height // 2


class Ground(StrEnum):
    ROOM = "room"
    HALLWAY = "hallway"
    OUTBUILDING = "outbuilding"
    SNOW = "snow"
    OFF_CAMP = "off-camp"


class Area(msgspec.Struct):
    name: Text
    ground: Ground
    # An outbuilding stands on top of its patch of snow. No other boxes overlap.
    box: Box
    place: Place | None = None
    symbol: str = ""
    sleeper: Who | None = None
    # Where its name goes, if a building or a tether is in the usual spot.
    name_at: Point | None = None


class Side(IntEnum):
    """A wall, by how far a drawing made for the north wall must turn."""

    NORTH = 0
    EAST = 90
    SOUTH = 180
    WEST = 270


class Way(StrEnum):
    ARCH = "arch"
    DOOR = "door"
    KEYED_DOOR = "keyed-door"
    OUTSIDE_DOOR = "outside-door"
    WINDOW = "window"
    VENT = "vent"


class Opening(msgspec.Struct):
    way: Way
    area: str
    side: Side
    # Its x on a north or south wall, and its y on the others.
    along: int

    @property
    def at(self) -> Point:
        box = AREAS[self.area].box
        return {
            Side.NORTH: (self.along, box.top),
            Side.EAST: (box.right, self.along),
            Side.SOUTH: (self.along, box.bottom),
            Side.WEST: (box.left, self.along),
        }[self.side]


class Fixture(msgspec.Struct):
    """Something locked that stands in a room, and is no area of its own."""

    name: Text
    box: Box


def _named(place: Place, ground: Ground, box: Box, symbol: str) -> dict[str, Area]:
    sleeper = Who.MACREADY if place is Place.SHACK else None
    return {place: Area(PLACES[place], ground, box, place, symbol, sleeper)}


def _bedroom(who: Who, left: int, top: int, place: Place | None = None) -> dict[str, Area]:
    name = PLACES[place] if place else _("%(who)s’s Room", who=CAST[who].name)
    box = Box(left, top, left + 40, top + 35)
    return {f"{who}s-room": Area(name, Ground.ROOM, box, place or Place.BEDROOM, "bed", who)}


def _hallway(name: Text, box: Box) -> Area:
    return Area(name, Ground.HALLWAY, box, Place.HALLWAY)


def _snow(name: Text, box: Box, name_at: Point | None = None) -> Area:
    return Area(name, Ground.SNOW, box, name_at=name_at)


# The four sheets meet on walls and borders, so that a bad join never splits an area.
SHEETS = (
    Box(0, 0, 190, 250),
    Box(190, 0, 380, 250),
    Box(0, 250, 190, 446),
    Box(190, 250, 380, 446),
)
CAMP = Box(0, 55, 380, 445)

_WORK_WING = {
    **_named(Place.RADIO_ROOM, Ground.ROOM, Box(40, 140, 88, 185), "radio"),
    **_named(Place.OFFICE, Ground.ROOM, Box(88, 140, 142, 185), "star"),
    **_named(Place.STORE_ROOM, Ground.ROOM, Box(142, 140, 190, 185), "crate"),
    **_named(Place.SAMPLE_ROOM, Ground.ROOM, Box(215, 140, 260, 185), "ice-pick"),
    **_named(Place.LABORATORY, Ground.ROOM, Box(260, 140, 335, 185), "flask"),
    **_named(Place.KITCHEN, Ground.ROOM, Box(40, 205, 95, 250), "pot"),
    **_named(Place.DINING_ROOM, Ground.ROOM, Box(95, 205, 190, 250), "table"),
    **_named(Place.INFIRMARY, Ground.ROOM, Box(215, 205, 280, 250), "morphine"),
    **_named(Place.GREENHOUSE, Ground.ROOM, Box(280, 205, 335, 250), "plant"),
    "west-hall": _hallway(_("West Hall"), Box(40, 185, 190, 205)),
    "main-hall": _hallway(_("Main Hall"), Box(190, 140, 215, 250)),
    "east-hall": _hallway(_("East Hall"), Box(215, 185, 335, 205)),
}
_BUNK_WING = {
    "link": _hallway(_("Link"), Box(190, 250, 215, 315)),
    "west-bunks": _hallway(_("West Bunk Hall"), Box(70, 315, 190, 335)),
    "south-hall": _hallway(_("South Hall"), Box(190, 315, 215, 370)),
    "east-bunks": _hallway(_("East Bunk Hall"), Box(215, 315, 335, 335)),
    **_bedroom(Who.NAULS, 70, 280),
    **_bedroom(Who.WINDOWS, 110, 280),
    **_bedroom(Who.GARRY, 150, 280),
    **_bedroom(Who.COPPER, 215, 280),
    **_bedroom(Who.FUCHS, 255, 280),
    **_bedroom(Who.BLAIR, 295, 280, Place.BLAIRS_ROOM),
    **_bedroom(Who.CLARK, 70, 335, Place.CLARKS_ROOM),
    **_bedroom(Who.BENNINGS, 110, 335),
    **_bedroom(Who.NORRIS, 150, 335),
    **_bedroom(Who.CHILDS, 215, 335),
    **_bedroom(Who.PALMER, 255, 335),
    **_named(Place.GENERATOR_ROOM, Ground.ROOM, Box(295, 335, 335, 370), "bolt"),
}
_OUTBUILDINGS = {
    **_named(Place.SHACK, Ground.OUTBUILDING, Box(5, 60, 60, 105), "bed"),
    **_named(Place.WEATHER_STATION, Ground.OUTBUILDING, Box(325, 60, 375, 105), "windsock"),
    **_named(Place.TOOL_SHED, Ground.OUTBUILDING, Box(5, 268, 45, 308), "axe"),
    **_named(Place.KENNELS, Ground.OUTBUILDING, Box(5, 385, 72, 440), "dog"),
    **_named(Place.VEHICLE_SHED, Ground.OUTBUILDING, Box(196, 395, 254, 440), "snowmobile"),
    **_named(Place.WORKSHOP, Ground.OUTBUILDING, Box(254, 395, 304, 440), "tools"),
}
_SNOW = {
    "hill": _snow(_("The Hill"), Box(0, 55, 100, 140), (62, 124)),
    "north-helipad": Area(
        _("North Helipad"), Ground.SNOW, Box(100, 55, 190, 140), Place.HELIPAD, "helipad"
    ),
    "north-yard": _snow(_("North Yard"), Box(190, 55, 245, 140)),
    "bulldozer": Area(
        _("Bulldozer Park"), Ground.SNOW, Box(245, 55, 300, 140), Place.BULLDOZER, "bulldozer"
    ),
    "mast-field": _snow(_("Mast Field"), Box(300, 55, 380, 140), (356, 133)),
    "west-porch": _snow(_("West Porch"), Box(0, 140, 40, 250), (20, 212)),
    "east-porch": _snow(_("East Porch"), Box(335, 140, 380, 250)),
    "scrap-heap": _snow(_("Scrap Heap"), Box(0, 250, 70, 370), (24, 350)),
    "west-yard": _snow(_("West Yard"), Box(70, 250, 190, 280), (150, 266)),
    "east-yard": _snow(_("East Yard"), Box(215, 250, 335, 280), (275, 266)),
    "tractor": Area(_("Tractor Park"), Ground.SNOW, Box(335, 250, 380, 310), symbol="tractor"),
    "east-drift": _snow(_("East Drift"), Box(335, 310, 380, 370), (360, 319)),
    "dog-run": _snow(_("Dog Run"), Box(0, 370, 115, 445), (94, 398)),
    "south-helipad": Area(
        _("South Helipad"), Ground.SNOW, Box(115, 370, 190, 445), Place.HELIPAD, "helipad"
    ),
    "motor-yard": _snow(_("Motor Yard"), Box(190, 370, 315, 445), (256, 384)),
    **_named(Place.FUEL_DUMP, Ground.SNOW, Box(315, 370, 380, 445), "drums"),
}
_OFF_CAMP = {
    "missing": Area(_("Missing"), Ground.OFF_CAMP, Box(1, 1, 186, 50), symbol="wheres"),
    "norwegian-camp": Area(
        _("Norwegian Camp"), Ground.OFF_CAMP, Box(194, 1, 253, 50), Place.HELIPAD, "helipad"
    ),
    "dig-site": Area(
        _("Dig Site"), Ground.OFF_CAMP, Box(257, 1, 316, 50), Place.HELIPAD, "helipad"
    ),
    "coast": Area(_("Coast"), Ground.OFF_CAMP, Box(320, 1, 379, 50), symbol="waves"),
}

# In the order of drawing, so that walls cover the borders in the snow.
AREAS = _OFF_CAMP | _SNOW | _OUTBUILDINGS | _WORK_WING | _BUNK_WING

FIXTURES = {
    Place.RIFLE_CABINET: Fixture(PLACES[Place.RIFLE_CABINET], Box(159, 240, 188, 248)),
    Place.BLOOD_FRIDGE: Fixture(PLACES[Place.BLOOD_FRIDGE], Box(305, 175, 333, 183)),
}

OPENINGS = (
    Opening(Way.ARCH, "west-hall", Side.EAST, 195),
    Opening(Way.ARCH, "east-hall", Side.WEST, 195),
    Opening(Way.ARCH, "link", Side.NORTH, 202),
    Opening(Way.ARCH, "link", Side.SOUTH, 202),
    Opening(Way.ARCH, "west-bunks", Side.EAST, 325),
    Opening(Way.ARCH, "east-bunks", Side.WEST, 325),
    Opening(Way.DOOR, Place.RADIO_ROOM, Side.SOUTH, 76),
    Opening(Way.DOOR, Place.OFFICE, Side.SOUTH, 102),
    Opening(Way.KEYED_DOOR, Place.STORE_ROOM, Side.SOUTH, 154),
    Opening(Way.DOOR, Place.SAMPLE_ROOM, Side.SOUTH, 248),
    Opening(Way.DOOR, Place.SAMPLE_ROOM, Side.EAST, 168),
    Opening(Way.DOOR, Place.LABORATORY, Side.SOUTH, 282),
    Opening(Way.DOOR, Place.KITCHEN, Side.NORTH, 52),
    Opening(Way.DOOR, Place.KITCHEN, Side.EAST, 235),
    Opening(Way.DOOR, Place.DINING_ROOM, Side.NORTH, 176),
    Opening(Way.DOOR, Place.INFIRMARY, Side.NORTH, 227),
    Opening(Way.DOOR, Place.GREENHOUSE, Side.NORTH, 323),
    Opening(Way.DOOR, Place.WORKSHOP, Side.WEST, 424),
    # Staggered, so that no bedroom looks straight into the one across the hall.
    *(
        Opening(Way.DOOR, key, Side.SOUTH, area.box.left + 10)
        if area.box.bottom == _BUNK_WING["west-bunks"].box.top
        else Opening(Way.DOOR, key, Side.NORTH, area.box.right - 10)
        for key, area in _BUNK_WING.items()
        if area.ground is Ground.ROOM
    ),
    Opening(Way.OUTSIDE_DOOR, "main-hall", Side.NORTH, 202),
    Opening(Way.OUTSIDE_DOOR, "west-hall", Side.WEST, 195),
    Opening(Way.OUTSIDE_DOOR, "east-hall", Side.EAST, 195),
    Opening(Way.OUTSIDE_DOOR, "link", Side.EAST, 265),
    Opening(Way.OUTSIDE_DOOR, "west-bunks", Side.WEST, 325),
    Opening(Way.OUTSIDE_DOOR, "east-bunks", Side.EAST, 325),
    Opening(Way.OUTSIDE_DOOR, "south-hall", Side.SOUTH, 202),
    Opening(Way.OUTSIDE_DOOR, Place.SHACK, Side.SOUTH, 20),
    Opening(Way.OUTSIDE_DOOR, Place.WEATHER_STATION, Side.SOUTH, 340),
    Opening(Way.OUTSIDE_DOOR, Place.TOOL_SHED, Side.SOUTH, 25),
    Opening(Way.OUTSIDE_DOOR, Place.KENNELS, Side.NORTH, 58),
    Opening(Way.OUTSIDE_DOOR, Place.VEHICLE_SHED, Side.NORTH, 228),
    Opening(Way.OUTSIDE_DOOR, Place.WORKSHOP, Side.NORTH, 290),
    Opening(Way.WINDOW, Place.RADIO_ROOM, Side.NORTH, 78),
    Opening(Way.WINDOW, Place.OFFICE, Side.NORTH, 122),
    Opening(Way.WINDOW, Place.LABORATORY, Side.NORTH, 318),
    Opening(Way.WINDOW, Place.GREENHOUSE, Side.EAST, 230),
    Opening(Way.WINDOW, Place.SHACK, Side.EAST, 84),
    Opening(Way.WINDOW, "windowss-room", Side.NORTH, 122),
    Opening(Way.WINDOW, Place.BLAIRS_ROOM, Side.NORTH, 315),
    Opening(Way.WINDOW, Place.CLARKS_ROOM, Side.SOUTH, 92),
    Opening(Way.VENT, Place.KITCHEN, Side.WEST, 232),
    Opening(Way.VENT, Place.GENERATOR_ROOM, Side.EAST, 354),
    Opening(Way.VENT, Place.KENNELS, Side.EAST, 422),
    Opening(Way.VENT, Place.WEATHER_STATION, Side.WEST, 84),
)

# Each runs from an outside door of the main building to that of an outbuilding.
TETHERS: tuple[tuple[Point, ...], ...] = (
    ((40, 195), (26, 190), (20, 172), (20, 105)),
    ((202, 140), (212, 122), (326, 122), (340, 105)),
    ((70, 325), (36, 323), (25, 308)),
    ((70, 325), (56, 338), (58, 385)),
    ((202, 370), (209, 382), (222, 384), (228, 395)),
)
