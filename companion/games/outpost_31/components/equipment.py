"""The 55 equipment cards."""

from enum import StrEnum

import msgspec

from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31.components.places import Place


class Gear(StrEnum):
    GASOLINE = "gasoline"
    BULLDOZER = "bulldozer"
    HELICOPTER = "helicopter"
    WINE = "wine"
    WHISKEY = "whiskey"
    LOVE_DOLL = "love-doll"
    DYNAMITE = "dynamite"
    KEYS = "keys"
    FLAMETHROWER = "flamethrower"
    KNIFE = "knife"
    EXTINGUISHER = "extinguisher"
    RIFLE = "rifle"
    REVOLVER = "revolver"
    SHOTGUN = "shotgun"
    AXE = "axe"
    ICE_PICK = "ice-pick"
    ROPE = "rope"
    TOOLS = "tools"
    RADIO = "radio"
    MORPHINE = "morphine"
    DOGSLED = "dogsled"
    SNOWMOBILE = "snowmobile"


class Equipment(msgspec.Struct):
    name: Text
    copies: int
    # Where it can be claimed. A meltdown drops it at the first.
    places: tuple[Place, ...]
    effect: Text


_DRINK = _("+1 in defence for a round. Its holder freezes outdoors in a blizzard.")
_LONG_GUN = _("One shot in sight: kills if the die beats the range.")

EQUIPMENT = {
    Gear.GASOLINE: Equipment(
        _("Gasoline"),
        6,
        (Place.FUEL_DUMP, Place.WORKSHOP, Place.TOOL_SHED),
        _("Torches a room or a body outdoors. Fuels a tractor or snowmobile."),
    ),
    Gear.BULLDOZER: Equipment(
        _("Bulldozer"),
        1,
        (Place.BULLDOZER,),
        _("Drives six areas free, flattening outer rooms and people."),
    ),
    Gear.HELICOPTER: Equipment(
        _("Helicopter"),
        1,
        (Place.HELIPAD,),
        _("Seats four. MacReady or Palmer flies it, never in a blizzard."),
    ),
    Gear.WINE: Equipment(_("Wine"), 1, (Place.STORE_ROOM, Place.KITCHEN), _DRINK),
    Gear.WHISKEY: Equipment(
        _("Whiskey"), 1, (Place.DINING_ROOM, Place.KITCHEN, Place.SHACK), _DRINK
    ),
    Gear.LOVE_DOLL: Equipment(
        _("Love Doll"),
        1,
        (Place.BEDROOM, Place.SHACK),
        _("Keeps its holder awake through Wait, unless he has a bottle."),
    ),
    Gear.DYNAMITE: Equipment(
        _("Dynamite"),
        5,
        (Place.STORE_ROOM,),
        _("After Sterilization only: wipes out a neighbouring area."),
    ),
    Gear.KEYS: Equipment(
        _("Keys"),
        1,
        (Place.OFFICE,),
        _("Open the fridge, the cabinet and the store. Held, they guard the blood."),
    ),
    Gear.FLAMETHROWER: Equipment(
        _("Flamethrower"),
        4,
        (Place.WORKSHOP, Place.STORE_ROOM),
        _("Burns anyone here or next door. Blows up if its holder is shot."),
    ),
    Gear.KNIFE: Equipment(
        _("Knife"),
        4,
        (Place.KITCHEN, Place.CLARKS_ROOM, Place.STORE_ROOM, Place.TOOL_SHED),
        _("+1 in attack, or cuts ropes and tethers."),
    ),
    Gear.EXTINGUISHER: Equipment(
        _("Fire Extinguisher"), 10, (Place.INDOORS,), _("Ends the fire in one area.")
    ),
    Gear.RIFLE: Equipment(_("Rifle"), 3, (Place.RIFLE_CABINET,), _LONG_GUN),
    Gear.REVOLVER: Equipment(
        _("Revolver"),
        2,
        (Place.BLAIRS_ROOM, Place.OFFICE),
        _("One shot in sight: kills if the die beats the range + 1."),
    ),
    Gear.SHOTGUN: Equipment(
        _("Shotgun"), 1, (Place.SHACK, Place.RIFLE_CABINET, Place.STORE_ROOM), _LONG_GUN
    ),
    Gear.AXE: Equipment(
        _("Fire Axe"),
        2,
        (Place.HALLWAY,),
        _("+2 in attack, or breaks doors, a vehicle or the radio."),
    ),
    Gear.ICE_PICK: Equipment(
        _("Ice Pick"),
        1,
        (Place.STORE_ROOM, Place.SAMPLE_ROOM),
        _("+1 in attack, or wrecks a vehicle."),
    ),
    Gear.ROPE: Equipment(
        _("Rope"),
        4,
        (Place.STORE_ROOM, Place.TOOL_SHED),
        _("Ties up whoever you like in one room."),
    ),
    Gear.TOOLS: Equipment(
        _("Tools"),
        2,
        (Place.WORKSHOP, Place.TOOL_SHED),
        _("Barricade a door. Childs or Palmer can mend sabotage."),
    ),
    Gear.RADIO: Equipment(
        _("Radio"),
        1,
        (Place.RADIO_ROOM,),
        _("With Humanity, calls for help: Windows on 1–3, others on 1."),
    ),
    Gear.MORPHINE: Equipment(
        _("Morphine"),
        1,
        (Place.INFIRMARY,),
        _("Blair, Copper, Fuchs, Norris or Palmer drugs people in one room."),
    ),
    Gear.DOGSLED: Equipment(
        _("Dogsled"), 1, (Place.KENNELS,), _("Behind six dogs, takes two to the coast.")
    ),
    Gear.SNOWMOBILE: Equipment(
        _("Snowmobile"),
        2,
        (Place.VEHICLE_SHED,),
        _("With Gasoline, takes two to the coast or chases an escape."),
    ),
}

# The best first.
ATTACK_BONUS = {Gear.AXE: 2, Gear.KNIFE: 1, Gear.ICE_PICK: 1}
# Added to the range that the die must beat.
GUNS = {Gear.RIFLE: 0, Gear.SHOTGUN: 0, Gear.REVOLVER: 1}
BOTTLES = (Gear.WINE, Gear.WHISKEY)
