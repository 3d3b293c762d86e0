"""What `manage.py` and the installed `outpost` command both run."""

import os
import sys
from contextlib import suppress
from importlib import import_module
from types import SimpleNamespace
from typing import Any

from django.core.management import CommandError, execute_from_command_line
from django.db import OperationalError


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    if sys.argv[1:2] == ["serve"]:
        _leave_out_tls()
        _leave_out_wamp()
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


def _leave_out_tls() -> None:
    """`serve` speaks plain HTTP, and Twisted would load 7 MB for TLS. It can do without.

    PostgreSQL and Redis do not use this library for their own TLS.
    """
    modules: dict[str, Any] = sys.modules
    modules.setdefault("OpenSSL", None)


def _leave_out_wamp() -> None:
    """Daphne uses Autobahn's sockets, and not its other protocol, which would load 8 MB.

    A version that needs more than this one name fails here, and is then imported whole.
    """
    modules: dict[str, Any] = sys.modules
    if "autobahn.twisted" not in modules:
        modules["autobahn.twisted.wamp"] = SimpleNamespace(ApplicationSession=None)
        with suppress(ImportError, AttributeError, TypeError):
            import_module("autobahn.twisted")
        del modules["autobahn.twisted.wamp"]
