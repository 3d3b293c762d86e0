"""The real server, as `manage.py serve` runs it, on a free loopback port."""

import http.client
import os
import re
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


def stored_in(path):
    """Every row of a database."""
    with closing(sqlite3.connect(path)) as database:
        return list(database.iterdump())


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def missing(what):
    """A developer may lack a program. CI may not."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def eventually(condition, seconds=60):
    """Returns what the condition did, once that is true."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def patched(code):
    """A launcher: manage.py, with this code run once Django is set up."""
    start = f"import sys; sys.path.insert(0, {str(ROOT)!r}); import django; django.setup()"
    return "-c", f"{start}\n{code}\nfrom config.command import main; main()"


def with_other_files(folder):
    """A launcher: the app after an update that brought one more static file."""
    (added := folder / "update").mkdir()
    (added / "news.txt").write_text("new")
    more = f"settings.STATICFILES_DIRS = [*settings.STATICFILES_DIRS, {str(added)!r}]"
    return patched(f"from django.conf import settings; {more}")


class Server:
    def __init__(
        self,
        folder,
        launcher=(str(ROOT / "manage.py"),),
        *,
        program=sys.executable,
        workers=None,
        **environment,
    ):
        self.port = free_port()
        self.folder = folder
        self.command = [program, *launcher, "serve", "--host", "127.0.0.1"]
        self.command += [
            "--port",
            str(self.port),
            *(["--workers", str(workers)] if workers else []),
        ]
        self.environment = os.environ | {
            "OUTPOST_DATA_DIR": str(folder / "data"),
            "DJANGO_SETTINGS_MODULE": "config.settings",
            **environment,
        }
        self.database = folder / "data" / "outpost.sqlite3"
        self.output, self.errors = folder / "output.txt", folder / "errors.txt"

    def start(self):
        with self.output.open("a") as output, self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, env=self.environment, stdout=output, stderr=errors
            )
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                socket.create_connection(("127.0.0.1", self.port)).close()
            except OSError:
                time.sleep(0.05)
            else:
                return self
        self.process.kill()
        raise AssertionError(f"The server did not start:\n{self.errors.read_text()}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def refusal(self, *arguments):
        """Why it will not start, which must be one line."""
        done = subprocess.run(
            [*self.command, *arguments],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=60,
        )
        assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
        return done.stderr

    def manage(self, *arguments):
        """Run another command on this server's games."""
        command = [sys.executable, ROOT / "manage.py", *arguments]
        return subprocess.run(
            command, cwd=self.folder, env=self.environment, capture_output=True, text=True
        )

    def static(self, name):
        """The address of a static file, which changes with the files."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        with closing(connection):
            connection.request("GET", "/")
            page = connection.getresponse().read().decode()
        return re.search(r"/static/\w+/", page)[0] + name

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.database, 20, isolation_level=None)) as database:
            return database.execute(statement, values).fetchall()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.kill()
        assert self.errors.read_text() == ""
