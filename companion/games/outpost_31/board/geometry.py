"""What borders on what, worked out from the same plan that the kit prints."""

from collections import deque
from collections.abc import Iterator
from functools import cache
from itertools import combinations, pairwise

import msgspec

from companion.games.outpost_31.components import station
from companion.games.outpost_31.components.cast import CAST
from companion.games.outpost_31.components.places import Place
from companion.games.outpost_31.components.station import Box, Ground, Opening, Point, Side, Way

AREAS = {str(key): e for key, e in station.AREAS.items() if e.ground is not Ground.OFF_CAMP}
INDOORS = tuple(key for key, area in AREAS.items() if area.ground is not Ground.SNOW)
OUTDOORS = tuple(key for key in AREAS if key not in INDOORS)
ROOMS = tuple(key for key in INDOORS if AREAS[key].ground is not Ground.HALLWAY)
MAIN_ROOMS = tuple(key for key in INDOORS if AREAS[key].ground is Ground.ROOM)
HELIPADS = tuple(key for key, area in AREAS.items() if area.place is Place.HELIPAD)
TRACTOR_PARK = "tractor"

_OUTWARD = {Side.NORTH: (0, -1), Side.EAST: (1, 0), Side.SOUTH: (0, 1), Side.WEST: (-1, 0)}
# As kit/symbols.html draws them.
_WIDTHS = {Way.ARCH: 18, Way.OUTSIDE_DOOR: 14}
_DOOR_WIDTH = 10
_DOORS = (Way.DOOR, Way.KEYED_DOOR, Way.OUTSIDE_DOOR)


class Link(msgspec.Struct, frozen=True):
    """A gap between two areas, as seen by somebody who goes through it."""

    start: str
    end: str
    # None is a dashed line in the snow.
    way: Way | None
    middle: tuple[float, float]
    heading: Point
    width: int
    # The same from both sides. Only a door has one.
    door: str | None = None

    def reversed(self) -> "Link":
        back = -self.heading[0], -self.heading[1]
        return Link(self.end, self.start, self.way, self.middle, back, self.width, self.door)


def area_at(x: float, y: float) -> str:
    """An outbuilding is listed after the snow that it stands on."""
    boxes = ((key, area.box) for key, area in reversed(AREAS.items()))
    return next(key for key, b in boxes if b.left <= x < b.right and b.top <= y < b.bottom)


def _through(opening: Opening) -> Link:
    (x, y), heading = opening.at, _OUTWARD[opening.side]
    beyond = area_at(x + heading[0], y + heading[1])
    door = f"{opening.area}.{beyond}" if opening.way in _DOORS else None
    width = _WIDTHS.get(opening.way, _DOOR_WIDTH)
    return Link(str(opening.area), beyond, opening.way, (x, y), heading, width, door)


def _overlap(one: Box, other: Box) -> Box:
    """It has no width or no height where they only touch, and less than none where they do not."""
    left, top = max(one.left, other.left), max(one.top, other.top)
    return Box(left, top, min(one.right, other.right), min(one.bottom, other.bottom))


def _touch(one: str, other: str) -> bool:
    both = _overlap(AREAS[one].box, AREAS[other].box)
    return min(both.width, both.height) >= 0 and max(both.width, both.height) > 0


def _borders() -> Iterator[Link]:
    for one, other in combinations(OUTDOORS, 2):
        if _touch(one, other):
            box, line = AREAS[one].box, _overlap(AREAS[one].box, AREAS[other].box)
            if line.height:
                heading = (1 if line.left == box.right else -1), 0
            else:
                heading = 0, (1 if line.top == box.bottom else -1)
            middle = (line.left + line.right) / 2, (line.top + line.bottom) / 2
            yield Link(one, other, None, middle, heading, line.width + line.height)


_GAPS = (*map(_through, station.OPENINGS), *_borders())
_BOTH_WAYS = [link for gap in _GAPS for link in (gap, gap.reversed())]
_SPECIAL = (Way.WINDOW, Way.VENT)

LINKS = {
    key: tuple(link for link in _BOTH_WAYS if link.start == key and link.way not in _SPECIAL)
    for key in AREAS
}
NEIGHBOURS = {key: tuple(link.end for link in links) for key, links in LINKS.items()}
# Windows and vents, from the snow inwards.
ENTRANCES = tuple(gap.reversed() for gap in _GAPS if gap.way in _SPECIAL)
# An outside door is listed from within.
DOORS = {gap.door: gap for gap in _GAPS if gap.door}
STORE_DOOR = next(key for key, door in DOORS.items() if door.way is Way.KEYED_DOOR)
# Across a wall or anything else.
TOUCHING = {key: tuple(e for e in AREAS if e != key and _touch(key, e)) for key in AREAS}
STATIONS = {who: str(role.station) for who, role in CAST.items()}
QUARTERS = STATIONS | {area.sleeper: key for key, area in AREAS.items() if area.sleeper}
CABINET_ROOM = area_at(*station.FIXTURES[Place.RIFLE_CABINET].box.middle)


def _along(tether: tuple[Point, ...]) -> frozenset[str]:
    points = (
        (x1 + (x2 - x1) * tenth / 10, y1 + (y2 - y1) * tenth / 10)
        for (x1, y1), (x2, y2) in pairwise(tether)
        for tenth in range(1, 10)
    )
    return frozenset(area_at(x, y) for x, y in points)


TETHERED = tuple(map(_along, station.TETHERS))
PORCHES = frozenset(door.end for door in DOORS.values() if door.way is Way.OUTSIDE_DOOR)


@cache
def ranges(start: str) -> dict[str, int]:
    """How many areas apart each is from this one, whatever is locked."""
    found, queue = {start: 0}, deque([start])
    while queue:
        here = queue.popleft()
        for there in NEIGHBOURS[here]:
            if there not in found:
                found[there] = found[here] + 1
                queue.append(there)
    return found
