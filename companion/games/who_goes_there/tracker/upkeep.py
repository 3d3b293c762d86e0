"""What the tracker does between two rounds: missed turns, Critical Strikes, food and the cold."""

from collections.abc import Collection, Iterable, Sequence

from companion.engine.fields import Pick, seat_options
from companion.engine.prompts import Answer
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there.data import FOOD_STAMINA, KNOCKOUT
from companion.games.who_goes_there.state import Chore, Public, State
from companion.games.who_goes_there.tracker import entries, frostbite, ledger, wounds
from companion.games.who_goes_there.tracker.camp import set_lockdown


def end_of_round_fields(public: Public) -> tuple[Pick, ...]:
    """The app does not follow turns, so it ticks what is certain and lets the table add to it."""
    if not public.tracker:
        return ()
    missed, unhealed = _owed(public)
    return (
        *_ticks("missed", _("A Frostbite for whoever missed their turn"), missed),
        *_ticks("unhealed", _("A Strike for a whole turn with a Critical Strike"), unhealed),
    )


def _owed(public: Public) -> tuple[dict[int, bool], dict[int, bool]]:
    """Who may owe a Frostbite, and who a Strike, each with whether that is certain."""
    rows = [(seat, public.tracked.rows[seat]) for seat in public.living]
    missed = {s: row.misses_turn for s, row in rows if row.unconscious and not row.turns_missed}
    unhealed = {s: row.critical_due for s, row in rows if row.critical and not row.unconscious}
    return missed, unhealed


def _ticks(name: str, label: Text, certain: dict[int, bool]) -> list[Pick]:
    ticked = tuple(str(seat) for seat in certain if certain[seat])
    return [Pick(name, label, seat_options(certain), 0, len(certain), ticked)] if certain else []


def end_round(play: Play[State], answer: Answer) -> None:
    if play.state.public.tracker:
        missed, unhealed = (answer.values.get(name, ()) for name in ("missed", "unhealed"))
        _settle(play, map(int, missed), map(int, unhealed))


def _settle(play: Play[State], missed: Iterable[int], unhealed: Iterable[int]) -> None:
    tracker = play.state.public.tracked
    with ledger.noted(tracker, tracker.round + 1, Chore.WOUNDS):
        for seat in missed:
            frostbite.freeze(play, seat)
        for seat in unhealed:
            tracker.rows[seat].critical_due = False
            play.announce(entries.Hurt(seat, entries.StrikeCause.CRITICAL))
            wounds.strike(play, seat)


def begin_round(play: Play[State], number: int) -> None:
    """A Lockdown goes with its Camp Event, and every round flips a new one."""
    if tracker := play.state.public.tracker:
        tracker.round, tracker.drop_due, tracker.taps = number, True, []
        if tracker.lockdown:
            with ledger.noted(tracker, number, Chore.LOCKDOWN):
                set_lockdown(play, locked=False)


def follow_correction(play: Play[State]) -> None:
    """Bring the rows to the corrected round, as if each round had been begun in its turn."""
    public, tracker = play.state.public, play.state.public.tracker
    if not tracker:
        return
    if public.round < tracker.round:
        tracker.round, tracker.taps = public.round, []
        tracker.drop_due = public.special_due(public.round) is not None
    ledger.rewind(play)
    while tracker.round < public.round:
        _drop_temperature(play)
        missed, unhealed = _owed(public)
        # A death is for the table to tick, when it ends the round.
        spared = {seat for seat in missed if frostbite.next_is_fatal(tracker.rows[seat])}
        _settle(
            play,
            [seat for seat in missed if missed[seat] and seat not in spared],
            [seat for seat in unhealed if unhealed[seat]],
        )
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
        for row in tracker.rows:
            row.misses_turn, row.turns_missed = row.unconscious, 0
            row.critical_due = row.critical > 0


def _chill(play: Play[State], seat: int) -> None:
    public = play.state.public
    row = public.tracked.rows[seat]
    if before := row.stamina:
        row.gain_stamina(-public.phase_of(public.tracked.round))
        play.announce(entries.Chilled(seat, before, row.stamina))
    elif row.wounds < KNOCKOUT:
        play.announce(entries.Hurt(seat, entries.StrikeCause.COLD))
        wounds.strike(play, seat)
