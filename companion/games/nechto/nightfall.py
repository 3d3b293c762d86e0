"""The end of a turn: cold, hunger, deaths, incubation, victory, cards and then weather."""

from companion.games.nechto import data, slots
from companion.games.nechto.data import OUTDOORS, Status
from companion.games.nechto.endings import ending_of
from companion.games.nechto.news import Event, News
from companion.games.nechto.phase import D10, Phase
from companion.games.nechto.state import Fate, Public

CARD_EVERY = 2


def lasts_outdoors(public: Public) -> int:
    return data.LASTS_WHEN_CLEAR if public.clear else data.LASTS_IN_A_STORM


def end_the_turn(phase: Phase, began_alive: list[int]) -> None:
    state, public, play = phase.state, phase.public, phase.play
    cards, sky = phase.dice(), play.chance.between(1, D10)
    _heat_and_light(phase)
    if public.turn % public.meal == 0:
        state.food = max(0, state.food - 1)
    _cold_and_hunger(phase)
    _announce_the_gone(phase, began_alive)
    _hatch(phase)
    public.ending = ending_of(state)
    if public.ending:
        return
    for seat in state.living:
        if public.turn % CARD_EVERY == 0 and not state.people[seat].revealed:
            card = slots.card(cards[seat])
            state.people[seat].items.append(card)
            phase.tell(seat, News(Event.NEW_CARD, kit=card.kit, number=card.level))
    if public.turn % data.WEATHER_EVERY == 0:
        public.clear = sky >= data.CLEAR_FROM
        phase.announce(News(Event.CLEAR if public.clear else Event.STORM))
    public.turn, public.moving = public.turn + 1, True
    play.announce(News(Event.TURN, number=public.turn))


def _heat_and_light(phase: Phase) -> None:
    public, running = phase.public, phase.state.generator.running
    change = data.WARMING if running else -data.COOLING
    public.temperature = min(data.WARMEST, public.temperature + change)
    if public.lit != running:
        public.lit = running
        phase.announce(News(Event.LIGHTS_ON if running else Event.LIGHTS_OUT))


def _cold_and_hunger(phase: Phase) -> None:
    """A Thing keeps the count of its turns outdoors too, so that its phone looks like any other."""
    state, public = phase.state, phase.public
    for seat in state.living:
        person = state.people[seat]
        person.outdoors = person.outdoors + 1 if person.place in OUTDOORS else 0
        frozen = public.temperature <= data.DEADLY_COLD or person.outdoors >= lasts_outdoors(public)
        if person.status is not Status.THING and (frozen or not state.food):
            person.fate = Fate.DEAD
            cause = News(Event.FROZE if frozen else Event.STARVED, (seat,))
            phase.play.record(cause)
            phase.tell(seat, cause)


def _announce_the_gone(phase: Phase, began_alive: list[int]) -> None:
    dead = tuple(seat for seat in began_alive if phase.people[seat].fate is Fate.DEAD)
    flown = [seat for seat in began_alive if phase.people[seat].fate is Fate.FLOWN]
    phase.tell(dead, News(Event.YOU_DIED))
    phase.tell(flown, News(Event.YOU_FLEW))
    if dead:
        phase.announce(News(Event.DIED, dead))


def _hatch(phase: Phase) -> None:
    people, living = phase.people, phase.state.living
    for seat in living:
        if people[seat].status is Status.INCUBATOR and people[seat].turns_at <= phase.public.turn:
            people[seat].status = Status.THING
            phase.tell(seat, News(Event.YOU_TURNED))
            phase.play.record(News(Event.TURNED, (seat,)))
    things = [seat for seat in living if people[seat].status is Status.THING]
    for seat in things:
        if new := tuple(e for e in things if e != seat and e not in people[seat].allies):
            people[seat].allies = sorted((*people[seat].allies, *new))
            phase.tell(seat, News(Event.ALLY, new))
