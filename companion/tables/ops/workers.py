"""Several servers on one port. A supervisor holds the port, and replaces any worker that dies."""

import logging
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from companion.tables.ops import capacity, listening
from companion.tables.ops.packing import serve_packed_files

logger = logging.getLogger(__name__)

MOST = 64
# A worker is the supervisor's own command again, with the port's descriptor in this variable.
PORT_VARIABLE = "OUTPOST_WORKER_SOCKET"
# Also the pause before a new worker, so that one which cannot start does not spin.
WATCH_SECONDS = 0.5
STOP_SECONDS = 10


def check_possible() -> None:
    if capacity.on_windows():
        raise CommandError("Several workers need Linux or macOS. On Windows, leave out --workers.")
    lacking = []
    if connection.vendor != "postgresql":
        lacking.append("PostgreSQL (set DATABASE_URL), to write at the same time")
    if not settings.REDIS_URL:
        lacking.append("Redis (set REDIS_URL), to hear of each other's moves")
    if lacking:
        needs = ", and ".join(lacking)
        raise CommandError(f"Several workers need {needs}. Or leave out --workers.")


def supervise(count: int, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Until Ctrl+C or SIGTERM."""
    signals: list[int] = []
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda number, _frame: signals.append(number))
    listener.listen(listening.BACKLOG)
    running = [_start(listener) for _ in range(count)]
    try:
        ready()
        while not signals:
            for place, worker in enumerate(running):
                if (status := worker.poll()) is not None:
                    logger.error("Worker %s ended with %s. Starting another.", worker.pid, status)
                    running[place] = _start(listener)
            time.sleep(WATCH_SECONDS)
    finally:
        listener.close()
        _stop(running)


def _start(listener: socket.socket) -> "subprocess.Popen[bytes]":
    # Django has put UTC in TZ, and a worker needs the machine's own zone as well.
    environment = {name: value for name, value in os.environ.items() if name != "TZ"}
    if settings.GIVEN_TZ is not None:
        environment["TZ"] = settings.GIVEN_TZ
    return subprocess.Popen(
        [sys.executable, *sys.orig_argv[1:]],
        env=environment | {PORT_VARIABLE: str(listener.fileno())},
        pass_fds=[listener.fileno()],
        stdin=subprocess.PIPE,
        # Ctrl+C is for the supervisor, which would take a worker that obeyed it for dead.
        start_new_session=True,
    )


def _stop(running: "list[subprocess.Popen[bytes]]") -> None:
    deadline = time.monotonic() + STOP_SECONDS
    for worker in running:
        worker.terminate()
    for worker in running:
        try:
            worker.wait(max(0, deadline - time.monotonic()))
        except subprocess.TimeoutExpired:
            worker.kill()
            worker.wait()


def is_one() -> bool:
    return PORT_VARIABLE in os.environ


def work() -> None:
    threading.Thread(target=_end_with_the_supervisor, daemon=True).start()
    serve_packed_files()
    listening.serve_on(socket.socket(fileno=int(os.environ.pop(PORT_VARIABLE))))


def _end_with_the_supervisor() -> None:
    """Its end of the pipe closes however it dies. Like any crash, this loses no command."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)
