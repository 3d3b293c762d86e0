"""What a club's live pages show of tonight, in a fixed number of queries."""

import hashlib
from typing import Any

from django.db.models import Count, Sum
from django.utils import timezone

from companion.clubs.evenings import tonight
from companion.clubs.models import Attendance, Club, Evening
from companion.tables.common.names import in_order
from companion.tournaments import overview
from companion.tournaments.running import casual, schedule


def stamp(club: Club) -> str:
    """It changes when the desk or the projector would. A correction is news of its event."""
    evening = tonight.evening_of(club)
    facts = (
        Club.objects.values_list("news").get(pk=club.pk),
        club.evenings.aggregate(Sum("event__news"), Count("id")),
        club.members.filter(here_until__gt=timezone.now()).count(),
        tonight.recent(club).count(),
        evening and overview.stamp(evening.event),
    )
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def room(club: Club, evening: Evening | None) -> dict[str, Any]:
    """The tables, those who are here and at none of them, and everybody else."""
    sittings = schedule.at_the_tables(evening.event) if evening else []
    seated = casual.players_at([*filter(casual.is_busy, sittings)])
    busy = set(Attendance.objects.filter(player__in=seated).values_list("member", flat=True))
    members = sorted(club.members.all(), key=lambda each: (each.guest, in_order(each.name)))
    others = [each for each in members if each.pk not in busy]
    tables = [row | {"busy": casual.is_busy(row["sitting"])} for row in overview.tables(sittings)]
    return {
        "tables": tables,
        "calling": overview.calling(tables),
        "anybody": bool(members),
        "free": [each for each in others if each.is_here],
        "away": [each for each in others if not each.is_here],
        "phoneless": [each for each in members if each.pk in busy and not each.device_id],
    }
