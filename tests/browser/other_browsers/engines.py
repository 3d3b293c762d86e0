"""Starting WebKit and Firefox. Selenium is given every path, or it would download a driver."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy

from tests.server import missing

HOST = "outpost.test"


def find(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(names[0])


def at_home_in(folder):
    """An environment in which a browser leaves nothing among the developer's own files."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return kept | {"HOME": str(folder)}


@contextmanager
def display():
    """One for each window, so that none covers another or takes its focus."""
    command = [find("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(wifi, folder):
    driver, options = find("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    places = ("lib*/webkit2gtk-*/MiniBrowser", "lib/*/webkit2gtk-*/MiniBrowser")
    found = (str(path) for place in places for path in Path("/usr").glob(place))
    options.binary_location = find("MiniBrowser", *found)
    options.add_argument("--automation")
    options.add_argument(f"--proxy=socks5://127.0.0.1:{wifi.port}")
    with display() as number:
        environment = at_home_in(folder) | {"DISPLAY": number, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(driver, env=environment)
        with webdriver.WebKitGTK(options, service) as browser:
            yield browser


@contextmanager
def firefox(_wifi, folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = find("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.localDomains", HOST)
    service = webdriver.FirefoxService(find("geckodriver"), env=at_home_in(folder))
    # Its calls home go to a port that is taken, and where nothing listens.
    with socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        nowhere = f"127.0.0.1:{dead.getsockname()[1]}"
        options.proxy = Proxy({"httpProxy": nowhere, "sslProxy": nowhere, "noProxy": [HOST]})
        options.set_preference("network.proxy.failover_direct", False)
        options.set_preference("network.proxy.allow_bypass", False)
        with webdriver.Firefox(options, service) as browser:
            yield browser
