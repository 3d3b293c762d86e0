"""A backup or a restore works on a copy of every secret, which must not outlast it."""

import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.laptop.test_backups import succeeds
from tests.server import patched

# Both commands check their draft once it is full.
STOPS_HALFWAY = """
from companion.tables.ops import backups
backups.is_sound = lambda _draft: print("halfway", flush=True) or sys.stdin.read() == ""
"""


@contextmanager
def halfway(laptop, *arguments):
    command = [sys.executable, *patched(STOPS_HALFWAY), *arguments]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=laptop.environment, text=True, **pipes) as process:
        assert process.stdout.readline() == "halfway\n"
        yield process


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def test_the_next_start_clears_killed_drafts_and_leaves_a_running_one(laptop, stick, tmp_path):
    backup = succeeds(laptop, "backup")
    laptop.kill()
    with (
        halfway(laptop, "restore", backup) as running,
        halfway(laptop, "restore", backup) as restore,
        halfway(laptop, "backup") as at_home,
        halfway(laptop, "backup", stick) as elsewhere,
    ):
        for process in (restore, at_home, elsewhere):
            process.kill()
            process.wait()
        assert len(list(tmp_path.rglob(".outpost-*/draft"))) == 4
        laptop.start()
        assert len(list(tmp_path.rglob(".outpost-*/draft"))) == 1
        assert running.communicate()[0].startswith("halfway\nRestored")
    assert list(tmp_path.rglob(".outpost-*")) == []
    assert backup.exists()
