"""Counters that go on the map face down. Only the player who places one knows who it is."""

from collections.abc import Sequence
from itertools import count

from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, roster
from companion.games.outpost_31.board import marks, survey
from companion.games.outpost_31.board.geometry import AREAS, OUTDOORS
from companion.games.outpost_31.board.sight import in_sight
from companion.games.outpost_31.components.cast import MEN, SLED_DOGS
from companion.games.outpost_31.components.places import Place
from companion.games.outpost_31.components.terms import Condition
from companion.games.outpost_31.secrets import Placed
from companion.games.outpost_31.state import Counter, Public, State
from companion.games.outpost_31.table import report
from companion.games.outpost_31.words import area_among, name_of

IN_THE_CUP = (*MEN, *SLED_DOGS)
# Nobody begins behind the padlock.
OPEN_AREAS = tuple(key for key in AREAS if key != Place.STORE_ROOM)


def hand_to(play: Play[State], placer: int, who: str, *, corpse: bool = False) -> int:
    """Returns the counter's number."""
    state = play.state
    number = next(each for each in count(1) if each not in state.face_down)
    state.public.counters.append(Counter(number, placer, corpse))
    state.face_down[number] = who
    play.tell(placer, news.YOU_PLACE(who, number=number))
    return number


def _lonely_areas(public: Public) -> list[str]:
    free = [area for area in OPEN_AREAS if area not in public.map.fires]
    unseen = [area for area in free if not survey.standing_in(public, *in_sight(public, area))]
    return unseen or [area for area in free if not survey.standing_in(public, area)] or free


class PlaceCounter(Step[State], tag="place-counter"):
    """On the app's map."""

    number: int
    # Shape or Death, or None in the set-up.
    cause: str | None = None

    def _counter(self, public: Public) -> Counter:
        return next(each for each in public.counters if each.number == self.number)

    def ask(self, state: State) -> Ask | None:
        return Ask((self._counter(state.public).placer,))

    def call(self, state: State) -> Text:
        seat = names(self._counter(state.public).placer)
        return _("%(seat)s places a face-down counter.", seat=seat)

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public, corpse = state.public, self._counter(state.public).corpse
        if self.cause is None:
            areas, title = list(OPEN_AREAS), _("Place a counter")
        elif corpse:
            areas, title = list(OUTDOORS), _("Death: lay a body in the snow")
        else:
            areas, title = _lonely_areas(public), _("Shape: bring somebody back, unseen")
        who = Placed(self.number, name_of(state.face_down[self.number]), corpse)
        hint = _("Hold to see who it is. Then tap a lit area on the map.")
        return [Prompt("place", title, (area_among(_("Where"), areas),), hint=hint, secret=who)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        counter = self._counter(play.state.public)
        counter.area = answers[0].choice("area")
        play.announce(news.PLACED_AT(seat=counter.placer, areas=counter.area, number=self.number))


def scatter(play: Play[State]) -> None:
    for who in IN_THE_CUP:
        marks.put(play.state.public, who, play.chance.one_of(OPEN_AREAS))
    report(play, news.SCATTERED())


def place_in_turn(play: Play[State]) -> None:
    for who in IN_THE_CUP:
        roster.vanish(play.state.public, who)
    play.then(DrawFromTheCup())


class DrawFromTheCup(Step[State], tag="draw-from-the-cup"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state, public = play.state, play.state.public
        if len(public.counters) < len(IN_THE_CUP):
            left = [who for who in IN_THE_CUP if who not in state.face_down.values()]
            placer = (public.first + len(public.counters)) % public.players
            play.then(PlaceCounter(hand_to(play, placer, play.chance.one_of(left))), self)
            return
        for counter in public.counters:
            who = state.face_down.pop(counter.number)
            assert counter.area is not None
            marks.put(public, who, counter.area)
            roster.relieve(public, who, Condition.MISSING)
        public.counters = []
        report(play, news.TURNED_ALL_UP())
