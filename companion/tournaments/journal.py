"""An event's log, and the transaction that every change to an event goes through."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import Count, F, Max
from django.utils import timezone

from companion.engine.refusal import Refusal
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.tables import disk, heartbeat
from companion.tables.hosting import ROUND_STOPPED
from companion.tournaments.models import Event, Happening

# A released kind keeps its name and its facts.
SENTENCES = {
    "opened": _("The event was made."),
    "restored": _("The event was restored from a file."),
    "set-up": _("The set-up was changed."),
    "entered": _("Entered: %(name)s"),
    "imported": _("Players imported: %(count)s"),
    "renamed": _("Renamed: %(before)s, now %(name)s"),
    "removed": _("Removed: %(name)s"),
    "dropped": _("Dropped: %(name)s"),
    "returned": _("Returned: %(name)s"),
    "reissued": _("New badge: %(name)s"),
    "new-phone": _("Badge opened on another phone: %(name)s"),
    "drafted": _("Round %(round)s was drafted."),
    "discarded": _("The draft of round %(round)s was discarded."),
    "published": _("Round %(round)s was published."),
    "reseated": _("Round %(round)s was reseated. Its seating is now version %(version)s."),
    "clock-started": _("The clock of round %(round)s was started."),
    "clock-paused": _("The clock of round %(round)s was paused."),
    "clock-extended": _("Minutes added to round %(round)s: %(minutes)s"),
    "table-extended": _("Minutes added at round %(round)s, table %(table)s: %(minutes)s"),
    "time-called": _("Time was called on round %(round)s."),
    "time-ran-out": _("The clock of round %(round)s ran out, so time was called."),
    "extra-time-ran-out": _("Round %(round)s, table %(table)s: the extra time ran out."),
    **{f"paused-{cause}": sentence for cause, sentence in ROUND_STOPPED.items()},
    "result": _("Round %(round)s, table %(table)s: the result came in."),
    "corrected": _("Round %(round)s, table %(table)s: the result was corrected."),
    "reported": _("Round %(round)s, table %(table)s: a result was reported."),
    "disputed": _("Round %(round)s, table %(table)s: the result was disputed."),
    "upheld": _("Round %(round)s, table %(table)s: the result was upheld."),
    "withdrawn": _("Round %(round)s, table %(table)s: the result was withdrawn."),
    "dismissed": _("Round %(round)s, table %(table)s: a report was dismissed."),
    "afresh": _("Round %(round)s, table %(table)s was opened afresh."),
    "allowed": _("Round %(round)s, table %(table)s: a judge allowed a proposal."),
    "refused": _("Round %(round)s, table %(table)s: a judge refused a proposal."),
    "staff-joined": _("Joined the staff: %(name)s"),
    "staff-removed": _("Removed from the staff: %(name)s"),
    "finished": _("The event was finished."),
    "finished-short": _("The event was finished. Tables with no result: %(count)s"),
    "reopened": _("The event was reopened."),
}


def note(event: Event, kind: str, by: str, reason: str = "", **facts: Any) -> None:
    assert kind in SENTENCES
    event.log.create(kind=kind, facts=facts, by=by, reason=reason, at=timezone.now())


def words(happening: Happening) -> Text:
    facts = {name: each for name, each in happening.facts.items() if name != "seats"}
    return Text(SENTENCES[happening.kind].message, facts)


def mark(event: Event) -> str:
    """It changes with every entry. The time tells it apart after a backup is restored."""
    found = event.log.aggregate(count=Count("id"), last=Max("at"))
    return f"{event.code} {found['count']} {found['last']}"


@contextmanager
def changing(event: Event, *, even_finished: bool = False) -> Iterator[None]:
    """Lock the event and read it afresh. A Refusal raised inside changes nothing."""
    heartbeat.catch_up()
    with disk.all_or_nothing():
        # A full lock would deadlock with a game that holds its table and is logging its result.
        event.refresh_from_db(from_queryset=Event.objects.select_for_update(no_key=True))
        if event.finished and not even_finished:
            raise Refusal(_("This event is finished, so nothing was changed."))
        yield


def ring(event: Event) -> None:
    """Make the players' own pages look again."""
    Event.objects.filter(pk=event.pk).update(news=F("news") + 1)
