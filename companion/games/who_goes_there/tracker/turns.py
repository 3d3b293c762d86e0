"""Whose turn it is, and what its end brings: a Frostbite if it was missed, or a Strike."""

from collections.abc import Sequence

from companion.engine.fields import Choice, seat_options
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there.state import Chore, Public, Row, State
from companion.games.who_goes_there.tracker import entries, frostbite, ledger, wounds


def note_what_is_owed(public: Public) -> None:
    """Between two turns. What befalls a player in their own turn costs nothing until the next."""
    for seat in public.still_to_play:
        row = public.tracked.rows[seat]
        row.misses_turn, row.critical_due = row.unconscious, row.critical > 0


def _misses(row: Row) -> bool:
    """Unless the table has marked this turn's Frostbite by hand."""
    return row.misses_turn and row.unconscious and not row.turns_missed


def _is_unhealed(row: Row) -> bool:
    return row.critical_due and row.critical > 0 and not row.unconscious


def _hint(public: Public, seat: int) -> Text | None:
    row = public.tracked.rows[seat]
    if _misses(row) and frostbite.next_is_fatal(row):
        return _("%(who)s is unconscious. Missing this turn is their death.", who=names(seat))
    if _misses(row):
        return _("%(who)s is unconscious. Missing this turn adds a Frostbite.", who=names(seat))
    if _is_unhealed(row):
        return _("Unless the Critical Strike is healed first, the end of this turn adds a Strike.")
    if public.still_to_play == [seat]:
        return _("This is the round’s last turn. Resolve any Caution before it ends.")
    return None


def prompt(public: Public, seat: int) -> Prompt:
    title = _("It is %(who)s’s turn", who=names(seat))
    button = _("End %(who)s’s turn", who=names(seat))
    hint = _hint(public, seat)
    return Prompt("end-turn", title, (), button, hint, undoable=True, meant_for=seat)


def _settle(play: Play[State], seat: int) -> None:
    row = play.state.public.tracked.rows[seat]
    if _misses(row):
        frostbite.freeze(play, seat)
    elif _is_unhealed(row):
        row.critical_due = False
        play.announce(entries.Hurt(seat, entries.StrikeCause.CRITICAL))
        wounds.strike(play, seat)


def end_turn(play: Play[State], seat: int) -> None:
    public, tracker = play.state.public, play.state.public.tracked
    is_last = public.still_to_play == [seat]
    play.announce(entries.TurnEnded(seat))
    tracker.played.append(seat)
    with ledger.noted(tracker, tracker.round + is_last, Chore.WOUNDS):
        _settle(play, seat)
        note_what_is_owed(public)


def pass_over_the_rest(play: Play[State]) -> None:
    """As the round is raised by a correction, which is never anybody's death."""
    public, tracker = play.state.public, play.state.public.tracked
    with ledger.noted(tracker, tracker.round + 1, Chore.WOUNDS):
        for seat in public.still_to_play:
            if not (_misses(tracker.rows[seat]) and frostbite.next_is_fatal(tracker.rows[seat])):
                _settle(play, seat)


class CorrectTurn(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        public = state.public
        if public.active is None:
            return []
        who = Choice("who", _("Whose turn is it?"), seat_options(public.living, [public.active]))
        title, hint = _("Correct the turn"), _("It adds no wound, and takes none back.")
        return [Prompt("correct-turn", title, (who,), hint=hint, undoable=True, aside=True)]

    def take(self, play: Play[State], answer: Answer) -> None:
        public, seat = play.state.public, answer.number("who")
        public.tracked.played = public.living[: public.living.index(seat)]
        play.announce(entries.TurnCorrected(seat))
