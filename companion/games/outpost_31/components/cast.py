"""The twenty counters: twelve men, seven sled dogs and the stray."""

from enum import StrEnum

import msgspec

from companion.engine.show.emblems import for_characters
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31.components.places import Place


class Who(StrEnum):
    BENNINGS = "bennings"
    BLAIR = "blair"
    CHILDS = "childs"
    CLARK = "clark"
    COPPER = "copper"
    FUCHS = "fuchs"
    GARRY = "garry"
    MACREADY = "macready"
    NAULS = "nauls"
    NORRIS = "norris"
    PALMER = "palmer"
    WINDOWS = "windows"
    NORWEGIAN_DOG = "stray"


class Role(msgspec.Struct):
    name: Text
    job: Text
    strength: int
    station: Place


_MEN: dict[str, Role] = {
    Who.BENNINGS: Role(_("Bennings"), _("Meteorologist"), 2, Place.WEATHER_STATION),
    Who.BLAIR: Role(_("Blair"), _("Geneticist"), 2, Place.LABORATORY),
    Who.CHILDS: Role(_("Childs"), _("Mechanic"), 3, Place.VEHICLE_SHED),
    Who.CLARK: Role(_("Clark"), _("Dog handler"), 2, Place.KENNELS),
    Who.COPPER: Role(_("Copper"), _("Physician"), 2, Place.INFIRMARY),
    Who.FUCHS: Role(_("Fuchs"), _("Biologist"), 1, Place.GREENHOUSE),
    Who.GARRY: Role(_("Garry"), _("Commander"), 2, Place.OFFICE),
    Who.MACREADY: Role(_("MacReady"), _("Pilot"), 3, Place.SHACK),
    Who.NAULS: Role(_("Nauls"), _("Cook"), 1, Place.KITCHEN),
    Who.NORRIS: Role(_("Norris"), _("Geologist"), 2, Place.SAMPLE_ROOM),
    Who.PALMER: Role(_("Palmer"), _("Mechanic and pilot"), 2, Place.WORKSHOP),
    Who.WINDOWS: Role(_("Windows"), _("Radio operator"), 1, Place.RADIO_ROOM),
}
_SLED_DOGS = {
    f"dog-{number}": Role(_("Dog %(number)s", number=number), _("Sled dog"), 3, Place.KENNELS)
    for number in range(1, 8)
}
_STRAY: dict[str, Role] = {
    Who.NORWEGIAN_DOG: Role(_("Norwegian Dog"), _("Stray"), 3, Place.KENNELS)
}

CAST = _MEN | _SLED_DOGS | _STRAY
MEN = tuple(_MEN)
SLED_DOGS = tuple(_SLED_DOGS)
DOGS = (*SLED_DOGS, Who.NORWEGIAN_DOG)
_TRADES = "windsock helix spanner bone cross flask chevrons rotor pot pick cog mast"
EMBLEMS = for_characters(
    dict(zip(MEN, _TRADES.split(), strict=True))
    | dict.fromkeys(SLED_DOGS, "paw")
    | {Who.NORWEGIAN_DOG: "wolf"}
)

PILOTS = (Who.MACREADY, Who.PALMER)
DOCTORS = (Who.COPPER, Who.BLAIR)
SCIENTISTS = (*DOCTORS, Who.FUCHS)
MECHANICS = (Who.CHILDS, Who.PALMER)
CAN_INJECT = (Who.NORRIS, Who.COPPER, Who.FUCHS, Who.BLAIR, Who.PALMER)
CAN_RECORD = (Who.BLAIR, Who.GARRY, Who.MACREADY)
