"""Every deed, as a table with its own map has it and as the app's map narrows it."""

from collections.abc import Mapping

from msgspec.structs import replace

from companion.engine.fields import Field
from companion.engine.prompts import Answer
from companion.engine.steps import Play
from companion.engine.text import Text
from companion.games.outpost_31.actions import chores, fights, ideas, journeys
from companion.games.outpost_31.actions.deeds import Deed
from companion.games.outpost_31.actions.on_map import chores as placed_chores
from companion.games.outpost_31.actions.on_map import counters
from companion.games.outpost_31.actions.on_map import fights as placed_fights
from companion.games.outpost_31.actions.on_map.placement import Placement
from companion.games.outpost_31.state import Public, State
from companion.games.outpost_31.things import saucer
from companion.games.outpost_31.turn import corrections, weather

_PRINTED = (ideas, fights, saucer, weather, chores, journeys)
_WITH_A_REAL_MAP = {deed.key: deed for area in (*_PRINTED, corrections) for deed in area.DEEDS}
_PLACEMENTS: dict[str, Placement] = {**placed_fights.PLACEMENTS, **placed_chores.PLACEMENTS}


class OnMap(Deed):
    """The same deed, with the app's map answering for the table."""

    def __init__(self, deed: Deed) -> None:
        self._deed, self._placement = deed, _PLACEMENTS[deed.key]
        self.key, self.label, self.hint = deed.key, deed.label, deed.hint
        self.needs, self.limit, self.undoable = deed.needs, deed.limit, deed.undoable

    def fit(self, public: Public, who: str) -> bool:
        return self._deed.fit(public, who)

    def possible(self, public: Public, who: str) -> bool:
        return self._deed.possible(public, who) and self._placement.in_place(public, who)

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        return self._placement.ask(public, who, self._deed.fields(public, who))

    def in_full(self, public: Public, who: str, answer: Answer) -> Answer:
        known = self._placement.fill(public, who, answer)
        return replace(answer, values=answer.values | {k: tuple(v) for k, v in known.items()})

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        return self._deed.proposal(public, who, self.in_full(public, who, answer))

    def can_be_undone(self, state: State, who: str) -> bool:
        return self._deed.can_be_undone(state, who)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        answer = self.in_full(play.state.public, who, answer)
        self._placement.mark(play, who, answer)
        self._deed.do(play, who, answer)


_WITH_THE_APPS = {
    deed.key: deed
    for deed in (
        *(OnMap(deed) for area in _PRINTED for deed in area.DEEDS),
        *counters.DEEDS,
        *map(OnMap, corrections.DEEDS),
    )
}


def all_deeds(public: Public) -> Mapping[str, Deed]:
    return _WITH_THE_APPS if public.board else _WITH_A_REAL_MAP


def deeds_of(public: Public, who: str) -> list[Deed]:
    return [deed for deed in all_deeds(public).values() if deed.open_to(public, who)]
