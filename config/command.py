"""What `manage.py` and the installed `outpost` command both run."""

import os
import sys

from django.core.management import CommandError, execute_from_command_line
from django.db import OperationalError


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        execute_from_command_line(sys.argv)
    except OperationalError:
        from companion.tables.ops.connection_checks import reach_database

        # Of a PostgreSQL that is out of reach, Django's own commands say only that they waited.
        try:
            reach_database()
        except CommandError as error:
            sys.exit(str(error))
        raise
