"""A Human-Player's bot: it stops escapes, burns monsters, and works towards a blood test."""

from collections.abc import Iterator

from companion.games.outpost_31 import roster
from companion.games.outpost_31.actions.fights import FISTS
from companion.games.outpost_31.actions.ideas import can_hold_a_dog
from companion.games.outpost_31.actions.journeys import DIG_ESCORTS
from companion.games.outpost_31.board import marks, survey
from companion.games.outpost_31.board.geometry import DOORS, NEIGHBOURS, STORE_DOOR, TRACTOR_PARK
from companion.games.outpost_31.bots.mind import Intent, Mind
from companion.games.outpost_31.components.cards import Idea
from companion.games.outpost_31.components.cast import DOCTORS, DOGS, MEN, PILOTS, SCIENTISTS, Who
from companion.games.outpost_31.components.equipment import ATTACK_BONUS, GUNS, Gear
from companion.games.outpost_31.components.places import Place
from companion.games.outpost_31.components.terms import Machine, Milestone, Ride
from companion.games.outpost_31.state import Weather
from companion.games.outpost_31.things import saucer

# The best first.
WANTS = (Gear.FLAMETHROWER, Gear.KEYS, Gear.HELICOPTER, Gear.AXE, Gear.ICE_PICK, Gear.SNOWMOBILE)
ARMS = (Gear.FLAMETHROWER, *GUNS, *ATTACK_BONUS)
_WRECKING = ("wreck-with-axe", "wreck-with-pick")
# Rounds after which a negative test says little, since its holder may have drawn a Thing card.
_STALE = 4
# In a turn. More would try the table's patience.
_WAKINGS = 2
Intents = Iterator[Intent | None]


def _chase(mind: Mind) -> Intents:
    """Nobody who is human has a reason to leave."""
    public = mind.public
    for journey in (each for each in public.journeys if each.goal is None):
        quarry = [public.strays[-1]] if journey.ride is Ride.DOG_PACK else journey.travellers[:1]
        men = sorted(mind.men, key=lambda who: not roster.holds(public, who, *ARMS))
        for key in ("pursue", "chase", "rush-helicopter"):
            yield from (mind.deed(who, key, target=quarry, weapon=(*ARMS, FISTS)) for who in men)
        start = mind.places(
            Place.HELIPAD if journey.ride is Ride.HELICOPTER else Place.VEHICLE_SHED
        )
        fresh = [who for who in men if mind.safe_reach(who) and mind.at[who] not in start]
        yield from (mind.towards(who, start) for who in fresh if {*start} & {*mind.safe_reach(who)})
        yield mind.send(fresh, start)


def _fight(mind: Mind) -> Intents:
    public, monsters = mind.public, mind.monsters
    # What is unmasked leaves remains for an autopsy, and a witness.
    masked = [each for each in monsters if each not in public.monsters]
    for who in mind.men if monsters else ():
        yield mind.deed(who, "flame", victims=monsters)
        if masked:
            yield mind.deed(who, "shoot", target=masked)
            if roster.holds(public, who, *ATTACK_BONUS):
                yield mind.deed(who, "brawl", target=masked)
        caught = set(survey.beside(public, who)).intersection(roster.trapped(public))
        if caught and caught <= set(monsters):
            yield mind.deed(who, "torch")
    for who in mind.holding(Gear.DYNAMITE) if monsters else ():
        alone = [e for e in monsters if set(survey.beside(public, e)) <= set(monsters)]
        yield mind.deed(who, "dynamite", area=[mind.at[each] for each in alone])


def _suspects(mind: Mind) -> list[str]:
    """Those never tested come first, and then those tested longest ago."""
    cleared = {who: mind.public.characters[who].cleared or -_STALE for who in mind.about}
    doubtful = (e for e in cleared if e not in mind.own and cleared[e] + _STALE < mind.public.round)
    return sorted(doubtful, key=lambda who: (cleared[who], who not in MEN))


def _tests(mind: Mind) -> Intents:
    public, suspects = mind.public, _suspects(mind)
    for who in mind.men if public.tests else ():
        yield mind.deed(who, Idea.SAME_ROOM, subjects=suspects)
        yield mind.deed(who, Idea.FRIDGE, subjects=suspects)
        here = survey.beside(public, who) if Idea.DOG in public.tests else []
        for subject in (each for each in suspects if each in here):
            holders = [each for each in mind.men if each in here and each != subject]
            a_dog = any(each != subject for each in roster.present(public, DOGS) if each in here)
            if a_dog and can_hold_a_dog(holders):
                yield mind.deed(who, Idea.DOG, subjects=[subject], holders=holders)


def _crew(mind: Mind) -> tuple[str, list[str]] | None:
    """For the next expedition, its pilot first."""
    public = mind.public
    pilots, pad = [who for who in PILOTS if who in mind.men], [public.map.helicopter]
    if not pilots or not mind.holding(Gear.HELICOPTER) or public.weather is not Weather.CLEAR:
        return None
    if Milestone.CAMP not in public.milestones:
        doctor = mind.nearest((who for who in DOCTORS if who in mind.men), pad)
        return ("visit-camp", [pilots[0], *doctor]) if doctor else None
    escorts = [who for who in DIG_ESCORTS if who in mind.men][:2]
    if Milestone.DIG not in public.milestones and Who.NORRIS in mind.men and len(escorts) == 2:
        return "visit-dig", [*escorts, Who.NORRIS]
    return None


def _chores(mind: Mind) -> Intents:
    public = mind.public
    for who in mind.men:
        for key in ("extinguish", "pull-spike", "alarm", "autopsy", "unlock", "search"):
            yield mind.deed(who, key, target=mind.about)
        yield from (mind.deed(who, e, machine=[Machine.TRACTOR]) for e in _WRECKING)
        if who in DOCTORS and Milestone.AUTOPSY not in public.milestones:
            yield mind.deed(who, "drag", load=public.map.remains)
    yield mind.pick_up(mind.men)
    if sum(each.startswith("wake ") for each in public.tried) < _WAKINGS:
        yield from (mind.deed(who, "wake") for who in (*mind.own, *MEN) if who in mind.about)
    if (flight := _crew(mind)) and all(mind.at[e] == public.map.helicopter for e in flight[1]):
        yield mind.deed(flight[1][0], flight[0], passengers=flight[1][1:])


def _watch_the_gasoline(mind: Mind) -> Intents:
    """A stranger with Gasoline is one walk from the coast."""
    if Machine.TRACTOR in (*mind.public.wrecked, *mind.public.rides_away):
        return
    for who in (each for each in mind.holding(Gear.GASOLINE) if each not in mind.own):
        yield mind.deed(who, "give", item=[Gear.GASOLINE], to=mind.own)
        if who != mind.public.map.moving:
            yield mind.away_from(who, TRACTOR_PARK)
    yield mind.send(mind.holding(Gear.AXE, Gear.ICE_PICK), [TRACTOR_PARK])


def _errands(mind: Mind) -> Intents:
    public, board = mind.public, mind.public.map
    if lairs := [mind.at[each] for each in mind.monsters]:
        in_range = [*lairs, *(area for lair in lairs for area in NEIGHBOURS[lair])]
        yield mind.send(mind.holding(Gear.FLAMETHROWER), in_range)
        yield mind.send([e for e in mind.holding(Gear.GASOLINE) if e in mind.own], lairs)
    if masked := [mind.at[each] for each in mind.monsters if each not in public.monsters]:
        yield mind.send(mind.holding(*GUNS, *ATTACK_BONUS), masked)
    if saucer.is_built(public):
        yield from (mind.send(mind.men, mind.places(place)) for place in saucer.PLACES)
    near_fire = [area for fire in board.fires for area in NEIGHBOURS[fire]]
    yield mind.send(mind.holding(Gear.EXTINGUISHER), near_fire)
    yield from (mind.fetch(gear, mind.men) for gear in WANTS)
    yield from _science(mind)
    unarmed = [who for who in mind.men if not roster.holds(public, who, *ARMS)]
    yield from (mind.fetch(gear, unarmed) for gear in ARMS)


def _science(mind: Mind) -> Intents:
    public, board = mind.public, mind.public.map
    doctors, lab = [who for who in DOCTORS if who in mind.men], mind.places(Place.LABORATORY)
    if board.remains and Milestone.AUTOPSY not in public.milestones:
        laden = [who for who in doctors if marks.load_of(public, who)]
        goals = mind.places(Place.LABORATORY, Place.INFIRMARY)
        yield mind.send(laden or doctors, goals if laden else [board.at[e] for e in board.remains])
    if flight := _crew(mind):
        yield from (mind.towards(who, [board.helicopter]) for who in flight[1])
    if Place.STORE_ROOM not in board.unlocked:
        yield mind.send(mind.holding(Gear.KEYS), [DOORS[STORE_DOOR].end])
    if len(public.milestones) > len(public.tests):
        yield from (mind.towards(who, lab) for who in SCIENTISTS if who in mind.men)
    if public.tests:
        testers = mind.holding(Gear.KEYS) or mind.men[:1]
        yield from (mind.towards(who, lab) for who in (*testers, *_suspects(mind)[:4]))


def intents(mind: Mind) -> Intents:
    for kind in (_chase, _fight, _tests, _chores):
        yield from kind(mind)
    if mind.public.map.pips:
        yield from _watch_the_gasoline(mind)
        yield from _errands(mind)
