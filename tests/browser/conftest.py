from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import ARGUMENTS, executable
from tests.browser.devices import Room
from tests.server import Server, missing

expect.set_options(timeout=15_000)


@contextmanager
def chromium():
    if (path := executable()) is None:
        missing("Chromium")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, args=ARGUMENTS)
        yield launched
        launched.close()


@pytest.fixture(scope="package")
def shared_browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def browser(request):
    """While Playwright runs, Django refuses to use the database.

    So a test that uses both has a Chromium of its own, and pytest-django runs it before the others.
    """
    if "db" in request.fixturenames or request.node.get_closest_marker("django_db"):
        with chromium() as launched:
            yield launched
    else:
        shared = request.getfixturevalue("shared_browser")
        yield shared
        for context in shared.contexts:
            context.close()


@pytest.fixture
def room(browser, server):
    return Room(browser, server)


@pytest.fixture
def hall(browser, tmp_path):
    """A laptop that nobody has an account on."""
    with Server(tmp_path) as server:
        room = Room(browser, server)
        room.server = server
        yield room
        assert server.errors.read_text() == ""
