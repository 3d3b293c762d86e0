"""The game's fixed names and numbers."""

from enum import StrEnum

import msgspec

from companion.engine.show.emblems import for_characters
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _


class Card(StrEnum):
    CLEAN = "clean"
    CONTAMINATED = "contaminated"


class Status(StrEnum):
    HUMAN = "human"
    INFECTED = "infected"


class Setting(StrEnum):
    """What a Clicker shows."""

    CLEAN = "clean"
    INFECTED = "infected"


class DrawCause(StrEnum):
    THING_ATTACK = "thing-attack"
    HUNGER_PANGS = "hunger-pangs"
    DOOR = "door"
    FOOD = "food"
    SLEEP = "sleep"
    CARD = "card"


class Contact(StrEnum):
    """Why a Clicker is passed."""

    BUNK = "bunk"
    TRADE = "trade"
    REVIVE = "revive"
    CARD = "card"


class Track(StrEnum):
    """What the tracker counts. Each is the name of a field of a Row or of the Tracker."""

    STAMINA = "stamina"
    STRIKES = "strikes"
    CRITICAL = "critical"
    FROSTBITE = "frostbite"
    ACTIONS = "actions"
    XP = "xp"
    BOILER = "boiler"
    DOOR = "door"
    BONFIRE = "bonfire"


VULNERABLE_DECK = (Card.CONTAMINATED, *[Card.CLEAN] * 11)
ACTION_DIE = (True, True, True, False, False, False)
# Agility unlocks the last.
MOST_ACTIONS = 6
PHASES = 3
THRESHOLD_PER_HUMAN = 6
XP_PER_BONUS = 5
MOST_OVERSTOCK_BONUSES = 5

ACTION_DICE = 10
# By Stamina.
NATURAL_DICE = (0, 1, 1, 1, 2, 2, 2)
STARTING_STAMINA = 3
MOST_STAMINA_WITHOUT_CARDIO = 5
FOOD_STAMINA = 1
BONFIRE_STAMINA = 2
BONFIRE_CARDS = 5
# Strikes of both kinds and Frostbites, together.
KNOCKOUT = 3
FATAL_FROSTBITE = 3
# Strikes on the Boiler or the Door.
BROKEN = 3

TRACKS = {
    Track.STAMINA: _("Stamina"),
    Track.STRIKES: _("Strikes"),
    Track.CRITICAL: _("Critical Strikes"),
    Track.FROSTBITE: _("Frostbite"),
    Track.ACTIONS: _("Action cubes"),
    Track.XP: _("XP"),
    Track.BOILER: _("Boiler Strikes"),
    Track.DOOR: _("Door Strikes"),
    Track.BONFIRE: _("Bonfire cards"),
}

DRAW_CAUSES = {
    DrawCause.THING_ATTACK: _("Thing Attack"),
    DrawCause.HUNGER_PANGS: _("Hunger Pangs"),
    DrawCause.DOOR: _("Broken Door"),
    DrawCause.FOOD: _("No food"),
    DrawCause.SLEEP: _("Slept alone"),
    DrawCause.CARD: _("A card says so"),
}


class Character(msgspec.Struct):
    name: Text
    job: Text


# Highest rank first, as far as ranks are known. They only preselect the leader.
CHARACTERS = {
    "garry": Character(_("Garry"), _("Commander")),
    "mcready": Character(_("McReady"), _("Hardy in the cold")),
    "kinner": Character(_("Kinner"), _("Feeds the camp")),
    "copper": Character(_("Copper"), _("Doctor")),
    "blair": Character(_("Blair"), _("Biologist")),
    "clark": Character(_("Clark"), _("Dog handler")),
    "van-wall": Character(_("Van Wall"), _("Builder")),
    "norris": Character(_("Norris"), _("Fighter")),
    "connant": Character(_("Connant"), _("Cosmic rays")),
    "caldwell": Character(_("Caldwell"), _("Geologist")),
    "benning": Character(_("Benning"), _("Mechanic")),
    "barclay": Character(_("Barclay"), _("Radio")),
}
_SIGNS = "chevrons mitten pot cross helix bone hammer shield atom pick spanner mast"
EMBLEMS = for_characters(dict(zip(CHARACTERS, _SIGNS.split(), strict=True)))
