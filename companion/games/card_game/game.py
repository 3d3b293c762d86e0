"""The game as the engine sees it."""

from collections.abc import Mapping, Sequence

from companion.engine.chance import Chance
from companion.engine.fields import Choice, Option
from companion.engine.game import Game
from companion.engine.outcome import Allegiance, Outcome
from companion.engine.prompts import Prompt, Reply
from companion.engine.steps import Step
from companion.engine.text import gettext_noop as _
from companion.games.card_game import (
    duel,
    endings,
    fire,
    opening,
    pack,
    showdown,
    tactics,
    turns,
    view,
)
from companion.games.card_game.entries import ENTRIES
from companion.games.card_game.secrets import Secrets, secrets
from companion.games.card_game.state import Place, Public, State


class CardGame(Game[State]):
    slug = "card-game"
    name = _("The Thing card game")
    summary = _("Phones are the hands and the app is the dealer. You need nothing else.")
    credit = _("The card game was designed by Cpl Ferro, after John Carpenter’s film The Thing.")
    players = range(3, 9)
    settings = (
        Choice(
            "fixes",
            _("Rules"),
            (
                Option("off", _("As printed"), _("a heart can cure a monster")),
                Option("on", _("Recommended fixes"), _("a monster stays one")),
            ),
            "off",
        ),
    )
    sides = endings.SIDES
    state_type = State
    steps = (
        *(opening.NoteTheDeal, opening.LookAtHands),
        *(turns.NextTurn, turns.Draw, turns.Turn, fire.Burned),
        *(showdown.Join, showdown.OpenFire, showdown.Strike, duel.Defend, duel.PressOn),
    )
    entries = ENTRIES

    def setup(
        self, players: int, settings: Mapping[str, str], chance: Chance
    ) -> tuple[State, Sequence[Step[State]]]:
        places = [Place() for _seat in range(players)]
        public = Public(settings["fixes"] == "on", places, last_to_play=chance.below(players))
        agenda = [opening.NoteTheDeal(), opening.LookAtHands()]
        return State(public, *pack.deal(players, chance)), agenda

    def public_view(self, state: State) -> view.Ring:
        return view.ring(state)

    def secret_view(self, state: State, seat: int) -> Secrets:
        return secrets(state, seat)

    def allegiances(self, state: State) -> Sequence[Allegiance]:
        return endings.allegiances(state)

    def outcome(self, state: State) -> Outcome | None:
        return endings.outcome(state)

    def turns(self, state: State) -> int:
        return state.public.turn

    def advice(self, prompt: Prompt, secret_view: Secrets, chance: Chance) -> Reply:
        return tactics.advice(prompt, secret_view, chance)


GAME = CardGame()
