"""The `outpost` command, from a wheel and from a git URL, in an environment with nothing else."""

import json
import os
import random
import shutil
import subprocess
import sys
from functools import partial

import pytest

from benchmarks.kills import fill
from tests.server import ROOT, Server, missing
from tests.tables.people import Caller, Evening

pytestmark = pytest.mark.skipif(not os.environ.get("CI"), reason="needs the internet: set CI=true")


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def repository_of_this_checkout(folder):
    """With what is not committed yet, and without what .gitignore names."""
    if not shutil.which("git"):
        missing("git")
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache"))
    git = partial(
        run, "git", "-c", "user.name=Test", "-c", "user.email=test@outpost.test", cwd=folder
    )
    git("init")
    git("add", ".")
    git("commit", "--no-gpg-sign", "--message", "Everything")
    return f"git+{folder.as_uri()}"


def play_to_the_end(server):
    evening = Evening("Ann", "Bob", "Cy", person=partial(Caller, server), game="card-game")
    evening.tablet.tap("start")
    dice = random.Random(0)
    for _tap in range(10_000):
        device = dice.choice([evening.tablet, *evening.players])
        if (page := device.get()).stage == "over":
            break
        if forms := page.html.select("form[data-prompt]:not([data-aside])"):
            device.post(fill(dice.choice(forms), dice))
    return evening


def test_either_install_plays_a_game_with_its_files_and_its_russian(tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    run(sys.executable, "-m", "venv", tmp_path / "env")
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip = partial(run, programs / "python", "-m", "pip", cwd=tmp_path)
    installed = partial(Server, launcher=(), program=programs / "outpost", PYTHONPATH="")

    for source in (next(tmp_path.glob("*.whl")), repository_of_this_checkout(tmp_path / "git")):
        pip("install", "--prefer-binary", source)
        with installed(tmp_path) as server:
            evening = play_to_the_end(server)
            tablet = evening.tablet
            record = json.loads(tablet.get(evening.address + "record.json").body)
            assert [seat["name"] for seat in record["seats"]] == ["Ann", "Bob", "Cy"]
            files = [
                each.get("src") or each["href"]
                for each in tablet.get().html.select("script[src], link")
            ]
            assert {tablet.get(file).status for file in files} == {200}
            assert "Такой страницы нет" in tablet.get("/language/ru/?next=/nowhere/").text
            with tablet.socket() as screen:
                assert screen.first.stage == "over"

        assert "`hall` extra" in installed(tmp_path, DATABASE_URL="postgres:///hall").refusal()
        assert "`hall` extra" in installed(tmp_path, REDIS_URL="unix:///none").refusal()
        server.sql("PRAGMA wal_checkpoint(TRUNCATE)")
        server.database.write_bytes(b"ruin" * 5000)
        assert "`outpost restore FILE`" in server.refusal()
        shutil.rmtree(server.database.parent)
        pip("uninstall", "--yes", "outpost-companion")
