"""Deeds that hurt nobody, on the app's map."""

from msgspec.structs import replace

from companion.engine.fields import Pick
from companion.engine.prompts import Answer, Reply
from companion.engine.refusal import Refusal
from companion.engine.steps import Play
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import roster
from companion.games.outpost_31.actions.journeys import passengers
from companion.games.outpost_31.actions.on_map.placement import (
    Fields,
    Here,
    Placement,
    Unasked,
    only,
)
from companion.games.outpost_31.board import marks, paths, survey
from companion.games.outpost_31.board.geometry import (
    CABINET_ROOM,
    DOORS,
    HELIPADS,
    LINKS,
    NEIGHBOURS,
    ROOMS,
    STORE_DOOR,
    TETHERED,
    TRACTOR_PARK,
)
from companion.games.outpost_31.board.sight import in_sight
from companion.games.outpost_31.components.cards import Idea
from companion.games.outpost_31.components.cast import CAST, DOGS
from companion.games.outpost_31.components.places import Place
from companion.games.outpost_31.components.terms import Condition, Ride
from companion.games.outpost_31.state import Public, State
from companion.games.outpost_31.things import saucer
from companion.games.outpost_31.words import (
    area_among,
)


class PickUp(Placement):
    def ask(self, public: Public, who: str, fields: Fields) -> Fields:
        here = public.map.at[who]
        lying = enumerate(public.lying)
        items = only(
            fields[0], (str(n) for n, e in lying if here in survey.where_to_find(public, e))
        )
        assert isinstance(items, Pick)
        return (replace(items, default=tuple(each.value for each in items.options)),)


class Give(Here):
    def in_place(self, public: Public, who: str) -> bool:
        return public.map.pips > 0

    def mark(self, play: Play[State], who: str, answer: Answer) -> None:
        play.state.public.map.pips -= 1


class Extinguish(Placement):
    def ask(self, public: Public, who: str, fields: Fields) -> Fields:
        near = (here := public.map.at[who], *NEIGHBOURS[here])
        return (area_among(_("Where"), (each for each in near if each in public.map.fires)),)

    def mark(self, play: Play[State], who: str, answer: Answer) -> None:
        play.state.public.map.fires.remove(answer.choice("area"))


class Alarm(Placement):
    def in_place(self, public: Public, who: str) -> bool:
        board = public.map
        causes = (*board.fires, *(board.at[each] for each in roster.monsters_about(public)))
        return not in_sight(public, board.at[who]).isdisjoint(causes)


class Cut(Here):
    """He cuts the tethers only if he frees nobody."""

    def _tethers(self, public: Public, who: str) -> list[int]:
        here = (n for n, areas in enumerate(TETHERED) if public.map.at[who] in areas)
        return [number for number in here if number not in public.map.cut]

    def in_place(self, public: Public, who: str) -> bool:
        tied = (roster.has(public, each, Condition.TIED) for each in survey.beside(public, who))
        return any(tied) or bool(self._tethers(public, who))

    def mark(self, play: Play[State], who: str, answer: Answer) -> None:
        if not answer.values["freed"]:
            play.state.public.map.cut += self._tethers(play.state.public, who)


class Chop(Placement):
    def in_place(self, public: Public, who: str) -> bool:
        return bool(paths.shut_doors_of(public, public.map.at[who]))

    def mark(self, play: Play[State], who: str, answer: Answer) -> None:
        public = play.state.public
        marks.break_doors(public, paths.shut_doors_of(public, public.map.at[who]))


class AtAMachine(Placement):
    def ask(self, public: Public, who: str, fields: Fields) -> Fields:
        standing = survey.machines(public).items()
        return (only(fields[0], (each for each, area in standing if area == public.map.at[who])),)


class Barricade(Placement):
    def _doors(self, public: Public, who: str) -> dict[str, str]:
        """By the area beyond each."""
        board = public.map
        past_it = (None, *board.barricades, *board.broken)
        return {e.end: str(e.door) for e in LINKS[board.at[who]] if e.door not in past_it}

    def ask(self, public: Public, who: str, fields: Fields) -> Fields:
        return (area_among(_("The door to"), self._doors(public, who)),)

    def mark(self, play: Play[State], who: str, answer: Answer) -> None:
        public = play.state.public
        public.map.barricades.append(self._doors(public, who)[answer.choice("area")])


class Unlock(Placement):
    def _lock(self, public: Public, who: str) -> Place | None:
        board, door = public.map, DOORS[STORE_DOOR]
        locks = {CABINET_ROOM: Place.RIFLE_CABINET}
        if STORE_DOOR not in board.broken:
            locks |= dict.fromkeys((door.start, door.end), Place.STORE_ROOM)
        lock = locks.get(board.at[who])
        return None if lock in board.unlocked else lock

    def in_place(self, public: Public, who: str) -> bool:
        return self._lock(public, who) is not None

    def mark(self, play: Play[State], who: str, answer: Answer) -> None:
        if lock := self._lock(play.state.public, who):
            play.state.public.map.unlocked.append(lock)


class Autopsy(Here):
    def in_place(self, public: Public, who: str) -> bool:
        board = public.map
        at_hand = any(board.at[each] == board.at[who] for each in board.remains)
        return at_hand and super().in_place(public, who)


class SameRoomTest(Here):
    def in_place(self, public: Public, who: str) -> bool:
        return public.map.at[who] in ROOMS


class DogTest(Here):
    def _dogs(self, public: Public, who: str) -> set[str]:
        return set(survey.beside(public, who)).intersection(roster.present(public, DOGS))

    def in_place(self, public: Public, who: str) -> bool:
        return bool(self._dogs(public, who)) and super().in_place(public, who)

    def fill(self, public: Public, who: str, answer: Answer) -> Reply:
        if self._dogs(public, who) <= set(answer.values["subjects"]):
            raise Refusal(_("It takes a dog that is not being tested."))
        return {}


class Hop(Here):
    def ask(self, public: Public, who: str, fields: Fields) -> Fields:
        return super().ask(public, who, (passengers(public, who, Ride.HELICOPTER, CAST),))

    def mark(self, play: Play[State], who: str, answer: Answer) -> None:
        public = play.state.public
        [public.map.helicopter] = (each for each in HELIPADS if each != public.map.helicopter)
        for each in (who, *answer.values["passengers"]):
            marks.put(public, each, public.map.helicopter)


class AtTheTractor(Here):
    def in_place(self, public: Public, who: str) -> bool:
        return public.map.at[who] == TRACTOR_PARK


_BY_HELICOPTER = ("de-ice", "visit-camp", "visit-dig", "escape-by-helicopter")
PLACEMENTS = {
    **dict.fromkeys(("wake", "correct", "correct-monster"), Placement()),
    **dict.fromkeys(("pull-spike", "escape-by-snowmobile", "escape-by-dogsled"), Here()),
    **dict.fromkeys(("wreck-with-axe", "wreck-with-pick", "mend"), AtAMachine()),
    **dict.fromkeys(_BY_HELICOPTER, Here(Place.HELIPAD)),
    **dict.fromkeys(("vanish", "lost", "freeze", "caught-in-fire"), Unasked()),
    "pick-up": PickUp(),
    "give": Give(),
    "extinguish": Extinguish(),
    "alarm": Alarm(),
    "cut": Cut(),
    "chop": Chop(),
    "barricade": Barricade(),
    "unlock": Unlock(),
    "search": Here(*saucer.PLACES),
    "autopsy": Autopsy(Place.LABORATORY, Place.INFIRMARY),
    Idea.FRIDGE: Here(Place.LABORATORY),
    Idea.DOG: DogTest(Place.INFIRMARY, Place.KENNELS, Place.LABORATORY),
    Idea.SAME_ROOM: SameRoomTest(),
    "hop": Hop(Place.HELIPAD),
    "escape-by-tractor": AtTheTractor(),
}
