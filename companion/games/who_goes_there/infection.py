"""The one place that logs an infection."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion.engine.log import Infected
from companion.engine.steps import Play
from companion.games.who_goes_there.data import Status
from companion.games.who_goes_there.state import Hand, State


@contextmanager
def exposed(play: Play[State], seat: int, by: int | None, cause: str) -> Iterator[Hand]:
    """Gives the seat's hand to change, and records it if that turns a human."""
    hand = play.state.hands[seat]
    before = hand.status
    yield hand
    if before is Status.HUMAN and hand.status is Status.INFECTED:
        play.record(Infected(seat, by, cause, play.state.public.round))
