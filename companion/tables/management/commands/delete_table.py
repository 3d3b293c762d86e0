"""Delete one table."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError
from django.db import transaction

from companion.tables.common.codes import read_code
from companion.tables.models import Status, Table
from companion.tables.ops.base_command import UpkeepCommand, check_migrated
from companion.tables.state import unreadable_summary
from companion.tables.store import deleting


class Command(UpkeepCommand):
    help = "Delete one table, with its log and results. The server may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("code")
        parser.add_argument("--force", action="store_true", help="even if its game is in play")

    def handle(self, *args: Any, **options: Any) -> None:
        check_migrated()
        code = read_code(options["code"])
        with transaction.atomic():
            try:
                row = unreadable_summary.outline(code, lock=True)
            except Table.DoesNotExist:
                raise CommandError(f"No table has the code {code}. `tables` lists them.") from None
            if row.status == Status.PLAYING and not options["force"]:
                raise CommandError(f"Table {code} is in play. To delete it anyway, add --force.")
            deleting.delete(row)
        self.stdout.write(f"Deleted table {code}.")
