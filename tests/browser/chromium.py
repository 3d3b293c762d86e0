"""Finding Chromium, and how it is started."""

import os
import shutil

# The headless shell draws the same pages, and has no window of its own to draw around each.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
ARGUMENTS = [
    # Loopback counts as a secure origin, which would hide what breaks on a room's Wi-Fi.
    "--host-resolver-rules=MAP outpost.test 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    # Unlike a browser, the shell would also widen letters to fit the screen's pixels.
    "--font-render-hinting=none",
]


def executable():
    names = filter(None, (os.environ.get("OUTPOST_CHROMIUM"), *NAMES))
    return next(filter(None, map(shutil.which, names)), None)
