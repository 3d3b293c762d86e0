"""All that falls due as a turn ends."""

from collections.abc import Sequence

from companion.engine.prompts import Answer
from companion.engine.steps import Play, Step
from companion.games.outpost_31 import news, roster
from companion.games.outpost_31.actions import harm, journeys
from companion.games.outpost_31.components.terms import TRAVELLING, Condition
from companion.games.outpost_31.state import LASTING, Public, State, Weather
from companion.games.outpost_31.table import report
from companion.games.outpost_31.things.exposure import convert
from companion.games.outpost_31.turn import weather

_GROWING = (Condition.SPIKED, Condition.MUTATING)
_UNREMARKED = (Condition.SHIELDED, Condition.TIPSY)


def deliver_claims(state: State) -> None:
    public = state.public
    for claim in public.claims:
        if roster.has(public, claim.who, Condition.DEAD, Condition.EXPOSED):
            public.lying.append(roster.left_by(public, claim.who, claim.gear))
        else:
            public.characters[claim.who].gear.append(claim.gear)
    public.claims = []


def _due(public: Public, condition: Condition) -> list[str]:
    """What grows in a traveller waits for the journey's end."""
    return [
        who
        for who in roster.having(public, condition)
        if LASTING < public.characters[who].conditions[condition] <= public.turn
        and not (condition in _GROWING and roster.has(public, who, *TRAVELLING))
    ]


class TimePasses(Step[State], tag="time-passes"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public = play.state.public
        journeys.travel(play)
        for condition in _GROWING:
            for who in _due(public, condition):
                harm.turn_face_up(play, who)
        for who in _due(public, Condition.SPIKED):
            roster.relieve(public, who, Condition.SPIKED)
            report(play, news.SPIKE_IN(who))
            roster.afflict(public, who, Condition.MUTATING, harm.knock_out(play, who))
        for who in _due(public, Condition.MUTATING):
            if sire := public.characters[who].sire:
                convert(play, who, sire)
        for condition in Condition:
            over = _due(public, condition)
            for who in over:
                roster.relieve(public, who, condition)
            if over and condition not in _UNREMARKED:
                report(play, news.WORE_OFF(over, what=condition))
        if public.weather is Weather.COMING and public.storm_at <= public.turn:
            weather.break_out(play)
