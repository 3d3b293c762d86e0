import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.devices import Room
from tests.server import missing

expect.set_options(timeout=15_000)

# The headless shell draws the same pages, and has no window of its own to draw around each.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


@contextmanager
def chromium():
    names = filter(None, (os.environ.get("OUTPOST_CHROMIUM"), *NAMES))
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        missing("Chromium")
    with sync_playwright() as playwright:
        # Loopback counts as a secure origin, which would hide what breaks on a room's Wi-Fi.
        rules = "--host-resolver-rules=MAP outpost.test 127.0.0.1, MAP * ~NOTFOUND"
        # Unlike a browser, the shell would also widen letters to fit the screen's pixels.
        launched = playwright.chromium.launch(
            executable_path=path, args=[rules, "--no-proxy-server", "--font-render-hinting=none"]
        )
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
