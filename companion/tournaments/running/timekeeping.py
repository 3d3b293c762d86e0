"""What happens to a round's clock with nobody at the desk: an outage pauses it, or it runs out."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Exists, F, Max, OuterRef, Q, QuerySet

from companion.tables.api import Outage
from companion.tournaments import journal
from companion.tournaments.models import Event, Place, Round, Sitting
from companion.tournaments.running import hall


def _timed() -> QuerySet[Sitting]:
    """The tables that have no result yet, in each event's current round, if its clock is on."""
    later = Round.objects.filter(
        event=OuterRef("round__event"),
        number__gt=OuterRef("round__number"),
        published_at__isnull=False,
    )
    return Sitting.objects.filter(
        Exists(Place.objects.filter(sitting=OuterRef("pk"))),
        ~Exists(later),
        source="",
        round__ends_at__isnull=False,
        round__event__finished=False,
    )


def _locked(sittings: QuerySet[Sitting]) -> Iterator[Round]:
    """Their rounds, each read afresh once its event is locked."""
    for key in sorted(set(sittings.values_list("round__event", flat=True))):
        for event in Event.objects.select_for_update(no_key=True).filter(pk=key):
            yield from event.rounds.filter(pk__in=sittings.values("round"))


def _last_change(round: Round) -> datetime:
    logged = round.event.log.aggregate(last=Max("at"))["last"]
    played = round.sittings.aggregate(last=Max("table__changed_at"))["last"]
    last: datetime = max(filter(None, (logged, played, round.published_at)))
    return last


def pause_for(outage: Outage, **_signal: Any) -> None:
    """If only extra time was running, the round is left with less than nothing."""
    for round in _locked(_timed()):
        assert round.ends_at is not None
        left = round.ends_at - (outage.since or _last_change(round))
        if running := list(_timed().filter(round=round, extra_time__gt=-left)):
            round.ends_at, round.left, round.stopped_by = None, left, outage.cause
            round.save(update_fields=["ends_at", "left", "stopped_by"])
            hall.set_clocks(round, running)
            journal.note(round.event, f"paused-{outage.cause}", "", round=round.number)
            journal.ring(round.event)


def note_time_calls(since: datetime, until: datetime, **_signal: Any) -> bool:
    """Log the deadlines between the two. Returns whether any is still to come."""
    timed = _timed().alias(deadline=F("round__ends_at") + F("extra_time"))
    if since < until:
        whole_round = Q(round__ends_at__gt=since, round__ends_at__lte=until)
        own_time = Q(deadline__gt=since, deadline__lte=until, extra_time__gt=timedelta(0))
        for round in _locked(timed.filter(whole_round | own_time)):
            event, here = round.event, timed.filter(round=round)
            called = event.log.filter(kind__in=("time-called", "time-ran-out"))
            is_news = not called.filter(facts__round=round.number).exists()
            if is_news and here.filter(whole_round).exists():
                journal.note(event, "time-ran-out", "", round=round.number)
            for each in here.filter(own_time):
                journal.note(event, "extra-time-ran-out", "", round=round.number, table=each.number)
    return timed.filter(deadline__gt=until).exists()
