import re
import subprocess
import sys

import pytest

from benchmarks.hall import servers
from tests.browser import chromium
from tests.server import ROOT, missing


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")
def test_the_hall_benchmark_plays_and_judges_every_target():
    if not chromium.executable():
        missing("Chromium")
    command = [sys.executable, "-m", "benchmarks.hall", "--tiny", "--against", "HEAD"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    judged = [line for line in done.stdout.splitlines() if line.endswith(("met |", "missed** |"))]
    assert len(judged) == 12
    [withheld] = re.findall(r"The host withheld (\d+)%", done.stdout)
    assert int(withheld) < 100


def test_time_that_the_host_withheld_is_told_from_work_and_from_idling(tmp_path, monkeypatch):
    # User, nice, system, idle, disk, interrupts, soft interrupts, stolen, and two for guests.
    (stat := tmp_path / "stat").write_text("cpu  1 2 4 8 16 32 64 128 256 512\ncpu0 9 9 9\n")
    monkeypatch.setattr(servers, "Path", {"/proc/stat": stat}.get)
    assert servers.machine_ticks() == (1 + 2 + 4 + 32 + 64, 128)
