"""What everybody knows, and what one player perceives."""

from collections.abc import Iterator

import msgspec

from companion.engine.text import Names, Text, Words, names
from companion.engine.text import gettext_noop as _
from companion.games.nechto import data
from companion.games.nechto.data import OUTDOORS, PLACES, Deed, Kit, Place, Status
from companion.games.nechto.endings import EPILOGUES
from companion.games.nechto.legal import open_deeds
from companion.games.nechto.news import kit_name
from companion.games.nechto.nightfall import lasts_outdoors
from companion.games.nechto.second_person import addressed
from companion.games.nechto.slots import excess
from companion.games.nechto.state import Ending, Fate, Person, State


class Member(msgspec.Struct):
    name: Names
    fate: Fate | None
    # Only once the game is over.
    status: Status | None
    first_thing: bool


class Station(msgspec.Struct):
    turn: int
    rescue: int
    moving: bool
    clear: bool
    weather_after: int
    lasts_outdoors: int
    temperature: int
    # Turns until the cold kills, while the power is off.
    freezes_in: int | None
    lit: bool
    helicopter_gone: bool
    news: list[Text]
    crew: list[Member]
    ending: Ending | None

    @property
    def epilogue(self) -> Text | None:
        return EPILOGUES[self.ending] if self.ending else None


class Neighbour(msgspec.Struct):
    seat: int
    name: Names
    wounded: bool
    revealed: bool
    paralysed: bool


class Surroundings(msgspec.Struct):
    place: Place
    name: Text
    lit: bool
    others: list[Neighbour]
    facts: list[Text]
    deeds: list[Deed]
    generator_broken: bool


class Secrets(msgspec.Struct):
    # An incubator reads "healthy" until he turns.
    thing: bool
    states: list[Words]
    report: list[Text]
    # None for the dead and the flown.
    here: Surroundings | None = None
    items: list[tuple[Kit, Text]] = []
    slots: int = 0
    excess: list[Text] = []
    sample: Names | None = None
    allies: Names | None = None
    suspects: Names | None = None
    # He was infected in the open, and so knows.
    feels_it: bool = False
    power: bool = True
    revealed: bool = False


def station(state: State) -> Station:
    public, over = state.public, state.public.ending is not None
    margin = public.temperature - data.DEADLY_COLD
    return Station(
        turn=public.turn,
        rescue=public.rescue,
        moving=public.moving,
        clear=public.clear,
        weather_after=public.turn + -public.turn % data.WEATHER_EVERY,
        lasts_outdoors=lasts_outdoors(public),
        temperature=public.temperature,
        freezes_in=None if public.lit else max(0, -(-margin // data.COOLING)),
        lit=public.lit,
        helicopter_gone=public.helicopter_gone,
        news=[each.words() for each in public.news],
        crew=[
            Member(names(n), e.fate, e.status if over else None, over and n == state.first_thing)
            for n, e in enumerate(state.people)
        ],
        ending=public.ending,
    )


def _facts(state: State, place: Place) -> Iterator[Text]:
    plant, helicopter = state.generator, state.helicopter
    if place is Place.FUEL_STORE:
        yield _("Fuel in store: %(fuel)s.", fuel=state.fuel)
    elif place is Place.FOOD_STORE:
        yield _("Food in store: %(food)s.", food=state.food)
    elif place is Place.GENERATOR and plant.broken:
        work = plant.repair_needed - plant.repaired
        yield _("The generator is broken. Work to repair it: %(work)s.", work=work)
    elif place is Place.GENERATOR:
        yield _("The generator runs.") if plant.running else _("The generator is switched off.")
    elif place is Place.HANGAR and state.public.helicopter_gone:
        yield _("The helicopter is gone.")
    elif place is Place.HANGAR and helicopter.wrecked:
        yield _("The helicopter is wrecked.")
    elif place is Place.HANGAR:
        yield _("In the tank: %(tank)s of %(full)s.", tank=helicopter.tank, full=data.FULL_TANK)


def _states(state: State, seat: int) -> Iterator[Words]:
    person = state.people[seat]
    if person.revealed:
        yield _("revealed")
    if person.feels_it and person.status is not Status.THING:
        yield _("infected: a Thing by the end of turn %(turn)s", turn=person.feels_it)
    if _is_hurt(person):
        yield _("wounded")
    if state.is_paralysed(seat):
        yield _("paralysed through turn %(turn)s", turn=person.paralysed_until)
    if person.warmed_up_at == state.public.turn - 1 and not state.public.helicopter_gone:
        yield _("ready: take off again to leave")
    if person.carded_at == state.public.turn:
        yield _("card played this turn")
    if person.place in OUTDOORS:
        most = lasts_outdoors(state.public)
        yield _("turns outdoors: %(spent)s, and %(most)s kill", spent=person.outdoors, most=most)


def _is_hurt(person: Person) -> bool:
    return person.wounded or person.gashes > 0


def _surroundings(state: State, seat: int) -> Surroundings:
    place = state.people[seat].place
    deeds = open_deeds(state, seat)
    others = [
        Neighbour(n, names(n), _is_hurt(person), person.revealed, state.is_paralysed(n))
        for n in state.at(place)
        for person in [state.people[n]]
        if n != seat
    ]
    return Surroundings(
        place=place,
        name=PLACES[place],
        lit=state.is_lit(place),
        others=others,
        facts=list(_facts(state, place)),
        deeds=deeds,
        generator_broken=place is Place.GENERATOR and state.generator.broken,
    )


def secrets(state: State, seat: int) -> Secrets:
    person = state.people[seat]
    thing = person.status is Status.THING
    report = addressed(person.report, seat, () if person.fate else state.at(person.place))
    if person.fate is not None:
        return Secrets(thing, [_("dead") if person.fate is Fate.DEAD else _("flown out")], report)
    allies = [each for each in person.allies if each in state.living]
    suspects = [each for each in person.suspects if each in state.living and each not in allies]
    return Secrets(
        thing,
        list(_states(state, seat)),
        report,
        here=_surroundings(state, seat),
        items=[(item.kit, kit_name(item.kit, item.level)) for item in person.items],
        slots=person.slots,
        excess=[kit_name(item.kit, item.level) for item in excess(person)],
        sample=names(person.sample.donor) if person.sample else None,
        allies=names(*allies) if allies else None,
        suspects=names(*suspects) if suspects else None,
        feels_it=person.feels_it is not None,
        power=state.public.lit,
        revealed=person.revealed,
    )
