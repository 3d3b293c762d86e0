"""What anybody could tell by looking at the map."""

from collections.abc import Iterable

from companion.games.outpost_31 import roster
from companion.games.outpost_31.board import paths
from companion.games.outpost_31.board.geometry import (
    AREAS,
    CABINET_ROOM,
    INDOORS,
    MAIN_ROOMS,
    NEIGHBOURS,
    OUTDOORS,
    PORCHES,
    TETHERED,
    TRACTOR_PARK,
    ranges,
)
from companion.games.outpost_31.board.sight import in_sight
from companion.games.outpost_31.components.places import Place
from companion.games.outpost_31.components.terms import Condition, Machine
from companion.games.outpost_31.state import Lying, Public


def standing_in(public: Public, *areas: str) -> list[str]:
    """Monsters first, and then characters. A face-down counter is still Missing."""
    return [who for who in roster.targets(public) if public.map.at[who] in areas]


def beside(public: Public, who: str) -> list[str]:
    return [each for each in standing_in(public, public.map.at[who]) if each != who]


def seen_by(public: Public, who: str) -> list[str]:
    """In his area or in sight of it, which is also who sees him."""
    seen = in_sight(public, public.map.at[who])
    return [each for each in standing_in(public, *seen) if each != who]


def isolated(public: Public, among: Iterable[str]) -> list[str]:
    return [who for who in among if not seen_by(public, who)]


def range_between(public: Public, who: str, other: str) -> int:
    return ranges(public.map.at[who])[public.map.at[other]]


def nearest(public: Public, who: str) -> str | None:
    """None for a tie, or with nobody else on the map."""
    apart = {each: range_between(public, who, each) for each in roster.targets(public, who)}
    closest = [each for each, areas in apart.items() if areas == min(apart.values())]
    return closest[0] if len(closest) == 1 else None


def pairs(public: Public) -> list[tuple[str, ...]]:
    """Exactly two characters in an area, whom nobody else sees."""
    about = roster.present(public)
    return [
        (who, other)
        for number, who in enumerate(about)
        for other in about[number + 1 :]
        if public.map.at[who] == public.map.at[other] and seen_by(public, who) == [other]
    ]


def is_indoors(public: Public, who: str) -> bool:
    return public.map.at[who] in INDOORS


def areas_of(public: Public, place: Place) -> list[str]:
    """Where one has to stand to be at it. A ruin is no place any more."""
    board = public.map
    match place:
        case Place.INDOORS:
            areas = list(INDOORS)
        case Place.BEDROOM:
            areas = [key for key, area in AREAS.items() if area.sleeper]
        case Place.RIFLE_CABINET:
            areas = [CABINET_ROOM] if place in board.unlocked else []
        case Place.HELIPAD:
            return [board.helicopter]
        case Place.BULLDOZER:
            return [board.bulldozer]
        case _:
            areas = [key for key, area in AREAS.items() if area.place is place]
    return [each for each in areas if each not in board.ruins]


def is_at(public: Public, who: str, *places: Place) -> bool:
    return any(public.map.at[who] in areas_of(public, place) for place in places)


def where_to_find(public: Public, item: Lying) -> list[str]:
    if item.place is not None:
        return areas_of(public, item.place)
    return [item.area] if item.area else []


def machines(public: Public) -> dict[Machine, str]:
    """Where each stands, unless it has been driven or flown away."""
    where = {
        Machine.TRACTOR: TRACTOR_PARK,
        Machine.BULLDOZER: public.map.bulldozer,
        Machine.HELICOPTER: public.map.helicopter,
        Machine.RADIO: Place.RADIO_ROOM.value,
        Machine.GENERATOR: Place.GENERATOR_ROOM.value,
    }
    return {machine: area for machine, area in where.items() if machine not in public.rides_away}


def is_sheltered(public: Public, area: str) -> bool:
    """From a blizzard: indoors, beside a door, or on a tether."""
    tethers = (areas for number, areas in enumerate(TETHERED) if number not in public.map.cut)
    return area in INDOORS or area in PORCHES or any(area in each for each in tethers)


def can_get_outdoors(
    public: Public, who: str, gait: paths.Gait = paths.ON_FOOT, steps: int = len(AREAS)
) -> bool:
    reached = paths.within(paths.routes_of(public, who, gait), steps)
    return any(area in OUTDOORS for area in reached)


def fire_can_reach(public: Public) -> list[str]:
    fires = public.map.fires
    return [e for e in INDOORS if e not in fires and not set(NEIGHBOURS[e]).isdisjoint(fires)]


def camp_stands(public: Public) -> bool:
    return any(room not in (*public.map.burnt, *public.map.ruins) for room in MAIN_ROOMS)


def bodies(public: Public) -> list[str]:
    """The dead who lie on the map, unburned."""
    dead = [who for who in public.map.bodies if roster.has(public, who, Condition.DEAD)]
    return [who for who in dead if not public.characters[who].burned]


def markers_in_sight(public: Public) -> list[int]:
    """The face-down counters that a character who is awake has come upon."""
    lookouts = {public.map.at[who] for who in roster.up_and_about(public)}
    return [
        each.number
        for each in public.counters
        if each.area and not lookouts.isdisjoint(in_sight(public, each.area))
    ]
