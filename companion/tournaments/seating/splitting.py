"""How many tables a field makes, and of what sizes."""

from fractions import Fraction

import msgspec

from companion.tournaments.seating.repeats import spread


class Room(msgspec.Struct, frozen=True):
    aim: int
    # The game's player range.
    allowed: range
    # The most tables that there can be.
    copies: int | None


class Split(msgspec.Struct):
    sizes: list[int]
    byes: int


def split(players: int, room: Room) -> Split:
    """The fewest byes, and then the mean size nearest the aim. The larger tables come first."""
    most = players // room.allowed[0]
    if room.copies is not None:
        most = min(most, room.copies)
    if most < 1:
        return Split([], players)
    seated = min(players, most * room.allowed[-1])
    legal = [tables for tables in range(most, 0, -1) if tables * room.allowed[-1] >= seated]
    best = min(legal, key=lambda tables: abs(Fraction(seated, tables) - room.aim))
    return Split(spread(seated, best), players - seated)


def usual_rounds(players: int) -> int:
    return 3 + (players > 32) + (players > 128)
