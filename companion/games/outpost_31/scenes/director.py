"""The scenes, and what matters in the log."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from msgspec.structs import replace

from companion.engine.log import Entry
from companion.engine.show import stock
from companion.engine.show.director import Director, Moment, TurningPoint
from companion.engine.show.scenes import Drawing, Mood, Scene
from companion.engine.text import Words
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news
from companion.games.outpost_31.components.cast import EMBLEMS
from companion.games.outpost_31.components.terms import Ending, Ride
from companion.games.outpost_31.news import News
from companion.games.outpost_31.scenes import meltdowns
from companion.games.outpost_31.state import Weather
from companion.games.outpost_31.view import Station
from companion.games.outpost_31.words import name_of, named

_ENDINGS = {
    Ending.CLEANSED: (Drawing.HELICOPTER, Mood.GOOD),
    Ending.WARNED: (Drawing.STORM, Mood.GOOD),
    Ending.STALEMATE: (Drawing.STORM, Mood.PLAIN),
    Ending.OVERRUN: (Drawing.MONSTER, Mood.BAD),
    Ending.MADNESS: (Drawing.BLACKOUT, Mood.BAD),
    Ending.ESCAPE: (Drawing.MONSTER, Mood.BAD),
    Ending.ABANDONED: (Drawing.STORM, Mood.PLAIN),
}
_WINDS = {Weather.CLEAR: 0.2, Weather.BLIZZARD: 1.0}
_RIDES: dict[str, Drawing] = {
    Ride.HELICOPTER: Drawing.HELICOPTER,
    Ride.SAUCER: Drawing.UFO,
    Ride.DOGSLED: Drawing.STORM,
    Ride.DOG_PACK: Drawing.STORM,
}


def _events(*lines: news.Line) -> frozenset[str]:
    return frozenset(line.event for line in lines)


_MONSTERS = _events(news.UNMASKED, news.SHOWS_ITSELF, news.CAUGHT, news.BOTH_CAUGHT)
_DEATHS = _events(news.DIED, news.FROZE, news.ENGULFED)
_BOOKKEEPING = _events(
    *(news.TURN, news.ROLLED, news.STAYED, news.WORE_OFF, news.MELTING),
    *(news.FIRE_HELD, news.ON_FIRE, news.KEEP_OUT, news.PUT_BACK, news.USED, news.LET_FALL),
)
_TURNING_POINTS = {
    **dict.fromkeys(_MONSTERS, TurningPoint(Drawing.MONSTER, 8)),
    **dict.fromkeys(_DEATHS, TurningPoint(Drawing.DEATH, 5)),
    news.POSITIVE.event: TurningPoint(Drawing.TEST, 9),
    news.ARRIVED.event: TurningPoint(Drawing.SNOWCAT, 8),
    news.CRASHED.event: TurningPoint(Drawing.STORM, 7),
    news.BURNED.event: TurningPoint(Drawing.FIRE, 7),
    news.TURNED.event: TurningPoint(Drawing.MONSTER, 7),
    news.NEGATIVE.event: TurningPoint(Drawing.TEST, 4),
    news.BLIZZARD.event: TurningPoint(Drawing.STORM, 4),
    news.COMBINED.event: TurningPoint(Drawing.MELTDOWN, 3),
    news.MELTDOWN.event: TurningPoint(Drawing.MELTDOWN, 1),
}


def _test(test: News, positive: bool) -> Scene:
    title, who = name_of(test.what[0]), named(test.whom)
    if positive:
        return stock.blood_test(title, test.words(), _("%(who)s is a monster!", who=who), Mood.BAD)
    return stock.blood_test(title, test.words(), _("%(who)s is human.", who=who), Mood.GOOD)


def _scene(entry: News, told: Sequence[News], moment: Moment[Station]) -> Scene | None:
    words = entry.headline()
    match entry.event:
        case news.MELTING.event if melting := moment.view.meltdown:
            return meltdowns.cards(melting)
        case news.TESTING.event:
            # With real cards the result is in this move. Otherwise the table is looking at it.
            trial = moment.view.trial
            shown = any(e.event == news.POSITIVE.event and e.whom == entry.whom for e in told)
            return _test(entry, trial.positive if trial and trial.key in entry.whom else shown)
        case event if event in _MONSTERS:
            return stock.monster(words)
        case news.MUTATED.event:
            return stock.picture(Drawing.MONSTER, _("The Thing"), words, Mood.BAD)
        case event if event in _DEATHS:
            return stock.death(words)
        case news.BURNED.event:
            return stock.death(words, Drawing.FIRE)
        case news.BLIZZARD.event:
            return stock.picture(Drawing.STORM, _("Blizzard"), words)
        case news.CRASHED.event:
            return stock.picture(Drawing.STORM, _("A crash"), words, Mood.BAD)
        case news.FLEW.event:
            return stock.picture(Drawing.HELICOPTER, named(entry.what), words)
        case news.FLED.event:
            drawing = _RIDES.get(entry.what[0], Drawing.SNOWCAT)
            return stock.picture(drawing, _("An escape"), words)
    return None


def _joined(scenes: Sequence[Scene]) -> Iterator[Scene]:
    """An explosion that kills four is one scene, and not four."""
    for _alike, group in groupby(scenes, attrgetter("drawing", "title")):
        first, *rest = group
        if not rest or first.drawing in (Drawing.TEST, Drawing.MELTDOWN):
            yield from (first, *rest)
            continue
        news_of = [each.shots[-1] for each in (first, *rest)]
        seconds = stock.paced(len(news_of), 2.4)
        shots = (*first.shots[:-1], *(replace(each, seconds=seconds) for each in news_of))
        yield replace(first, shots=shots)


class StationDirector(Director[Station]):
    cast = tuple((name_of(who), emblem) for who, emblem in EMBLEMS.items())

    def scenes(self, moment: Moment[Station]) -> Iterator[Scene]:
        told = [each for each in moment.entries if isinstance(each, News)]
        scenes = [scene for entry in told if (scene := _scene(entry, told, moment))]
        if effects := meltdowns.effects(told):
            yield effects
        yield from _joined(scenes)

    def ending(self, view: Station) -> Scene | None:
        if view.epilogue is None:
            return None
        drawing, mood = _ENDINGS[view.epilogue.ending]
        return stock.picture(drawing, _("The end"), view.epilogue.words, mood)

    def fate(self, view: Station, seat: int) -> Words | None:
        held = view.epilogue.hands[seat].characters if view.epilogue else None
        return None if held == named(()) else held

    def wind(self, view: Station) -> float:
        return _WINDS.get(view.weather, 0.55)

    def round_begun(self, entry: Entry) -> int | None:
        if not isinstance(entry, News) or entry.event != news.TURN.event:
            return None
        return None if entry.numbers.get("earlier_turns") else entry.numbers["round"]

    def is_bookkeeping(self, entry: Entry) -> bool:
        return isinstance(entry, News) and entry.event in _BOOKKEEPING

    def turning_point(self, entry: Entry) -> TurningPoint | None:
        return _TURNING_POINTS.get(entry.event) if isinstance(entry, News) else None

    def corrects(self, later: Entry, earlier: Entry) -> bool:
        if not (isinstance(later, News) and isinstance(earlier, News)):
            return False
        died = earlier.event in _DEATHS | {news.BURNED.event} and set(later.who) & set(earlier.who)
        return later.event == news.REVIVED.event and bool(died)


DIRECTOR = StationDirector()
