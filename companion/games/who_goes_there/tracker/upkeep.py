"""What the tracker does between two rounds: missed turns, Critical Strikes, food and the cold."""

from collections.abc import Collection, Sequence

from companion.engine.fields import Pick, seat_options
from companion.engine.prompts import Answer
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there.data import FOOD_STAMINA, KNOCKOUT
from companion.games.who_goes_there.state import Public, State
from companion.games.who_goes_there.tracker import entries, frostbite, wounds
from companion.games.who_goes_there.tracker.camp import set_lockdown


def end_of_round_fields(public: Public) -> tuple[Pick, ...]:
    """The app does not follow turns, so it ticks what is certain and lets the table add to it."""
    if not public.tracker:
        return ()
    rows = [(seat, public.tracker.rows[seat]) for seat in public.living]
    missed = {s: row.misses_turn for s, row in rows if row.unconscious and not row.turns_missed}
    unhealed = {s: row.critical_due for s, row in rows if row.critical and not row.unconscious}
    return (
        *_ticks("missed", _("A Frostbite for whoever missed their turn"), missed),
        *_ticks("unhealed", _("A Strike for a whole turn with a Critical Strike"), unhealed),
    )


def _ticks(name: str, label: Text, certain: dict[int, bool]) -> list[Pick]:
    ticked = tuple(str(seat) for seat in certain if certain[seat])
    return [Pick(name, label, seat_options(certain), 0, len(certain), ticked)] if certain else []


def end_round(play: Play[State], answer: Answer) -> None:
    for seat in map(int, answer.values.get("missed", ())):
        frostbite.freeze(play, seat)
    for seat in map(int, answer.values.get("unhealed", ())):
        play.state.public.tracked.rows[seat].critical_due = False
        play.announce(entries.Hurt(seat, entries.StrikeCause.CRITICAL))
        wounds.strike(play, seat)


def begin_round(play: Play[State]) -> None:
    """A Lockdown goes with its Camp Event, and every round flips a new one."""
    if tracker := play.state.public.tracker:
        tracker.drop_due = True
        if tracker.lockdown:
            set_lockdown(play, locked=False)


def feed(play: Play[State], hungry: Collection[int]) -> None:
    public = play.state.public
    eaters = tuple(seat for seat in public.living if seat not in hungry)
    if public.tracker and eaters:
        play.announce(entries.Fed(eaters))
        for seat in eaters:
            public.tracker.rows[seat].gain_stamina(FOOD_STAMINA)


class TemperatureDrop(Step[State], tag="temperature-drop"):
    """The last thing that the app does before the turns, so it also notes what they owe."""

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public, tracker = play.state.public, play.state.public.tracked
        if not tracker.drop_due:
            return
        tracker.drop_due = False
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
        row.gain_stamina(-public.phase_of(public.round))
        play.announce(entries.Chilled(seat, before, row.stamina))
    elif row.wounds < KNOCKOUT:
        play.announce(entries.Hurt(seat, entries.StrikeCause.COLD))
        wounds.strike(play, seat)
