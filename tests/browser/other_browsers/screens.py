"""Phones and tablets under Selenium, which unlike Playwright waits for nothing by itself."""

from contextlib import contextmanager

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.devices import SKIP_SCENES, TABLET
from tests.browser.other_browsers.engines import HOST

# Neither browser makes its window as narrow as a real phone.
PHONE = (500, 844)
PATIENCE = 30
# The page changed between finding a thing and tapping it, so the tap was not made.
TRY_AGAIN = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)

# A page that is loaded again loses this list, so the list also shows that it was not.
NOTE_FAULTS = """
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message ?? event.target.outerHTML), true);
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
"""
FIND = """
  const [selector, words] = arguments;
  return [...document.querySelectorAll(selector)].find((each) =>
    each.checkVisibility({visibilityProperty: true}) && each.textContent.includes(words));
"""
# The page ignores the second half of a double tap.
READY = "html:not([data-local-settling]):not(:has([data-local-sent], #stage[open]))"


def form(key):
    return f'form[data-prompt="{key}"]'


class Screen:
    def __init__(self, browser, size, name):
        self.browser, self.name = browser, name
        browser.set_window_size(*size)

    def until(self, condition, what):
        wait = WebDriverWait(self.browser, PATIENCE, 0.05, TRY_AGAIN)
        try:
            return wait.until(lambda _browser: condition())
        except TimeoutException:
            page = self.browser.execute_script("return document.body.innerText")
            raise AssertionError(f"{self.name} waited in vain for {what}, at:\n{page}") from None

    def shown(self, selector, words=""):
        return self.browser.execute_script(FIND, selector, words)

    def sees(self, words="", within="main"):
        return self.until(lambda: self.shown(within, words), f"{words!r} in {within}")

    def is_linked(self, state="live"):
        self.sees(within=f"html[data-local-link={state}]")

    def watch(self):
        self.is_linked()
        self.browser.execute_script(NOTE_FAULTS + SKIP_SCENES)

    @property
    def faults(self):
        return self.browser.execute_script("return window.faults")

    def tap(self, selector, words=""):
        def tapped():
            if found := self.shown(f"{READY} {selector}", words):
                found.click()
            return found

        self.until(tapped, f"{words!r} in {selector} to tap")

    def tick(self, key, label):
        self.tap(f"{form(key)} label", label)

    def type(self, key, field, text):
        box = self.sees(within=f"{form(key)} [name={field}]")
        box.clear()
        box.send_keys(text)

    def press(self, key, label=""):
        """Tap a form's button, and wait for the server to accept it."""
        self.tap(f"{form(key)} button", label)
        self.sees(within="html:not(:has([data-local-sent]))")
        assert not (refusal := self.shown("[data-error]")), refusal.text

    @contextmanager
    def holding(self, within):
        """The secret is hidden before the press, shown during it, and hidden again after it."""
        secret, hold = f"{within} [data-secret]", f"{READY} {within} [data-hold]"
        button = self.sees(within=hold)
        assert not self.shown(secret)
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'nearest'})", button)
        ActionChains(self.browser, 0).click_and_hold(button).perform()
        yield self.sees(within=secret)
        ActionChains(self.browser, 0).release().perform()
        self.until(lambda: not self.shown(secret), "the secret to hide")

    def look(self):
        """Hold the oldest secret that was sent here, tap Done, and say what it showed."""
        with self.holding(form("look")) as secret:
            seen = secret.get_property("innerText").strip().splitlines()[0]
        self.press("look")
        return seen

    def own_secrets(self):
        with self.holding(".peek:has(> #my-secrets)") as secret:
            return secret.get_property("innerText")


class Room:
    """Each device is a browser of its own, with its own cookies."""

    def __init__(self, start_browser, wifi):
        self._start_browser, self.wifi = start_browser, wifi
        self.origin = f"http://{HOST}:{wifi.port}"

    def open_table(self, game):
        tablet = Screen(self._start_browser(), TABLET, "The tablet")
        tablet.browser.get(self.origin)
        assert tablet.browser.execute_script("return isSecureContext") is False
        tablet.tick("new-table", game)
        tablet.tap(f"{form('new-table')} button", "Open the table")
        tablet.watch()
        self.link = tablet.sees(within=".invite .qr").get_attribute("href")
        assert self.link.startswith(f"{self.origin}/")
        return tablet

    def join(self, name):
        phone = Screen(self._start_browser(), PHONE, name)
        phone.browser.get(self.link)
        phone.watch()
        phone.type("join", "name", name)
        phone.press("join")
        phone.sees(name, ".seats .me")
        return phone
