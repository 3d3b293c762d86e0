"""Before the first turn: the record of the deal, and a first look at every hand."""

from collections.abc import Sequence

from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.card_game import entries, hands
from companion.games.card_game.secrets import secrets
from companion.games.card_game.state import Nature, State
from companion.games.card_game.turns import NextTurn


class NoteTheDeal(Step[State], tag="note-the-deal"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        play.announce(entries.Deals(play.state.public.last_to_play))
        for seat, hand in enumerate(play.state.hands):
            play.record(entries.Dealt(seat, list(hand.cards), hand.nature))
            if hand.nature is Nature.INFECTED:
                hands.infect(play, seat, "deal")


class LookAtHands(Step[State], tag="look-at-hands"):
    def ask(self, state: State) -> Ask:
        return Ask(tuple(state.public.living))

    def call(self, state: State) -> Text:
        return _("Look at your hand, and see which side you are on.")

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        assert seat is not None
        return [Prompt("hand", _("Your hand"), button=_("Ready"), secret=secrets(state, seat))]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        play.then(NextTurn())
