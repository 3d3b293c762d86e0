"""A monster's move on the app's map: by its claimer's choice, or as its matrix says."""

from collections.abc import Sequence

import msgspec

from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, roster
from companion.games.outpost_31.actions import harm
from companion.games.outpost_31.board import marks, paths
from companion.games.outpost_31.board.geometry import INDOORS, NEIGHBOURS, OUTDOORS, ROOMS, ranges
from companion.games.outpost_31.board.paths import Gait, Route
from companion.games.outpost_31.components.cast import MEN
from companion.games.outpost_31.components.equipment import Gear
from companion.games.outpost_31.components.matrices import MATRICES, SMALL, Form, Sheet, sheet
from companion.games.outpost_31.components.terms import UNAWARE
from companion.games.outpost_31.state import Public, State
from companion.games.outpost_31.table import report
from companion.games.outpost_31.words import area_among, name_of

GAITS = {
    Form.SPLIT_HEAD: Gait(breaks_doors=True, walls=1),
    Form.PEELER: Gait(breaks_doors=True, walls=1),
    Form.GREEN_MAN: Gait(breaks_doors=True),
}
# For how many turns it hunts before it runs. The other forms never stop.
_HUNTS_FOR = {Form.PUDDLE: 1, Form.GREEN_MAN: 3, Form.EYEBALL: 2, **dict.fromkeys(SMALL, 0)}


class Orders(msgspec.Struct):
    """What a monster's claimer knows of its turn."""

    sheet: Sheet
    reach: int
    targets: int | None
    # On the app's map, where it can get to.
    areas: list[str]


def _reach(public: Public, who: str, form: Form, die: int) -> dict[str, Route]:
    found = paths.routes_of(public, who, GAITS.get(form, paths.ON_FOOT))
    return paths.within(found, MATRICES[form].reach(die))


def orders(state: State, who: str, die: int) -> Orders:
    public, body = state.public, state.bodies[who]
    matrix = MATRICES[body.form]
    areas = list(_reach(public, who, body.form, die)) if public.board else []
    return Orders(sheet(body.form, body.strength), matrix.reach(die), matrix.targets, areas)


def priority(public: Public, who: str) -> int:
    """The lowest is attacked first."""
    if who not in MEN:
        return 2
    if roster.has(public, who, *UNAWARE):
        return 3
    return 0 if roster.holds(public, who, Gear.FLAMETHROWER) else 1


def prey(public: Public, monster: str) -> list[str]:
    """Those whom it might attack, as far as the app can tell, in the order in which it would."""
    about = roster.present(public)
    if public.board:
        about = [who for who in about if public.board.at[who] == public.board.at[monster]]
    return sorted(about, key=lambda who: priority(public, who))


def is_cornered(public: Public, who: str) -> bool:
    """In company, with no empty area to step into, and a room next door that does not burn."""
    board, steps = public.map, paths.within(paths.routes_of(public, who), 1)
    ducts = [e for e in NEIGHBOURS[board.at[who]] if e in INDOORS and e not in board.fires]
    occupied = {board.at[each] for each in roster.present(public)}
    return board.at[who] in INDOORS and bool(ducts) and occupied.issuperset(steps)


def _hunts(state: State, who: str) -> bool:
    turns = _HUNTS_FOR.get(state.bodies[who].form)
    return turns is None or state.public.monsters[who].turns <= turns


def _hides(state: State, who: str) -> bool:
    public, area = state.public, state.public.map.at[who]
    armed = roster.holder_of(public, Gear.FLAMETHROWER, prey(public, who))
    furnished = area in ROOMS and area not in public.map.fires
    return state.bodies[who].form is Form.PUDDLE and furnished and armed is not None


def takes_to_the_ducts(state: State, who: str) -> bool:
    runs = state.bodies[who].form is Form.PUDDLE and not _hunts(state, who)
    return runs and not _hides(state, who) and is_cornered(state.public, who)


def victims(state: State, who: str) -> list[str]:
    """One that runs fights only if it could not get clear. It leaves its own captives be."""
    free = [
        each for each in prey(state.public, who) if each not in roster.captives(state.public, who)
    ]
    return [] if _hides(state, who) else free[: MATRICES[state.bodies[who].form].targets]


def closing_in(public: Public, areas: Sequence[str], quarry: Sequence[str]) -> str:
    """Of these, the area with the best prey in it, or else the nearest to any."""

    def drawback(area: str) -> tuple[int, int]:
        apart = ((ranges(area)[public.map.at[each]], priority(public, each)) for each in quarry)
        return min(apart, default=(0, 0))

    return min(areas, key=drawback)


def _by_instinct(state: State, who: str, areas: list[str]) -> str:
    public = state.public
    others = [each for each in roster.present(public) if each not in roster.captives(public, who)]
    if _hides(state, who):
        return areas[0]
    if state.bodies[who].form is Form.PUDDLE:
        areas = [area for area in areas if area in INDOORS] or areas
    if _hunts(state, who):
        return closing_in(public, areas, others)
    return max(areas, key=lambda e: min((ranges(e)[public.map.at[o]] for o in others), default=0))


def freeze(play: Play[State], who: str) -> None:
    report(play, news.FROZE(who))
    harm.remove(play, who)


class Prowl(Step[State], tag="prowl"):
    who: str
    die: int

    def ask(self, state: State) -> Ask | None:
        keeper = state.public.monsters[self.who].keeper
        return Ask((keeper.seat,)) if keeper.claimed else None

    def call(self, state: State) -> Text:
        seat = state.public.monsters[self.who].keeper.seat
        return _("%(seat)s moves %(who)s.", seat=names(seat), who=name_of(self.who))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        """What any form could reach is lit, or a neighbour could read the form off the map."""
        public = state.public
        areas = {area: None for form in Form for area in _reach(public, self.who, form, self.die)}
        title = _("Where does %(who)s go?", who=name_of(self.who))
        hint = _("Hold to see how far its form lets it move. Then tap an area, or its own to stay.")
        secret = orders(state, self.who, self.die)
        return [
            Prompt("prowl", title, (area_among(_("Move to"), areas),), hint=hint, secret=secret)
        ]

    def check(self, state: State, answer: Answer) -> None:
        if answer.choice("area") not in orders(state, self.who, self.die).areas:
            raise Refusal(_("Its form does not allow that. Hold the panel to read it."))

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state, public, who = play.state, play.state.public, self.who
        form, start = state.bodies[who].form, public.map.at[who]
        reach = _reach(public, who, form, self.die)
        area = answers[0].choice("area") if answers else _by_instinct(state, who, list(reach))
        if area != start:
            if form in GAITS:
                marks.break_doors(public, paths.doors_in_the_way(public, start, reach[area]))
            marks.put(public, who, area)
            report(play, news.PROWLS(who, areas=area))
        if form is Form.PUDDLE and start in OUTDOORS and area in OUTDOORS:
            freeze(play, who)
