"""The move of a turn on the app's map: the roll is spent, and then the map has its say."""

from collections.abc import Iterator, Sequence
from functools import reduce

from msgspec.structs import replace

from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.engine.text import ngettext_noop as ngettext
from companion.games.outpost_31 import proposals, roster
from companion.games.outpost_31.actions import harm
from companion.games.outpost_31.board import moves, survey
from companion.games.outpost_31.state import Public, State
from companion.games.outpost_31.table import InTurnQuestion
from companion.games.outpost_31.turn import orders, weather
from companion.games.outpost_31.words import named, victim_among


class Walk(InTurnQuestion, tag="walk"):
    """The counters themselves are moved through `orders.Act`."""

    def needed(self, state: State) -> bool:
        return state.public.map.pips > 0 and bool(roster.present(state.public))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        if not any(moves.movable(public)):
            title = _("%(seat)s: no counter can use the rest of the roll", seat=names(public.seat))
            who = victim_among(_("Who goes Missing for it?"), roster.present(public))
            who.default = who.options[0].value
            return [Prompt("unspent", title, (who,), undoable=True, meant_for=public.seat)]
        title = ngettext(
            "%(seat)s: %(count)s pip left to move",
            "%(seat)s: %(count)s pips left to move",
            public.map.pips,
            seat=names(public.seat),
        )
        if roster.runs_a_monster(public):
            hint = _("You run a monster, so you move only characters whose cards you have shown.")
        else:
            hint = _("Tap any bright counter, and then an area. Each step costs a pip.")
        rest = Prompt("rest", title, (), _("Spend the rest for me"), hint, meant_for=public.seat)
        return [replace(rest, undoable=True, aside=True)]

    def offers(self, state: State) -> Sequence[Offer[State]]:
        return orders.at_hand(state.public, self)

    def answered(self, play: Play[State], answer: Answer) -> None:
        if answer.prompt == "rest":
            moves.spend_the_rest(play)
            play.then(self)
        else:
            play.state.public.map.pips = 0
            roster.send_missing(play, answer.values["target"])


def _burning(public: Public) -> list[str]:
    return [who for who in roster.trapped(public) if public.map.at[who] in public.map.fires]


def _freezing(public: Public) -> list[str]:
    about = roster.present(public)
    return [who for who in about if moves.is_deadly(public, who, public.map.at[who])]


class EndMove(InTurnQuestion, tag="end-move"):
    """Asked only when something is about to happen, so that a slip can first be undone."""

    def _perils(self, public: Public) -> Iterator[Text]:
        if burning := _burning(public):
            yield _("The fire has reached %(who)s.", who=named(burning))
        if freezing := _freezing(public):
            yield _("Out in the blizzard, and freezing: %(who)s.", who=named(freezing))
        for number in survey.markers_in_sight(public):
            yield _(
                "Somebody has found face-down counter %(number)s. Everybody learns who it is.",
                number=number,
            )

    def _in_words(self, public: Public) -> Text:
        return reduce(proposals.so, self._perils(public))

    def needed(self, state: State) -> bool:
        return any(self._perils(state.public))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        title = _("%(seat)s: is your move over?", seat=names(public.seat))
        hint = self._in_words(public)
        return [Prompt("end-move", title, (), _("End the move"), hint, meant_for=public.seat)]

    def offers(self, state: State) -> Sequence[Offer[State]]:
        return [orders.Act(self)]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        public = state.public
        claim, victims = self._in_words(public), (*_burning(public), *_freezing(public))
        finds = claim if survey.markers_in_sight(public) else None
        return proposals.destruction(public, claim, victims) or finds

    def answered(self, play: Play[State], answer: Answer) -> None:
        state, public = play.state, play.state.public
        play.then(self)
        if burning := _burning(public):
            harm.burn(play, burning)
        freezing = _freezing(public)
        weather.catch(play, freezing, freezing)
        for number in survey.markers_in_sight(public):
            harm.turn_face_up(play, state.face_down[number])
