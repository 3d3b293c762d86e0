"""The mini-saucer: launching it, and finding it first."""

from collections.abc import Sequence

from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt, Reply
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, roster
from companion.games.outpost_31.actions.deeds import Deed
from companion.games.outpost_31.actions.journeys import break_down, set_out
from companion.games.outpost_31.board import survey
from companion.games.outpost_31.components.places import Place
from companion.games.outpost_31.components.terms import VEHICLES, Ride
from companion.games.outpost_31.secrets import secrets
from companion.games.outpost_31.state import Journey, Public, State
from companion.games.outpost_31.table import Question, report, roll
from companion.games.outpost_31.turn.sealed import (
    own,
    real_prompt,
    sealed_prompt,
    stake_in,
    volunteers,
)
from companion.games.outpost_31.words import any_of, named

PARTS = 2
FINDS_ON = 2
PLACES = (Place.TOOL_SHED, Place.GENERATOR_ROOM, Place.WORKSHOP, Place.VEHICLE_SHED)
ROOMS = _("The Tool Shed, the Generator Room, the Workshop or the Vehicle Shed.")


def _flight(public: Public) -> Journey | None:
    return next((each for each in public.journeys if each.ride is Ride.SAUCER), None)


def is_built(public: Public) -> bool:
    scrap = any(machine in public.wrecked for machine in VEHICLES)
    return (
        public.saucer_parts >= PARTS
        and not public.saucer_found
        and (scrap or bool(_flight(public)))
    )


class LaunchWindow(Question, tag="launch-window"):
    """Asked every round, because a player who asked for it would give himself away."""

    def needed(self, state: State) -> bool:
        public = state.public
        return is_built(public) and not _flight(public) and bool(roster.up_and_about(public))

    def from_map(self, state: State) -> Reply:
        public = state.public
        there = [who for who in roster.up_and_about(public) if survey.is_at(public, who, *PLACES)]
        return {"isolated": survey.isolated(public, there)}

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        alone = any_of(
            "isolated", _("Who is isolated in one of these?"), roster.up_and_about(state.public)
        )
        return [Prompt("launch-window", _("The mini-saucer is ready"), (alone,), _("Next"), ROOMS)]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        if not answer.values["isolated"]:
            return None
        return _(
            "Alone in a room where the saucer may be: %(who)s. A Thing may fly off with one of "
            "them, and win in two rounds.",
            who=named(answer.values["isolated"]),
        )

    def answered(self, play: Play[State], answer: Answer) -> None:
        if answer.values["isolated"]:
            play.then(Launch(answer.values["isolated"]))


class Launch(Step[State], tag="launch"):
    isolated: tuple[str, ...]

    def ask(self, state: State) -> Ask | None:
        return Ask(state.public.seats)

    def call(self, state: State) -> Text:
        return _("Does a Thing take the mini-saucer?")

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        assert seat is not None
        hint = _("It reaches the coast in two rounds, unless it is found or caught.")
        if state.public.real_cards:
            title, known = self.call(state), secrets(state, seat)
            return [real_prompt("real-launch", title, hint, _("Launch"), self.isolated, known)]
        stake = stake_in(state, seat, own(state, seat, self.isolated))
        return [sealed_prompt("launch", self.call(state), hint, _("Launch"), self.isolated, stake)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if willing := [who for who, _seat in volunteers(play, answers, self.isolated)]:
            set_out(play, Ride.SAUCER, [play.chance.one_of(willing)])
        else:
            report(play, news.NO_LAUNCH())


class Search(Deed):
    key = "search"
    label = _("Search for the saucer")
    hint = _("In the Tool Shed, Generator Room, Workshop or Vehicle Shed. He finds it on 1–2.")
    limit = "search"

    def possible(self, public: Public, who: str) -> bool:
        return is_built(public)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        public, die = play.state.public, roll(play)
        public.saucer_found = die <= FINDS_ON
        report(play, (news.SAUCER_FOUND if die <= FINDS_ON else news.SAUCER_HIDDEN)(who, die=die))
        if public.saucer_found and (flight := _flight(public)):
            break_down(play, flight)


DEEDS = (Search(),)
