"""With real cards, the table turns up the middle pile and taps what it shows."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import roster
from companion.games.outpost_31.components.cards import WHERES, Combo, Event, Idea, combinations
from companion.games.outpost_31.components.cast import MEN, SLED_DOGS
from companion.games.outpost_31.components.equipment import Gear
from companion.games.outpost_31.components.terms import Condition
from companion.games.outpost_31.meltdowns import meltdown
from companion.games.outpost_31.real_cards import real_deck
from companion.games.outpost_31.real_cards.declarations import Declare
from companion.games.outpost_31.state import Meltdown, State
from companion.games.outpost_31.table import Question
from companion.games.outpost_31.words import named

_GROUPS = {
    "events": (_("Events and ideas"), (*real_deck.by_name(Event), *Idea)),
    "equipment": (_("Equipment"), tuple(real_deck.by_name(Gear))),
    "wheres": (_("Where’s…?"), tuple(WHERES)),
    "characters": (_("Characters"), (*MEN, *SLED_DOGS)),
}


class TurnUp(Question, tag="turn-up"):
    ticked: tuple[str, ...] = ()

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        fields = tuple(real_deck.card_ticks(state, name, *group) for name, group in _GROUPS.items())
        for field in fields:
            field.default = tuple(each.value for each in field.options if each.value in self.ticked)
        title = _("Shuffle the pile, turn it up and tap its cards")
        return [Prompt("turned-up", title, fields, _("That is all"), undoable=True)]

    def answered(self, play: Play[State], answer: Answer) -> None:
        ticked = tuple(tick for name in _GROUPS for tick in answer.values[name])
        if ticked:
            play.state.public.meltdown = Meltdown(real_deck.cards_in(ticked))
        play.then(ReadBack(ticked) if ticked else NothingTurnedUp())


def _melt(play: Play[State], cards: list[str]) -> None:
    real_deck.take(play.state, cards)
    play.state.middle = list(cards)
    meltdown.start(play, cards)
    meltdown.reveal(play)


class ReadBack(Question, tag="read-back"):
    """The cards and their combinations show, but nothing has happened yet."""

    ticked: tuple[str, ...]

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        go, back, counted = _("See what happens"), _("Change the cards"), state.public.middle
        doubt = _(
            "Tapped: %(tapped)s. Counted in the middle: %(counted)s. Is that right?",
            tapped=len(self.ticked),
            counted=counted,
        )
        return [
            Prompt("reveal", go, button=go, hint=None if len(self.ticked) == counted else doubt),
            Prompt("change-cards", back, button=back, undoable=True, aside=True),
        ]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        if answer.prompt != "reveal":
            return None
        public, cards = state.public, real_deck.cards_in(self.ticked)
        if Combo.DOG_PACK in combinations(cards):
            return _(
                "The pile showed: %(what)s. The dogs may run for the coast.", what=named(cards)
            )
        finders = {Event.ROUTINE, Event.NORWEGIAN_DOG, *roster.having(public, Condition.MISSING)}
        if public.counters and finders.intersection(cards):
            return _(
                "The pile showed: %(what)s. That may turn over a face-down counter.",
                what=named(cards),
            )
        return None

    def answered(self, play: Play[State], answer: Answer) -> None:
        if answer.prompt == "reveal":
            _melt(play, real_deck.cards_in(self.ticked))
        else:
            play.state.public.meltdown = None
            play.then(TurnUp(self.ticked))


class NothingTurnedUp(Question, tag="nothing-turned-up"):
    """A real pile is never empty. Where nobody taps cards, as among bots, nothing can happen."""

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        ways = (
            Option("play-on", _("Play on without them")),
            Option("again", _("Tap the cards")),
            Option("stuck", _("Give up the game as a draw")),
        )
        then = Choice("then", _("What now?"), ways, "stuck")
        return [Prompt("no-cards", _("No card was tapped"), (then,))]

    def answered(self, play: Play[State], answer: Answer) -> None:
        if answer.choice("then") == "again":
            play.then(TurnUp())
            return
        if answer.choice("then") == "stuck":
            play.then(Declare(called=True, stuck=True))
        _melt(play, [])
