"""Seals that do not fit each other, or what the table saw. None is refused, as that would leak."""

from collections.abc import Iterator
from itertools import pairwise

from companion.games.card_game.cards import jokers
from companion.games.card_game.real.entries import Contradiction, Reason
from companion.games.card_game.state import Fate, Holding, Sighting, State


def contradictions(state: State) -> list[Contradiction]:
    found = [*_too_many_infected(state), *_changes_of_side(state)]
    return sorted(found, key=lambda each: each.check)


def _infected(state: State) -> list[Sighting]:
    return [seal for seal in state.real_pack.seals if seal.side is Holding.INFECTED]


def _too_many_infected(state: State) -> Iterator[Contradiction]:
    infected = _infected(state)
    for check in {seal.check for seal in infected}:
        seats = sorted(seal.seat for seal in infected if seal.check == check)
        if len(seats) > jokers(len(state.hands)):
            yield Contradiction(tuple(seats), Reason.TOO_MANY_JOKERS, check)


def _changes_of_side(state: State) -> Iterator[Contradiction]:
    for seat in range(len(state.hands)):
        for was, now in pairwise(state.real_pack.of(seat)):
            if reason := _fault(state, was, now):
                yield Contradiction((seat,), reason, was.check)


def _fault(state: State, was: Sighting, now: Sighting) -> Reason | None:
    # As printed, a cure lets enough turns lead from any side to any other.
    if state.public.fixes and (reason := _impossible(state, was, now)):
        return reason
    if now.fate is Fate.DIED_MONSTER and was.side is Holding.HUMAN:
        return Reason.DIED_MONSTER
    if now.fate is Fate.DIED_HUMAN and was.side is Holding.MONSTER:
        return Reason.DIED_HUMAN
    return None


def _impossible(state: State, was: Sighting, now: Sighting) -> Reason | None:
    match was.side, now.side:
        case Holding.MONSTER, Holding.HUMAN | Holding.INFECTED:
            return Reason.CURED
        # The infected die as humans.
        case Holding.INFECTED, Holding.HUMAN if now.fate is None:
            return Reason.LOST_JOKER
        # An attack needs no joker, and reveals its victim.
        case Holding.HUMAN, Holding.MONSTER if now.fate is not Fate.REVEALED:
            return None if _joker_was_free(state, was.check, now.check) else Reason.NO_FREE_JOKER
    return None


def _joker_was_free(state: State, since: int, until: int) -> bool:
    """With no cure, whoever is infected before and after has held a joker all along."""
    before = {seal.seat for seal in _infected(state) if seal.check <= since}
    after = {seal.seat for seal in _infected(state) if seal.check >= until}
    return len(before & after) < jokers(len(state.hands))
