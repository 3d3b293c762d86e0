from contextlib import ExitStack
from itertools import count

import pytest

from tests.hall.services import PASSWORD, Postgres, Redis
from tests.server import Server


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def redis():
    with Redis() as running:
        yield running


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.fixture
def hall(tmp_path, database, redis):
    """Makes servers that share one PostgreSQL database, one Redis and one secret key."""
    shared = {"DATABASE_URL": database, "REDIS_URL": redis.url, "OUTPOST_SECRET_KEY": "shared"}
    numbers = count()

    def end(server):
        if hasattr(server, "process"):
            server.kill()
            assert PASSWORD not in server.output.read_text() + server.errors.read_text()

    def server(*launcher, **options):
        folder = tmp_path / str(next(numbers))
        folder.mkdir()
        made = Server(folder, *launcher, **shared | options)
        stack.callback(end, made)
        return made

    with ExitStack() as stack:
        yield server
