"""What each character brings, as far as the rulebook says. The cards and tiles have the detail."""

import msgspec

from companion.engine.text import Text
from companion.engine.text import gettext_noop as _


class Abilities(msgspec.Struct):
    unique: Text
    locker: Text
    deck: Text | None


ABILITIES = {
    "garry": Abilities(
        _("A handgun, which fires his Bullets against Attacks."),
        _("Bullets: two more dice against an Attack, if he has the handgun."),
        _("Bullets, and Taking Control to help somebody else with an Attack."),
    ),
    "mcready": Abilities(
        _("He can try for Stamina even outside."),
        _("Alcohol: build with it, or drink it outside for a Stamina."),
        _("Much Alcohol. Spent on his Landmark, it gives a Stamina to all in that location."),
    ),
    "kinner": Abilities(
        _("Light Eater: a Snack sees him through a Food round."),
        _("Snack: one Stamina."),
        _("More Canned Food than anyone, and a Landmark that helps to find food."),
    ),
    "copper": Abilities(
        _("Critical Strikes cannot harm him."),
        _("First Aid: heals one of his own Strikes."),
        _("Plenty of First Aid, and the Blood Test."),
    ),
    "blair": Abilities(
        _("A Lighter, for building and for the Bonfire."),
        _("Snowshoes: one move for no Action."),
        _("Kindling for a stronger Bonfire, and a Host Test."),
    ),
    "clark": Abilities(
        _("Jack, his dog. Once discarded, Jack is gone for good."),
        _("Dog Treat: Jack’s meal in a Food round."),
        _("A Training Manual for Jack, and a Landmark for trades between inside and outside."),
    ),
    "van-wall": Abilities(
        _("Room for one more Item."),
        _("Repair Kit: takes a Strike off the Boiler or the Door."),
        _("Aids to building, and a Landmark that helps to find Buildables."),
    ),
    "norris": Abilities(
        _("He may equip the same Item twice."),
        _("Knuckles: reroll a die against an Attack."),
        _("Help against Attacks, and a Landmark that lets anyone build outside."),
    ),
    "connant": Abilities(
        _("An Ice Pick: once a turn, a reroll against a Camp Event’s Setback."),
        _("Key: go in or out despite a Lockdown."),
        _("Keys, which he can trade away."),
    ),
    "caldwell": Abilities(
        _("A Thermos: a Stamina whenever he goes in or out."),
        _("No face of his own: it borrows from the others."),
        _("A bit of everything, and a Stamina Boost worth two or three."),
    ),
    "benning": Abilities(
        _("A pouch: his hand limit is seven."),
        _("Tool Belt: a free card."),
        _("Buildables, Dex, and a Wrench: a Success against a Setback, or a repair."),
    ),
    "barclay": Abilities(
        _(
            "He starts with two Walkie-Talkies. Each rerolls a Miss in a Camp Event: red for an "
            "Attack, blue for a Setback. Put down, one serves everybody on that space, and he "
            "cannot pick it up again."
        ),
        _("Walkie-Talkie: brings one to his space, or sends one away from it."),
        None,
    ),
}
