"""An event's log, and the transaction that every change to an event goes through."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import F
from django.utils import timezone

from companion.engine.refusal import Refusal
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.tables import api
from companion.tables.api import ROUND_STOPPED
from companion.tables.common import disk
from companion.tournaments.models import Event, Happening

# A released kind keeps its name and its facts. `words` spells out the round and the table.
SENTENCES = {
    "opened": _("The event was made."),
    "restored": _("The event was restored from a file."),
    "set-up": _("The set-up was changed."),
    "entered": _("Entered: %(name)s"),
    "imported": _("Players imported: %(count)s"),
    "unimported": _("An import was taken back. Players removed: %(count)s"),
    "renamed": _("Renamed: %(before)s, now %(name)s"),
    "removed": _("Removed: %(name)s"),
    "dropped": _("Dropped: %(name)s"),
    "returned": _("Returned: %(name)s"),
    "late": _("Checked in after the draft, and added to it: %(name)s"),
    "passed-down": _("A place in the final passed from %(before)s to %(name)s."),
    "reissued": _("New badge: %(name)s"),
    "new-phone": _("Badge opened on another phone: %(name)s"),
    "drafted": _("%(Round)s was drafted."),
    "discarded": _("The draft of %(round)s was discarded."),
    "published": _("%(Round)s was published."),
    "unpublished": _("%(Round)s was unpublished, at seating version %(version)s."),
    "seated": _("%(Table)s was seated."),
    "taken-back": _("%(Table)s was taken back before it started."),
    "reseated": _("%(Round)s was reseated. Its seating is now version %(version)s."),
    "clock-started": _("The clock of %(round)s was started."),
    "clock-paused": _("The clock of %(round)s was paused."),
    "clock-extended": _("Minutes added to %(round)s: %(minutes)s"),
    "table-extended": _("Minutes added at %(table)s: %(minutes)s"),
    "clock-shortened": _("Minutes taken off %(round)s: %(minutes)s"),
    "table-shortened": _("Minutes taken off at %(table)s: %(minutes)s"),
    "time-called": _("Time was called on %(round)s."),
    "time-ran-out": _("The clock of %(round)s ran out, so time was called."),
    "extra-time-ran-out": _("%(Table)s: the extra time ran out."),
    **{f"paused-{cause}": sentence for cause, sentence in ROUND_STOPPED.items()},
    "result": _("%(Table)s: the result came in."),
    "corrected": _("%(Table)s: the result was corrected."),
    "reported": _("%(Table)s: a result was reported."),
    "disputed": _("%(Table)s: the result was disputed."),
    "upheld": _("%(Table)s: the result was upheld."),
    "withdrawn": _("%(Table)s: the result was withdrawn."),
    "dismissed": _("%(Table)s: a report was dismissed."),
    "afresh": _("%(Table)s was opened afresh."),
    "allowed": _("%(Table)s: a judge allowed a proposal."),
    "refused": _("%(Table)s: a judge refused a proposal."),
    "staff-joined": _("Joined the staff: %(name)s"),
    "staff-removed": _("Removed from the staff: %(name)s"),
    "finished": _("The event was finished."),
    "finished-short": _("The event was finished. Tables with no result: %(count)s"),
    "reopened": _("The event was reopened."),
}


def note(event: Event, kind: str, by: str, reason: str = "", **facts: Any) -> None:
    assert kind in SENTENCES
    event.log.create(kind=kind, facts=facts, by=by, reason=reason, at=timezone.now())


def words(happening: Happening, event: Event) -> Text:
    facts = {name: each for name, each in happening.facts.items() if name != "seats"}
    number, table = facts.get("round", 0), facts.get("table", 0)
    if event.finalists and number == event.round_count + 1:
        facts["Round"] = facts["Table"] = _("The final")
        facts["round"] = facts["table"] = _("the final")
    else:
        facts["Round"] = _("Round %(number)s", number=number)
        facts["round"] = _("round %(number)s", number=number)
        facts["Table"] = _("Round %(round)s, table %(number)s", round=number, number=table)
        facts["table"] = _("round %(round)s, table %(number)s", round=number, number=table)
    return Text(SENTENCES[happening.kind].message, facts)


def mark(event: Event) -> str:
    """It changes with every entry and all news. The time tells it apart after a restore.

    On PostgreSQL a game's result can be committed after a later entry, and so it is news too.
    """
    latest = event.log.order_by("-id").values_list("event__news", "id", "at").first()
    return hashlib.sha256(f"{event.code} {latest}".encode()).hexdigest()[:16]


@contextmanager
def changing(event: Event, *, even_finished: bool = False) -> Iterator[None]:
    """Lock the event and read it afresh. A Refusal raised inside changes nothing."""
    api.catch_up_with_outages()
    with disk.all_or_nothing():
        # A full lock would deadlock with a game that holds its table and is logging its result.
        event.refresh_from_db(from_queryset=Event.objects.select_for_update(no_key=True))
        if event.finished and not even_finished:
            raise Refusal(_("This event is finished, so nothing was changed."))
        yield


def ring(event: Event) -> None:
    """Make the players' own pages look again."""
    Event.objects.filter(pk=event.pk).update(news=F("news") + 1)
