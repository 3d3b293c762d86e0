"""A report as its reader is told it: as "you", with what matters most first."""

from collections.abc import Collection

from msgspec.structs import replace

from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.nechto.news import Event, News

_YOU_DID = {
    Event.BURNED: _("You burned %(whom)s."),
    Event.SHOT: _("You shot at %(whom)s."),
    Event.REVEALED: _("Everybody here can see that you are a Thing!"),
    Event.WOUNDED: _("You were wounded."),
    Event.PARALYSED: _("You are paralysed."),
    Event.ATTACKED: _("You attacked %(whom)s."),
    Event.KILLED: _("You were killed."),
    Event.INFECTS: _("You infected %(whom)s."),
    Event.DREW_BLOOD: _("You drew blood from %(whom)s."),
    Event.TESTED_HEALTHY: _("You tested the blood of %(whom)s, from turn %(number)s: healthy."),
    Event.TESTED_INFECTED: _("You tested the blood of %(whom)s, from turn %(number)s: infected!"),
    Event.WORKED: _("Your order is done: %(deed)s."),
    Event.PREPARED: _("You are ready to take off."),
    Event.FROZE: _("You froze."),
    Event.STARVED: _("You starved."),
}
_DONE_TO_YOU = {
    Event.BURNED: _("%(who)s burned you."),
    Event.SHOT: _("%(who)s shot at you."),
    Event.ATTACKED: _("%(who)s attacked you."),
    Event.INFECTS: _("%(who)s infected you."),
    Event.DREW_BLOOD: _("%(who)s drew your blood."),
    Event.TESTED_HEALTHY: _("%(who)s tested your blood, from turn %(number)s: healthy."),
    Event.TESTED_INFECTED: _("%(who)s tested your blood, from turn %(number)s: infected!"),
}
_WORKED_TOGETHER = _("Your order is done: %(deed)s. Doing the same: %(who)s.")
# What changes who you are, and then who the others are. A fight comes next, and keeps its order.
_FIRST = (
    *(Event.YOU_DIED, Event.YOU_FLEW, Event.YOU_TURNED, Event.YOU_ARE_INFECTED, Event.ALLY),
    *(Event.INFECTS, Event.TESTED_INFECTED, Event.TESTED_HEALTHY, Event.TOO_LATE),
)


def addressed(report: list[News], seat: int, company: Collection[int]) -> list[Text]:
    """That somebody left is no news, if they have come along."""

    def urgency(news: News) -> int:
        return _FIRST.index(news.event) if news.event in _FIRST else len(_FIRST)

    told = []
    for news in sorted(report, key=urgency):
        if news.event not in (Event.LEFT, Event.WENT_OUT):
            told.append(_to_you(news, seat))
        elif gone := tuple(each for each in news.who if each not in company):
            told.append(replace(news, who=gone).words())
    return told


def _to_you(news: News, seat: int) -> Text:
    others = tuple(each for each in news.who if each != seat)
    if news.event is Event.WORKED and others and others != news.who:
        return Text(_WORKED_TOGETHER.message, replace(news, who=others).words().values)
    mine = _YOU_DID if news.who == (seat,) else _DONE_TO_YOU if news.whom == (seat,) else {}
    words = news.words()
    return Text(mine.get(news.event, words).message, words.values)
