"""What a printed card must add to its one line. On the phones, the app sees to these itself."""

from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31.components.cards import Event
from companion.games.outpost_31.components.equipment import GUNS, Gear

FINE_PRINT: dict[str, Text] = {
    **dict.fromkeys(GUNS, _("A shot indoors wakes every sleeper.")),
    Gear.BULLDOZER: _("To survive it, roll your Strength or less; outdoors, twice that."),
    Gear.HELICOPTER: _("After a blizzard it takes a flamethrower to thaw it."),
    Gear.DYNAMITE: _("Indoors, it also starts a fire."),
    Gear.FLAMETHROWER: _("Each indoor area that it hits catches fire."),
    Gear.RADIO: _("It stays in the Radio Room, and is dead in a blizzard."),
    Gear.MORPHINE: _("It lasts a die of rounds."),
    Event.SHAPE: _("The next player draws the counter and places it."),
    Event.CONTAMINATION: _("For the Missing, another monster must be Missing too."),
    Event.BESTIALITY: _("Lay cards as in a test, for each pair. Holding both shows neither."),
    Event.ETERNITY: _("Off tether and door you go Missing, and freeze at the next meltdown."),
    Event.WAIT: _("A 5 or 6, the alarm or a shot indoors wakes him."),
    Event.DESPAIR: _("On more than twice his Strength. Unclaimed by a Thing, he flees."),
    Event.SAUCER: _("From a shed, Workshop or Generator Room. A search there finds it on 1–2."),
}
