"""How much of everything a run does."""

from dataclasses import dataclass


@dataclass
class Sizes:
    # For each game, at one table.
    taps: int = 200
    # In Chromium: of the game that can be repeated, and half as many of each other one.
    paints: int = 40
    tables: int = 100
    # Of each load on the hall, for each of the two versions.
    hall_seconds: float = 20
    saturation_seconds: float = 10
    finished_games: int = 1000
    log_entries: int = 2000
    stored_games: int = 10_000
    # Before a game that is to be copied into storage is ended.
    stored_moves: int = 100
    # Of each thing that is timed on two tables or servers in turn.
    samples: int = 60


TINY = Sizes(4, 2, 2, 2, 0.3, 4, 30, 12, 3, 2)
