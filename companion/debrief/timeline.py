"""Where everything goes in the drawing: across in percent, and down in em.

Those units let one drawing fit a phone and a tablet without stretching its marks or its words.
Templates get them as strings, so that no language puts a comma in a number.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import groupby, pairwise

import msgspec

from companion.debrief.infections import Infection, is_turned
from companion.engine.game import AnyGame
from companion.engine.outcome import Standing
from companion.engine.text import Names, Text

START, END = 6.0, 94.0
# The room that an infection is given before the rest is shared out by the length of the log.
WIDEST_GAP = 9.0
# The least em for each, below which the drawing scrolls sideways.
COLUMN = 0.85
# debrief.css gives the names beside the drawing the same heights.
AXIS, LANE = 1.75, 2.5
# From a lane's line to the edge of a mark on it.
CLEARANCE = 0.75


class Stretch(msgspec.Struct):
    start: str
    end: str
    # False where the player was infected again later, or ended on the uninfected side.
    lasting: bool


class Lane(msgspec.Struct):
    name: str
    y: str
    side: Text
    turned: bool
    result: str
    stretches: list[Stretch]

    @property
    def unexplained(self) -> bool:
        return self.turned and not self.stretches

    @property
    def spared(self) -> bool:
        return bool(self.stretches) and not self.turned


class Arrow(msgspec.Struct):
    tail: str
    tip: str
    down: bool


class Mark(msgspec.Struct):
    infection: Infection
    x: str
    y: str
    arrow: Arrow | None


class Band(msgspec.Struct):
    """The infections of one round."""

    round: int
    start: str
    width: str
    middle: str


class Timeline(msgspec.Struct):
    lanes: list[Lane]
    marks: list[Mark]
    bands: list[Band]
    start: str
    end: str
    width: str
    height: str
    top: str
    lanes_height: str
    # Where the step being read falls.
    now: str

    @property
    def unexplained(self) -> Names:
        """Those who ended on the enemy's side, with nothing to say when they joined it."""
        return Names(tuple(seat for seat, lane in enumerate(self.lanes) if lane.unexplained))

    @property
    def spared(self) -> Names:
        """Those who were infected, and ended as humans all the same."""
        return Names(tuple(seat for seat, lane in enumerate(self.lanes) if lane.spared))


def draw(
    game: AnyGame,
    names: Sequence[str],
    standings: Sequence[Standing],
    infections: Sequence[Infection],
    steps: int,
    now: int,
) -> Timeline:
    later = [each for each in infections if not each.dealt]
    stops = [0, *(each.step or 0 for each in later), steps + 1]
    gap = min(WIDEST_GAP, (END - START) / (len(stops) - 1))
    spare = END - START - gap * (len(stops) - 1)
    # By an infection's number, which is 0 for the deal.
    xs = [START + gap * n + spare * stop / stops[-1] for n, stop in enumerate(stops)]

    bands = []
    for number, together in groupby(later, lambda each: each.round):
        across = [xs[each.number] for each in together]
        left, right = across[0] - gap * 0.44, across[-1] + gap * 0.44
        bands.append(Band(number, _x(left), _x(right - left), _x((left + right) / 2)))

    sides = {side.key: side.label for side in game.sides}
    lanes = []
    for seat, standing in enumerate(standings):
        turned = is_turned(game, standing.final_side)
        ends = [*(xs[each.number] for each in infections if each.who == seat), END]
        stretches = [Stretch(_x(a), _x(b), turned and b == END) for a, b in pairwise(ends)]
        side = sides[standing.final_side]
        lanes.append(Lane(names[seat], _y(seat), side, turned, standing.result, stretches))

    before = bisect_right(stops, now) - 1
    share = (now - stops[before]) / (stops[before + 1] - stops[before])
    return Timeline(
        lanes=lanes,
        marks=[Mark(each, _x(xs[each.number]), _y(each.who), _arrow(each)) for each in infections],
        bands=bands,
        start=_x(START),
        end=_x(END),
        width=f"{COLUMN * len(stops):.2f}em",
        height=f"{2 * AXIS + LANE * len(lanes):.2f}em",
        top=f"{AXIS}em",
        lanes_height=f"{LANE * len(lanes):.2f}em",
        now=_x(xs[before] + share * (xs[before + 1] - xs[before])),
    )


def _arrow(infection: Infection) -> Arrow | None:
    if infection.by is None:
        return None
    down = infection.who > infection.by
    return Arrow(_y(infection.by), _y(infection.who, -CLEARANCE if down else CLEARANCE), down)


def _x(percent: float) -> str:
    return f"{percent:.2f}%"


def _y(seat: int, offset: float = 0) -> str:
    return f"{AXIS + LANE * (seat + 0.5) + offset:.2f}em"
