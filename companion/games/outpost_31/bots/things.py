"""A Thing-Player's bot: it makes for the coast, and kills a man when it has the chance."""

from collections.abc import Iterator
from itertools import chain

from companion.games.outpost_31 import roster
from companion.games.outpost_31.board import survey
from companion.games.outpost_31.board.geometry import TRACTOR_PARK
from companion.games.outpost_31.bots.mind import Intent, Mind
from companion.games.outpost_31.components.cast import MEN, PILOTS
from companion.games.outpost_31.components.equipment import ATTACK_BONUS, Gear
from companion.games.outpost_31.components.terms import Machine
from companion.games.outpost_31.things import saucer

# The best first.
WANTS = (Gear.GASOLINE, Gear.SNOWMOBILE, Gear.HELICOPTER, Gear.DOGSLED)
_ESCAPES = ("snowmobile", "tractor", "helicopter", "dogsled")
Intents = Iterator[Intent | None]


def _escape(mind: Mind) -> Intents:
    """Anybody may drive, so long as one of its own is aboard."""
    for who in mind.men:
        for ride in _ESCAPES:
            intent = mind.deed(who, f"escape-by-{ride}", passengers=mind.own)
            if intent and not {who, *chain(*intent.reply.values())}.isdisjoint(mind.own):
                yield intent


def _kill(mind: Mind, mine: list[str]) -> Intents:
    others = [who for who in mind.about if who in MEN and who not in mind.own]
    for who in mind.men:
        yield mind.deed(who, "finish", target=others)
    for who in mine:
        yield mind.deed(who, "flame", victims=others)
        yield mind.deed(who, "shoot", target=others)
        if roster.holds(mind.public, who, *ATTACK_BONUS):
            yield mind.deed(who, "brawl", target=others)


def _errands(mind: Mind, mine: list[str]) -> Intents:
    public = mind.public
    fuelled = [who for who in mind.holding(Gear.GASOLINE) if who in mine]
    if Machine.TRACTOR not in (*public.wrecked, *public.rides_away):
        yield mind.send(fuelled, [TRACTOR_PARK])
    if mind.holding(Gear.HELICOPTER):
        yield mind.send((who for who in PILOTS if who in mine), [public.map.helicopter])
    own = [who for who in mind.own if who in mind.about]
    if saucer.is_built(public):
        empty = [
            e for e in mind.places(*saucer.PLACES) if set(survey.standing_in(public, e)) <= {*own}
        ]
        yield mind.send(own, empty)
    for gear in WANTS:
        if not any(who in mine for who in mind.holding(gear)):
            yield mind.fetch(gear, mine)


def intents(mind: Mind) -> Intents:
    mine = [who for who in mind.men if who in mind.own]
    yield from _escape(mind)
    yield mind.pick_up(mine)
    yield from (mind.deed(who, "wake") for who in mind.own if who in mind.about)
    for who in (each for each in mind.holding(Gear.GASOLINE) if each not in mine):
        yield mind.deed(who, "give", item=[Gear.GASOLINE], to=mine)
    yield from _kill(mind, mine)
    if mind.public.map.pips:
        yield from _errands(mind, mine)


def would_show(mind: Mind) -> str | None:
    """A turned character beside a man, while nobody carries fire and it has no way out instead."""
    public = mind.public
    if mind.holding(Gear.FLAMETHROWER) or Machine.TRACTOR not in public.wrecked:
        return None
    turned = (each.key for each in mind.knows.characters if each.turned and each.key in mind.about)
    prey = set(MEN) - set(mind.own)
    return next((who for who in turned if prey.intersection(survey.beside(public, who))), None)
