"""Strikes, unconsciousness and the Revive."""

from companion.engine.steps import Play
from companion.games.who_goes_there.data import KNOCKOUT
from companion.games.who_goes_there.state import Row, State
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


def remove_worst_strike(row: Row) -> None:
    if row.critical:
        remove_critical(row)
    elif row.strikes:
        row.strikes -= 1


def remove_critical(row: Row) -> None:
    row.critical -= 1
    row.critical_due = row.critical_due and row.critical > 0


def take_back_frostbite(row: Row) -> None:
    """A correction. An unconscious player's Frostbite was a Strike, and becomes one again."""
    row.frostbite -= 1
    if row.unconscious:
        row.strikes += 1
        row.turns_missed = max(0, row.turns_missed - 1)
