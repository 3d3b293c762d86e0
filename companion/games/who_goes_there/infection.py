"""The one place that logs an infection, or retracts one."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion.engine.log import Infected, InfectionRetracted
from companion.engine.steps import Play
from companion.games.who_goes_there.state import Hand, State


@contextmanager
def exposed(play: Play[State], seat: int, by: int | None, cause: str) -> Iterator[Hand]:
    """Gives the seat's hand to change, and records what that does to their infection."""
    hand = play.state.hands[seat]
    was_host, was_turned = hand.host, hand.turned
    yield hand
    infection = Infected(seat, by, cause, play.state.public.round)
    if not (was_host or was_turned):
        if hand.host or hand.turned:
            play.record(infection)
    elif hand.turned and not was_turned:
        hand.second_infection = infection
    elif was_host and not hand.host and (hand.second_infection or not hand.turned):
        play.record(InfectionRetracted(seat))
        if hand.second_infection:
            play.record(hand.second_infection)
            hand.second_infection = None
