"""What the app did to the rows between rounds, kept so that lowering the round takes it back."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from companion.engine.steps import Play
from companion.games.who_goes_there.data import FATAL_FROSTBITE, Track
from companion.games.who_goes_there.deaths import count_as_alive
from companion.games.who_goes_there.state import (
    Chore,
    Public,
    RowChange,
    Special,
    State,
    Tracker,
    Upkeep,
)
from companion.games.who_goes_there.tracker import entries, wounds
from companion.games.who_goes_there.tracker.camp import set_lockdown

COUNTS = (Track.STAMINA, Track.STRIKES, Track.CRITICAL, Track.FROSTBITE)


@contextmanager
def noted(tracker: Tracker, number: int, chore: Chore) -> Iterator[None]:
    """What happens inside is part of the way into the round of this number."""
    rows = [copy(row) for row in tracker.rows]
    yield
    changes = [
        RowChange(seat, before, copy(after))
        for seat, (before, after) in enumerate(zip(rows, tracker.rows, strict=True))
        if before != after
    ]
    if changes or chore is Chore.LOCKDOWN:
        tracker.upkeep.append(Upkeep(number, chore, changes))


def rewind(play: Play[State]) -> None:
    """Take back every chore that lies ahead of the tracker's round, the latest first."""
    public, tracker = play.state.public, play.state.public.tracked
    rows = [copy(row) for row in tracker.rows]
    ahead = [each for each in tracker.upkeep if _lies_ahead(public, each)]
    tracker.upkeep = [each for each in tracker.upkeep if each not in ahead]
    for upkeep in reversed(ahead):
        for change in upkeep.changes:
            _take_back(play, change)
        if (upkeep.round, upkeep.chore) == (tracker.round + 1, Chore.LOCKDOWN):
            set_lockdown(play, locked=True)
    for seat, (was, row) in enumerate(zip(rows, tracker.rows, strict=True)):
        for track in COUNTS:
            if (before := getattr(was, track)) != (after := getattr(row, track)):
                play.announce(entries.Counted(seat, track, before, after))


def _lies_ahead(public: Public, upkeep: Upkeep) -> bool:
    tracker = public.tracked
    if upkeep.chore is Chore.MEAL:
        return (public.phase_of(upkeep.round), Special.FOOD) not in public.resolved
    if upkeep.chore is Chore.DROP and tracker.drop_due:
        return upkeep.round >= tracker.round
    return upkeep.round > tracker.round


def _take_back(play: Play[State], change: RowChange) -> None:
    public, seat = play.state.public, change.seat
    rows = public.tracked.rows
    was_frozen = rows[seat].frostbite == FATAL_FROSTBITE
    if rows[seat] == change.after:
        wounds.put_back(play, seat, change.before)
    else:
        _subtract(play, change)
    if was_frozen and rows[seat].frostbite < FATAL_FROSTBITE:
        count_as_alive(play, seat)
    wounds.check_for_knockout(play, seat)


def _subtract(play: Play[State], change: RowChange) -> None:
    """For a row that has changed again since: those later changes stay."""
    seat, before, after = change.seat, change.before, change.after
    row = play.state.public.tracked.rows[seat]
    row.gain_stamina(before.stamina - after.stamina)
    if min(after.frostbite, row.frostbite) > before.frostbite:
        wounds.take_back_frostbite(play, seat)
    elif after.strikes > before.strikes and row.strikes:
        row.strikes -= 1
        if not before.unconscious:
            wounds.wake(play, seat)
    if row.actions == after.actions:
        row.actions = min(before.actions, row.most_actions)
    if row.misses_turn == after.misses_turn:
        row.misses_turn = before.misses_turn and row.unconscious
    if row.critical_due == after.critical_due:
        row.critical_due = before.critical_due and row.critical > 0
    if row.turns_missed == after.turns_missed:
        row.turns_missed = before.turns_missed
