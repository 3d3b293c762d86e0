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
from companion.games.card_game.director import DIRECTOR
from companion.games.card_game.entries import ENTRIES
from companion.games.card_game.real import checks, marks, sightings
from companion.games.card_game.real.entries import ENTRIES as REAL_ENTRIES
from companion.games.card_game.secrets import Secrets, secrets
from companion.games.card_game.state import Hand, Pack, Place, Public, RealPack, State
from companion.games.card_game.teaching.guide import GUIDE
from companion.games.card_game.teaching.lesson import LESSON


class CardGame(Game[State]):
    slug = "card-game"
    name = _("The Thing card game")
    summary = _("A quick game of bluff. Accuse and burn the monsters, who hide among you.")
    credit = _("The card game was designed by Cpl Ferro, after John Carpenter’s film The Thing.")
    players = range(3, 9)
    settings = (
        Choice(
            "cards",
            _("Cards"),
            (
                Option("phones", _("On the phones"), _("the app deals and keeps the rules")),
                Option("real", _("A real pack"), _("the app judges the deal and the end")),
            ),
            "phones",
        ),
        Choice(
            "fixes",
            _("Rules"),
            (
                Option("on", _("Recommended fixes"), _("a monster stays one")),
                Option("off", _("As printed"), _("a heart can cure a monster")),
            ),
            "on",
        ),
    )
    sides = endings.SIDES
    guide = GUIDE
    lesson = LESSON
    director = DIRECTOR
    state_type = State
    steps = (
        *(opening.NoteTheDeal, opening.LookAtHands),
        *(turns.NextTurn, turns.Draw, turns.Turn, fire.Burned),
        *(showdown.Join, showdown.OpenFire, showdown.Strike, duel.Defend, duel.PressOn),
        *(checks.NameTheDealer, checks.Seal, checks.OpenSeals, marks.PlayOn),
    )
    entries = (*ENTRIES, *REAL_ENTRIES)

    def setup(
        self, players: int, settings: Mapping[str, str], chance: Chance
    ) -> tuple[State, Sequence[Step[State]]]:
        places = [Place() for _seat in range(players)]
        public = Public(settings["fixes"] == "on", places, last_to_play=chance.below(players))
        if settings["cards"] == "real":
            unseen = [Hand([], monster=False, dealt_monster=False) for _seat in places]
            state = State(public, unseen, Pack([], []), RealPack([]))
            return state, [checks.NameTheDealer(), checks.Seal(), marks.PlayOn()]
        agenda = [opening.NoteTheDeal(), opening.LookAtHands()]
        return State(public, *pack.deal(players, chance)), agenda

    def public_view(self, state: State) -> view.Ring:
        return view.ring(state)

    def secret_view(self, state: State, seat: int) -> Secrets | sightings.LastSeal:
        return sightings.last_seal(state, seat) if state.real else secrets(state, seat)

    def allegiances(self, state: State) -> Sequence[Allegiance]:
        return endings.allegiances(state)

    def outcome(self, state: State) -> Outcome | None:
        return endings.outcome(state)

    def bot_can_take_over(self, state: State) -> bool:
        return state.real is None

    def turns(self, state: State) -> int | None:
        return None if state.real else state.public.turn

    def last_turn(self, state: State) -> int | None:
        """The game has no rounds, so play goes once more round the table."""
        return None if state.real else state.public.turn + len(state.public.living) - 1

    def advice(
        self, prompt: Prompt, secret_view: Secrets | sightings.LastSeal, chance: Chance
    ) -> Reply:
        if isinstance(secret_view, sightings.LastSeal):
            # A made-up side could end the game. With none a bot is stumped, and seals nothing.
            return {"side": []}
        return tactics.advice(prompt, secret_view, chance)


GAME = CardGame()
