"""Deleting a table, and the lobbies that nobody came back to."""

from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta

from django.db.models import F, Q
from django.utils import timezone

from companion.engine import saves
from companion.tables.models import Device, Status, Table
from companion.tables.state.handover_state import seating_of
from companion.tables.state.motions import DeleteGame

LOBBY_LIFETIME = timedelta(hours=48)


def delete(row: Table) -> None:
    """In a transaction. The table before it in a run of rematches leads on to the one after."""
    earlier = list(Table.objects.filter(rematch=row).values_list("pk", flat=True))
    later = Table.objects.values_list("rematch", flat=True).get(pk=row.pk)
    # Whatever refers to it, in any app, goes with it. Its match is not read: it may be damaged.
    Table.objects.filter(pk=row.pk).only("code").delete()
    Table.objects.filter(pk__in=earlier).update(rematch=later, version=F("version") + 1)
    # As `Model.delete` leaves it.
    row.pk = None


def hide(row: Table, device: str) -> None:
    """In a transaction. The game leaves this device's history, and goes once it is in nobody's."""
    row.hidden_from.add(Device.objects.get(pk=device))
    kept_by = {
        *row.seats.values_list("device", flat=True),
        *row.screens.values_list("pk", flat=True),
    }
    if kept_by <= {None, *row.hidden_from.values_list("pk", flat=True)}:
        delete(row)


def proposed(codes: Collection[str]) -> set[str]:
    """Those of these tables at which somebody is waiting for agreement to delete the game."""
    rows = Table.objects.filter(code__in=codes, seating__icontains="delete-game")
    found = set()
    for row in rows.only("code", "seating"):
        with suppress(saves.UnreadableSave):
            for each in seating_of(row).proposals:
                if isinstance(each.motion, DeleteGame) and each.is_open:
                    found.add(row.code)
    return found


def expire_lobbies() -> None:
    """In a transaction. What a newer version of the app has opened is left for it to judge.

    An event's lobby may wait for weeks, and goes with its event. A lesson goes as a lobby does.
    """
    abandoned = Table.objects.filter(
        Q(status=Status.LOBBY, state="") | Q(pk__in=Table.objects.filter(lesson__isnull=False)),
        hosting={},
        format__lte=saves.FORMAT,
        changed_at__lt=timezone.now() - LOBBY_LIFETIME,
    )
    for row in abandoned.select_for_update(skip_locked=True).only("code"):
        delete(row)
