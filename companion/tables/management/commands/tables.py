"""List the tables, by public facts alone."""

from typing import Any

from django.db.models import Prefetch

from companion.tables.models import Seat, Table
from companion.tables.ops.base_command import UpkeepCommand, check_migrated


class Command(UpkeepCommand):
    help = "List every table, oldest first: code, game, status, when it was opened, and players."

    def handle(self, *args: Any, **options: Any) -> None:
        check_migrated()
        # Not the last change: its time would show when a player had made a private move.
        rows = Table.objects.only("code", "game", "status", "created_at").order_by("id")
        for row in rows.prefetch_related(Prefetch("seats", Seat.objects.only("table", "name"))):
            names = ", ".join(seat.name for seat in row.seats.all())
            opened = f"{row.created_at:%Y-%m-%d %H:%M} UTC"
            self.stdout.write(
                f"{row.code}  {row.game:17}  {row.status:7}  {opened}  {names}".strip()
            )
