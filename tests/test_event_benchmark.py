import re
import subprocess
import sys

import pytest

from tests.server import ROOT


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")
def test_an_event_played_on_the_real_server_gives_each_player_the_points_of_their_games():
    options = ["8", "--game", "card-game", "--rounds", "2", "--moves", "10"]
    command = [sys.executable, "-m", "benchmarks.event", *options]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Players with wrong points: 0 of 8." in done.stdout
    assert re.search(r"; [1-9]\d* points\.", done.stdout)
