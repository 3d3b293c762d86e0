from contextlib import ExitStack

import pytest

from tests.browser.other_browsers import engines
from tests.browser.other_browsers.proxy import ProxiedWifi
from tests.browser.other_browsers.screens import Room
from tests.browser.wifi import Wifi


def room_in(engine, wifi, folder):
    with wifi, ExitStack() as browsers:
        yield Room(lambda: browsers.enter_context(engine(wifi, folder)), wifi)


@pytest.fixture
def webkit(server, tmp_path):
    yield from room_in(engines.webkit, ProxiedWifi(server), tmp_path)


@pytest.fixture
def firefox(server, tmp_path):
    yield from room_in(engines.firefox, Wifi(server), tmp_path)
