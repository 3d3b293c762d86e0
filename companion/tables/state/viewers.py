"""Who is looking. The address picks the viewer; the cookie only authorizes it."""

from collections.abc import Container
from enum import StrEnum

import msgspec

from companion.tables.models import Status
from companion.tables.state.snapshots import Snapshot


class Place(StrEnum):
    """The three addresses of a table, by the names of their routes."""

    PHONE = "phone"
    SCREEN = "screen"
    WATCH = "watch"


def place_named(name: str | None) -> Place:
    """For the links that lead away from a table and back. Anything unknown only watches."""
    return next((place for place in Place if place == name), Place.WATCH)


def place_flagged(query: Container[str]) -> Place:
    """The live address serves all three, and a bare flag such as `?screen` says which."""
    return next((place for place in Place if place in query), Place.PHONE)


class Role(StrEnum):
    SEAT = "seat"
    SCREEN = "screen"
    # In the lobby, on the phone's address, with no seat yet.
    NEWCOMER = "newcomer"
    # On the phone's address, with seats that are all behind their PINs.
    LOCKED = "locked"
    SPECTATOR = "spectator"


class Viewer(msgspec.Struct, frozen=True):
    role: Role
    place: Place
    device: str | None
    seat: int | None = None
    # The seat's id if it is behind a PIN, and so may share its device with others.
    pin_seat: int | None = None
    # The player who acts, which on the screen's address is whoever has a seat open on the device.
    player: int | None = None

    @property
    def has_controls(self) -> bool:
        return self.role in (Role.SEAT, Role.SCREEN)


def viewer_of(table: Snapshot, device: str | None, place: Place) -> Viewer:
    if device is not None:
        held = table.held_by(device)
        seat = next((number for number in held if table.seats[number].is_open), None)
        is_screen = device in table.screens and device not in table.locked_screens
        if place is Place.SCREEN and (seat is not None or is_screen):
            return Viewer(Role.SCREEN, place, device, player=seat)
        if place is Place.PHONE and seat is not None:
            sitter = table.seats[seat]
            pin_seat = sitter.id if sitter.has_pin else None
            return Viewer(Role.SEAT, place, device, seat, pin_seat, player=seat)
        if place is Place.PHONE and held:
            return Viewer(Role.LOCKED, place, device)
        if place is Place.PHONE and table.status == Status.LOBBY:
            return Viewer(Role.NEWCOMER, place, device)
    return Viewer(Role.SPECTATOR, place, device)
