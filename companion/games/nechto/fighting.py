"""Fire, bullets and claws."""

from companion.games.nechto.data import CLAWS_FROM, HITS_FROM, PARALYSES_FROM, Deed, Kit, Status
from companion.games.nechto.news import Event, News
from companion.games.nechto.orders import Orders
from companion.games.nechto.phase import Phase
from companion.games.nechto.state import Fate

GASHES_THAT_PARALYSE, PARALYSIS_FROM_GASHES, LONGEST_PARALYSIS = 2, 2, 3


def burnings(orders: Orders) -> None:
    phase = orders.phase
    for seat, order in orders.of(Deed.BURN):
        person, target = phase.people[seat], order.target
        assert target is not None
        person.items.remove(person.carried(Kit.FUEL)[0])
        phase.tell(phase.onlookers(person.place, seat), News(Event.BURNED, (seat,), (target,)))
        if not phase.state.is_lit(person.place):
            phase.tell(target, News(Event.YOU_BURN))
        phase.people[target].fate = Fate.DEAD


def shots_and_attacks(orders: Orders) -> None:
    phase, shots = orders.phase, 0
    dice, counters = phase.dice(), phase.dice()
    for seat, order in orders.of(Deed.SHOOT, Deed.ATTACK):
        assert order.target is not None
        if order.deed is Deed.SHOOT:
            shots += 1
            _shoot(orders, seat, order.target, dice[seat], counters[order.target])
        else:
            _reveal(orders, seat)
            _claw(orders, seat, order.target, dice[seat])
    if shots:
        phase.announce(News(Event.BANGS, number=shots))


def _in_sight(phase: Phase, event: Event, seat: int) -> None:
    """Wounds, a Thing's true form and paralysis can be made out even in the dark."""
    phase.tell(phase.state.at(phase.people[seat].place), News(event, (seat,)))


def _kill(phase: Phase, seat: int) -> None:
    phase.tell(phase.onlookers(phase.people[seat].place), News(Event.KILLED, (seat,)))
    phase.people[seat].fate = Fate.DEAD


def _reveal(orders: Orders, seat: int) -> None:
    phase, person = orders.phase, orders.phase.people[seat]
    if not person.revealed:
        person.revealed, person.items, person.sample = True, [], None
        orders.cards.pop(seat, None)
        _in_sight(phase, Event.REVEALED, seat)
        phase.suspect(phase.state.at(person.place), seat)


def _shoot(orders: Orders, seat: int, target: int, die: int, counter: int) -> None:
    phase = orders.phase
    person, victim = phase.people[seat], phase.people[target]
    gun = person.carried(Kit.GUN)[0]
    gun.level -= 1
    if not gun.level:
        person.items.remove(gun)
    phase.tell(phase.onlookers(person.place, seat), News(Event.SHOT, (seat,), (target,)))
    # The die alone: the total would give away the target's card.
    phase.tell(seat, News(Event.ROLLED, number=die))
    total = die + orders.bonus(seat, Kit.ATTACK) - orders.bonus(target, Kit.DEFENCE)
    if total < HITS_FROM:
        return
    if victim.status is Status.THING:
        was_hidden = not victim.revealed
        _reveal(orders, target)
        _hit_thing(phase, target, total)
        if was_hidden and not phase.state.is_paralysed(target):
            orders.forfeit(target)
            _claw(orders, target, seat, counter)
    elif victim.wounded:
        _kill(phase, target)
    else:
        victim.wounded = True
        _in_sight(phase, Event.WOUNDED, target)


def _hit_thing(phase: Phase, seat: int, total: int) -> None:
    thing, turns = phase.people[seat], min(total - PARALYSES_FROM + 1, LONGEST_PARALYSIS)
    if total < PARALYSES_FROM:
        thing.gashes += 1
        _in_sight(phase, Event.WOUNDED, seat)
        if thing.gashes < GASHES_THAT_PARALYSE:
            return
        thing.gashes, turns = 0, PARALYSIS_FROM_GASHES
    thing.paralysed_until = max(thing.paralysed_until, phase.public.turn + turns)
    _in_sight(phase, Event.PARALYSED, seat)


def _claw(orders: Orders, seat: int, target: int, die: int) -> None:
    phase = orders.phase
    place = phase.people[seat].place
    phase.tell(phase.onlookers(place, seat), News(Event.ATTACKED, (seat,), (target,)))
    phase.tell(seat, News(Event.ROLLED, number=die))
    if not phase.state.is_lit(place):
        phase.tell(target, News(Event.YOU_ARE_ATTACKED))
    human = phase.people[target].status is not Status.THING
    if human and die - orders.bonus(target, Kit.DEFENCE) >= CLAWS_FROM:
        _kill(phase, target)
