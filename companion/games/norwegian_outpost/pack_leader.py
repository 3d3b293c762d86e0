"""Story Mode: after a Dog Escape, the group's next base game has a Pack Leader."""

from collections.abc import Mapping

import msgspec

from companion.engine.aid import Aid
from companion.engine.chance import Chance
from companion.engine.fields import Choice, Option
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost.data import LABELS, LIKELY_LOCATIONS

KENNEL = "kennel"


class Prowl(msgspec.Struct):
    phase: int
    room: Text
    kennel_opened: bool


class PackLeader(Aid):
    title = _("The Pack Leader")
    offer = _("The Dog got away, so in Story Mode it leads the pack in your next base game.")
    field = Choice(
        "phase",
        _("Draw its move"),
        (
            Option("4", _("Phase 4"), _("once the Leader has moved and chosen a card")),
            Option("8", _("Phase 8"), _("before the other Dogs")),
        ),
    )

    def draw(self, choice: str, remembered: Mapping[str, str], chance: Chance) -> Prowl:
        rooms = remembered.get("locations", "").split() or LIKELY_LOCATIONS
        top, second, *_rest = chance.shuffled([*rooms, KENNEL])
        return Prowl(int(choice), LABELS[second if top == KENNEL else top], top == KENNEL)
