"""A PostgreSQL and a Redis of the tests' own, on free loopback ports."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg
import redis

from tests.server import eventually, free_port, missing

PASSWORD = "blair-at-the-radio"


class Service:
    def __init__(self, user=None):
        self.port, self.folder = free_port(), Path(tempfile.mkdtemp(prefix="outpost-service-"))
        self.options = {"cwd": self.folder, "user": user, "stderr": subprocess.STDOUT}
        if user:
            shutil.chown(self.folder, user)

    def start(self):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(self.command, stdout=log, **self.options)
        eventually(lambda: self.process.poll() is not None or self.answers())
        assert self.process.poll() is None, (self.folder / "log").read_text()
        return self

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder)


class Postgres(Service):
    stop_signal = signal.SIGINT

    def __init__(self):
        # Debian keeps it off the PATH.
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        if not (initdb := shutil.which("initdb") or (debian and debian[-1])):
            missing("PostgreSQL")
        # It refuses to run as root.
        super().__init__("postgres" if os.name == "posix" and os.geteuid() == 0 else None)
        (self.folder / "password").write_text(PASSWORD)
        (self.folder / "password").chmod(0o644)
        create = [initdb, "-D", "data", "-U", "outpost", "--pwfile=password", "-A", "scram-sha-256"]
        create += ["-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run(create, check=True, stdout=subprocess.PIPE, **self.options)
        self.command = [Path(initdb).with_name("postgres"), "-D", "data", "-k", ""]
        self.command += ["-h", "127.0.0.1", "-p", str(self.port)]
        self._numbers = itertools.count()

    def url(self, name="postgres"):
        return f"postgres://outpost:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def answers(self):
        try:
            return sql(self.url(), "SELECT 1")
        except psycopg.OperationalError:
            return False

    def new_database(self):
        name = f"hall{next(self._numbers)}"
        sql(self.url(), f"CREATE DATABASE {name}")
        return self.url(name)


class Redis(Service):
    stop_signal = signal.SIGTERM if os.name != "posix" else signal.SIGKILL

    def __init__(self):
        if not shutil.which("redis-server"):
            missing("Redis")
        super().__init__()
        self.url = f"redis://:{PASSWORD}@127.0.0.1:{self.port}/0"
        self.command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port)]
        self.command += ["--save", "", "--requirepass", PASSWORD]

    def answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.RedisError:
            return False


def sql(url, statement, *values):
    with psycopg.connect(url, autocommit=True) as database:
        found = database.execute(statement, values or None)
        return found.fetchall() if found.description else None
