"""The game as the engine sees it."""

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType

from companion.engine.chance import Chance
from companion.engine.fields import Choice, Number, Option
from companion.engine.game import Game
from companion.engine.outcome import NOBODY, Allegiance, Outcome, Side, by_side
from companion.engine.prompts import Prompt, Reply
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there import boarding, crew, departure, rounds, view
from companion.games.who_goes_there.attack import AttackDeal
from companion.games.who_goes_there.blood_and_host_tests import Examination
from companion.games.who_goes_there.clickers import TAKE_IT, Exchange
from companion.games.who_goes_there.data import VULNERABLE_DECK, Card, Status
from companion.games.who_goes_there.director import DIRECTOR
from companion.games.who_goes_there.entries import ENTRIES
from companion.games.who_goes_there.looks import Look
from companion.games.who_goes_there.state import Ending, Hand, Public, Row, Stage, State, Tracker
from companion.games.who_goes_there.teaching.guide import GUIDE
from companion.games.who_goes_there.teaching.lesson import LESSON
from companion.games.who_goes_there.tracker.entries import TRACKER_ENTRIES
from companion.games.who_goes_there.tracker.frostbite import LastDeath
from companion.games.who_goes_there.tracker.upkeep import TemperatureDrop
from companion.games.who_goes_there.upgrades import from_format_3
from companion.games.who_goes_there.vulnerable import Draw

WINNERS = {Ending.ESCAPE: Status.HUMAN, Ending.STOWAWAY: Status.INFECTED}


class WhoGoesThere(Game[State]):
    slug = "who-goes-there"
    name = _("Who Goes There?")
    summary = _("Survive the cold together, and let nobody who is infected on to the helicopter.")
    credit = _(
        "Who Goes There? (2nd edition) is published by Certifiable Studios, "
        "after the novella by John W. Campbell Jr."
    )
    players = range(3, 7)
    settings = (
        Choice(
            "cards",
            _("Vulnerable deck"),
            (
                Option("phones", _("On the phones"), _("the app shuffles and deals")),
                Option("real", _("Real cards"), _("tell your phone what you drew")),
            ),
            "phones",
        ),
        Choice(
            "rounds",
            _("Length"),
            (
                Option("15", _("15 rounds"), _("standard")),
                Option("18", _("18 rounds"), _("extended")),
            ),
            "15",
        ),
        Choice(
            "helicopter_die",
            _("Helicopter die"),
            (Option("on", _("Roll it")), Option("off", _("Leave it out"))),
            "on",
        ),
        Choice(
            "tracker",
            _("Turns, Stamina and the camp"),
            (
                Option("off", _("On the boards"), _("you keep track")),
                Option("on", _("In the app"), _("it applies the cold")),
            ),
            "off",
        ),
    )
    sides = (
        Side(Status.HUMAN, _("Human"), _("The humans win")),
        Side(Status.INFECTED, _("Infected"), _("The infected win")),
    )
    starting_sides_hint = _("Whoever drew the contaminated card counts as infected from the start.")
    can_turn_back = False
    guide = GUIDE
    lesson = LESSON
    director = DIRECTOR
    state_type = State
    steps = (
        crew.Muster,
        crew.ChooseCharacter,
        crew.ChooseLeader,
        crew.NextInOrder,
        rounds.BeginRound,
        rounds.Turns,
        rounds.Food,
        rounds.Sleep,
        Draw,
        Exchange,
        Examination,
        AttackDeal,
        Look,
        boarding.HelicopterRound,
        boarding.Vote,
        boarding.TakeCommand,
        boarding.Board,
        boarding.ShutDoor,
        departure.Reveal,
        departure.TakeItIn,
        departure.CountBonuses,
        departure.TakeOff,
        TemperatureDrop,
        LastDeath,
    )
    entries = (*ENTRIES, *TRACKER_ENTRIES)
    upgrades = MappingProxyType({3: from_format_3})

    def setup(
        self, players: int, settings: Mapping[str, str], chance: Chance
    ) -> tuple[State, Sequence[Step[State]]]:
        public = Public(
            rounds=int(settings["rounds"]),
            real_cards=settings["cards"] == "real",
            helicopter_die=settings["helicopter_die"] == "on",
            characters=[None] * players,
            order=list(range(players)),
            cards_left=len(VULNERABLE_DECK),
        )
        if settings["tracker"] == "on":
            public.tracker = Tracker([Row() for _seat in range(players)])
        deck = [] if public.real_cards else chance.shuffled(VULNERABLE_DECK)
        state = State(public, deck, [Hand() for _seat in range(players)])
        return state, [crew.Muster(), crew.ChooseLeader(), rounds.BeginRound()]

    def public_view(self, state: State) -> view.Camp:
        return view.camp(state)

    def secret_view(self, state: State, seat: int) -> view.Secrets:
        return view.secrets(state, seat)

    def allegiances(self, state: State) -> Sequence[Allegiance]:
        return [Allegiance(Status.HUMAN, hand.status) for hand in state.hands]

    def outcome(self, state: State) -> Outcome | None:
        if state.public.ending is None:
            return None
        return by_side(
            WINNERS.get(state.public.ending, NOBODY), self.sides, self.allegiances(state)
        )

    def ended_early(self, state: State, verdict: str) -> Outcome:
        """With no human alive to fly out, everybody has already lost."""
        hopeless = all(state.hands[seat].status is Status.INFECTED for seat in state.public.living)
        return super().ended_early(state, NOBODY if hopeless else verdict)

    def call_time(self, play: Play[State]) -> None:
        play.state.public.time_called = True

    def after_time(self, state: State) -> Text:
        return _("This is the last round. The helicopter comes at its end.")

    def starting_sides(self, state: State) -> Sequence[str]:
        """Nobody is dealt the Thing here, and whoever drew it did nothing to deserve it."""
        return [
            Status.INFECTED if state.drew_the_contaminated_card(seat) else Status.HUMAN
            for seat in range(len(state.hands))
        ]

    def impossible_sides(self, seats: Sequence[Allegiance]) -> Text | None:
        if all(seat.final == Status.HUMAN for seat in seats):
            return None
        if sum(seat.dealt == Status.INFECTED for seat in seats) == 1:
            return None
        return _("Exactly one of the infected began as such: whoever drew the contaminated card.")

    def facts(self, state: State) -> Sequence[Choice | Number]:
        public = state.public
        if public.stage in (Stage.VOTE, Stage.BOARDING):
            note = _("lower it to leave the Helicopter round")
            return [Number("round", _("Round"), 1, public.round, public.round, note)]
        if public.stage is not Stage.ROUNDS:
            return ()
        facts: list[Choice | Number] = [
            Number("round", _("Round"), 1, public.rounds, public.round),
            crew.leader_field(public, public.leader),
            crew.meter_field(public),
        ]
        if public.real_cards:
            label = _("Cards left in the Vulnerable deck")
            most = max(len(VULNERABLE_DECK), public.cards_left)
            facts.append(Number("cards_left", label, 0, most, public.cards_left))
        return facts

    def fixed(self, play: Play[State], facts: Collection[str]) -> None:
        if "leader" in facts:
            play.state.public.dead_leader = None
        if "round" in facts or "sleep_first" in facts:
            rounds.resume_round(play)

    def strategy(
        self, state: State, seat: int, prompts: Mapping[str, Prompt], chance: Chance
    ) -> tuple[str, Reply] | None:
        """A bot has no board, so there is nothing to do in its turn but end it."""
        return ("end-turn", {}) if next(iter(prompts)) == "end-turn" else None

    def advice(self, prompt: Prompt, secret_view: view.Secrets, chance: Chance) -> Reply:
        """Bots have no real dice or cards, so they make up likely ones."""
        match prompt.key:
            case "dodge" | "clicker":
                return {"dodge": [chance.one_of(["1", "2", TAKE_IT])]}
            case "real-card":
                return {
                    "card": [Card.CLEAN if secret_view.host else chance.one_of(VULNERABLE_DECK)]
                }
            case "vote":
                return {"ballot": [chance.one_of(["trust", "trust", "distrust"])]}
            case "bonuses":
                return {name: [str(chance.between(1, 6))] for name in ("cards", "roll", "xp")}
        return {}


GAME = WhoGoesThere()
