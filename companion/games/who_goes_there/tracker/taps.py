"""The opposite button puts a row back as it was, down to what is owed at the round's end."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from companion.engine.steps import Play
from companion.games.who_goes_there.data import KNOCKOUT
from companion.games.who_goes_there.state import RowChange, State, Tap, Tracker
from companion.games.who_goes_there.tracker import wounds

# For each row: enough for a thumb that bounces from no wounds to a knockout.
REMEMBERED = KNOCKOUT


@contextmanager
def remembered(tracker: Tracker, seat: int, opposite: str) -> Iterator[None]:
    before = copy(tracker.rows[seat])
    yield
    if tracker.rows[seat] != before:
        tap = Tap(opposite, RowChange(seat, before, copy(tracker.rows[seat])))
        _keep(tracker, seat, [*_of(tracker, seat), tap][-REMEMBERED:])


def is_opposite(tracker: Tracker, seat: int, button: str) -> bool:
    """Of the row's last tap, with nothing done to the row since."""
    return any(
        last.opposite == button and last.change.after == tracker.rows[seat]
        for last in _of(tracker, seat)[-1:]
    )


def take_back(play: Play[State], seat: int) -> None:
    tracker = play.state.public.tracked
    *earlier, last = _of(tracker, seat)
    wounds.put_back(play, seat, last.change.before)
    _keep(tracker, seat, earlier)


def _of(tracker: Tracker, seat: int) -> list[Tap]:
    return [each for each in tracker.taps if each.change.seat == seat]


def _keep(tracker: Tracker, seat: int, taps: list[Tap]) -> None:
    tracker.taps = [each for each in tracker.taps if each.change.seat != seat] + taps
