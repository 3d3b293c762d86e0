"""Running tables that no seat is connected to, for which `serve` prints a link."""

from contextlib import suppress
from datetime import timedelta

from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils import timezone

from companion.engine.saves import UnreadableSave
from companion.tables.models import Presence, Seat, Status, Table
from companion.tables.seats import recovery
from companion.tables.state.handover_state import seating_of
from companion.tables.store import presence

RECENT = timedelta(days=1)
# Enough to go on with last week's game, without a line for every game ever abandoned.
OLDER = 3


def links() -> list[tuple[str, str]]:
    """Each table's code and the path that restores it, the latest played last."""
    now = timezone.now()
    heard = Presence.objects.filter(heard_at__gt=now - presence.SILENCE)
    silent = (
        Table.objects.filter(status__in=(Status.LOBBY, Status.PLAYING), lesson=None)
        .filter(Exists(Seat.objects.filter(table=OuterRef("pk"), bot=False)))
        # At an event a badge gives a seat back, until the deal.
        .filter(Q(hosting={}) | Q(status=Status.PLAYING))
        .exclude(Exists(heard.filter(seat__table=OuterRef("pk"))))
        .only("code", "seating")
        .order_by("-changed_at")
    )
    recent = silent.filter(changed_at__gt=now - RECENT)
    older = silent.filter(changed_at__lte=now - RECENT, status=Status.PLAYING)[:OLDER]
    found = []
    for row in reversed([*recent, *older]):
        with suppress(UnreadableSave):
            key = recovery.screen_key(row, seating_of(row))
            found.append((row.code, reverse("recover-screen", args=[row.code, key])))
    return found
