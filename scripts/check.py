#!/usr/bin/env python3
"""Install what the checks need, then run them all. Arguments go to pytest."""

import os
import subprocess
import sys
import tempfile

from environment import BIN, ROOT, prepare

CHECKS = [
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports", "--no-logo"],
    ["djlint", "templates", "--lint"],
    ["python", "manage.py", "makemigrations", "--check", "--dry-run"],
    ["pytest", "--numprocesses=auto", "--maxprocesses=4", *sys.argv[1:]],
]


def main() -> int:
    prepare("requirements-dev.txt")
    failed = []
    # The checks must never touch real games.
    with tempfile.TemporaryDirectory() as scratch:
        env = {**os.environ, "OUTPOST_DATA_DIR": scratch, "DATABASE_URL": "", "REDIS_URL": ""}
        for program, *arguments in CHECKS:
            title = " ".join([program, *arguments])
            print(f"\n== {title}", flush=True)
            if subprocess.call([str(BIN / program), *arguments], cwd=ROOT, env=env):
                failed.append(title)
    for title in failed:
        print(f"FAILED: {title}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
