"""The servers under test, each in a scratch folder on loopback, and what they cost to run."""

import io
import os
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.server import ROOT, Server

OPEN_FILES = 4096


@contextmanager
def checked_out(revision: str) -> Iterator[Path]:
    """An earlier version of the app, which runs with the libraries that are installed now."""
    archive = subprocess.check_output(["git", "archive", revision], cwd=ROOT)
    with tempfile.TemporaryDirectory(prefix="outpost-earlier-") as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        yield Path(folder)


@contextmanager
def running(root: Path = ROOT) -> Iterator[Server]:
    """Anything that the server logs is a fault, and fails the run."""
    shipped = {"DATABASE_URL": "", "REDIS_URL": "", "OUTPOST_DEBUG": "", "OUTPOST_HTTPS": ""}
    with tempfile.TemporaryDirectory(prefix="outpost-hall-") as folder:
        server = Server(
            Path(folder), [str(root / "manage.py")], PYTHONPATH=str(root), **shipped
        ).start()
        try:
            yield server
        finally:
            server.kill()
            if faults := server.errors.read_text():
                raise RuntimeError(f"The server reported a fault:\n{faults}")


def cpu_seconds(server: Server) -> float:
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def machine_ticks() -> tuple[int, int]:
    """The time that this machine has worked, and that a virtual one has waited for its host."""
    columns = map(int, Path("/proc/stat").read_text().split()[1:9])
    user, nice, system, _idle, _disk, interrupts, soft_interrupts, stolen = columns
    return user + nice + system + interrupts + soft_interrupts, stolen


def resident_megabytes(server: Server) -> float:
    pages = int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def peak_megabytes(server: Server) -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def allow_many_sockets() -> None:
    import resource  # Windows has none, and must get as far as being told so.

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(OPEN_FILES, hard)), hard))
