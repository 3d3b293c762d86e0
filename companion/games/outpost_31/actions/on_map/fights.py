"""Attacks on the app's map: who is within reach, and what is left burning or in ruins."""

from collections.abc import Iterable

from companion.engine.fields import Choice, Option
from companion.engine.prompts import Answer, Reply
from companion.engine.refusal import Refusal
from companion.engine.steps import Play
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, roster
from companion.games.outpost_31.actions.fights import BULLDOZER_REACH, LONGEST_RANGE
from companion.games.outpost_31.actions.on_map.placement import Fields, Here, Placement, only
from companion.games.outpost_31.board import marks, moves, paths, survey
from companion.games.outpost_31.board.geometry import INDOORS, LINKS, NEIGHBOURS, OUTDOORS
from companion.games.outpost_31.components.places import Place
from companion.games.outpost_31.state import Public, State
from companion.games.outpost_31.words import (
    area_among,
    area_name,
    listed,
    name_of,
)


def _where(area: str) -> Reply:
    return {"where": ["indoors" if area in INDOORS else "outdoors"]}


class InTheMove(Placement):
    """The counter that is being moved attacks. A face-up one can join in for a pip."""

    def in_place(self, public: Public, who: str) -> bool:
        return super().in_place(public, who) and moves.may_take_part(public, who)

    def mark(self, play: Play[State], who: str, answer: Answer) -> None:
        public = play.state.public
        moves.take_part(public, who, pips=int(who != public.map.moving))


class AtCloseQuarters(InTheMove):
    def ask(self, public: Public, who: str, fields: Fields) -> Fields:
        return only(fields[0], survey.beside(public, who)), *fields[1:]


class Shoot(InTheMove):
    def ask(self, public: Public, who: str, fields: Fields) -> Fields:
        apart = {e: survey.range_between(public, who, e) for e in survey.seen_by(public, who)}
        targets = tuple(
            Option(each, name_of(each), _("range %(range)s", range=areas))
            for each, areas in apart.items()
            if areas <= LONGEST_RANGE
        )
        gun = next(each for each in fields if each.name == "gun")
        return Choice("target", fields[0].label, targets), gun

    def fill(self, public: Public, who: str, answer: Answer) -> Reply:
        apart = survey.range_between(public, who, answer.choice("target"))
        return {"range": [str(apart)], **_where(public.map.at[who])}


class Flame(InTheMove):
    def ask(self, public: Public, who: str, fields: Fields) -> Fields:
        here, ahead = public.map.at[who], paths.obstacles(public)
        next_door = (link.end for link in LINKS[here] if not ahead.bars(link))
        return (only(fields[0], survey.standing_in(public, here, *next_door)),)

    def _catching(self, public: Public, answer: Answer) -> list[str]:
        hit = {public.map.at[each] for each in answer.values["victims"]}
        return [area for area in INDOORS if area in hit and area not in public.map.fires]

    def fill(self, public: Public, who: str, answer: Answer) -> Reply:
        return {"areas": [str(len(self._catching(public, answer)))]}

    def mark(self, play: Play[State], who: str, answer: Answer) -> None:
        super().mark(play, who, answer)
        marks.ignite(play.state.public, self._catching(play.state.public, answer))


def _who_is_in(public: Public, areas: Iterable[str]) -> dict[str, Text]:
    there = {area: survey.standing_in(public, area) for area in areas}
    return {area: listed(map(name_of, figures)) for area, figures in there.items() if figures}


class Dynamite(InTheMove):
    def ask(self, public: Public, who: str, fields: Fields) -> Fields:
        areas = NEIGHBOURS[public.map.at[who]]
        return (area_among(_("Into"), areas, _who_is_in(public, areas)),)

    def fill(self, public: Public, who: str, answer: Answer) -> Reply:
        area = answer.choice("area")
        return {"victims": survey.standing_in(public, area), **_where(area)}

    def mark(self, play: Play[State], who: str, answer: Answer) -> None:
        super().mark(play, who, answer)
        marks.blast(play.state.public, answer.choice("area"))


class Torch(Placement):
    def in_place(self, public: Public, who: str) -> bool:
        return survey.is_indoors(public, who) and public.map.at[who] not in public.map.fires

    def ask(self, public: Public, who: str, fields: Fields) -> Fields:
        return ()

    def fill(self, public: Public, who: str, answer: Answer) -> Reply:
        return {"victims": [e for e in survey.beside(public, who) if e in roster.trapped(public)]}

    def mark(self, play: Play[State], who: str, answer: Answer) -> None:
        marks.ignite(play.state.public, [play.state.public.map.at[who]])


class BurnBody(Placement):
    def in_place(self, public: Public, who: str) -> bool:
        return not survey.is_indoors(public, who)

    def ask(self, public: Public, who: str, fields: Fields) -> Fields:
        at = public.map.at
        dead = [each for each in survey.bodies(public) if at[each] == at[who]]
        return (only(fields[0], (*survey.beside(public, who), *dead)),)


class Bulldoze(Placement):
    def ask(self, public: Public, who: str, fields: Fields) -> Fields:
        areas = list(paths.bulldozer_routes(public, BULLDOZER_REACH))[1:]
        outdoors = survey.standing_in(public, *(each for each in areas if each in OUTDOORS))
        inside = _who_is_in(public, (each for each in areas if each in INDOORS))
        return *([only(fields[-1], outdoors)] if outdoors else ()), area_among(
            _("To"), areas, inside
        )

    def fill(self, public: Public, who: str, answer: Answer) -> Reply:
        board, area = public.map, answer.choice("area")
        route = paths.bulldozer_routes(public, BULLDOZER_REACH)[area]
        run_down = answer.values.get("outdoors", ())
        if len({board.at[each] for each in run_down}.intersection(route)) < len(run_down):
            way = listed(map(area_name, route))
            raise Refusal(_("It can run down one in each area on its way: %(areas)s.", areas=way))
        rams = area in INDOORS and area not in board.ruins
        inside = survey.standing_in(public, area) if rams else []
        return {"rooms": [str(int(rams))], "indoors": inside, "outdoors": run_down}

    def mark(self, play: Play[State], who: str, answer: Answer) -> None:
        public, area = play.state.public, answer.choice("area")
        public.map.bulldozer = area
        marks.put(public, who, area)
        if area in INDOORS:
            marks.demolish(public, area)
        play.announce(news.WALKED(who, areas=area))


PLACEMENTS = {
    **dict.fromkeys(("brawl", "finish"), AtCloseQuarters()),
    **dict.fromkeys(("tie", "drug"), Here()),
    "shoot": Shoot(),
    "flame": Flame(),
    "dynamite": Dynamite(),
    "torch": Torch(),
    "burn-body": BurnBody(),
    "bulldoze": Bulldoze(Place.BULLDOZER),
    "pursue": InTheMove(),
    "chase": InTheMove(Place.VEHICLE_SHED),
    "rush-helicopter": InTheMove(Place.HELIPAD),
}
