"""The order in which a player is told what he perceived."""

from companion.games.nechto.data import Deed
from companion.games.nechto.news import Event, News

_RANK = {event: rank for rank, event in enumerate(Event)}
_FIGHT = {
    *(Event.SHOT, Event.ATTACKED, Event.YOU_ARE_ATTACKED, Event.ROLLED),
    *(Event.REVEALED, Event.WOUNDED, Event.PARALYSED, Event.KILLED),
}


def told(perceived: list[News], seat: int, lit: bool) -> list[News]:
    """A fight keeps its order. The rest is sorted, as the order in which it fell is a secret."""
    fight = [news for news in perceived if news.event in _FIGHT]
    rest = _sorted(_merged([news for news in perceived if news.event not in _FIGHT]))
    earlier = sum(_RANK[news.event] < _RANK[Event.SHOT] for news in rest)
    return [*rest[:earlier], *(fight if lit else _in_the_dark(fight, seat)), *rest[earlier:]]


def _in_the_dark(fight: list[News], seat: int) -> list[News]:
    """He knows the order of only what he did and felt, or it could name his attacker.

    What he makes out of the others follows his own blow, and their paralysis comes last.
    """
    own = [news for news in fight if news.who in ((), (seat,))]
    others = _sorted([news for news in fight if news not in own])
    struck = max((n for n, news in enumerate(own, 1) if news.event is Event.ROLLED), default=0)
    upright = sum(news.event is not Event.PARALYSED for news in others)
    return [*own[:struck], *others[:upright], *own[struck:], *others[upright:]]


def _sorted(report: list[News]) -> list[News]:
    return sorted(report, key=lambda news: (_RANK[news.event], news.who, news.whom))


def _merged(report: list[News]) -> list[News]:
    """Everybody at the same work shares a line, so that a full room fits on a phone."""
    crews: dict[Deed | None, list[int]] = {}
    for news in report:
        if news.event is Event.WORKED:
            crews.setdefault(news.deed, []).extend(news.who)
    work = [News(Event.WORKED, tuple(sorted(who)), deed=deed) for deed, who in crews.items()]
    return [news for news in report if news.event is not Event.WORKED] + work
