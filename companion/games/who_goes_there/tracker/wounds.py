"""Strikes, unconsciousness and the Revive."""

from copy import copy

from companion.engine.steps import Play
from companion.games.who_goes_there.data import KNOCKOUT, Track
from companion.games.who_goes_there.state import Frostbite, Row, State
from companion.games.who_goes_there.tracker import entries


def strike(play: Play[State], seat: int) -> None:
    """Without the tracker, Strikes are the table's to hand out."""
    tracker = play.state.public.tracker
    if tracker and tracker.rows[seat].wounds < KNOCKOUT:
        tracker.rows[seat].strikes += 1
        check_for_knockout(play, seat)


def check_for_knockout(play: Play[State], seat: int) -> None:
    public = play.state.public
    row = public.tracked.rows[seat]
    if row.wounds >= KNOCKOUT and not row.unconscious and seat not in public.dead:
        row.unconscious = True
        play.announce(entries.KnockedOut(seat))


def wake(play: Play[State], seat: int) -> None:
    row = play.state.public.tracked.rows[seat]
    if row.unconscious:
        row.unconscious = row.misses_turn = False
        play.announce(entries.CameRound(seat))


def revive(play: Play[State], seat: int) -> None:
    """One First Aid. The patient takes off a Strike for each further one."""
    if tracker := play.state.public.tracker:
        remove_worst_strike(tracker.rows[seat])
        wake(play, seat)


def remove_worst_strike(row: Row) -> Track | None:
    if row.critical:
        remove_critical(row)
        return Track.CRITICAL
    if row.strikes:
        row.strikes -= 1
        return Track.STRIKES
    return None


def remove_critical(row: Row) -> None:
    row.critical -= 1
    row.critical_due = row.critical_due and row.critical > 0


def remove_frostbite(row: Row) -> None:
    row.frostbite = max(0, row.frostbite - 1)
    row.frostbites = row.frostbites[:-1]


def take_back_frostbite(play: Play[State], seat: int) -> None:
    """An unconscious player gets back the Strike that it replaced, or wakes if it felled them."""
    row = play.state.public.tracked.rows[seat]
    latest = row.frostbites[-1] if row.frostbites else Frostbite(True, Track.STRIKES)
    remove_frostbite(row)
    if not row.unconscious:
        return
    if not latest.missed_turn:
        wake(play, seat)
        return
    row.strikes += latest.replaced is Track.STRIKES
    row.critical += latest.replaced is Track.CRITICAL
    row.turns_missed = max(0, row.turns_missed - 1)


def put_back(play: Play[State], seat: int, earlier: Row) -> None:
    """Make a row what it was, and say so if that wakes its player or knocks them out again."""
    rows = play.state.public.tracked.rows
    if earlier.unconscious != rows[seat].unconscious:
        play.announce(entries.KnockedOut(seat) if earlier.unconscious else entries.CameRound(seat))
    rows[seat] = copy(earlier)
