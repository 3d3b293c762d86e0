"""The game as the engine sees it."""

from collections.abc import Collection, Mapping, Sequence

from companion.engine.aid import OFFERED
from companion.engine.chance import Chance
from companion.engine.fields import Choice, Number, Option, seat_options
from companion.engine.game import Game
from companion.engine.outcome import Allegiance, Outcome, unless_one_began_as
from companion.engine.prompts import Prompt, Reply
from companion.engine.refusal import Refusal
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost import endings, rounds, tracker, view
from companion.games.norwegian_outpost.data import LONGEST_TRACK, NPCS, RIFLES
from companion.games.norwegian_outpost.director import DIRECTOR
from companion.games.norwegian_outpost.finale import launch, ufo
from companion.games.norwegian_outpost.news import Ended, News
from companion.games.norwegian_outpost.pack_leader import PackLeader
from companion.games.norwegian_outpost.phases import (
    ambush,
    blood_and_flashlight,
    contagion,
    escapes,
    exposure,
    meetings,
    movement,
    npcs,
    pile,
)
from companion.games.norwegian_outpost.set_up import crew, deal, read_off
from companion.games.norwegian_outpost.settings import SETTINGS, house_rules, remembered
from companion.games.norwegian_outpost.state import Ending, Hand, Member, Public, Stage, State
from companion.games.norwegian_outpost.teaching.guide import GUIDE
from companion.games.norwegian_outpost.teaching.lesson import LESSON


class NorwegianOutpost(Game[State]):
    slug = "norwegian-outpost"
    name = _("Norwegian Outpost")
    summary = _("Repair a vehicle and leave the base, before an Alien talks its way aboard.")
    credit = _(
        "The Thing: Norwegian Outpost expands The Thing: The Boardgame, by Giuseppe Cicero and "
        "Andrea Crespi, published by Pendragon Game Studio."
    )
    players = range(4, 9)
    settings = SETTINGS
    sides = endings.SIDES
    can_turn_back = False
    guide = GUIDE
    lesson = LESSON
    director = DIRECTOR
    state_type = State
    steps = (
        crew.Muster,
        crew.ChooseCharacter,
        read_off.ReadTrack,
        read_off.ReadFillings,
        read_off.ReadDecks,
        deal.Deal,
        deal.SeeRoles,
        rounds.BeginRound,
        rounds.Enter,
        rounds.Upkeep,
        ambush.Ambush,
        movement.SetOut,
        movement.Move,
        meetings.Meetings,
        meetings.Arrivals,
        contagion.Contagion,
        contagion.Look,
        ambush.Strike,
        ambush.Fight,
        pile.ShufflePile,
        pile.Turn,
        pile.Assign,
        rounds.Actions,
        blood_and_flashlight.Tests,
        blood_and_flashlight.BloodTest,
        blood_and_flashlight.FlashlightTest,
        rounds.RoundEnd,
        exposure.CountStrength,
        escapes.Boarding,
        ufo.UfoRound,
        ufo.GiveChase,
        ufo.ChooseSector,
        ufo.TurnSectors,
        ufo.UfoFight,
        launch.Pay,
    )
    entries = (News, Ended, tracker.Counted)
    aid = PackLeader()

    def setup(
        self, players: int, settings: Mapping[str, str], chance: Chance
    ) -> tuple[State, Sequence[Step[State]]]:
        public = Public(house_rules(settings), [Member() for _seat in range(players)])
        if settings["tracker"] == "on":
            public.tracker = tracker.new_tracker(players)
        read_off.recall(public, settings)
        state = State(public, [Hand() for _seat in range(players)], public.rules.full_bag)
        reading = [read_off.ReadTrack(), read_off.ReadFillings(), read_off.ReadDecks()]
        return state, [crew.Muster(), *reading, deal.Deal(), deal.SeeRoles(), rounds.BeginRound()]

    def public_view(self, state: State) -> view.Base:
        return view.base(state)

    def secret_view(self, state: State, seat: int) -> view.Secrets:
        return view.secrets(state, seat)

    def allegiances(self, state: State) -> Sequence[Allegiance]:
        return endings.allegiances(state)

    def outcome(self, state: State) -> Outcome | None:
        ending = state.public.ending
        return None if ending is None else endings.outcome(state, endings.WINNERS[ending])

    def impossible_sides(self, seats: Sequence[Allegiance]) -> Text | None:
        return unless_one_began_as(endings.SIDES[1], seats)

    def ended_early(self, state: State, verdict: str) -> Outcome:
        return endings.outcome(state, verdict)

    def remembers(self, state: State) -> Mapping[str, str]:
        public = state.public
        story = OFFERED if public.ending is Ending.DOG else {}
        return {**remembered(public.rules), **read_off.remembered(public), **story}

    def facts(self, state: State) -> Sequence[Choice | Number]:
        public = state.public
        if public.stage is Stage.SETUP:
            return ()
        counted = public.exposed and (public.ufo or not public.rules.real_cards)
        strength = [exposure.strength_field(public, 1)] if counted else []
        if public.ufo:
            return strength
        facts: list[Choice | Number] = [
            Choice("leader", _("Leader"), seat_options(public.in_play), str(public.leader)),
            Number("dog", _("Moves the Dog has made"), 0, LONGEST_TRACK + max(RIFLES), public.dog),
            Number("track", _("Moves on the Dog Escape Track"), 1, LONGEST_TRACK, public.track),
            Number("rifle", _("Spaces on the Sniper Rifle"), 0, max(RIFLES), public.rifle),
        ]
        if not public.rules.real_cards:
            either = (Option("0", _("No")), Option("1", _("Yes")))
            facts += [
                Choice("dark", _("Dark"), either, str(public.dark)),
                Number("npcs", _("NPCs in the game"), 0, NPCS, public.npcs),
                Number("shack", _("NPCs in the Shack"), 0, NPCS, public.shack),
            ]
        return [*facts, *strength]

    def fixed(self, play: Play[State], facts: Collection[str]) -> None:
        public = play.state.public
        # A correction never ends the game: the Dog keeps its last move, and its pause.
        if public.dog_to_go < 1:
            raise Refusal(_("That puts the Dog at the end of its track. Leave it a move to make."))
        if public.shack > public.npcs:
            raise Refusal(_("The Shack cannot hold more NPCs than there are in the game."))
        npcs.recount(public)
        if "leader" in facts:
            public.absent_leader = None

    def advice(self, prompt: Prompt, secret_view: view.Secrets, chance: Chance) -> Reply:
        if prompt.key == "ambush":
            return ambush.scatter(prompt, chance)
        return prompt.preset if prompt.key == "pay" else {}

    def turns(self, state: State) -> int:
        return state.public.round + (state.ufo.round if state.public.ufo else 0)


GAME = NorwegianOutpost()
