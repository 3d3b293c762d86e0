"""Before the first turn: who the dealer is, and a first look at every hand."""

from collections.abc import Sequence

from companion.engine.fields import Choice, seat_options
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.card_game import entries, hands
from companion.games.card_game.secrets import secrets
from companion.games.card_game.state import Nature, State
from companion.games.card_game.turns import NextTurn

FIRST_SEAT = 0


class NoteTheDeal(Step[State], tag="note-the-deal"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        for seat, hand in enumerate(play.state.hands):
            play.record(entries.Dealt(seat, list(hand.cards), hand.nature))
            if hand.nature is Nature.INFECTED:
                hands.infect(play, seat, "deal")


class NameTheDealer(Step[State], tag="name-the-dealer"):
    """Put to a seat and not to the table, so that bots can begin by themselves."""

    def ask(self, state: State) -> Ask:
        return Ask((FIRST_SEAT,))

    def call(self, state: State) -> Text:
        return _("%(who)s is naming the dealer.", who=names(FIRST_SEAT))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        dealer = Choice("dealer", _("Dealer"), seat_options(public.living), str(public.dealer))
        hint = _("The app has picked one at random. Play starts on the dealer’s left.")
        return [Prompt("dealer", _("Who deals?"), (dealer,), _("Begin"), hint, undoable=True)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public = play.state.public
        public.dealer = public.last_to_play = answers[0].number("dealer")
        play.announce(entries.Deals(public.dealer))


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
