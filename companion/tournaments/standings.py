"""An event's standings and its cut, from the results that count."""

from functools import lru_cache

from companion.engine.outcome import Result
from companion.tournaments import journal
from companion.tournaments.models import Event, Place, Round
from companion.tournaments.ranking import Rank, Scored, rank


def standings(event: Event, *, with_final: bool = True) -> list[Rank]:
    """Kept until the event's log grows, since a whole hall asks at once. Do not change them."""
    return _worked_out(event.pk, journal.mark(event), with_final)


@lru_cache(maxsize=16)
def _worked_out(event_id: int, _mark: str, with_final: bool) -> list[Rank]:
    event = Event.objects.get(pk=event_id)
    places = Place.objects.filter(round__event=event, round__published_at__isnull=False).order_by()
    if not with_final:
        places = places.filter(round__final=False)
    counted = (
        places.filter(sitting__dispute="")
        .exclude(result="")
        .values_list(
            *("round__number", "sitting__number", "player__number"),
            *("result", "dealt_side", "final_side", "round__final"),
        )
    )
    seats = [
        Scored(number, table, player, Result(result), dealt != ended, final)
        for number, table, player, result, dealt, ended, final in counted
    ]
    byes = list(places.filter(sitting=None).values_list("round__number", "player__number"))
    # Read last, so that it has everybody whom the others name.
    players = event.players.values_list("number", flat=True)
    return rank(players, seats, byes, event.scoring, event.tie_break_order, event.seed)


def cut(event: Event) -> list[int]:
    """The finalists' numbers, best first. Whoever has dropped passes their place down."""
    staying = set(event.players.filter(dropped=False).values_list("number", flat=True))
    ranked = standings(event, with_final=False)
    return [each.player for each in ranked if each.player in staying][: event.finalists]


def cut_has_changed(event: Event) -> bool:
    """Whether the final, drafted or published, seats other players than have now earned it."""
    final = Round.objects.filter(event=event, final=True).first()
    if final is None:
        return False
    seated = dict(final.places.values_list("player__number", "player__dropped"))
    # A finalist who goes home after the final has not given up their place.
    gone = set(event.players.filter(dropped=True).values_list("number", flat=True)) - set(seated)
    ranked = [each.player for each in standings(event, with_final=False) if each.player not in gone]
    return set(ranked[: len(seated)]) != set(seated)
