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


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")
def test_every_phone_in_a_hall_hears_of_a_publish_and_of_a_result():
    command = [sys.executable, "-m", "benchmarks.event", "30", "--rounds", "2", "--rush"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Sent to a table: 30. Shown the result: 5. In the standings: 30." in done.stdout
