"""How a bot plays. It sees only what its phone would, and it cannot talk."""

from companion.engine.chance import Chance
from companion.engine.fields import Pick
from companion.engine.prompts import Prompt, Reply
from companion.games.nechto.acting import NOBODY
from companion.games.nechto.data import Deed, Kit, Place
from companion.games.nechto.menus import STAY
from companion.games.nechto.view import Secrets, Surroundings

MEETING_PLACES = (Place.LAB, Place.LAB, Place.QUARTERS, Place.FOOD_STORE)


def _has(knows: Secrets, kit: Kit) -> bool:
    return any(each is kit for each, _name in knows.items)


def _enemies(knows: Secrets, here: Surroundings) -> list[int]:
    suspects = knows.suspects.seats if knows.suspects else ()
    return [each.seat for each in here.others if each.seat in suspects or each.revealed]


def move(knows: Secrets, chance: Chance) -> Reply:
    here = knows.here
    assert here is not None
    place: str = chance.one_of(MEETING_PLACES)
    if knows.thing:
        place = chance.one_of((*MEETING_PLACES, Place.ARMOURY, Place.GENERATOR))
    elif not knows.power:
        place = Place.GENERATOR
    elif any(each.paralysed for each in here.others):
        place = STAY if _has(knows, Kit.FUEL) or chance.below(2) else Place.FUEL_STORE
    elif not _has(knows, Kit.GUN):
        place = Place.ARMOURY
    elif knows.slots > 1 and not _has(knows, Kit.FUEL):
        place = Place.FUEL_STORE
    elif _enemies(knows, here):
        place = STAY
    elif knows.sample:
        place = Place.LAB
    return {"place": [place], "track": [], "drop": []}


def _as_a_thing(knows: Secrets, here: Surroundings, chance: Chance) -> tuple[Deed, int | None]:
    allies = knows.allies.seats if knows.allies else ()
    prey = [each.seat for each in here.others if each.seat not in allies]
    if not prey:
        return next((e for e in (Deed.BREAK, Deed.SPOIL) if e in here.deeds), Deed.WAIT), None
    if knows.revealed:
        return Deed.ATTACK, chance.one_of(prey)
    return (Deed.NEEDLE if here.lit else Deed.INFECT), chance.one_of(prey)


def _as_a_man(knows: Secrets, here: Surroundings, chance: Chance) -> tuple[Deed, int | None]:
    down = [each.seat for each in here.others if each.paralysed]
    if down and Deed.BURN in here.deeds:
        return Deed.BURN, down[0]
    if (enemies := _enemies(knows, here)) and Deed.SHOOT in here.deeds:
        return Deed.SHOOT, chance.one_of(enemies)
    if here.place is Place.GENERATOR and not knows.power:
        return Deed.REPAIR if here.generator_broken else Deed.SWITCH_ON, None
    if here.place is Place.ARMOURY and not _has(knows, Kit.GUN):
        return Deed.TAKE_GUN, None
    if here.place is Place.FUEL_STORE and not _has(knows, Kit.FUEL):
        return Deed.TAKE_FUEL, None
    if Deed.TEST in here.deeds:
        return Deed.TEST, None
    if here.others and not knows.sample:
        return Deed.DRAW, chance.one_of(here.others).seat
    return Deed.WAIT, None


def act(prompt: Prompt, knows: Secrets, chance: Chance) -> Reply:
    assert knows.here is not None
    deed, target = (_as_a_thing if knows.thing else _as_a_man)(knows, knows.here, chance)
    cards = [
        str(n) for n, (kit, _name) in enumerate(knows.items, 1) if kit not in (Kit.GUN, Kit.FUEL)
    ]
    attack = [each for each in cards if knows.items[int(each) - 1][0] is Kit.ATTACK]
    full = deed in (Deed.TAKE_GUN, Deed.TAKE_FUEL) and len(knows.items) >= knows.slots
    [consent] = [each for each in prompt.fields if each.name == "consent"]
    assert isinstance(consent, Pick)
    feared = knows.suspects.seats if knows.suspects else ()
    return {
        "deed": [deed],
        "target": [NOBODY if target is None else str(target)],
        "card": attack[:1] if deed is Deed.SHOOT else [],
        "drop": (cards or ["1"])[:1] if full else [],
        "consent": [each.value for each in consent.options if int(each.value) not in feared],
    }
