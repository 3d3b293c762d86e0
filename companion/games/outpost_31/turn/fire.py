"""The fire roll that begins a turn."""

from collections.abc import Sequence

from companion.engine.prompts import Answer, Prompt, Reply
from companion.engine.steps import Play
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, proposals, roster
from companion.games.outpost_31.actions import harm
from companion.games.outpost_31.board import marks, survey
from companion.games.outpost_31.state import State
from companion.games.outpost_31.table import InTurnQuestion, Question, report, roll, says
from companion.games.outpost_31.words import area_among, named, yes_or_no


class FireSpreads(Question, tag="fire-spreads"):
    def needed(self, state: State) -> bool:
        return state.public.fires > 0

    def from_map(self, state: State) -> Reply:
        return says(bool(survey.fire_can_reach(state.public)))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        title = _("%(seat)s: the fire may spread", seat=names(state.public.seat))
        label = _("Point at an indoor area next to a fire. It catches on a 1.")
        return [Prompt("fire", title, (yes_or_no(label, _("Roll"), _("There is none")),))]

    def answered(self, play: Play[State], answer: Answer) -> None:
        if answer.choice("answer") == "yes":
            die = roll(play)
            report(play, news.FIRE_SPREAD() if die == 1 else news.FIRE_HELD(die=die))
            if die == 1 and play.state.public.board:
                play.then(FireCatches())
            else:
                harm.set_fires(play, int(die == 1))


class FireCatches(InTurnQuestion, tag="fire-catches"):
    """The odds are the same for every area, so the roll comes first and spares most choices."""

    def from_map(self, state: State) -> Reply | None:
        areas = survey.fire_can_reach(state.public)
        return {"area": areas} if len(areas) == 1 else None

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        title = _("%(seat)s: where does the fire spread?", seat=names(public.seat))
        areas = area_among(_("Where"), survey.fire_can_reach(public))
        return [Prompt("fire-catches", title, (areas,), meant_for=public.seat)]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        public, area = state.public, answer.choice("area")
        caught = [who for who in survey.standing_in(public, area) if who in roster.trapped(public)]
        claim = _("The fire has reached %(who)s.", who=named(caught))
        return proposals.destruction(public, claim, caught)

    def answered(self, play: Play[State], answer: Answer) -> None:
        marks.ignite(play.state.public, answer.values["area"])
        report(play, news.CAUGHT_FIRE(areas=answer.choice("area")))
        harm.set_fires(play, 1)
