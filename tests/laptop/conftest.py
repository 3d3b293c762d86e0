from functools import partial

import pytest

from tests.server import Server
from tests.tables.conftest import game, game_with_host, lobby  # noqa: F401
from tests.tables.people import Caller, Evening


@pytest.fixture
def laptop(tmp_path):
    """A server for this test alone."""
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def evening(laptop):
    return Evening("Ann", "Bob", "Cy", person=partial(Caller, laptop)).start()
