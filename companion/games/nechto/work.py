"""Work on the station: the stores, the generator and the helicopter."""

from collections import Counter

from companion.games.nechto import blood
from companion.games.nechto.data import (
    DONE_AT,
    FULL_TANK,
    SHOTS,
    TO_BREAK,
    TO_WRECK,
    Deed,
    Kit,
    Place,
)
from companion.games.nechto.legal import useless_work
from companion.games.nechto.news import Event, News
from companion.games.nechto.orders import Orders
from companion.games.nechto.phase import Phase
from companion.games.nechto.state import Fate, Item, Plant, State

_JOBS = tuple(deed for deed in DONE_AT if deed is not Deed.LAUNCH)


def _seen(phase: Phase, seat: int, deed: Deed) -> None:
    seen = phase.onlookers(phase.people[seat].place, seat)
    phase.tell(seen, News(Event.WORKED, (seat,), deed=deed))


def jobs(orders: Orders) -> None:
    phase, state = orders.phase, orders.phase.state
    effort, workers = Counter[Deed](), {}
    for seat, order in orders.of(*_JOBS):
        if order.deed is Deed.TEST:
            blood.test_sample(phase, seat)
            continue
        _seen(phase, seat, order.deed)
        _handle_stock(state, seat, order.deed)
        effort[order.deed] += 1 + orders.bonus(seat, Kit.REPAIR)
        workers[seat] = order.deed
    useless = useless_work(state)
    if state.generator.damage + effort[Deed.BREAK] >= TO_BREAK:
        useless.discard(Deed.REPAIR)
    _run_generator(state, effort)
    helicopter = state.helicopter
    helicopter.damage += effort[Deed.WRECK]
    damage = state.generator.damage
    left = {Deed.BREAK: damage and TO_BREAK - damage, Deed.WRECK: TO_WRECK - helicopter.damage}
    for seat, deed in workers.items():
        if deed in useless:
            orders.fail(seat, deed)
        elif left.get(deed, 0) > 0:
            event = Event.UNFINISHED if deed is Deed.BREAK else Event.HALF_WRECKED
            phase.tell(seat, News(event, number=left[deed]))


def _handle_stock(state: State, seat: int, deed: Deed) -> None:
    person = state.people[seat]
    match deed:
        case Deed.TAKE_GUN:
            person.items.append(Item(Kit.GUN, SHOTS))
        case Deed.TAKE_FUEL:
            state.fuel -= 1
            person.items.append(Item(Kit.FUEL))
        case Deed.SPOIL if person.place is Place.FUEL_STORE:
            state.fuel = max(0, state.fuel - 1)
        case Deed.SPOIL:
            state.food = max(0, state.food - 1)
        case Deed.POUR:
            person.items.remove(person.carried(Kit.FUEL)[0])
            state.helicopter.tank += 1


def _run_generator(state: State, effort: Counter[Deed]) -> None:
    """The switch, then the damage, then the repair."""
    plant = state.generator
    if effort[Deed.SWITCH_OFF if plant.running else Deed.SWITCH_ON]:
        plant.running = not plant.running
    if effort[Deed.BREAK] or plant.broken:
        plant.damage += effort[Deed.BREAK]
    else:
        plant.damage = 0
    if plant.broken:
        plant.running = False
        plant.repaired += effort[Deed.REPAIR]
        if plant.repaired >= plant.repair_needed:
            state.generator = Plant()


def launch(orders: Orders) -> None:
    phase, state = orders.phase, orders.phase.state
    public, aboard = state.public, []
    for seat, order in orders.of(Deed.LAUNCH):
        person = state.people[seat]
        if state.helicopter.tank < FULL_TANK:
            orders.fail(seat, order.deed)
            continue
        if person.warmed_up_at == public.turn - 1:
            aboard.append(seat)
        else:
            phase.tell(phase.onlookers(person.place, seat), News(Event.PREPARED, (seat,)))
        person.warmed_up_at = public.turn
    if aboard:
        public.helicopter_gone = True
        flown = News(Event.TOOK_OFF, tuple(sorted(aboard)))
        phase.announce(flown if public.clear else News(Event.CRASHED))
        for seat in aboard:
            state.people[seat].fate = Fate.FLOWN if public.clear else Fate.DEAD
