"""Taking a death back: what is noted as somebody dies, and given back if it was a mistake."""

from copy import deepcopy

from companion.games.outpost_31 import roster
from companion.games.outpost_31.components.cast import CAST
from companion.games.outpost_31.components.terms import Condition
from companion.games.outpost_31.state import Fallen, Public, State


def note(state: State, who: str) -> None:
    """Before anything is taken from him. A body that is burned later died only once."""
    public = state.public
    if who in public.fallen or roster.has(public, who, Condition.DEAD):
        return
    ride = next((each.ride for each in public.journeys if who in each.travellers), None)
    character, captives = deepcopy(public.characters.get(who)), roster.captives(public, who)
    public.fallen[who] = Fallen(character, public.monsters.get(who), captives, ride)
    if who in state.bodies:
        state.carcasses[who] = state.bodies[who]


def monsters(public: Public) -> list[str]:
    return [who for who, each in public.fallen.items() if each.monster]


def revive(state: State, who: str) -> None:
    public = state.public
    # A game stored before deaths were noted has only the living man to give back.
    was = public.fallen.pop(who, Fallen(None, None, [], None))
    if who in CAST:
        _revive_character(state, who, was)
    if was.monster:
        public.monsters[who], state.bodies[who] = was.monster, state.carcasses.pop(who)
    for captive in roster.present(public, was.captives):
        roster.afflict(public, captive, Condition.HELD)
        public.characters[captive].held_by = who
    for young in was.young:
        for register in (public.monsters, state.bodies, public.fallen, state.carcasses):
            register.pop(young, None)
    if public.board and who in public.board.remains:
        public.board.remains.remove(who)
    if was.remains:
        public.remains = any(each.remains for each in public.fallen.values()) or any(
            each.burned and each.has(Condition.EXPOSED) for each in public.characters.values()
        )


def _revive_character(state: State, who: str, was: Fallen) -> None:
    public, character = state.public, state.public.characters[who]
    roster.relieve(public, who, Condition.DEAD)
    character.burned = False
    if who in state.removed and who not in public.strays and not was.monster:
        state.removed.remove(who)
        state.deck.insert(0, who)
    if (before := was.character) is None:
        return
    character.conditions = before.conditions
    character.sire, character.lost_at = before.sire, before.lost_at
    if before.held_by in public.monsters:
        character.held_by = before.held_by
    else:
        roster.relieve(public, who, Condition.HELD)
        if before.held_by in public.fallen:
            public.fallen[before.held_by].captives.append(who)
    for gear in before.gear:
        if (dropped := roster.left_by(public, who, gear)) in public.lying:
            public.lying.remove(dropped)
            character.gear.append(gear)
        elif gear in public.spent:
            roster.unspend(state, who, gear)
    if journey := next((each for each in public.journeys if each.ride is was.ride), None):
        journey.travellers.append(who)
    else:
        roster.leave_journey(public, who)
