import re
import subprocess
import sys

import pytest

from tests.server import ROOT


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")
def test_the_hall_benchmark_plays_and_judges_every_target():
    command = [sys.executable, "-m", "benchmarks.hall", "--tiny"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    judged = [line for line in done.stdout.splitlines() if line.endswith(("met |", "missed** |"))]
    # Seven targets, of which memory has two parts.
    assert len(judged) == 8
    [withheld] = re.findall(r"The host withheld (\d+)%", done.stdout)
    assert int(withheld) < 100
