"""The map as every screen draws it: each counter with its place and its size."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import ceil

import msgspec
from msgspec.structs import replace

from companion.engine.show.emblems import Emblem
from companion.engine.text import Words
from companion.games.outpost_31 import roster
from companion.games.outpost_31.board import moves, paths, survey
from companion.games.outpost_31.board.geometry import (
    CABINET_ROOM,
    DOORS,
    ENTRANCES,
    OUTDOORS,
    STORE_DOOR,
    TOUCHING,
)
from companion.games.outpost_31.components.cast import CAST, DOGS, EMBLEMS, SLED_DOGS
from companion.games.outpost_31.components.equipment import ATTACK_BONUS, GUNS, Gear
from companion.games.outpost_31.components.kit import KIT, Plan
from companion.games.outpost_31.components.matrices import sheet
from companion.games.outpost_31.components.places import Place
from companion.games.outpost_31.components.station import (
    AREAS,
    FIXTURES,
    Box,
    Ground,
    Point,
)
from companion.games.outpost_31.components.terms import UNAWARE, Condition, Machine
from companion.games.outpost_31.state import Public, State, Weather
from companion.games.outpost_31.words import OFFSPRING, name_of

LARGEST = 9.0
# Smaller counters than this go without their names.
SMALLEST_NAMED = 5
NAME_HEIGHT = 6
# What an area's own name takes at its top.
_HEADING = 10
_ITEM = 10
_WIDTH_OF_A_NAME = 20
# Where an outbuilding takes part of a patch of snow.
_CLEAR_OF_BUILDINGS = {
    "hill": Box(30, 106, 100, 140),
    "mast-field": Box(300, 106, 380, 130),
    "scrap-heap": Box(0, 310, 70, 346),
    "dog-run": Box(73, 400, 115, 445),
    "motor-yard": Box(190, 371, 315, 395),
    "west-yard": Box(70, 250, 190, 280),
    "east-yard": Box(215, 250, 335, 280),
}
_BY_MENACE = (Gear.FLAMETHROWER, *GUNS, Gear.GASOLINE, *ATTACK_BONUS, *Gear)
_GRAVE = (Condition.MUTATING, Condition.SPIKED, Condition.MAD)


class Piece(msgspec.Struct):
    key: str
    name: Words
    # How it is drawn: its kind, and then its state.
    looks: list[str]
    emblem: Emblem | None = None
    symbol: str = ""
    number: int | None = None
    # The deadliest thing that he carries. The roster has the rest.
    gear: Gear | None = None
    # Whether a tap on it opens its deeds.
    acts: bool = True
    # Its share of the area, all of which takes that tap.
    cell: Box = Box(0, 0, 0, 0)
    at: tuple[float, float] = (0, 0)
    radius: float = 0
    labelled: bool = False


class Item(msgspec.Struct):
    symbol: str
    at: Point
    look: str = "gear"


class Spot(msgspec.Struct):
    """All that is in one area."""

    key: str
    box: Box
    is_snow: bool
    # An SVG path, which leaves out the buildings that stand in it.
    outline: str
    # Gutted, demolished or on fire, each with its symbol.
    states: list[tuple[str, str]]
    pieces: list[Piece]
    items: list[Item]


class Door(msgspec.Struct):
    at: tuple[float, float]
    upright: bool
    state: str


class Map(msgspec.Struct):
    plan: Plan
    spots: list[Spot]
    doors: list[Door]
    cut: list[str]
    blizzard: bool
    # The windows and vents, while they let people in.
    entrances: list[tuple[float, float]]
    # For the counter that has been tapped: what each area costs, and where he would freeze.
    pips: dict[str, int]
    deadly: list[str]


def _character(public: Public, who: str, rested: list[str]) -> Piece:
    character = public.characters[who]
    states = {
        "resting": who in rested and who != public.map.moving,
        "down": character.has(*UNAWARE, Condition.AFRAID),
        "grave": character.has(*_GRAVE) or who in public.strays,
        "picked": who == public.map.picked,
    }
    looks = ["dog" if who in DOGS else "man", *(each for each in states if states[each])]
    number = SLED_DOGS.index(who) + 1 if who in SLED_DOGS else None
    gear = next(iter(roster.holds(public, who, *_BY_MENACE)), None)
    return Piece(who, "" if number else name_of(who), looks, EMBLEMS[who], "", number, gear)


def _monster(state: State, who: str) -> Piece:
    claimed = state.public.monsters[who].keeper.claimed
    symbol = "thing" if claimed else sheet(state.bodies[who].form).picture
    number = None if who in CAST else int(who.removeprefix(OFFSPRING))
    looks = ["monster", *["picked"] * (who == state.public.map.picked)]
    return Piece(who, name_of(who), looks, symbol=symbol, number=number)


def _area_of(public: Public, who: str) -> str:
    if roster.has(public, who, Condition.MISSING):
        return "missing"
    if roster.has(public, who, Condition.LEAVING, Condition.SAFE):
        return "coast"
    goals = (each.goal for each in public.journeys if who in each.travellers)
    return next(goals, None) or public.map.at[who]


def _pieces(state: State) -> Iterator[tuple[str, Piece]]:
    public, board = state.public, state.public.map
    rested = moves.resting(public)
    for who in public.monsters:
        yield _area_of(public, who), _monster(state, who)
    for who in CAST:
        if not roster.has(public, who, Condition.DEAD, Condition.EXPOSED):
            yield _area_of(public, who), _character(public, who, rested)
    for each in public.counters:
        if each.area:
            look = ["face-down", *["corpse"] * each.corpse]
            yield (
                each.area,
                Piece(f"face-down-{each.number}", "", look, number=each.number, acts=False),
            )
    for who in survey.bodies(public):
        yield board.at[who], Piece(who, name_of(who), ["body"], EMBLEMS[who], acts=False)
    for who in board.remains:
        yield board.at[who], Piece(who, name_of(who), ["remains"], symbol="thing", acts=False)


def _room_for_counters(key: str) -> Box:
    area = AREAS[key]
    box = area.box
    if area.ground is Ground.HALLWAY:
        return box
    return _CLEAR_OF_BUILDINGS.get(key) or replace(box, top=box.top + _HEADING)


@cache
def _outline(key: str) -> str:
    built_on = (
        [each for each in TOUCHING[key] if AREAS[each].ground is Ground.OUTBUILDING]
        if key in OUTDOORS
        else []
    )
    boxes = (AREAS[each].box for each in (key, *built_on))
    return "".join(f"M{box.left} {box.top}H{box.right}V{box.bottom}H{box.left}z" for box in boxes)


def _laid_out(pieces: list[Piece], box: Box) -> list[Piece]:
    """In the grid that lets them be largest."""
    if not pieces:
        return []

    def radius(across: int, label: int) -> float:
        width, height = box.width / across, box.height / ceil(len(pieces) / across)
        return min(LARGEST, width / 2 - 0.7, (height - label) / 2 - 0.4)

    def best(label: int, narrowest: int) -> tuple[float, int]:
        columns = (n for n in range(1, len(pieces) + 1) if box.width / n >= narrowest)
        across = max(columns, key=lambda n: (radius(n, label), -ceil(len(pieces) / n), -n))
        return radius(across, label), across

    labelled = best(NAME_HEIGHT, _WIDTH_OF_A_NAME)[0] >= SMALLEST_NAMED
    size, across = best(NAME_HEIGHT, _WIDTH_OF_A_NAME) if labelled else best(0, 0)
    down = ceil(len(pieces) / across)
    for number, piece in enumerate(pieces):
        row, column = divmod(number, across)
        left, right = (box.left + box.width * n // across for n in (column, column + 1))
        top, bottom = (box.top + box.height * n // down for n in (row, row + 1))
        piece.cell, piece.radius = Box(left, top, right, bottom), round(size, 1)
        piece.at = (left + right) / 2, (top + bottom - NAME_HEIGHT * labelled) / 2
        piece.labelled = labelled
    return pieces


def _items(public: Public) -> Iterator[tuple[str, str, str]]:
    """Equipment that may be taken anywhere indoors, say, is listed under the roster instead."""
    for machine, area in survey.machines(public).items():
        if machine in public.wrecked:
            yield area, "wrecked", "wreck"
        if machine in (Machine.BULLDOZER, Machine.HELICOPTER):
            yield area, machine, "machine"
    for item in public.lying:
        areas = [CABINET_ROOM] if item.place in FIXTURES else survey.where_to_find(public, item)
        if len(areas) == 1:
            yield areas[0], item.gear, "gear"


def _doors(public: Public) -> Iterator[Door]:
    board = public.map
    states = {
        **dict.fromkeys([STORE_DOOR] * (Place.STORE_ROOM in board.unlocked), "open"),
        **dict.fromkeys(board.broken, "broken"),
        **dict.fromkeys(sorted(paths.locked_doors(public)), "locked"),
        **dict.fromkeys(board.barricades, "barricade"),
    }
    for key, state in states.items():
        yield Door(DOORS[key].middle, DOORS[key].heading[0] != 0, state)


def map_of(state: State) -> Map:
    public, board = state.public, state.public.map
    pieces: dict[str, list[Piece]] = defaultdict(list)
    for area, piece in _pieces(state):
        pieces[area].append(piece)
    items: dict[str, list[Item]] = defaultdict(list)
    for area, symbol, look in dict.fromkeys(_items(public)):
        box = _room_for_counters(area)
        row, column = divmod(len(items[area]), box.width // _ITEM)
        at = box.right - _ITEM * (column + 1) - 1, box.bottom - _ITEM * (row + 1) - 1
        items[area].append(Item(symbol, at, look))
    marked = {
        ("gutted", ""): board.burnt,
        ("ruin", "demolished"): board.ruins,
        ("burning", "fire"): board.fires,
    }
    spots = [
        Spot(
            key,
            area.box,
            area.ground is Ground.SNOW,
            _outline(key),
            [each for each in marked if key in marked[each]],
            _laid_out(pieces[key], _room_for_counters(key)),
            items[key],
        )
        for key, area in AREAS.items()
    ]
    reach = moves.reach(public, board.picked) if board.picked else {}
    return Map(
        KIT.plan,
        spots,
        list(_doors(public)),
        [KIT.plan.tethers[number] for number in board.cut],
        blizzard=public.weather is Weather.BLIZZARD,
        entrances=[each.middle for each in ENTRANCES if paths.obstacles(public).vents_open],
        pips={area: len(route) for area, route in reach.items()},
        deadly=[area for area in reach if moves.is_deadly(public, str(board.picked), area)],
    )
