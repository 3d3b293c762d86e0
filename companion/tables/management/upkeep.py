"""What the commands that look after the stored games have in common."""

import sqlite3
from contextlib import suppress
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from companion.tables import deleting, disk
from companion.tables.backups import BackupError, is_damage


class UpkeepCommand(BaseCommand):
    """Whatever goes wrong with a file is one sentence, and no traceback."""

    # These would open a database that may be damaged or missing.
    requires_system_checks = ()

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except BackupError as error:
            reason = str(error)
        except OSError as error:
            reason = f"{error.strerror}: {error.filename}." if error.filename else f"{error}."
        except (sqlite3.Error, DatabaseError) as error:
            reason = _explain(error)
        raise CommandError(f"{reason} Nothing has changed.")


def prepare_to_serve() -> None:
    try:
        call_command("migrate", interactive=False, verbosity=0)
        with suppress(disk.DiskFull), disk.all_or_nothing():
            deleting.expire_lobbies()
        disk.hold_open()
    except (sqlite3.Error, DatabaseError) as error:
        raise CommandError(_explain(error)) from error


def _explain(error: BaseException) -> str:
    if disk.is_full(error):
        return "The disk is full or cannot be written to."
    if is_damage(error) or is_damage(error.__cause__):
        return "The database is damaged. `manage.py restore FILE` puts a backup in its place."
    return f"The database cannot be used: {error}."


def check_migrated() -> None:
    """Migrating here could pull the tables from under an older server that is still running."""
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise CommandError("This version has not served from here yet. Start the server first.")
