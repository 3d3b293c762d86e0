"""The scenes, and what matters in the log."""

from collections.abc import Iterator

from companion.engine.log import Entry
from companion.engine.show import stock
from companion.engine.show.director import Director, Moment, TurningPoint
from companion.engine.show.scenes import Cue, Drawing, Mood, Scene, Shot
from companion.engine.text import Words, commas
from companion.engine.text import gettext_noop as _
from companion.games.nechto.data import Status
from companion.games.nechto.endings import EPILOGUES
from companion.games.nechto.news import Event, News
from companion.games.nechto.state import Ending, Fate
from companion.games.nechto.view import Station

_ENDINGS = {
    Ending.THING_FLEW: (Drawing.HELICOPTER, Mood.BAD),
    Ending.CLEANSED: (Drawing.FIRE, Mood.GOOD),
    Ending.NOBODY_LIVES: (Drawing.STORM, Mood.PLAIN),
    Ending.OVERRUN: (Drawing.MONSTER, Mood.BAD),
    Ending.RESCUED: (Drawing.HELICOPTER, Mood.GOOD),
    Ending.RESCUERS_INFECTED: (Drawing.HELICOPTER, Mood.BAD),
}
_TURNING_POINTS = {
    Event.TOOK_OFF: TurningPoint(Drawing.HELICOPTER, 9),
    Event.CRASHED: TurningPoint(Drawing.STORM, 9),
    Event.DIED: TurningPoint(Drawing.DEATH, 7),
    Event.BURNED: TurningPoint(Drawing.FIRE, 7),
    Event.TESTED_INFECTED: TurningPoint(Drawing.TEST, 7),
    Event.LIGHTS_OUT: TurningPoint(Drawing.BLACKOUT, 5),
    Event.SHOT: TurningPoint(Drawing.GUNSHOT, 4),
    Event.TESTED_HEALTHY: TurningPoint(Drawing.TEST, 3),
    Event.BANGS: TurningPoint(Drawing.GUNSHOT, 2),
    Event.LIGHTS_ON: TurningPoint(Drawing.CAMP, 1),
}


def _scene(news: News) -> Scene | None:
    words = news.words()
    match news.event:
        case Event.BANGS:
            scene = stock.picture(Drawing.GUNSHOT, _("Gunfire"), words)
            return stock.led_up_to(scene, _("Somewhere in the station…"))
        case Event.DIED:
            return stock.death(words)
        case Event.LIGHTS_OUT:
            return stock.blackout(words)
        case Event.LIGHTS_ON:
            return Scene(Drawing.CAMP, _("Lights"), (Shot(words, 2.4, Cue.POWER_UP),))
        case Event.TOOK_OFF:
            return stock.take_off(_("An escape"), words)
        case Event.CRASHED:
            return stock.picture(Drawing.STORM, _("A crash"), words, Mood.BAD)
    return None


class StationDirector(Director[Station]):
    def scenes(self, moment: Moment[Station]) -> Iterator[Scene]:
        return filter(None, (_scene(each) for each in moment.entries if isinstance(each, News)))

    def ending(self, view: Station) -> Scene | None:
        if view.ending is None:
            return None
        drawing, mood = _ENDINGS[view.ending]
        return stock.picture(drawing, _("The end"), EPILOGUES[view.ending], mood)

    def fate(self, view: Station, seat: int) -> Words | None:
        member = view.crew[seat]
        said = [
            *([_("the first Thing")] if member.first_thing else []),
            *([_("incubator")] if member.status is Status.INCUBATOR else []),
            *([_("dead") if member.fate is Fate.DEAD else _("flew out")] if member.fate else []),
        ]
        return commas(said) if said else None

    def wind(self, view: Station) -> float:
        return 0.15 if view.clear else 0.8

    def round_begun(self, entry: Entry) -> int | None:
        return entry.number if isinstance(entry, News) and entry.event is Event.TURN else None

    def turning_point(self, entry: Entry) -> TurningPoint | None:
        return _TURNING_POINTS.get(entry.event) if isinstance(entry, News) else None


DIRECTOR = StationDirector()
