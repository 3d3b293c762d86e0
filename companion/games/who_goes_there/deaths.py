"""A death, and taking one back. Neither shows a status or a card."""

from collections.abc import Sequence

from companion.engine.fields import Choice, seat_options
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there import entries
from companion.games.who_goes_there.data import FATAL_FROSTBITE, Track
from companion.games.who_goes_there.departure import Reveal, before_the_reveal
from companion.games.who_goes_there.state import Public, State
from companion.games.who_goes_there.tracker import taps, wounds


def last_death(public: Public, who: int) -> Text | None:
    """The proposal, if this death would bring on the Reveal. Any other can be taken back."""
    if public.living != [who]:
        return None
    return before_the_reveal(_("%(who)s has died, and nobody is left alive.", who=names(who)))


def die(play: Play[State], who: int) -> None:
    public = play.state.public
    public.dead.append(who)
    play.announce(entries.Died(who))
    if not public.living:
        play.instead(Reveal())
    elif who == public.leader:
        public.leader = public.living[0]
        play.announce(entries.Leads(public.leader))
        if public.dead_leader is None:
            public.dead_leader = who


def bring_back(play: Play[State], who: int) -> None:
    """Take back a death, with the Frostbite that caused it."""
    tracker = play.state.public.tracker
    count_as_alive(play, who)
    if not tracker:
        return
    if tracker.rows[who].frostbite == FATAL_FROSTBITE:
        if taps.is_opposite(tracker, who, f"{Track.FROSTBITE}-{FATAL_FROSTBITE - 1}"):
            taps.take_back(play, who)
        else:
            wounds.take_back_frostbite(play, who)
    wounds.check_for_knockout(play, who)


def count_as_alive(play: Play[State], who: int) -> None:
    """They lead if they would have, had they never been marked dead."""
    public = play.state.public
    public.dead.remove(who)
    play.announce(entries.NotDead(who))
    if public.dead_leader is None:
        return
    first = public.order.index(public.dead_leader)
    in_line = public.order[first:] + public.order[:first]
    if who == next(seat for seat in in_line if seat not in public.dead):
        public.leader = who
        play.announce(entries.Leads(who))
    if who == public.dead_leader:
        public.dead_leader = None


class Death(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        living = state.public.living
        field = Choice("who", _("Who has three Frostbites?"), seat_options(living, busy))
        title = _("A player dies")
        if len(living) == 1:
            hint = _("This is the last player alive, so the Reveal follows and cannot be undone.")
            return [Prompt("death", title, (field,), _("Record the death"), hint)]
        hint = _("Their Vulnerable cards leave the game unseen, and their status stays secret.")
        return [Prompt("death", title, (field,), hint=hint, undoable=True)]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        return last_death(state.public, answer.number("who"))

    def take(self, play: Play[State], answer: Answer) -> None:
        die(play, answer.number("who"))


class NotDead(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        field = Choice("who", _("Who is alive after all?"), seat_options(state.public.dead))
        return [Prompt("not-dead", _("Correct a death"), (field,), undoable=True, aside=True)]

    def take(self, play: Play[State], answer: Answer) -> None:
        bring_back(play, answer.number("who"))
