"""Which orders a player may give, judged only by what he can see."""

from functools import cache

from msgspec.structs import replace

from companion.games.nechto.data import (
    AIMED,
    DONE_AT,
    FULL_TANK,
    THINGS_ONLY,
    Deed,
    Kit,
    Place,
    Status,
)
from companion.games.nechto.state import Item, Order, State


def is_possible(state: State, seat: int, order: Order) -> bool:
    person = state.people[seat]
    if order.deed in AIMED and (order.target == seat or order.target not in state.at(person.place)):
        return False
    if person.place not in DONE_AT.get(order.deed, (person.place,)):
        return False
    has_room = not person.revealed and len(person.items) < person.slots
    helicopter = not state.public.helicopter_gone and not state.helicopter.wrecked
    match order.deed:
        case Deed.SHOOT:
            return bool(person.carried(Kit.GUN))
        case Deed.BURN:
            assert order.target is not None
            return bool(person.carried(Kit.FUEL)) and state.is_paralysed(order.target)
        case Deed.TEST:
            return person.sample is not None and state.public.lit
        case Deed.TAKE_GUN:
            return has_room
        case Deed.TAKE_FUEL:
            return has_room and state.fuel > 0 and not person.carried(Kit.FUEL)
        case Deed.POUR:
            thirsty = state.helicopter.tank < FULL_TANK
            return helicopter and thirsty and bool(person.carried(Kit.FUEL))
        case Deed.LAUNCH | Deed.WRECK:
            return helicopter
    return True


def is_possible_without(state: State, seat: int, order: Order, given_up: list[Item]) -> bool:
    people = list(state.people)
    people[seat] = replace(people[seat], items=list(people[seat].items))
    for item in given_up:
        people[seat].items.remove(item)
    return is_possible(replace(state, people=people), seat, order)


def is_idle(state: State, seat: int, deed: Deed) -> bool:
    """Taken without a word and treated as waiting, so that a refusal marks nobody."""
    human = state.people[seat].status is not Status.THING
    return state.is_paralysed(seat) or (human and deed in THINGS_ONLY)


def useless_work(state: State) -> set[Deed]:
    """Work that would do nothing stays legal, for a player who times it with somebody else's."""
    plant = state.generator
    is_useful = {
        Deed.SWITCH_ON: not plant.running and not plant.broken,
        Deed.SWITCH_OFF: plant.running,
        Deed.REPAIR: plant.broken,
        Deed.LAUNCH: state.helicopter.tank >= FULL_TANK,
    }
    return {deed for deed, useful in is_useful.items() if not useful}


def open_deeds(state: State, seat: int) -> list[Deed]:
    place = state.people[seat].place
    others = [each for each in state.at(place) if each != seat]
    useless = useless_work(state)
    return [
        deed
        for deed in _within_reach(place)
        if deed not in useless
        and not is_idle(state, seat, deed)
        and any(
            is_possible(state, seat, Order(deed, target))
            for target in (others if deed in AIMED else [None])
        )
    ]


@cache
def _within_reach(place: Place) -> list[Deed]:
    return [deed for deed in Deed if place in DONE_AT.get(deed, (place,))]
