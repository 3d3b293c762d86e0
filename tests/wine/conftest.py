import shutil

import pytest

from tests.server import missing
from tests.wine.windows import PROGRAMS, Windows


@pytest.fixture(scope="package")
def windows():
    for program in PROGRAMS:
        if not shutil.which(program):
            missing(program)
    made = Windows()
    made.build()
    yield made
    made.switch_off()


@pytest.fixture
def laptop(windows, tmp_path):
    with windows.server(tmp_path) as running:
        yield running
