"""The app never sees a joker, so an infection dates from the seal that first shows it."""

from collections.abc import Iterator

from companion.engine.log import Infected, InfectionRetracted
from companion.engine.steps import Play
from companion.games.card_game.state import Fate, Holding, Sighting, State

# With the fixes, a side only ever moves up this list.
_COURSE = (Holding.NEITHER, Holding.HUMAN, Holding.INFECTED, Holding.MONSTER)


def up_to(state: State, check: int) -> list[Infected]:
    """Those shown by the seals of this check and the earlier ones."""
    return [each for seat in range(len(state.hands)) for each in _of(state, seat, check)]


def believed(state: State, known: list[Sighting]) -> list[Sighting]:
    """One seat's marks and seals, less the seals that a later one has put right."""
    return [
        each
        for place, each in enumerate(known, 1)
        if each.fate or not (state.public.fixes and _is_put_right(each, known[place:]))
    ]


def _of(state: State, seat: int, check: int) -> Iterator[Infected]:
    known = [each for each in state.real_pack.of(seat) if each.fate or each.check <= check]
    was: Holding | None = None
    for now in (each for each in believed(state, known) if not each.fate):
        infected = now.side is Holding.INFECTED and was is not Holding.INFECTED
        if infected or (was, now.side) == (Holding.HUMAN, Holding.MONSTER):
            yield Infected(seat, None, "joker" if now.check else "deal", now.check)
        was = now.side


def _is_put_right(seal: Sighting, later: list[Sighting]) -> bool:
    """Nothing cures, so the later word stands, as in the result. The infected die as humans."""
    sides = (Holding.INFECTED if each.fate is Fate.DIED_HUMAN else each.side for each in later)
    return any(_COURSE.index(side) < _COURSE.index(seal.side) for side in sides)


def update_log(play: Play[State], before: list[Infected], after: list[Infected]) -> None:
    """With the fixes a seat has one infection at most, and as printed none is ever taken back."""
    for each in before:
        if each not in after:
            play.record(InfectionRetracted(each.who))
    for each in after:
        if each not in before:
            play.record(each)
