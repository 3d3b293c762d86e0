"""A death, and taking one back. Neither shows a status or a card."""

from collections.abc import Sequence

from companion.engine.fields import Choice, seat_options
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there import entries
from companion.games.who_goes_there.departure import Reveal
from companion.games.who_goes_there.state import State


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

    def take(self, play: Play[State], answer: Answer) -> None:
        public, who = play.state.public, answer.number("who")
        public.dead.append(who)
        play.announce(entries.Died(who))
        if not public.living:
            play.instead(Reveal())
        elif who == public.leader:
            public.leader = public.living[0]
            play.announce(entries.Leads(public.leader))


class NotDead(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        field = Choice("who", _("Who is alive after all?"), seat_options(state.public.dead))
        return [Prompt("not-dead", _("Correct a death"), (field,), undoable=True, aside=True)]

    def take(self, play: Play[State], answer: Answer) -> None:
        play.state.public.dead.remove(answer.number("who"))
        play.announce(entries.NotDead(answer.number("who")))
