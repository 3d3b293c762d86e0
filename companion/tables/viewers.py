"""Who is looking. The address picks the viewer; the cookie only authorizes it."""

from enum import StrEnum

import msgspec

from companion.tables.models import Status
from companion.tables.snapshots import Snapshot


class Place(StrEnum):
    """The three addresses of a table, by the names of their routes."""

    PHONE = "phone"
    SCREEN = "screen"
    WATCH = "watch"


def place_named(name: str | None) -> Place:
    """For the links that lead away from a table and back. Anything unknown only watches."""
    return next((place for place in Place if place == name), Place.WATCH)


class Role(StrEnum):
    SEAT = "seat"
    SCREEN = "screen"
    # In the lobby, on the phone's address, with no seat yet.
    NEWCOMER = "newcomer"
    SPECTATOR = "spectator"


class Viewer(msgspec.Struct, frozen=True):
    role: Role
    place: Place
    device: str | None
    seat: int | None = None


def viewer_of(table: Snapshot, device: str | None, place: Place) -> Viewer:
    if device is not None:
        seat = next((n for n, each in enumerate(table.seats) if each.device == device), None)
        if place is Place.SCREEN and (seat is not None or device in table.screens):
            return Viewer(Role.SCREEN, place, device)
        if place is Place.PHONE and seat is not None:
            return Viewer(Role.SEAT, place, device, seat)
        if place is Place.PHONE and table.status == Status.LOBBY:
            return Viewer(Role.NEWCOMER, place, device)
    return Viewer(Role.SPECTATOR, place, device)
