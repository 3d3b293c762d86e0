"""Line of sight: any straight line between two areas that crosses only dashes."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations

from companion.games.outpost_31.board.geometry import LINKS, OUTDOORS, STORE_DOOR, Link
from companion.games.outpost_31.components.places import Place
from companion.games.outpost_31.components.station import Way
from companion.games.outpost_31.state import Public, Weather

Point = tuple[float, float]
# A line that only grazes a doorpost does not get through.
_GRAZE = 0.25
_ROUNDING = 1e-6


def _posts(link: Link) -> tuple[Point, Point]:
    (x, y), (across, down), half = link.middle, link.heading, link.width / 2 - _GRAZE
    return (x - down * half, y + across * half), (x + down * half, y - across * half)


def _lined_up(links: Sequence[Link]) -> bool:
    """Whether one line passes all these gaps. If any does, one through two of their posts does."""
    gaps = [_posts(link) for link in links]
    for (x1, y1), (x2, y2) in permutations([post for gap in gaps for post in gap], 2):
        sides = ([(x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) for x, y in posts] for posts in gaps)
        if all(a > -_ROUNDING and b < _ROUNDING and a - b > _ROUNDING for a, b in sides):
            return True
    return False


def _views(area: str, through: tuple[Link, ...]) -> Iterator[tuple[str, frozenset[str]]]:
    """Every area is a rectangle, so a line from one of its gaps to another stays inside it.

    No outbuilding is wide enough to hide one patch of snow from another.
    """
    yield area, frozenset(link.door for link in through if link.door)
    for link in LINKS[area]:
        onward = (*through, link)
        new = all(link.end != each.start for each in through)
        if new and link.way is not Way.OUTSIDE_DOOR and (not through or _lined_up(onward)):
            yield from _views(link.end, onward)


@cache
def _lines_from(area: str) -> tuple[tuple[str, frozenset[str]], ...]:
    """Each area that a line gets to, with the doors that it goes through."""
    return tuple(_views(area, ()))


def blind_doors(public: Public) -> set[str]:
    """Those with a barricade or a padlock, which stop steps as they stop sight."""
    board = public.map
    opened = Place.STORE_ROOM in board.unlocked or STORE_DOOR in board.broken
    return {*board.barricades, *(() if opened else (STORE_DOOR,))}


def in_sight(public: Public, area: str) -> set[str]:
    """The area itself is always among them."""
    if public.weather is Weather.BLIZZARD and area in OUTDOORS:
        return {area}
    shut = blind_doors(public)
    return {seen for seen, doors in _lines_from(area) if shut.isdisjoint(doors)}
