"""Spending a roll: one die for all counters, no doubling back, and a rest for each that moved."""

from collections.abc import Iterator

from companion.engine.steps import Play
from companion.games.outpost_31 import news, roster
from companion.games.outpost_31.board import marks, paths, survey
from companion.games.outpost_31.board.geometry import OUTDOORS
from companion.games.outpost_31.board.paths import Route
from companion.games.outpost_31.components.cast import MEN
from companion.games.outpost_31.components.equipment import BOTTLES
from companion.games.outpost_31.state import Public, State, Weather


def resting(public: Public) -> list[str]:
    """They are all fresh again once everybody who can move has."""
    board, ahead = public.map, paths.obstacles(public)
    waited_for = (
        who
        for who in roster.present(public)
        if who not in board.resting
        and roster.can_act(public, who)
        and len(paths.routes(ahead, board.at[who])) > 1
    )
    return board.resting if any(waited_for) else []


def begin_turn(public: Public) -> None:
    board = public.map
    board.resting, board.pips, board.moving, board.trails = resting(public), 0, None, {}


def may_take_part(public: Public, who: str) -> bool:
    """In this turn's move. The counter that moved last may go on until another one moves."""
    board = public.map
    if not (roster.can_fight(public, who) and roster.obeys(public, who)):
        return False
    return who == board.moving or (board.pips > 0 and who not in resting(public))


def take_part(public: Public, who: str, pips: int) -> None:
    board = public.map
    if who != board.moving:
        board.resting = [*resting(public), who]
    board.moving = who
    board.pips -= pips


def reach(public: Public, who: str) -> dict[str, Route]:
    """Where the rest of the roll can take him, the nearest first."""
    board = public.map
    if not board.pips or not may_take_part(public, who):
        return {}
    been = tuple(board.trails.get(who, ()))
    found = paths.routes(paths.obstacles(public), board.at[who], avoid=been)
    return {area: route for area, route in paths.within(found, board.pips).items() if route}


def movable(public: Public) -> Iterator[str]:
    return (who for who in roster.present(public) if reach(public, who))


def walk(play: Play[State], who: str, area: str) -> None:
    public, board = play.state.public, play.state.public.map
    route = reach(public, who)[area]
    take_part(public, who, len(route))
    board.trails.setdefault(who, [board.at[who]]).extend(route)
    marks.move(public, who, area)
    play.announce(news.WALKED(who, areas=area))


def is_deadly(public: Public, who: str, area: str) -> bool:
    """Whether the blizzard takes him if he stops there."""
    drinks = bool(roster.holds(public, who, *BOTTLES)) and area in OUTDOORS
    return public.weather is Weather.BLIZZARD and (drinks or not survey.is_sheltered(public, area))


def _idle_steps(public: Public) -> Iterator[tuple[tuple[bool, ...], str, str]]:
    """Each step that is left, with what speaks against it, the worst first."""
    board = public.map
    company = {board.at[who] for who in roster.present(public)}
    monsters = {board.at[who] for who in roster.monsters_about(public)}
    for who in roster.present(public):
        for area, route in reach(public, who).items():
            if len(route) == 1:
                danger = is_deadly(public, who, area), area in monsters
                yield (*danger, who == board.moving, who in MEN, area not in company), who, area


def spend_the_rest(play: Play[State]) -> None:
    """A step each, dogs before men, and into company. It needs no chance, so it can be undone."""
    while steps := list(_idle_steps(play.state.public)):
        _against, who, area = min(steps, key=lambda step: step[0])
        walk(play, who, area)
