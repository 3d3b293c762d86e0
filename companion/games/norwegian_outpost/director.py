"""The scenes, and what matters in the log."""

from collections.abc import Iterator, Sequence

from companion.engine.log import Entry
from companion.engine.show import stock
from companion.engine.show.director import Director, Moment, TurningPoint
from companion.engine.show.scenes import Act, Cue, Drawing, Mood, Scene, Shot
from companion.engine.text import Words, names
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost.data import CHARACTERS, EMBLEMS, LABELS, Role, Teeth, Vehicle
from companion.games.norwegian_outpost.news import ENDINGS, Event, News
from companion.games.norwegian_outpost.state import Ending
from companion.games.norwegian_outpost.tracker import Counted
from companion.games.norwegian_outpost.view import Base

_ENDINGS = {
    Ending.ALIEN_FLEW: (Drawing.HELICOPTER, Mood.BAD),
    Ending.ALIEN_RODE: (Drawing.SNOWCAT, Mood.BAD),
    Ending.DOG: (Drawing.STORM, Mood.BAD),
    Ending.FROZEN: (Drawing.BLACKOUT, Mood.BAD),
    Ending.HUMANS_AWAY: (Drawing.CAMP, Mood.GOOD),
    Ending.NO_HUMANS: (Drawing.STORM, Mood.PLAIN),
    Ending.OVERRUN: (Drawing.MONSTER, Mood.BAD),
    Ending.NO_WAY_OUT: (Drawing.STORM, Mood.PLAIN),
    Ending.LAUNCHED: (Drawing.UFO, Mood.BAD),
    Ending.UFO_TAKEN: (Drawing.UFO, Mood.BAD),
    Ending.GROUNDED: (Drawing.STORM, Mood.GOOD),
    Ending.UFO_CLEARED: (Drawing.FIRE, Mood.GOOD),
}
_BOOKKEEPING = {
    *(Event.CHARACTER, Event.TRACK, Event.FILLINGS, Event.MIX, Event.SWAPPED, Event.DREW_CARD),
    *(Event.DISCARDED, Event.MOVED, Event.NPC_MOVED, Event.TOKEN, Event.IN_SECTOR, Event.STOPPED),
}
_TURNING_POINTS = {
    Event.UFO: TurningPoint(Drawing.UFO, 9),
    Event.EXPOSED: TurningPoint(Drawing.MONSTER, 8),
    Event.BOARDED: TurningPoint(Drawing.HELICOPTER, 8),
    Event.ASSIMILATED: TurningPoint(Drawing.MONSTER, 7),
    Event.KILLED: TurningPoint(Drawing.DEATH, 7),
    Event.BLOOD: TurningPoint(Drawing.TEST, 5),
    Event.FLASHLIGHT: TurningPoint(Drawing.TORCH, 3),
    Event.AMBUSH: TurningPoint(Drawing.SHOWDOWN, 2),
    Event.DARK: TurningPoint(Drawing.BLACKOUT, 2),
}


def _vehicle(news: News) -> Drawing:
    return Drawing.SNOWCAT if news.thing == Vehicle.SNOW_CAT else Drawing.HELICOPTER


def _escape(boarded: News, told: Sequence[News]) -> Scene:
    """Everybody aboard shows their role. With an Alien among them, the next scene says more."""
    cards = [
        stock.role_card(names(*each.who), LABELS[each.thing], each.thing == Role.ALIEN)
        for each in told
        if each.event is Event.ABOARD_IS
    ]
    shots = [Shot(boarded.words(), 2.4, Cue.ENGINE, Act.BEFORE), *stock.turning(cards, 1.6)]
    away = Cue.ENGINE if _vehicle(boarded) is Drawing.SNOWCAT else Cue.ROTOR
    shots += [Shot(e.words(), 3.4, away, mood=Mood.GOOD) for e in told if e.event is Event.ESCAPED]
    return Scene(_vehicle(boarded), _("An escape"), tuple(shots))


def _scene(news: News, told: Sequence[News]) -> Scene | None:
    pair = {"who": names(*news.who), "whom": names(*news.whom)}
    match news.event:
        case Event.BLOOD:
            words = _("%(who)s tests the blood of %(whom)s.", **pair)
            if news.thing == Role.ALIEN:
                result = _("%(who)s is an Alien!", who=pair["whom"])
                return stock.blood_test(_("Blood Test"), words, result, Mood.BAD)
            result = _("%(who)s is human.", who=pair["whom"])
            return stock.blood_test(_("Blood Test"), words, result, Mood.GOOD)
        case Event.FLASHLIGHT:
            words = _("%(who)s looks at the teeth of %(whom)s.", **pair)
            mood = Mood.GOOD if news.thing == Teeth.FILLINGS else Mood.PLAIN
            return stock.close_look(_("Flashlight Test"), words, LABELS[news.thing], mood)
        case Event.EXPOSED if not any(each.event is Event.BLOOD for each in told):
            return stock.monster(news.words())
        case Event.KILLED | Event.ASSIMILATED:
            return stock.death(news.words())
        case Event.DARK:
            return stock.blackout(news.words())
        case Event.BOARDED:
            return _escape(news, told)
        case Event.UFO:
            return stock.picture(Drawing.SNOWCAT, _("The UFO"), news.words(), Mood.BAD)
    return None


class BaseDirector(Director[Base]):
    cast = tuple((CHARACTERS[key].name, emblem) for key, emblem in EMBLEMS.items())

    def scenes(self, moment: Moment[Base]) -> Iterator[Scene]:
        told = [each for each in moment.entries if isinstance(each, News)]
        return filter(None, (_scene(news, told) for news in told))

    def ending(self, view: Base) -> Scene | None:
        if view.ended_by is None:
            return None
        (drawing, mood), words = _ENDINGS[view.ended_by], ENDINGS[view.ended_by]
        if drawing is not Drawing.UFO:
            return stock.picture(drawing, _("The end"), words, mood)
        scene = stock.picture(drawing, _("The UFO"), words, mood)
        return stock.led_up_to(scene, _("The ice begins to shake…"), Cue.HUM)

    def fate(self, view: Base, seat: int) -> Words | None:
        person = view.crew[seat]
        played = person.character.name if person.character else None
        return {"dead": _("Out"), "escaped": _("Escaped")}.get(person.fate, played)

    def wind(self, view: Base) -> float:
        """The weather die stays on the table, so the wind only rises as the rounds go by."""
        return 0.9 if view.ufo else round(min(0.8, 0.2 + view.round / 15), 2)

    def round_begun(self, entry: Entry) -> int | None:
        if isinstance(entry, News) and entry.event is Event.ROUND:
            return entry.numbers[0]
        return 0 if isinstance(entry, News) and entry.event is Event.UFO_ROUND else None

    def is_bookkeeping(self, entry: Entry) -> bool:
        return entry.event in _BOOKKEEPING if isinstance(entry, News) else type(entry) is Counted

    def turning_point(self, entry: Entry) -> TurningPoint | None:
        if not isinstance(entry, News) or not (point := _TURNING_POINTS.get(entry.event)):
            return None
        return (
            TurningPoint(_vehicle(entry), point.weight) if entry.event is Event.BOARDED else point
        )

    def corrects(self, later: Entry, earlier: Entry) -> bool:
        if not (isinstance(later, News) and isinstance(earlier, News)):
            return False
        lost = earlier.who if earlier.event in (Event.KILLED, Event.ASSIMILATED) else ()
        return later.event is Event.BACK_IN and later.who[0] in lost


DIRECTOR = BaseDirector()
