"""What the tracker does between two rounds: food, the cold and fresh Action cubes."""

from collections.abc import Collection, Sequence

from companion.engine.prompts import Answer
from companion.engine.steps import Play, Step
from companion.games.who_goes_there.data import FOOD_STAMINA, KNOCKOUT
from companion.games.who_goes_there.state import Chore, State
from companion.games.who_goes_there.tracker import entries, ledger, turns, wounds
from companion.games.who_goes_there.tracker.camp import set_lockdown


def begin_round(play: Play[State], number: int) -> None:
    """A Lockdown goes with its Camp Event, and every round flips a new one."""
    if tracker := play.state.public.tracker:
        tracker.round, tracker.drop_due, tracker.taps = number, True, []
        if tracker.lockdown:
            with ledger.noted(tracker, number, Chore.LOCKDOWN):
                set_lockdown(play, locked=False)


def follow_correction(play: Play[State], *, had_ended: bool) -> None:
    """Bring the rows to the corrected round, as if each round had been begun in its turn."""
    public, tracker = play.state.public, play.state.public.tracker
    if not tracker:
        return
    if lowered := public.round < tracker.round:
        tracker.round, tracker.taps = public.round, []
        tracker.drop_due = public.special_due(public.round) is not None
    ledger.rewind(play)
    if lowered or had_ended:
        # Only the last turn of a round is part of the way into the next.
        tracker.played = public.living[:-1]
    while tracker.round < public.round:
        _drop_temperature(play)
        turns.pass_over_the_rest(play)
        begin_round(play, tracker.round + 1)


def feed(play: Play[State], hungry: Collection[int]) -> None:
    public, tracker = play.state.public, play.state.public.tracker
    eaters = tuple(seat for seat in public.living if seat not in hungry)
    if tracker and eaters:
        play.announce(entries.Fed(eaters))
        with ledger.noted(tracker, public.round, Chore.MEAL):
            for seat in eaters:
                tracker.rows[seat].gain_stamina(FOOD_STAMINA)


class TemperatureDrop(Step[State], tag="temperature-drop"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        _drop_temperature(play)


def _drop_temperature(play: Play[State]) -> None:
    """The last thing that the app does before the turns, so it also notes what they owe."""
    public, tracker = play.state.public, play.state.public.tracked
    if not tracker.drop_due:
        return
    tracker.drop_due = False
    with ledger.noted(tracker, tracker.round, Chore.DROP):
        for seat in public.living:
            if tracker.in_the_cold(seat):
                _chill(play, seat)
        tracker.played = []
        for row in tracker.rows:
            row.actions, row.turns_missed = row.most_actions, 0
        turns.note_what_is_owed(public)


def _chill(play: Play[State], seat: int) -> None:
    public = play.state.public
    row = public.tracked.rows[seat]
    if before := row.stamina:
        row.gain_stamina(-public.phase_of(public.tracked.round))
        play.announce(entries.Chilled(seat, before, row.stamina))
    elif row.wounds < KNOCKOUT:
        play.announce(entries.Hurt(seat, entries.StrikeCause.COLD))
        wounds.strike(play, seat)
