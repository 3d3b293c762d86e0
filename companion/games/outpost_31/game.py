"""The game as the engine sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from companion.engine.chance import Chance
from companion.engine.fields import Choice, Number, Option
from companion.engine.game import Game
from companion.engine.outcome import Allegiance, Outcome, unless_one_began_as
from companion.engine.prompts import Prompt, Reply
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import endings, roster, table, view
from companion.games.outpost_31.actions import fights, harm, ideas, mayday
from companion.games.outpost_31.board import marks
from companion.games.outpost_31.board.view import Map
from companion.games.outpost_31.bots import strategy
from companion.games.outpost_31.components.cast import Who
from companion.games.outpost_31.components.kit import KIT
from companion.games.outpost_31.components.matrices import PILE
from companion.games.outpost_31.meltdowns import (
    contamination,
    madness,
    meltdown,
    supplies,
    whereabouts,
)
from companion.games.outpost_31.news import News
from companion.games.outpost_31.real_cards import declarations, real_deck, real_pile
from companion.games.outpost_31.scenes.director import DIRECTOR
from companion.games.outpost_31.secrets import Secrets, secrets
from companion.games.outpost_31.state import Hand, Public, State
from companion.games.outpost_31.teaching.guide import GUIDE
from companion.games.outpost_31.teaching.lesson import LESSON
from companion.games.outpost_31.things import exposure, monsters, prowling, saucer
from companion.games.outpost_31.turn import (
    card_play,
    face_down,
    fire,
    hands,
    moving,
    orders,
    timers,
    turns,
    weather,
)
from companion.games.outpost_31.upgrades import keep_old_rulings

MOST_FIRES = 60
# A bot plays to the middle this many times for each discard.
BOT_PLAYS = 4


class Outpost31(Game[State]):
    slug = "outpost-31"
    name = _("Outpost 31")
    summary = _("The film on a map. Move twelve men round the camp, while some turn into monsters.")
    credit = _(
        "Outpost 31 was designed by Cpl Ferro, after John Carpenter’s film The Thing "
        "and the novella by John W. Campbell Jr."
    )
    players = range(3, 7)
    settings = (
        Choice(
            "map",
            _("Map"),
            (
                Option("table", _("On the table"), _("you print it and move real counters")),
                Option("app", _("In the app"), _("nothing to print")),
            ),
            "table",
        ),
        Choice(
            "cards",
            _("Cards"),
            (
                Option("phones", _("On the phones"), _("the app shuffles and deals")),
                Option("real", _("Real cards"), _("you hold the printed deck")),
            ),
            "phones",
        ),
        Choice(
            "fixes",
            _("Rules"),
            (
                Option("on", _("Recommended fixes"), _("they are on the rules page")),
                Option("off", _("As printed")),
            ),
            "on",
        ),
    )
    sides = (endings.HUMANS, endings.THINGS)
    can_turn_back = False
    guide = GUIDE
    lesson = LESSON
    director = DIRECTOR
    state_type = State
    kit = KIT
    steps = (
        *(turns.LookAtHands, turns.PlaceCounters, turns.BeginTurn, fire.FireSpreads, turns.Draw),
        *(card_play.PlayCard, turns.Roll, turns.MoveFirst, turns.Pass, timers.TimePasses),
        *(orders.ChooseDeed, orders.DoDeed, fights.ShootBack, fights.Explosion, harm.RunsForSnow),
        *(meltdown.Reveal, meltdown.Effect, meltdown.ClearAway, table.Notice),
        *(supplies.WhoStandsThere, supplies.Sabotage, mayday.Tape, mayday.Radio),
        *(whereabouts.Bedtime, whereabouts.Solitude, weather.CaughtOutside),
        *(contamination.WhoIsIsolated, contamination.WhoIsNearest, contamination.Turning),
        *(contamination.Pairs, madness.Despair, madness.CabinFever, madness.ClaimMadmen),
        *(madness.Flee, ideas.ThinkUp, ideas.LayCards, ideas.Verdict),
        *(exposure.ClaimMonsters, exposure.Mutate, exposure.Fear, monsters.Stir, monsters.Rampage),
        *(saucer.LaunchWindow, saucer.Launch, endings.CheckTheEnd, endings.Aftermath),
        *(declarations.DeclareTheDeal, turns.PutDown, real_pile.TurnUp, real_pile.ReadBack),
        *(real_pile.NothingTurnedUp, harm.DeadlyBlow, contamination.PairsLayCards),
        *(declarations.Declare, declarations.Confirm, declarations.Score, monsters.Pounce),
        *(face_down.DrawFromTheCup, face_down.PlaceCounter, moving.Walk, moving.EndMove),
        *(fire.FireCatches, prowling.Prowl),
    )
    entries = (News,)

    upgrades = MappingProxyType({3: keep_old_rulings})

    def setup(
        self, players: int, settings: Mapping[str, str], chance: Chance
    ) -> tuple[State, Sequence[Step[State]]]:
        public = Public(players, settings["fixes"] == "on", first=chance.below(players))
        roster.vanish(public, Who.NORWEGIAN_DOG)
        if settings["map"] == "app":
            public.board = marks.new_board()
        if settings["cards"] == "real":
            public.real_cards = True
            untold = [Hand() for _seat in public.seats]
            state = State(public, untold, real_deck.unseen(players), chance.shuffled(PILE))
            deal = (real_deck.how_to_deal(players), declarations.DeclareTheDeal())
            return state, [*deal, turns.PlaceCounters()]
        dealt, deck = hands.deal(players, chance)
        state = State(public, dealt, deck, chance.shuffled(PILE))
        return state, [turns.LookAtHands(), turns.PlaceCounters()]

    def needs_kit(self, settings: Mapping[str, str]) -> bool:
        return settings["map"] == "table" or settings["cards"] == "real"

    def public_view(self, state: State) -> view.Station:
        return view.station(state)

    def map_of(self, public_view: view.Station) -> Map | None:
        return public_view.map

    def secret_view(self, state: State, seat: int) -> Secrets:
        return secrets(state, seat)

    def allegiances(self, state: State) -> Sequence[Allegiance]:
        return endings.allegiances(state)

    def outcome(self, state: State) -> Outcome | None:
        return endings.outcome(state)

    def impossible_sides(self, seats: Sequence[Allegiance]) -> Text | None:
        return unless_one_began_as(endings.THINGS, seats)

    def ended_early(self, state: State, verdict: str) -> Outcome:
        return endings.ended_early(state, verdict)

    def facts(self, state: State) -> Sequence[Choice | Number]:
        if state.public.board:
            return []
        fires = state.public.fires
        return [Number("fires", _("Areas on fire"), 0, max(MOST_FIRES, fires), fires)]

    def turns(self, state: State) -> int:
        return state.public.turn

    def last_turn(self, state: State) -> int:
        return state.public.round * state.public.players

    def call_time(self, play: Play[State]) -> None:
        """With real cards somebody may have won unnoticed, so the last turn ends with a check."""
        play.state.public.last_turn = self.last_turn(play.state)

    def strategy(
        self, state: State, seat: int, prompts: Mapping[str, Prompt], chance: Chance
    ) -> tuple[str, Reply] | None:
        if not table.bots_can_play(state.public):
            return None
        return strategy.answer(state.public, seat, secrets(state, seat), prompts, chance)

    def bot_can_take_over(self, state: State) -> bool:
        return table.bots_can_play(state.public)

    def advice(self, prompt: Prompt, secret_view: Secrets, chance: Chance) -> Reply:
        """A bot keeps its characters. It cannot see a real map, so it runs no monster or madman."""
        match prompt.key:
            case "card":
                moves: list[Reply] = [
                    {"slot": [str(place)], "to": [way]}
                    for place, card in enumerate(secret_view.cards, 1)
                    for way in card.ways
                    for _weight in range(BOT_PLAYS if way is hands.Way.MIDDLE else 1)
                ]
                # With no card, a refusal makes it say so rather than give up a character.
                return chance.one_of(moves or [{"slot": ["1"], "to": [hands.Way.DISCARD]}])
            case "claim":
                return {"answer": ["no"]}
            # It holds no real cards.
            case "dealt" | "declare" | "real-turn" | "real-launch":
                return {"side": [endings.HUMANS.key], "mine": [], "answer": ["no"]}
            case "confirm":
                return {"answer": ["yes"]}
            case "turn" | "launch":
                return {"answer": ["yes"], "except": []}
        return {}


GAME = Outpost31()
