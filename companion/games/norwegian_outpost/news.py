"""The log's entries and their words."""

from enum import StrEnum, auto

from companion.engine.log import Entry
from companion.engine.text import Names, Text, Words
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost.data import CHARACTERS, LABELS, sector_name
from companion.games.norwegian_outpost.state import Ending


class Event(StrEnum):
    CHARACTER = auto()
    TRACK = auto()
    FILLINGS = auto()
    MIX = auto()
    DEALT = auto()
    ROUND = auto()
    DARK = auto()
    HUNGRY = auto()
    AMBUSH_SET = auto()
    SWAPPED = auto()
    DREW_CARD = auto()
    DISCARDED = auto()
    MOVED = auto()
    RESTS = auto()
    CAPTURED = auto()
    NOBODY_MET = auto()
    MET = auto()
    DREW_FROM = auto()
    WITH_NPC = auto()
    IGNORED_NPC = auto()
    CALLED_OFF = auto()
    AMBUSH = auto()
    NPC_LOST = auto()
    TURNED = auto()
    ASSIGNED = auto()
    ABILITY = auto()
    STOPPED = auto()
    BLOOD = auto()
    FLASHLIGHT = auto()
    EXPOSED = auto()
    STRENGTH = auto()
    ASSIMILATED = auto()
    KILLED = auto()
    BACK_IN = auto()
    STAYED = auto()
    BOARDED = auto()
    ABOARD_IS = auto()
    ESCAPED = auto()
    RESCUE_LEFT = auto()
    RESCUE_BACK = auto()
    NPC_MOVED = auto()
    SHACK_OPENED = auto()
    TOKEN = auto()
    LEADS = auto()
    RIFLE = auto()
    DOG = auto()
    UFO = auto()
    UFO_ROUND = auto()
    IN_SECTOR = auto()
    SECTOR_AMBUSH = auto()
    HUMANS_TOOK = auto()
    ALIENS_TOOK = auto()
    PAID = auto()
    SAVED_UP = auto()
    # For one seat.
    YOUR_ROLE = auto()
    YOU_DREW = auto()
    YOU_DREW_FROM_BAG = auto()
    YOU_GAVE = auto()
    # For the end of the game.
    HAD_FILLINGS = auto()
    OFFERED_ALIEN = auto()


SENTENCES = {
    Event.CHARACTER: _("%(who)s plays %(thing)s."),
    Event.TRACK: _("Moves on the Dog Escape Track: %(numbers)s."),
    Event.FILLINGS: _("Dental Records with Fillings in the deal: %(numbers)s."),
    Event.MIX: _("Use, Repair and Sabotage cards: %(numbers)s."),
    Event.DEALT: _("Roles and Dental Records are dealt. One of you is the Alien."),
    Event.ROUND: _("Round %(numbers)s begins."),
    Event.DARK: _("It is dark: the cards handed in are taken at random."),
    Event.HUNGRY: _("The base is hungry: hands fill to 2."),
    Event.AMBUSH_SET: _("The Alien has placed its Strength."),
    Event.SWAPPED: _("%(who)s swapped an Action Card."),
    Event.DREW_CARD: _("%(who)s drew an Action Card."),
    Event.DISCARDED: _("%(who)s discarded an Action Card."),
    Event.MOVED: _("%(who)s: %(thing)s."),
    Event.RESTS: _("%(who)s rests in the Dormitory."),
    Event.CAPTURED: _("%(thing)s: an NPC is caught and locked in the Shack."),
    Event.NOBODY_MET: _("Nobody met."),
    Event.MET: _("%(who)s met, and checked for contagion."),
    Event.DREW_FROM: _("%(who)s drew from %(whom)s."),
    Event.WITH_NPC: _("%(who)s was alone with an NPC, and drew from the bag."),
    Event.IGNORED_NPC: _("%(who)s, as Derek, ignores the NPC."),
    Event.CALLED_OFF: _("%(who)s called it off."),
    Event.AMBUSH: _("%(thing)s: the Alien strikes with Strength %(numbers)s."),
    Event.NPC_LOST: _("%(thing)s: an NPC is lost."),
    Event.TURNED: _("The Leader turns a card: %(thing)s."),
    Event.ASSIGNED: _("%(who)s is given the card: %(thing)s."),
    Event.ABILITY: _("%(who)s has an ability for this. %(thing)s"),
    Event.STOPPED: _("Cards discarded unseen: %(numbers)s."),
    Event.BLOOD: _("%(who)s tests the blood of %(whom)s: %(thing)s."),
    Event.FLASHLIGHT: _("%(who)s looks at the teeth of %(whom)s: %(thing)s."),
    Event.EXPOSED: _("Exposed as Alien: %(who)s."),
    Event.STRENGTH: _("The Alien's Strength is %(numbers)s."),
    Event.ASSIMILATED: _("Assimilated: %(who)s."),
    Event.KILLED: _("Killed: %(who)s."),
    Event.BACK_IN: _("A correction: %(who)s is still in the game."),
    Event.STAYED: _("Staying behind: %(who)s."),
    Event.BOARDED: _("The %(thing)s leaves with %(who)s."),
    Event.ABOARD_IS: _("%(who)s shows their role: %(thing)s."),
    Event.ESCAPED: _("Away safely, and sure to win: %(who)s."),
    Event.RESCUE_LEFT: _("The Rescue Helicopter has left."),
    Event.RESCUE_BACK: _("A correction: the Rescue Helicopter has not left."),
    Event.NPC_MOVED: _("An NPC moves: %(thing)s."),
    Event.SHACK_OPENED: _("The Shack card is drawn, and its NPCs are loose."),
    Event.TOKEN: _("The Leader Token moves: %(thing)s."),
    Event.LEADS: _("%(who)s is the Leader."),
    Event.RIFLE: _("The Sniper Rifle lengthens the Dog's run by %(numbers)s."),
    Event.DOG: _("The Dog runs on. Moves to go: %(numbers)s."),
    Event.UFO: _("The Snow Cat heads for the UFO, and the Humans give chase."),
    Event.UFO_ROUND: _("Round %(numbers)s on the UFO begins."),
    Event.IN_SECTOR: _("%(who)s: %(thing)s."),
    Event.SECTOR_AMBUSH: _("%(thing)s: the Alien is there with Strength %(numbers)s."),
    Event.HUMANS_TOOK: _("%(thing)s: the Humans take %(numbers)s."),
    Event.ALIENS_TOOK: _("%(thing)s: the Aliens take %(numbers)s."),
    Event.PAID: _("The Aliens pay %(numbers)s for the launch card that costs %(thing)s."),
    Event.SAVED_UP: _("The Aliens keep their tokens."),
    Event.YOUR_ROLE: _("You were dealt: %(thing)s."),
    Event.YOU_DREW: _("Token from %(whom)s: %(thing)s."),
    Event.YOU_DREW_FROM_BAG: _("Token from the NPC bag: %(thing)s."),
    Event.YOU_GAVE: _("You handed in: %(thing)s."),
    Event.HAD_FILLINGS: _("Began with Fillings: %(who)s."),
    Event.OFFERED_ALIEN: _("%(who)s offered the Alien token to %(whom)s."),
}

ENDINGS = {
    Ending.ALIEN_FLEW: _("An Alien has flown out by helicopter."),
    Ending.ALIEN_RODE: _("An Alien has driven out beside a Human."),
    Ending.DOG: _("The Dog has got away across the ice."),
    Ending.FROZEN: _("The base has frozen."),
    Ending.HUMANS_AWAY: _("Every surviving Human is away, and no Alien went with them."),
    Ending.NO_HUMANS: _("No Human is left in the base, so any Alien there is stranded."),
    Ending.OVERRUN: _("No Human is left, and none got away."),
    Ending.NO_WAY_OUT: _("The last vehicle has gone. The cold takes everyone left behind."),
    Ending.LAUNCHED: _("The fifth launch card is lit, and the UFO lifts off."),
    Ending.UFO_TAKEN: _("No Human is left on the UFO."),
    Ending.GROUNDED: _("Too few Departure Tokens remain, so the UFO will never fly."),
    Ending.UFO_CLEARED: _("No Alien is left on the UFO."),
}

_ABOUT_A_SECTOR = (Event.IN_SECTOR, Event.SECTOR_AMBUSH, Event.HUMANS_TOOK, Event.ALIENS_TOOK)


class News(Entry, tag="news", omit_defaults=True):
    event: Event
    who: tuple[int, ...] = ()
    whom: tuple[int, ...] = ()
    # A room, card, vehicle, character, sector or cost, as the event requires.
    thing: str = ""
    numbers: tuple[int, ...] = ()

    def words(self) -> Text:
        values: dict[str, Words] = {
            "who": Names(self.who),
            "whom": Names(self.whom),
            "thing": self._thing(),
            "numbers": " + ".join(map(str, self.numbers)),
        }
        return Text(SENTENCES[self.event].message, values)

    def _thing(self) -> Words:
        if self.event is Event.CHARACTER:
            return CHARACTERS[self.thing].name
        if self.event is Event.ABILITY:
            return CHARACTERS[self.thing].ability
        if self.event in _ABOUT_A_SECTOR:
            return sector_name(int(self.thing))
        return LABELS.get(self.thing, self.thing)


class Ended(Entry, tag="ended"):
    ending: Ending

    def words(self) -> Text:
        return ENDINGS[self.ending]
