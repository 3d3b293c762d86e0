"""The whole deck, and the combinations of a meltdown. A card is known by its key."""

from collections.abc import Collection
from enum import StrEnum

import msgspec

from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31.components.cast import CAST, MEN, SLED_DOGS
from companion.games.outpost_31.components.equipment import EQUIPMENT, Gear
from companion.games.outpost_31.components.places import PLACES, Place

THING = "thing"
NORMAL = "normal"


class Suit(StrEnum):
    CHARACTER = "character"
    EQUIPMENT = "equipment"
    EVENT = "event"
    IDEA = "idea"
    THING = "thing"
    NORMAL = "normal"


class Event(StrEnum):
    ROUTINE = "routine"
    WASTE_OF_TIME = "waste-of-time"
    HUMANITY = "humanity"
    SHAPE = "shape"
    CONTAMINATION = "contamination"
    BESTIALITY = "bestiality"
    SOLITUDE = "solitude"
    ETERNITY = "eternity"
    WAIT = "wait"
    STERILIZATION = "sterilization"
    DESPAIR = "despair"
    NORWEGIAN_DOG = "norwegian-dog"
    UNDERWEAR = "underwear"
    SAUCER = "saucer"
    SPECIAL_ENTRANCE = "special-entrance"


class Idea(StrEnum):
    FRIDGE = "fridge-test"
    DOG = "dog-test"
    SAME_ROOM = "same-room-test"


class Card(msgspec.Struct):
    suit: Suit
    name: Text
    effect: Text
    copies: int = 1
    places: tuple[Place, ...] = ()


class Method(msgspec.Struct):
    """A way to tell a man from a monster."""

    name: Text
    to_think: Text
    to_give: Text


METHODS = {
    Idea.FRIDGE: Method(
        _("Fridge Test"),
        _("Two of Blair, Copper and Fuchs share an area, or one is in the Laboratory."),
        _("Tester and subject are in the Laboratory, with the Keys and unspoiled blood."),
    ),
    Idea.DOG: Method(
        _("Dog Test"),
        _("Two of Blair, Copper, Fuchs and MacReady share a room."),
        _(
            "Tester, subject and a dog share the Infirmary, Kennels or Laboratory, "
            "while Clark, or others with Strength 3 in all, hold the dog."
        ),
    ),
    Idea.SAME_ROOM: Method(
        _("Same-Room Test"),
        _("A monster has bred beside MacReady, or two of Blair, Copper, Fuchs."),
        _("Tester and subject share a room."),
    ),
}

_EVENTS = {
    Event.ROUTINE: (_("Normal Routine"), _("All who can move go back to their stations.")),
    Event.WASTE_OF_TIME: (
        _("Waste of Time"),
        _("Cancels one idea, and stops Radio and Tools for a round."),
    ),
    Event.HUMANITY: (
        _("Humanity"),
        _("One of the Missing is safe for a round. The Radio may get through."),
    ),
    Event.SHAPE: (_("Shape"), _("One of the Missing comes back face down, somewhere lonely.")),
    Event.CONTAMINATION: (
        _("Contamination"),
        _("Things may turn their lone or Missing characters, if a monster is nearest."),
    ),
    Event.BESTIALITY: (_("Bestiality"), _("A monster alone with one other character is caught.")),
    Event.SOLITUDE: (_("Solitude"), _("Whoever has nobody in sight goes Missing.")),
    Event.ETERNITY: (
        _("Eternity"),
        _("A blizzard comes at the next meltdown. If one is raging, it ends."),
    ),
    Event.WAIT: (_("Wait"), _("Whoever is away from his station goes to bed.")),
    Event.STERILIZATION: (_("Sterilization"), _("Dynamite works from now to the next meltdown.")),
    Event.DESPAIR: (_("Despair"), _("The next player names somebody, who may go mad.")),
    Event.NORWEGIAN_DOG: (
        _("Norwegian Dog"),
        _("Things may turn their lone or Missing characters. A dead stray is replaced."),
    ),
    Event.UNDERWEAR: (
        _("Shredded Underwear"),
        _("Proof that somebody has been turned."),
    ),
    Event.SAUCER: (
        _("Mini-Saucer Components"),
        _("Two of these and a wrecked vehicle let a Thing fly away."),
    ),
    Event.SPECIAL_ENTRANCE: (
        _("Special Entrance"),
        _("Vents and windows let people in for a round."),
    ),
}

# Whom each Where's card sends Missing. The dogs' card takes the stray too.
WHERES: dict[str, tuple[str, ...]] = {f"wheres-{who}": (who,) for who in MEN} | {
    "wheres-dogs": tuple(who for who in CAST if who not in MEN)
}


def _character(who: str) -> Card:
    role = CAST[who]
    effect = _(
        "%(job)s, Strength %(strength)s. In a meltdown, goes back to: %(station)s.",
        job=role.job,
        strength=role.strength,
        station=PLACES[role.station],
    )
    return Card(Suit.CHARACTER, role.name, effect)


def _wheres(lost: tuple[str, ...]) -> Card:
    if len(lost) > 1:
        return Card(Suit.EVENT, _("Where are the dogs?"), _("Every dog goes Missing."))
    name = CAST[lost[0]].name
    return Card(Suit.EVENT, _("Where’s %(who)s?", who=name), _("%(who)s goes Missing.", who=name))


CARDS: dict[str, Card] = {
    **{who: _character(who) for who in (*MEN, *SLED_DOGS)},
    **{
        gear: Card(Suit.EQUIPMENT, each.name, each.effect, each.copies, each.places)
        for gear, each in EQUIPMENT.items()
    },
    **{
        event: Card(Suit.EVENT, name, effect, 2 if event is Event.SAUCER else 1)
        for event, (name, effect) in _EVENTS.items()
    },
    **{key: _wheres(lost) for key, lost in WHERES.items()},
    **{idea: Card(Suit.IDEA, each.name, each.to_think) for idea, each in METHODS.items()},
    THING: Card(
        Suit.THING,
        _("Thing"),
        _("You play for the monsters from now on. Keep one; a spare may be discarded."),
        12,
    ),
    NORMAL: Card(
        Suit.NORMAL,
        _("Appears to be normal"),
        _("What you lay down in a test, unless you hold the monster being tested."),
        12,
    ),
}

HUMANS_DISCARD = (Event.CONTAMINATION, Event.NORWEGIAN_DOG, Event.UNDERWEAR, Event.SAUCER)
THINGS_DISCARD = (Gear.RADIO,)


def copies_of(*suits: Suit) -> list[str]:
    return [key for key, card in CARDS.items() if card.suit in suits for _n in range(card.copies)]


def picture_of(key: str) -> str:
    """The card's or the counter's symbol in icons.svg."""
    if key in CAST:
        return "man" if key in MEN else "dog"
    if key in WHERES:
        return "wheres"
    return "flask" if key in METHODS else key


class Combo(StrEnum):
    TAPE = "tape"
    DEATH = "death"
    BLOOD_SABOTAGE = "blood-sabotage"
    EQUIPMENT_SABOTAGE = "equipment-sabotage"
    CABIN_FEVER = "cabin-fever"
    DOG_PACK = "dog-pack"
    STORM_WARNING = "storm-warning"


class Combination(msgspec.Struct):
    name: Text
    cards: tuple[Event, Event]
    effect: Text


COMBINATIONS = {
    Combo.TAPE: Combination(
        _("Record the Tape"),
        (Event.HUMANITY, Event.SOLITUDE),
        _(
            "Blair, Garry or MacReady, alone with a bottle in the Office, Dining Room, "
            "Laboratory or Shack, leaves a warning."
        ),
    ),
    Combo.DEATH: Combination(
        _("Death"), (Event.DESPAIR, Event.SHAPE), _("One of the Missing lies dead in the snow.")
    ),
    Combo.BLOOD_SABOTAGE: Combination(
        _("Blood Sabotage"),
        (Event.STERILIZATION, Event.SHAPE),
        _("The blood is spoiled for good, unless somebody has the Keys."),
    ),
    Combo.EQUIPMENT_SABOTAGE: Combination(
        _("Equipment Sabotage"),
        (Event.STERILIZATION, Event.DESPAIR),
        _("The next player wrecks a machine."),
    ),
    Combo.CABIN_FEVER: Combination(
        _("Cabin Fever"), (Event.HUMANITY, Event.DESPAIR), _("Every man rolls against madness.")
    ),
    Combo.DOG_PACK: Combination(
        _("Dog Pack"),
        (Event.NORWEGIAN_DOG, Event.SHAPE),
        _("The stray runs for the coast, if three other dogs can follow."),
    ),
    Combo.STORM_WARNING: Combination(
        _("Storm Warning"), (Event.ETERNITY, Event.WAIT), _("The blizzard comes a round late.")
    ),
}


def combinations(cards: Collection[str]) -> list[Combo]:
    return [key for key, each in COMBINATIONS.items() if all(card in cards for card in each.cards)]
