#!/usr/bin/env python3
"""Run the app on Python for Windows, under Wine. It needs Wine and micromamba.

Any argument goes to pytest.
"""

import os
import subprocess
import sys
import tempfile

from environment import PYTHON, ROOT, prepare


def main() -> int:
    prepare("requirements-dev.txt")
    with tempfile.TemporaryDirectory() as scratch:
        # The checks must never touch real games.
        env = {**os.environ, "OUTPOST_DATA_DIR": scratch, "DATABASE_URL": "", "REDIS_URL": ""}
        # Whoever asks for Wine should see a failure if it is missing, and not a skip.
        env["CI"] = "true"
        # One at a time, as they share a Wine.
        tests = ["pytest", "tests/wine", "--verbose", "-rfEP", "--durations=0", *sys.argv[1:]]
        return subprocess.call([PYTHON, "-m", *tests], cwd=ROOT, env=env)


if __name__ == "__main__":
    sys.exit(main())
