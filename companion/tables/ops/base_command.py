"""What the commands that look after the stored games have in common."""

import sqlite3
from contextlib import suppress
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from companion.tables.common import disk, server_locks
from companion.tables.common.startup_signals import command_name
from companion.tables.ops import checkpoints, draft_files
from companion.tables.ops.backups import BackupError, is_damage
from companion.tables.ops.connection_checks import first_line, reach_database
from companion.tables.ops.packing import serve_packed_files
from companion.tables.store import deleting


class UpkeepCommand(BaseCommand):
    """Whatever goes wrong with a file is one sentence, and no traceback."""

    # These would open a database that may be damaged or missing.
    requires_system_checks = ()

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            reach_database()
            return super().execute(*args, **options)
        except BackupError as error:
            reason = str(error)
        except OSError as error:
            reason = f"{error.strerror}: {error.filename}." if error.filename else f"{error}."
        except (sqlite3.Error, DatabaseError) as error:
            reason = _explain(error)
        raise CommandError(f"{reason} Nothing has changed.")


def prepare_to_serve() -> None:
    draft_files.clear_abandoned()
    try:
        with server_locks.one_at_a_time():
            server_locks.claim()
            call_command("migrate", interactive=False, verbosity=0)
            serve_packed_files()
        with suppress(disk.DiskFull), disk.all_or_nothing():
            deleting.expire_lobbies()
        disk.hold_open()
        checkpoints.keep_the_log_short()
    except server_locks.Clash as clash:
        raise CommandError(str(clash)) from None
    except (sqlite3.Error, DatabaseError) as error:
        raise CommandError(_explain(error)) from error


def _explain(error: BaseException) -> str:
    if disk.is_full(error):
        return "The disk is full or cannot be written to."
    if is_damage(error) or is_damage(error.__cause__):
        restore = f"{command_name()} restore FILE"
        return f"The database is damaged. `{restore}` puts a backup in its place."
    return f"The database cannot be used: {first_line(error)}."


def check_migrated() -> None:
    """Migrating here could pull the tables from under an older server that is still running."""
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise CommandError("This version has not served from here yet. Start the server first.")
