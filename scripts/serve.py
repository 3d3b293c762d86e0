#!/usr/bin/env python3
"""Install what the app needs, then run `manage.py serve` with the same arguments."""

import os
import subprocess
import sys

from environment import PYTHON, ROOT, prepare


def main() -> int:
    prepare("requirements.txt")
    database, redis = (os.environ.get(name, "") for name in ("DATABASE_URL", "REDIS_URL"))
    if redis or (database and not database.startswith("sqlite")):
        prepare("requirements-hall.txt")
    command = [PYTHON, str(ROOT / "manage.py"), "serve", *sys.argv[1:]]
    if os.name == "posix":
        # Become the server, so that stopping this process stops it.
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
