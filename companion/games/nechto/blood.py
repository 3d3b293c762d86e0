"""Infection, open or by the needle, and the samples that show it."""

from companion.engine.log import Infected
from companion.games.nechto.data import INCUBATION, Deed, Status
from companion.games.nechto.news import Event, News
from companion.games.nechto.orders import Orders
from companion.games.nechto.phase import Phase
from companion.games.nechto.state import Sample


def infections_and_draws(orders: Orders) -> None:
    phase = orders.phase
    # A sample is of the blood as it was before this turn, so the needle stays unnoticed.
    infected = [person.status is not Status.HEALTHY for person in phase.people]
    for seat, order in orders.of(Deed.INFECT, Deed.DRAW, Deed.NEEDLE):
        person, target = phase.people[seat], order.target
        assert target is not None
        if order.deed is Deed.INFECT:
            _infect_openly(phase, seat, target)
        elif seat not in phase.people[target].consent:
            phase.tell(seat, News(Event.NO_CONSENT, (target,)))
        else:
            person.sample = Sample(target, phase.public.turn, infected[target])
            seen = phase.onlookers(person.place, seat, target)
            phase.tell(seen, News(Event.DREW_BLOOD, (seat,), (target,)))
            if order.deed is Deed.NEEDLE:
                phase.tell(seat, News(Event.NEEDLED, (target,)))
                _infect(phase, seat, target, "needle")


def _infect_openly(phase: Phase, seat: int, target: int) -> None:
    victim = phase.people[target]
    seen = phase.onlookers(victim.place, seat)
    phase.tell(seen, News(Event.INFECTS, (seat,), (target,)))
    phase.suspect(seen, seat, target)
    if target not in seen:
        phase.tell(target, News(Event.YOU_ARE_INFECTED))
    # He is told the same whether or not an earlier needle has set a shorter timer.
    victim.feels_it = victim.feels_it or phase.public.turn + INCUBATION
    _infect(phase, seat, target, "open")


def _infect(phase: Phase, seat: int, target: int, cause: str) -> None:
    victim = phase.people[target]
    if victim.status is Status.HEALTHY:
        victim.status, victim.turns_at = Status.INCUBATOR, phase.public.turn + INCUBATION
        phase.play.record(Infected(target, seat, cause, phase.public.turn))


def test_sample(phase: Phase, seat: int) -> None:
    person = phase.people[seat]
    sample, person.sample = person.sample, None
    assert sample is not None
    seen = phase.state.at(person.place)
    event = Event.TESTED_INFECTED if sample.infected else Event.TESTED_HEALTHY
    phase.tell(seen, News(event, (seat,), (sample.donor,), sample.turn))
    if sample.infected:
        phase.suspect(seen, sample.donor)
