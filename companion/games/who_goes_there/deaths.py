"""A death, and taking one back. Neither shows a status or a card."""

from collections.abc import Sequence

from companion.engine.fields import Choice, seat_options
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there import entries
from companion.games.who_goes_there.data import FATAL_FROSTBITE
from companion.games.who_goes_there.departure import Reveal, before_the_reveal
from companion.games.who_goes_there.state import Public, State
from companion.games.who_goes_there.tracker.wounds import check_for_knockout, take_back_frostbite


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
        if public.tracker:
            public.tracker.dead_leaders.append(who)


def bring_back(play: Play[State], who: int) -> None:
    public, tracker = play.state.public, play.state.public.tracker
    public.dead.remove(who)
    play.announce(entries.NotDead(who))
    if not tracker:
        return
    if tracker.rows[who].frostbite == FATAL_FROSTBITE:
        take_back_frostbite(tracker.rows[who])
    check_for_knockout(play, who)
    if who in tracker.dead_leaders:
        del tracker.dead_leaders[tracker.dead_leaders.index(who) :]
        public.leader = who
        play.announce(entries.Leads(who))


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
