#!/usr/bin/env python3
"""Install what the checks need, then run the quick ones, or with --all every one.

Any other argument goes to pytest.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor

from environment import BIN, ROOT, prepare

LINTERS = [
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports", "--no-logo"],
    ["djlint", "templates", "--lint"],
    ["python", "manage.py", "makemigrations", "--check", "--dry-run"],
]
# Scripts and styles. They need Node, which nothing else does, so only the full check runs these.
NODE_LINTERS = [
    # A lock file would name whichever registry this machine uses.
    ["npm", "install", "--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error"],
    ["npm", "run", "--silent", "lint"],
]
MOST_WORKERS = 4


def pytest_command(arguments: list[str]) -> list[str]:
    everything, cores = "--all" in arguments, os.cpu_count() or 1
    # The slow tests wait for servers and timeouts, and a spare worker uses that time.
    workers = min(cores + 1 if everything else cores, MOST_WORKERS)
    return [
        "pytest",
        f"--numprocesses={workers}",
        "--dist=loadgroup",
        "--no-loadscope-reorder",
        *([] if everything else ["--quick"]),
        *(each for each in arguments if each != "--all"),
    ]


def run(command: list[str], env: dict[str, str], *, aloud: bool) -> tuple[bool, str]:
    """Whether it passed, and what it said unless it said that aloud."""
    program = shutil.which(command[0], path=os.pathsep.join([str(BIN), *os.get_exec_path()]))
    if program is None:
        return False, f"{command[0]} is not installed.\n"
    done = subprocess.run(
        [program, *command[1:]],
        cwd=ROOT,
        env=env,
        stdout=None if aloud else subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    return done.returncode == 0, done.stdout or ""


def main() -> int:
    prepare("requirements-dev.txt")
    # Or every worker would compile the tests again, and every server that they start the app.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    tests = pytest_command(sys.argv[1:])
    linters = [*LINTERS, *NODE_LINTERS] if "--all" in sys.argv else LINTERS
    # The checks must never touch real games.
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(1) as beside:
        env = {**os.environ, "OUTPOST_DATA_DIR": scratch, "DATABASE_URL": "", "REDIS_URL": ""}
        linted = beside.map(lambda linter: run(linter, env, aloud=False), linters)
        print("==", *tests, flush=True)
        passed, _said = run(tests, env, aloud=True)
        failed = [] if passed else [tests]
        for linter, (passed, said) in zip(linters, linted, strict=True):
            print(f"\n== {' '.join(linter)}\n{said}", end="", flush=True)
            if not passed:
                failed.append(linter)
    for command in failed:
        print("FAILED:", *command)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
