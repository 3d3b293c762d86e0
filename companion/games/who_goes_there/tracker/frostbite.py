"""Frostbite, and death by it."""

from collections.abc import Sequence

from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there.data import FATAL_FROSTBITE, Track
from companion.games.who_goes_there.deaths import die, last_death
from companion.games.who_goes_there.state import Frostbite, Row, State
from companion.games.who_goes_there.tracker import entries, wounds


def next_is_fatal(row: Row) -> bool:
    return row.frostbite + 1 == FATAL_FROSTBITE


def freeze(play: Play[State], seat: int) -> None:
    public = play.state.public
    if public.living != [seat] or not next_is_fatal(public.tracked.rows[seat]):
        _add_frostbite(play, seat)
    elif not play.is_open(LastDeath):
        play.open(LastDeath(seat))


def _add_frostbite(play: Play[State], seat: int) -> None:
    row = play.state.public.tracked.rows[seat]
    row.frostbite += 1
    if row.unconscious:
        row.frostbites += (Frostbite(missed_turn=True, replaced=wounds.remove_worst_strike(row)),)
        row.turns_missed += 1
        play.announce(entries.TurnSkipped(seat, row.frostbite))
    else:
        row.frostbites += (Frostbite(),)
        play.announce(entries.Counted(seat, Track.FROSTBITE, row.frostbite - 1, row.frostbite))
    if row.frostbite == FATAL_FROSTBITE:
        die(play, seat)
    wounds.check_for_knockout(play, seat)


class LastDeath(Step[State], tag="last-death"):
    """The Reveal cannot be taken back, so no single tap on a row may bring it on."""

    seat: int

    def ask(self, state: State) -> Ask:
        return Ask()

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        title = _("Does %(who)s freeze to death?", who=names(self.seat))
        hint = _("If nobody is left alive, the Reveal follows and cannot be undone.")
        final = self._is_final(state)
        mistake = _("No, that was a mistake")
        return [
            Prompt("last-death", title, (), _("Record the death"), hint, undoable=not final),
            Prompt("still-alive", mistake, button=mistake, undoable=True, aside=True),
        ]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        final = answer.prompt == "last-death" and self._is_final(state)
        return last_death(state.public, self.seat) if final else None

    def _is_final(self, state: State) -> bool:
        public = state.public
        return public.living == [self.seat] and next_is_fatal(public.tracked.rows[self.seat])

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        # The row stays open to correction while the table is asked.
        if answers[0].prompt == "last-death" and self.seat not in play.state.public.dead:
            _add_frostbite(play, self.seat)
