"""What the contract suite needs to know about Nechto."""

from companion.games.nechto.acting import Act
from companion.games.nechto.data import FUEL, OUTDOORS, SLOTS, Deed, Kit, Place, Status
from companion.games.nechto.moving import Move
from companion.games.nechto.news import Event, News
from companion.games.nechto.opening import MeetRoles
from companion.games.nechto.slots import card
from companion.games.nechto.state import Fate

# The clock shows the time, which twins cannot share: tests/tables/test_clock.py covers it.
MODES = [{"clock": "0", "meal": "5", "rescue": "8"}]
RARE = set()
PROMPTS = {"role", "move", "act", "skip", "end"}
# Once an order has been seen, taking it back could scout a room or replay a roll.
UNDO = False
ROOMS = [place for place in Place if place not in OUTDOORS]
NOT_YET = 9
NOISY = (Deed.SHOOT, Deed.ATTACK, Deed.BURN, Deed.LAUNCH)
TELLING = (Deed.INFECT, Deed.NEEDLE, Deed.DRAW, Deed.TEST)


def a_first_game(play):
    play.state.public.ready = False
    play.instead(MeetRoles(), Move(), Act())


SCENES = {"first-game": a_first_game}


def likely(prompt, chance):
    """Slots and quarries picked at random are nearly always refused."""
    if chance.below(4):
        return {name: [] for name in ("card", "drop", "track") if name in prompt.preset}
    return {}


def check_cards(position):
    state = position.state
    carried = sum(len(person.carried(Kit.FUEL)) for person in state.people)
    assert 0 <= state.fuel <= FUEL - carried - state.helicopter.tank
    for person in state.people:
        assert len(person.items) <= SLOTS + 1
        assert not (person.revealed and person.items)


def twin(position, viewer, chance):
    """Change who is infected, the viewer included, and what is carried and done elsewhere."""
    state = position.state
    mine = None if viewer is None else state.people[viewer]
    others = [person for person in state.people if person is not mine and person.fate is None]
    living = [state.people[seat] for seat in state.living]
    unaware = [each for each in living if each.status is not Status.THING and not each.feels_it]
    if unaware and any(person.status is Status.THING for person in living):
        person = mine if any(each is mine for each in unaware) else chance.one_of(unaware)
        person.status = Status.INCUBATOR if person.status is Status.HEALTHY else Status.HEALTHY
        person.turns_at = state.public.turn + NOT_YET
    hidden = [person for person in others if not person.revealed]
    if len(hidden) > 1 and (mine is None or mine.status is not Status.THING):
        one, other = chance.shuffled(hidden)[:2]
        one.status, other.status = other.status, one.status
        one.turns_at = other.turns_at = state.public.turn + NOT_YET
    for person in (each for each in state.people if each is not mine):
        person.report = [] if person.report else [News(Event.YOU_ARE_INFECTED)]
        person.items = [
            card(5) if item.kit is Kit.ATTACK and state.public.moving else item
            for item in person.items
        ]
        if person.sample:
            person.sample.infected = not person.sample.infected
        person.feels_it = None if person.feels_it else state.public.turn + NOT_YET
    here = mine.place if mine and mine.fate is None else None
    if here is not Place.FUEL_STORE:
        state.fuel = max(state.fuel - 1, 1)
    for decision in position.decisions:
        if isinstance(decision.step, Move):
            _move_elsewhere(state, decision, viewer, here, chance)


def _move_elsewhere(state, decision, viewer, here, chance):
    elsewhere = [room for room in ROOMS if room is not here]
    away = [seat for seat in state.living if state.people[seat].place in elsewhere]
    for seat in away:
        state.people[seat].place = chance.one_of(elsewhere)
    for answer in decision.answers:
        if answer.seat != viewer and answer.choice("place") in elsewhere:
            answer.values["place"] = (chance.one_of(elsewhere),)


def discloses(before, after, viewer):
    was, now = before.state, after.state
    moved, acted = was.public.moving > now.public.moving, now.public.turn > was.public.turn
    if viewer is None:
        return acted and _the_station_could_tell(was, now)
    me, then = now.people[viewer], was.people[viewer]
    if moved:
        return me.place is not then.place or len(me.items) < len(then.items)
    company = [now.people[seat] for seat in was.at(then.place)]
    seen = any(person.last.deed in TELLING for person in company)
    return acted and (seen or me.status is Status.THING)


def _the_station_could_tell(was, now):
    """A shot, a death, the lights, or that the game goes on when few are healthy."""
    people = [now.people[seat] for seat in was.living]
    healthy = sum(person.status is Status.HEALTHY for person in people)
    return (
        any(person.last.deed in NOISY or person.fate is Fate.DEAD for person in people)
        or any(person.outdoors > 2 for person in people)
        or healthy <= 2
        or now.public.temperature < -20
    )


FOREGONE = set()
CORRECTIONS = set()


def correction(move):
    return None


def settled(state):
    return {seat: "win" for seat, person in enumerate(state.people) if person.fate is Fate.FLOWN}
