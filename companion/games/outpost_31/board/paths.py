"""Where a step can lead, past doors, fires and ruins, and the shortest way to anywhere."""

from collections import deque
from collections.abc import Iterator, Mapping
from functools import lru_cache

import msgspec

from companion.games.outpost_31 import roster
from companion.games.outpost_31.board.geometry import (
    DOORS,
    ENTRANCES,
    INDOORS,
    LINKS,
    OUTDOORS,
    TOUCHING,
    Link,
)
from companion.games.outpost_31.board.sight import blind_doors
from companion.games.outpost_31.state import Public

# The areas that are entered, in turn.
Route = tuple[str, ...]


class Gait(msgspec.Struct, frozen=True):
    breaks_doors: bool = False
    # How many it can go through in a turn.
    walls: int = 0


ON_FOOT = Gait()


class Obstacles(msgspec.Struct, frozen=True):
    """All that routes depend on. It seldom changes, so they are worked out once."""

    shut: frozenset[str]
    # From outside only.
    locked: frozenset[str]
    fires: frozenset[str]
    ruins: frozenset[str]
    vents_open: bool

    def bars(self, link: Link) -> bool:
        return link.door in self.shut or (link.door in self.locked and link.start in OUTDOORS)


def locked_doors(public: Public) -> set[str]:
    guards = public.map.guards
    return {door for who, door in guards.items() if roster.is_present(public, who)}


def obstacles(public: Public) -> Obstacles:
    board = public.map
    return Obstacles(
        frozenset(blind_doors(public)),
        frozenset(locked_doors(public)),
        frozenset(board.fires),
        frozenset(board.ruins),
        vents_open=0 < public.turn <= public.entrances_until,
    )


def _open_to_the_snow(ruins: frozenset[str], area: str) -> list[str]:
    """A ruin has lost its outer walls."""
    if area in OUTDOORS:
        return [each for each in TOUCHING[area] if each in ruins]
    return [each for each in TOUCHING[area] if each in OUTDOORS and area in ruins]


def _steps(ahead: Obstacles, area: str, gait: Gait) -> Iterator[tuple[str, int]]:
    """Each with the walls that it takes."""
    yield from ((e.end, 0) for e in LINKS[area] if gait.breaks_doors or not ahead.bars(e))
    yield from ((each, 0) for each in _open_to_the_snow(ahead.ruins, area))
    if ahead.vents_open:
        yield from ((each.end, 0) for each in ENTRANCES if each.start == area)
    if gait.walls:
        yield from ((each, 1) for each in TOUCHING[area])


@lru_cache(maxsize=1024)
def routes(
    ahead: Obstacles, start: str, gait: Gait = ON_FOOT, avoid: Route = ()
) -> Mapping[str, Route]:
    """A shortest one to every area that can be reached, the nearest first, from `start` itself."""
    found: dict[str, Route] = {start: ()}
    queue: deque[tuple[str, int, Route]] = deque([(start, 0, ())])
    seen = {(start, 0)}
    while queue:
        here, walls, route = queue.popleft()
        for there, wall in _steps(ahead, here, gait):
            barred = there in ahead.fires or there in avoid or walls + wall > gait.walls
            if not barred and (there, walls + wall) not in seen:
                seen.add((there, walls + wall))
                found.setdefault(there, (*route, there))
                queue.append((there, walls + wall, (*route, there)))
    return found


def routes_of(public: Public, who: str, gait: Gait = ON_FOOT) -> Mapping[str, Route]:
    return routes(obstacles(public), public.map.at[who], gait)


def within(found: Mapping[str, Route], steps: int) -> dict[str, Route]:
    return {area: route for area, route in found.items() if len(route) <= steps}


def doors_in_the_way(public: Public, start: str, route: Route) -> list[str]:
    ahead, legs = obstacles(public), zip((start, *route), route, strict=False)
    links = (link for here, there in legs for link in LINKS[here] if link.end == there)
    return [link.door for link in links if link.door and ahead.bars(link)]


def shut_doors_of(public: Public, area: str) -> list[str]:
    ahead = obstacles(public)
    shut = ahead.shut | ahead.locked
    return [key for key, door in DOORS.items() if key in shut and area in (door.start, door.end)]


def bulldozer_routes(public: Public, most: int) -> dict[str, Route]:
    """Over snow and ruins, and last of all through any wall that faces the snow."""
    board = public.map
    found: dict[str, Route] = {board.bulldozer: ()}
    queue = deque([board.bulldozer])
    while queue:
        here = queue.popleft()
        for there in TOUCHING[here] if len(found[here]) < most else ():
            if there not in (*found, *board.fires) and not (here in INDOORS and there in INDOORS):
                found[there] = (*found[here], there)
                if there in OUTDOORS or there in board.ruins:
                    queue.append(there)
    return found
