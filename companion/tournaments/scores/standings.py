"""An event's standings, from the results that count."""

from companion.engine.outcome import Result
from companion.tournaments import journal
from companion.tournaments.models import Event, Place
from companion.tournaments.remembering import once
from companion.tournaments.scores.ranking import Rank, Scored, mean, rank, total


def standings(event: Event) -> dict[int, Rank]:
    """By player, best first. They are shared between requests, so do not change them."""
    return once(("standings", event.pk), journal.mark(event), lambda: _ranked(event.pk))


def before_the_final(event: Event) -> dict[int, Rank]:
    """With every tie parted, since the final has only so many chairs."""
    return once(("cut", event.pk), journal.mark(event), lambda: _ranked(event.pk, for_cut=True))


def _ranked(event_id: int, *, for_cut: bool = False) -> dict[int, Rank]:
    # Read again, so that it is no older than the mark.
    event = Event.objects.get(pk=event_id)
    places = Place.objects.filter(round__event=event, round__published_at__isnull=False).order_by()
    if for_cut:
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
    in_the_final = places.filter(round__final=True, sitting__isnull=False)
    finalists = set(in_the_final.values_list("player__number", flat=True))
    # Read last, so that it has everybody whom the others name.
    players = event.players.values_list("number", flat=True)
    ranked = rank(
        *(players, seats, byes, event.scoring, event.tie_break_order, event.seed),
        finalists=finalists,
        parted=for_cut or event.finished,
        combine=mean if event.casual else total,
    )
    return {each.player: each for each in ranked}
