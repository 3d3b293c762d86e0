"""When the game is over, and who has won."""

from companion.engine.outcome import DRAW, NOBODY, Allegiance, Outcome, Result, Side, by_side
from companion.engine.text import gettext_noop as _
from companion.games.nechto.data import Status
from companion.games.nechto.state import Ending, Fate, State

HEALTHY = Side("healthy", _("Healthy"), _("The healthy win"))
THING = Side("thing", _("Thing"), _("The Thing wins"))
SIDES = (HEALTHY, THING)
WINNERS = {Ending.CLEANSED: HEALTHY.key, Ending.RESCUED: HEALTHY.key, Ending.NOBODY_LIVES: NOBODY}
EPILOGUES = {
    Ending.THING_FLEW: _("The infection has flown out to the world."),
    Ending.CLEANSED: _("The last of the infected is dead."),
    Ending.NOBODY_LIVES: _("Nobody is left alive, of either kind."),
    Ending.OVERRUN: _("Nobody at the station is healthy any more."),
    Ending.RESCUED: _("The rescuers arrive, and no Thing is left hidden."),
    Ending.RESCUERS_INFECTED: _("The rescuers arrive, and take somebody infected home."),
}
_WITH_FLYERS = {
    THING.key: _("The Thing wins, but some got away"),
    NOBODY: _("Only those who escaped win"),
    DRAW: _("A draw, but those who escaped win"),
}


def ending_of(state: State) -> Ending | None:
    alive = [person for person in state.people if person.fate is not Fate.DEAD]
    infected = [person for person in alive if person.status is not Status.HEALTHY]
    if any(person.fate is Fate.FLOWN for person in infected):
        return Ending.THING_FLEW
    if not infected:
        return Ending.CLEANSED if alive else Ending.NOBODY_LIVES
    if len(state.living) == len(infected):
        return Ending.OVERRUN
    if state.public.turn >= state.public.rescue:
        hidden = any(not person.revealed for person in infected)
        return Ending.RESCUERS_INFECTED if hidden else Ending.RESCUED
    return None


def allegiances(state: State) -> list[Allegiance]:
    return [
        Allegiance(
            (THING if seat == state.first_thing else HEALTHY).key,
            (HEALTHY if person.status is Status.HEALTHY else THING).key,
        )
        for seat, person in enumerate(state.people)
    ]


def outcome(state: State) -> Outcome | None:
    ending = state.public.ending
    return None if ending is None else scored(state, WINNERS.get(ending, THING.key))


def scored(state: State, verdict: str) -> Outcome:
    """The healthy who flew out have survived, whatever happens after."""
    result = by_side(verdict, SIDES, allegiances(state))
    for person, standing in zip(state.people, result.seats, strict=True):
        if person.fate is Fate.FLOWN and standing.result is not Result.WIN:
            standing.result, result.headline = Result.WIN, _WITH_FLYERS[verdict]
    return result
