import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.devices import Room
from tests.server import missing

expect.set_options(timeout=15_000)


@pytest.fixture
def browser():
    """One for each test: while Playwright runs, Django refuses to use the database."""
    names = (os.environ.get("OUTPOST_CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, (shutil.which(name) for name in names if name)), None)
    if path is None:
        missing("Chromium")
    with sync_playwright() as playwright:
        # Loopback counts as a secure origin, which would hide what breaks on a room's Wi-Fi.
        rules = "--host-resolver-rules=MAP outpost.test 127.0.0.1, MAP * ~NOTFOUND"
        launched = playwright.chromium.launch(
            executable_path=path, args=[rules, "--no-proxy-server"]
        )
        yield launched
        launched.close()


@pytest.fixture
def room(browser, server):
    return Room(browser, server)
