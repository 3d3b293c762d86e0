"""The finish of an event or a season: the podium, what decided it, and a few awards."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any, TypeVar

import msgspec

from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.tables.common.names import in_order
from companion.tournaments.models import Event, Place
from companion.tournaments.scores import standings
from companion.tournaments.scores.records import Record, records_of
from companion.tournaments.scores.scoring import TIE_BREAK_NAMES, TieBreak

STEPS = 3
# An award that more would share is not given.
MOST_SHARING = 3

Score = TypeVar("Score", int, tuple[int, int])


class Step(msgspec.Struct):
    place: int
    name: str
    points: Fraction


class Tie(msgspec.Struct):
    """What parted the champion from the runner-up, who was level on points."""

    by: Text
    # Each one's figure, unless it was the lot.
    figures: tuple[Fraction | int, Fraction | int] | None = None


class Award(msgspec.Struct):
    title: Text
    names: list[str]
    why: list[Text]


class Finale(msgspec.Struct):
    podium: list[Step]
    tie: Tie | None
    awards: list[Award]


def of_event(event: Event) -> Finale | None:
    """None until it is finished, and for one in which no result counts."""
    ranks = [each for each in standings.standings(event).values() if each.by_round][:STEPS]
    if not (event.finished and ranks):
        return None
    players = {each.number: each for each in event.players.all()}
    tie = None
    if ranks[1:] and ranks[0].points == ranks[1].points:
        tie = tie_between(
            ranks[0], ranks[1], {n: TIE_BREAK_NAMES[n] for n in event.tie_break_order}
        )
    records = records_of(Place.objects.filter(round__event=event))
    return Finale(
        [Step(n, players[each.player].name, each.points) for n, each in enumerate(ranks, 1)],
        tie,
        list(awards(records, {each.pk: each.name for each in players.values()})),
    )


def tie_between(first: object, second: object, tie_breaks: Mapping[Any, Text]) -> Tie:
    """`tie_breaks` names the attributes that are compared, in their order."""
    for by, name in tie_breaks.items():
        if getattr(first, by) != getattr(second, by):
            return Tie(name, (getattr(first, by), getattr(second, by)))
    return Tie(TIE_BREAK_NAMES[TieBreak.LOT])


def awards(records: Iterable[Record], names: Mapping[int, str]) -> Iterator[Award]:
    """`names` has those who can win one, by their players' ids. Equal names are one person."""
    things: dict[str, tuple[int, int]] = defaultdict(lambda: (0, 0))
    survivals, infections = Counter[str](), Counter[str]()
    for each in records:
        if name := names.get(each.player):
            victims, wins = things[name]
            things[name] = victims + len(each.victims), wins + (each.won and each.began_turned)
            survivals[name] += each.won and not each.began_turned and not each.switched
            infections[name] += each.switched and not each.began_turned
    if best := _leaders(things, (0, 0)):
        victims, wins = things[best[0]]
        infected = _("Players infected: %(count)s.", count=victims)
        won = _("Wins as the first Thing: %(count)s.", count=wins)
        yield Award(_("The best Thing"), best, [infected] * bool(victims) + [won] * bool(wins))
    if best := _leaders(survivals, 0):
        why = _("Wins as a human from start to finish: %(count)s.", count=survivals[best[0]])
        yield Award(_("The survivor"), best, [why])
    if best := _leaders(infections, 0):
        why = _("Games in which the Thing got them: %(count)s.", count=infections[best[0]])
        yield Award(_("The Thing’s favourite"), best, [why])


def _leaders(scores: Mapping[str, Score], nothing: Score) -> list[str]:
    top = max(scores.values(), default=nothing)
    names = sorted((name for name, each in scores.items() if each == top), key=in_order)
    return names if top != nothing and len(names) <= MOST_SHARING else []
