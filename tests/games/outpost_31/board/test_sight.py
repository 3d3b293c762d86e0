"""Neighbours, range and sight, checked against lines ruled across the printed plan."""

import random
from itertools import pairwise

import pytest

from companion.games.outpost_31.board import survey
from companion.games.outpost_31.board.geometry import (
    AREAS,
    DOORS,
    INDOORS,
    NEIGHBOURS,
    OUTDOORS,
    ranges,
)
from companion.games.outpost_31.board.sight import in_sight
from companion.games.outpost_31.components.station import CAMP, OPENINGS, Side, Way
from companion.games.outpost_31.state import Weather
from tests.games.outpost_31.mapped import Mapped

HALF_WIDTHS = {Way.ARCH: 9, Way.DOOR: 5, Way.KEYED_DOOR: 5}
GAPS = [
    (each.at, HALF_WIDTHS[each.way], each.side in (Side.EAST, Side.WEST))
    for each in OPENINGS
    if each.way in HALF_WIDTHS
]
BOXES = [(key, area.box) for key, area in reversed(AREAS.items())]
XS = sorted({x for _key, box in BOXES for x in (box.left, box.right)})
YS = sorted({y for _key, box in BOXES for y in (box.top, box.bottom)})


def under(x, y):
    inside = (key for key, b in BOXES if b.left < x < b.right and b.top < y < b.bottom)
    return next(inside, None)


def is_a_gap(x, y):
    return any(
        abs(across) < 1e-6 and abs(along) < half
        for (gap_x, gap_y), half, upright in GAPS
        for across, along in [(x - gap_x, y - gap_y) if upright else (y - gap_y, x - gap_x)]
    )


def stretches(start, end):
    """The areas that a ruler through both points passes, split wherever it meets a wall."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    cuts = sorted([(each - x) / dx for each in XS] + [(each - y) / dy for each in YS])
    found = [[]]
    for before, after in pairwise(cuts):
        middle, run = (before + after) / 2, found[-1]
        area = under(x + dx * middle, y + dy * middle)
        if run and area == run[-1]:
            continue
        in_the_snow = run and run[-1] in OUTDOORS and area in OUTDOORS
        if area and run and (in_the_snow or is_a_gap(x + dx * before, y + dy * before)):
            run.append(area)
        else:
            found.append([area] if area else [])
    return found


def ruled_lines(count):
    """Half are aimed through two doorways, and the rest anywhere in the camp."""
    dice = random.Random(31)

    def in_a_gap(gap):
        (x, y), half, upright = gap
        along, across = dice.uniform(-half, half), dice.uniform(-0.01, 0.01)
        return (x + across, y + along) if upright else (x + along, y + across)

    def anywhere():
        return dice.uniform(CAMP.left, CAMP.right), dice.uniform(CAMP.top, CAMP.bottom)

    for _ in range(count):
        yield tuple(map(in_a_gap, dice.sample(GAPS, 2)))
        yield anywhere(), anywhere()


@pytest.fixture
def game():
    game = Mapped()
    game.board.unlocked = ["store-room"]
    return game


def test_whatever_a_ruler_joins_without_meeting_a_wall_is_in_sight(game):
    seen = {area: in_sight(game.public, area) for area in AREAS}
    for line in ruled_lines(1500):
        for stretch in stretches(*line):
            assert all(set(stretch) <= seen[area] for area in stretch), line


def test_sight_and_range_are_the_same_both_ways_whatever_is_barricaded(game):
    dice = random.Random(1)
    for _ in range(20):
        before = {area: in_sight(game.public, area) for area in AREAS}
        game.board.barricades.append(dice.choice(list(DOORS)))
        for area in AREAS:
            assert in_sight(game.public, area) <= before[area]
            assert all(area in in_sight(game.public, e) for e in in_sight(game.public, area))
    assert all(ranges(one)[other] == ranges(other)[one] for one in AREAS for other in AREAS)


def test_nobody_sees_from_indoors_to_outdoors(game):
    assert all(in_sight(game.public, area).isdisjoint(OUTDOORS) for area in INDOORS)


@pytest.mark.parametrize(
    ("one", "other", "sees"),
    [
        ("west-hall", "east-hall", True),
        ("main-hall", "south-hall", True),
        ("radio-room", "kitchen", True),
        ("radio-room", "office", False),
        ("west-hall", "west-bunks", False),
        ("laboratory", "link", False),
        ("hill", "mast-field", True),
        ("west-yard", "east-yard", False),
        ("north-yard", "motor-yard", False),
        ("vehicle-shed", "workshop", True),
    ],
)
def test_lines_that_a_player_can_check_on_the_printed_map(game, one, other, sees):
    assert (other in in_sight(game.public, one)) == sees


def test_a_padlock_a_barricade_and_a_blizzard_each_stop_sight():
    game = Mapped()
    assert in_sight(game.public, "store-room") == {"store-room"}
    game.board.barricades = ["infirmary.east-hall"]
    assert in_sight(game.public, "infirmary") == {"infirmary"}
    game.public.weather = Weather.BLIZZARD
    assert in_sight(game.public, "hill") == {"hill"}
    assert "east-hall" in in_sight(game.public, "west-hall")


def test_areas_are_neighbours_across_a_dashed_line_or_a_door_and_never_at_a_corner():
    assert set(NEIGHBOURS["hill"]) == {"shack", "west-porch", "north-helipad"}
    assert set(NEIGHBOURS["kitchen"]) == {"west-hall", "dining-room"}
    assert "motor-yard" not in NEIGHBOURS["east-drift"]
    assert set(ranges("kitchen")) == set(AREAS)


def test_a_pair_is_exactly_two_whom_nobody_sees():
    game = Mapped()
    game.only(blair="shack", fuchs="shack", nauls="kitchen", garry="kitchen", clark="west-hall")
    assert survey.pairs(game.public) == [("blair", "fuchs")]
    game.put("shack", "clark")
    assert survey.pairs(game.public) == [("garry", "nauls")]


def test_a_tie_for_nearest_names_nobody():
    game = Mapped()
    game.only(blair="shack", fuchs="west-porch", nauls="north-helipad")
    assert survey.nearest(game.public, "blair") is None
    game.put("hill", "nauls")
    assert survey.nearest(game.public, "blair") == "nauls"
