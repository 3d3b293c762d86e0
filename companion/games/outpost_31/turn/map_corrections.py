"""Putting right the fires, ruins, doors and tethers of the app's map."""

from collections.abc import Sequence

from companion.engine.fields import Option, Pick
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Offer, Play
from companion.engine.text import Text, commas
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news
from companion.games.outpost_31.board.geometry import (
    DOORS,
    INDOORS,
)
from companion.games.outpost_31.components.places import PLACES, Place
from companion.games.outpost_31.components.station import TETHERS
from companion.games.outpost_31.state import State
from companion.games.outpost_31.words import (
    area_name,
)


def _door_name(key: str) -> Text:
    door = DOORS[key]
    return _("%(one)s to %(other)s", one=area_name(door.start), other=area_name(door.end))


def _tether_name(number: int) -> Text:
    """It ends at an outbuilding's door."""
    [door] = (each for each in DOORS.values() if each.middle == TETHERS[number][-1])
    return area_name(door.start)


_AREAS = tuple(Option(key, area_name(key)) for key in INDOORS)
_DOORS = tuple(Option(key, _door_name(key)) for key in DOORS)
_LOCKS = tuple(Option(each, PLACES[each]) for each in (Place.STORE_ROOM, Place.RIFLE_CABINET))
_TETHERS = tuple(Option(str(number), _tether_name(number)) for number in range(len(TETHERS)))
# By their names in `Board`.
_MARKS = {
    "fires": (_("On fire"), _AREAS, str),
    "burnt": (_("Gutted by fire"), _AREAS, str),
    "ruins": (_("Demolished"), _AREAS, str),
    "barricades": (_("Barricaded doors"), _DOORS, str),
    "broken": (_("Broken doors"), _DOORS, str),
    "unlocked": (_("Unlocked"), _LOCKS, Place),
    "cut": (_("Cut tethers"), _TETHERS, int),
}


class CorrectMap(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        if seat not in (None, state.public.seat):
            return []
        fields = []
        for name, (label, offered, _read) in _MARKS.items():
            marked = tuple(map(str, getattr(state.public.map, name)))
            fields.append(Pick(name, label, offered, 0, len(offered), marked, folded=True))
        title = _("Correct the map")
        return [
            Prompt("correct-map", title, tuple(fields), _("Correct"), undoable=True, aside=True)
        ]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        changes = [
            _("%(mark)s: %(where)s", mark=label, where=commas(ticked) if ticked else _("none"))
            for name, (label, offered, read) in _MARKS.items()
            if set(map(read, answer.values[name])) != set(getattr(state.public.map, name))
            for ticked in [[each.label for each in offered if each.value in answer.values[name]]]
        ]
        if not changes:
            raise Refusal(_("Nothing was changed, so there is nothing to correct."))
        return _("The map is corrected. %(changes)s.", changes=commas(changes))

    def take(self, play: Play[State], answer: Answer) -> None:
        self.proposal(play.state, answer)
        public = play.state.public
        for name, (_label, _offered, read) in _MARKS.items():
            setattr(public.map, name, list(map(read, answer.values[name])))
        public.fires = len(public.map.fires)
        public.damaged |= bool(public.map.burnt or public.map.ruins)
        play.announce(news.MAP_CORRECTED())
