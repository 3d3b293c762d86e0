"""Putting counters and markers on the map, as a table would once a rule has said so."""

from collections.abc import Iterable

from companion.games.outpost_31 import roster
from companion.games.outpost_31.board import paths, survey
from companion.games.outpost_31.board.geometry import HELIPADS, INDOORS, LINKS, STATIONS
from companion.games.outpost_31.components.cast import SCIENTISTS, Who
from companion.games.outpost_31.components.places import Place
from companion.games.outpost_31.components.terms import HELPLESS
from companion.games.outpost_31.state import Board, Public


def new_board() -> Board:
    return Board(dict(STATIONS), helicopter=HELIPADS[0], bulldozer=Place.BULLDOZER.value)


def can_be_dragged(public: Public) -> list[str]:
    helpless = roster.present(public, roster.having(public, *HELPLESS))
    loose = [who for who in helpless if public.characters[who].held_by is None]
    return list(dict.fromkeys((*loose, *survey.bodies(public), *public.map.remains)))


def load_of(public: Public, who: str) -> str | None:
    """He loses hold of somebody who has come round, or has been taken elsewhere."""
    board = public.map
    load = board.loads.get(who)
    return load if load in can_be_dragged(public) and board.at[load] == board.at[who] else None


def put(public: Public, who: str, area: str) -> None:
    """Alone. A monster keeps its captives."""
    board = public.map
    board.guards.pop(who, None)
    board.loads.pop(who, None)
    board.at[who] = area
    for captive in roster.captives(public, who):
        put(public, captive, area)


def move(public: Public, who: str, area: str) -> None:
    """With whatever he drags."""
    load = load_of(public, who)
    put(public, who, area)
    if load:
        put(public, load, area)
        public.map.loads[who] = load


def send(public: Public, called: Iterable[str], to: dict[str, str]) -> list[str]:
    """Each to his own area. Returns those who cannot get there, for a shut door or a fire."""
    called = list(called)
    for who in called:
        public.map.guards.pop(who, None)
    stuck = [who for who in called if to[who] not in paths.routes_of(public, who)]
    for who in called:
        if who not in stuck:
            put(public, who, to[who])
    return stuck


def ignite(public: Public, areas: Iterable[str]) -> None:
    board = public.map
    for area in areas:
        if area in INDOORS and area not in board.fires:
            board.fires.append(area)
            board.burnt = sorted({*board.burnt, area})


def break_doors(public: Public, doors: Iterable[str]) -> None:
    board, gone = public.map, set(doors)
    board.broken = sorted({*board.broken, *gone})
    board.barricades = [door for door in board.barricades if door not in gone]
    board.guards = {who: door for who, door in board.guards.items() if door not in gone}


def demolish(public: Public, area: str) -> None:
    """Outdoors there are only the doors to lose."""
    break_doors(public, (link.door for link in LINKS[area] if link.door))
    if area in INDOORS:
        public.map.ruins = sorted({*public.map.ruins, area})


def blast(public: Public, area: str) -> None:
    demolish(public, area)
    ignite(public, [area])


def note_birth(public: Public, parent: str) -> None:
    if public.board:
        there = roster.present(public, set(survey.beside(public, parent)) & {*public.characters})
        public.board.bred_in_sight |= Who.MACREADY in there or len({*there} & {*SCIENTISTS}) > 1
