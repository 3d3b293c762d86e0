"""The lobby's choices. Most stand in for base rules that we could not confirm."""

from collections.abc import Mapping

from companion.engine.fields import Choice, Number, Option
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost.state import HouseRules

SETTINGS = (
    Choice(
        "cards",
        _("Action and Location Cards"),
        (
            Option("real", _("Real cards"), _("tap who met whom")),
            Option("phones", _("On the phones"), _("the app deals them")),
        ),
        "real",
    ),
    Choice(
        "tracker",
        _("Tracks and suspicion"),
        (
            Option("off", _("On the board"), _("you keep track")),
            Option("on", _("In the app"), _("as plain counters")),
        ),
        "off",
    ),
    Choice(
        "fixes",
        _("Recommended fixes"),
        (
            Option("on", _("On"), _("Aliens who leave no Human win")),
            Option("off", _("Off"), _("as printed")),
        ),
        "on",
    ),
    Choice(
        "crowds",
        _("Three or more in a room"),
        (
            Option("all", _("Draw from each"), _("house ruling")),
            Option("one", _("Draw from one"), _("of your choice")),
        ),
        "all",
    ),
    Choice(
        "assimilated",
        _("The assimilated"),
        (
            Option("out", _("Are out"), _("house ruling")),
            Option("join", _("Join the Alien"), _("and play on")),
        ),
        "out",
    ),
    Choice(
        "bag",
        _("A token from the NPC bag"),
        (
            Option("back", _("Goes back"), _("house ruling")),
            Option("out", _("Stays out"), _("until the bag is empty")),
        ),
        "back",
    ),
    Number("bag_humans", _("Human tokens in the NPC bag"), 1, 20, 7, _("the box has 7")),
    Number("bag_aliens", _("Alien tokens in the NPC bag"), 0, 9, 2, _("the box has 2")),
)


def house_rules(settings: Mapping[str, str]) -> HouseRules:
    return HouseRules(
        real_cards=settings["cards"] == "real",
        fixes=settings["fixes"] == "on",
        draw_from_one=settings["crowds"] == "one",
        assimilated_join=settings["assimilated"] == "join",
        bag_humans=int(settings["bag_humans"]),
        bag_aliens=int(settings["bag_aliens"]),
        tokens_stay_out=settings["bag"] == "out",
    )


def remembered(rules: HouseRules) -> dict[str, str]:
    """Those that a group looks up in its base rulebook, which it should need to do only once."""
    return {
        "crowds": "one" if rules.draw_from_one else "all",
        "assimilated": "join" if rules.assimilated_join else "out",
        "bag": "out" if rules.tokens_stay_out else "back",
        "bag_humans": str(rules.bag_humans),
        "bag_aliens": str(rules.bag_aliens),
    }
