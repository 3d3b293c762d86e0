"""In this folder, a room's devices reach the server through Wi-Fi that a test can break."""

import pytest

from tests.browser.devices import Room
from tests.browser.wifi import Wifi
from tests.tables.people import evening_at


@pytest.fixture
def wifi(server):
    with Wifi(server) as running:
        yield running


@pytest.fixture
def room(browser, wifi):
    return Room(browser, wifi)


@pytest.fixture
def game(server):
    return evening_at(server, "Ann", "Bob", "Cy").start()
