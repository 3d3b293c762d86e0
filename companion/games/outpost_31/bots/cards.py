"""Which card a bot puts down, and where."""

from companion.engine.chance import Chance
from companion.engine.prompts import Prompt, Reply
from companion.games.outpost_31.bots import humans, things
from companion.games.outpost_31.bots.mind import Mind
from companion.games.outpost_31.components.cards import HUMANS_DISCARD, WHERES, Event, Idea
from companion.games.outpost_31.components.equipment import Gear
from companion.games.outpost_31.turn.hands import Way

_HELP_THE_THINGS = {
    *(Event.SHAPE, Event.DESPAIR, Event.SOLITUDE, Event.WAIT, Event.WASTE_OF_TIME),
    *(Event.ETERNITY, *HUMANS_DISCARD, *WHERES),
}
_HELP_THE_HUMANS = {
    *(Event.ROUTINE, Event.HUMANITY, Event.BESTIALITY, *Idea),
    *(Gear.FLAMETHROWER, Gear.KEYS, Gear.AXE, Gear.ICE_PICK, Gear.RADIO),
}


def _is_kept(mind: Mind, card: str) -> bool:
    """For a man to claim, or for a meltdown in which it would do more."""
    public = mind.public
    if mind.knows.thing:
        return card in things.WANTS
    if card in tuple(Idea):
        return len(public.milestones) <= len(public.tests)
    return card in humans.WANTS


def put_down(mind: Mind, chance: Chance) -> Reply | None:
    """None with no card to play. It never gives up a character."""
    # In the middle, Gasoline would turn up for anybody.
    unwelcome = _HELP_THE_HUMANS if mind.knows.thing else {*_HELP_THE_THINGS, Gear.GASOLINE}
    cards = [each for each in enumerate(mind.knows.cards, 1) if each[1].ways]
    if not cards:
        return None
    slot, card = min(chance.shuffled(cards), key=lambda each: _is_kept(mind, each[1].key))
    wanted = Way.DISCARD if card.key in unwelcome else Way.MIDDLE
    return {"slot": [str(slot)], "to": [wanted if wanted in card.ways else card.ways[0]]}


def claim_equipment(mind: Mind, prompt: Prompt) -> Reply | None:
    """What could take a monster to the coast, or kill a friend, goes only to its own men."""
    for item, card in zip(prompt.menu, mind.hand, strict=False):
        for_anybody = not mind.knows.thing and card not in (Gear.GASOLINE, Gear.RADIO)
        takers = {each.answer["who"][0]: each.answer for each in item.buttons}
        for who in mind.men:
            if who in takers and (who in mind.own or for_anybody):
                return takers[who]
    return None
