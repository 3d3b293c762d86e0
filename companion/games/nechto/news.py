"""Everything that can be perceived or logged. Reports follow the order of `Event`."""

from enum import StrEnum, auto

from companion.engine.log import Entry
from companion.engine.text import Names, Text, Words, commas
from companion.engine.text import gettext_noop as _
from companion.games.nechto.data import DEEDS, KITS, PLACES, Deed, Kit, Place


class Event(StrEnum):
    # For those who perceive it.
    YOU_DIED = auto()
    YOU_FLEW = auto()
    YOU_TURNED = auto()
    TOO_LATE = auto()
    ALLY = auto()
    LEFT = auto()
    WENT_OUT = auto()
    ARRIVED = auto()
    TRACKED_TO = auto()
    TRACKED_AWAY = auto()
    BURNED = auto()
    YOU_BURN = auto()
    SHOT = auto()
    ROLLED = auto()
    REVEALED = auto()
    WOUNDED = auto()
    PARALYSED = auto()
    ATTACKED = auto()
    YOU_ARE_ATTACKED = auto()
    KILLED = auto()
    INFECTS = auto()
    YOU_ARE_INFECTED = auto()
    DREW_BLOOD = auto()
    NEEDLED = auto()
    NO_CONSENT = auto()
    TESTED_HEALTHY = auto()
    TESTED_INFECTED = auto()
    WORKED = auto()
    PREPARED = auto()
    UNFINISHED = auto()
    HALF_WRECKED = auto()
    IN_VAIN = auto()
    NEW_CARD = auto()
    DROPPED = auto()
    # For everyone.
    TURN = auto()
    BANGS = auto()
    TOOK_OFF = auto()
    CRASHED = auto()
    DIED = auto()
    LIGHTS_OUT = auto()
    LIGHTS_ON = auto()
    CLEAR = auto()
    STORM = auto()
    # For the end of the game.
    WENT_TO = auto()
    ORDERED = auto()
    AIMED = auto()
    TURNED = auto()
    FROZE = auto()
    STARVED = auto()


SENTENCES = {
    Event.YOU_DIED: _("You are dead. Say nothing more."),
    Event.YOU_FLEW: _("You have flown out. Say nothing more."),
    Event.YOU_TURNED: _("You have become a Thing."),
    Event.TOO_LATE: _("Your order did not come in time, so you did nothing."),
    Event.PREPARED: _("Preparing to take off: %(who)s."),
    Event.UNFINISHED: _("Keep at it without a pause. Work still to do: %(number)s."),
    Event.HALF_WRECKED: _("The damage stays. Work still to do: %(number)s."),
    Event.ALLY: _("A Thing like you from now on: %(who)s."),
    Event.LEFT: _("Left the %(places)s: %(who)s."),
    Event.WENT_OUT: _("Left the %(places)s for somewhere outdoors: %(who)s."),
    Event.ARRIVED: _("Came in: %(who)s."),
    Event.TRACKED_TO: _("You tracked %(who)s to the %(places)s."),
    Event.TRACKED_AWAY: _("%(who)s did not go to: %(places)s."),
    Event.BURNED: _("%(who)s burned %(whom)s."),
    Event.YOU_BURN: _("Somebody set you on fire."),
    Event.SHOT: _("%(who)s shot at %(whom)s."),
    Event.ROLLED: _("Your roll: %(number)s."),
    Event.REVEALED: _("%(who)s is a Thing, for all here to see!"),
    Event.WOUNDED: _("%(who)s was wounded."),
    Event.PARALYSED: _("%(who)s is paralysed."),
    Event.ATTACKED: _("%(who)s attacked %(whom)s."),
    Event.YOU_ARE_ATTACKED: _("Something attacked you in the dark."),
    Event.KILLED: _("%(who)s was killed."),
    Event.INFECTS: _("%(who)s infected %(whom)s."),
    Event.YOU_ARE_INFECTED: _("Something infected you in the dark."),
    Event.DREW_BLOOD: _("%(who)s drew blood from %(whom)s."),
    Event.NEEDLED: _("Your needle infected %(who)s, unnoticed."),
    Event.NO_CONSENT: _("%(who)s would not give you blood."),
    Event.TESTED_HEALTHY: _("%(who)s tested the blood of %(whom)s, from turn %(number)s: healthy."),
    Event.TESTED_INFECTED: _(
        "%(who)s tested the blood of %(whom)s, from turn %(number)s: infected!"
    ),
    Event.WORKED: _("%(deed)s: %(who)s."),
    Event.IN_VAIN: _("Your order came to nothing: %(deed)s."),
    Event.NEW_CARD: _("New card: %(kit)s."),
    Event.DROPPED: _("You dropped: %(kit)s."),
    Event.TURN: _("Turn %(number)s begins."),
    Event.BANGS: _("Shots heard: %(number)s."),
    Event.TOOK_OFF: _("The helicopter has left, with %(who)s."),
    Event.CRASHED: _("The helicopter took off into the storm, and crashed."),
    Event.DIED: _("Dead: %(who)s."),
    Event.LIGHTS_OUT: _("The lights go out."),
    Event.LIGHTS_ON: _("The lights are back."),
    Event.CLEAR: _("The weather is clear."),
    Event.STORM: _("The weather is a storm."),
    Event.WENT_TO: _("%(who)s went to the %(places)s."),
    Event.ORDERED: _("%(who)s, at the %(places)s: %(deed)s."),
    Event.AIMED: _("%(who)s, at the %(places)s: %(deed)s, on %(whom)s."),
    Event.TURNED: _("%(who)s became a Thing."),
    Event.FROZE: _("%(who)s froze."),
    Event.STARVED: _("%(who)s starved."),
}


def kit_name(kit: Kit, level: int) -> Text:
    return Text(KITS[kit].message, {"level": level})


class News(Entry, tag="news", omit_defaults=True):
    event: Event
    who: tuple[int, ...] = ()
    whom: tuple[int, ...] = ()
    number: int = 0
    places: tuple[Place, ...] = ()
    deed: Deed | None = None
    kit: Kit | None = None
    # In a player's own log, which outlasts the report.
    turn: int = 0

    def words(self) -> Text:
        values: dict[str, Words] = {
            "who": Names(self.who),
            "whom": Names(self.whom),
            "number": self.number,
        }
        if self.places:
            values["places"] = commas([PLACES[each] for each in self.places])
        if self.deed:
            values["deed"] = DEEDS[self.deed]
        if self.kit:
            values["kit"] = kit_name(self.kit, self.number)
        words = Text(SENTENCES[self.event].message, values)
        return _("Turn %(turn)s: %(news)s", turn=self.turn, news=words) if self.turn else words
