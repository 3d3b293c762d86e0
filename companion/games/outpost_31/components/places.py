"""Every place that the rules name."""

from enum import StrEnum

from companion.engine.text import Text
from companion.engine.text import gettext_noop as _


class Place(StrEnum):
    WEATHER_STATION = "weather-station"
    LABORATORY = "laboratory"
    INFIRMARY = "infirmary"
    GREENHOUSE = "greenhouse"
    OFFICE = "office"
    SHACK = "shack"
    KITCHEN = "kitchen"
    DINING_ROOM = "dining-room"
    SAMPLE_ROOM = "sample-room"
    WORKSHOP = "workshop"
    RADIO_ROOM = "radio-room"
    STORE_ROOM = "store-room"
    TOOL_SHED = "tool-shed"
    VEHICLE_SHED = "vehicle-shed"
    GENERATOR_ROOM = "generator-room"
    FUEL_DUMP = "fuel-dump"
    KENNELS = "kennels"
    RIFLE_CABINET = "rifle-cabinet"
    BLOOD_FRIDGE = "blood-fridge"
    BLAIRS_ROOM = "blairs-room"
    CLARKS_ROOM = "clarks-room"
    BULLDOZER = "bulldozer"
    HELIPAD = "helipad"
    BEDROOM = "bedroom"
    HALLWAY = "hallway"
    INDOORS = "indoors"


PLACES: dict[Place, Text] = {
    Place.WEATHER_STATION: _("Weather Station"),
    Place.LABORATORY: _("Laboratory"),
    Place.INFIRMARY: _("Infirmary"),
    Place.GREENHOUSE: _("Greenhouse"),
    Place.OFFICE: _("Commander’s Office"),
    Place.SHACK: _("MacReady’s Shack"),
    Place.KITCHEN: _("Kitchen"),
    Place.DINING_ROOM: _("Dining Room"),
    Place.SAMPLE_ROOM: _("Sample Room"),
    Place.WORKSHOP: _("Workshop"),
    Place.RADIO_ROOM: _("Radio Room"),
    Place.STORE_ROOM: _("Store Room"),
    Place.TOOL_SHED: _("Tool Shed"),
    Place.VEHICLE_SHED: _("Vehicle Shed"),
    Place.GENERATOR_ROOM: _("Generator Room"),
    Place.FUEL_DUMP: _("Fuel Dump"),
    Place.KENNELS: _("Kennels"),
    Place.RIFLE_CABINET: _("Rifle Cabinet"),
    Place.BLOOD_FRIDGE: _("Blood Fridge"),
    Place.BLAIRS_ROOM: _("Blair’s Room"),
    Place.CLARKS_ROOM: _("Clark’s Room"),
    Place.BULLDOZER: _("the bulldozer’s spot"),
    Place.HELIPAD: _("a helipad"),
    Place.BEDROOM: _("any bedroom"),
    Place.HALLWAY: _("any hallway"),
    Place.INDOORS: _("anywhere indoors"),
}
