"""Phones and tablets in Chromium, used as people use them."""

import os
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE, SMALL_PHONE, TABLET = (390, 844), (320, 568), (1180, 820)
# What is left of a phone under its browser's bars.
SHORT_PHONE = (390, 664)
SCREENSHOTS = os.environ.get("OUTPOST_SCREENSHOTS")

# Sideways scrolling, and anything to tap that is smaller than a thumb.
LAYOUT_FAULTS = """() => {
  const faults = [];
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.push(`the page is ${page.scrollWidth} px wide`);
  for (const each of document.querySelectorAll("button, summary, .option, [role=button]")) {
    const {width, height} = each.getBoundingClientRect();
    if (each.checkVisibility() && !each.ariaHidden && Math.min(width, height) < 43.5) {
      faults.push(`${each.textContent.trim() || each.ariaLabel} is ${width} by ${height}`);
    }
  }
  return faults;
}"""
SETTLE = """() => document.getAnimations()
  .filter((each) => each.effect.getComputedTiming().iterations !== Infinity)
  .forEach((each) => each.finish())"""
# Every default rule, and the one for WCAG 2.2 that is off by default.
AXE_OPTIONS = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}
# Only the faults leave the page: carrying axe's whole report out costs more than making it.
BARRIERS = """async (options) => (await axe.run(options)).violations
  .flatMap((rule) => rule.nodes.map((node) => [rule.id, node.html.slice(0, 120)]))"""

# As Escape does. Only the tests of scenes have the time to sit through them.
SKIP_SCENES = """addEventListener("outpost:shot", () => setTimeout(() => {
  if (!window.watchesScenes) document.getElementById("stage").dispatchEvent(new Event("cancel"));
}))"""

_pictured = set()


class Device:
    def __init__(self, room, size, name="", **options):
        self.room, self.name, self.loads = room, name, 0
        viewport = {"width": size[0], "height": size[1]}
        context = room.browser.new_context(viewport=viewport, has_touch=True, **options)
        context.add_init_script(SKIP_SCENES)
        self.page = context.new_page()
        self.page.set_default_timeout(15_000)
        self.page.on("pageerror", lambda error: room.faults.append(str(error)))
        self.page.on("console", self._console)
        self.page.on("request", self._request)

    def _console(self, message):
        if message.type in ("error", "warning"):
            self.room.faults.append(message.text)

    def _request(self, request):
        self.loads += request.is_navigation_request()
        if not request.url.startswith(self.room.origin):
            self.room.faults.append(f"loaded {request.url}")

    def open(self, address):
        self.page.goto(address)
        return self.connected()

    def connected(self):
        expect(self.page.locator("html[data-local-live]")).to_be_attached()
        return self

    def form(self, key):
        return self.page.locator(f'form[data-prompt="{key}"]')

    def tap(self, locator):
        self.room.taps += 1
        locator.tap()

    def tick(self, key, *labels):
        for label in labels:
            self.tap(self.form(key).first.get_by_label(label).first)

    def press(self, key, label=None):
        """Tap a form's button, and wait for the server's reply."""
        form = self.form(key).first
        self.tap(form.get_by_role("button", name=label).first if label else form.locator("button"))
        expect(self.page.locator("[data-local-sent]")).to_have_count(0)

    def unfold(self, *labels):
        for label in labels:
            self.tap(self.page.locator("summary:visible", has_text=label).first)

    @contextmanager
    def holding(self, within):
        self.room.holds += 1
        secret = within.locator("[data-secret]").first
        expect(secret).to_be_hidden()
        within.locator("[data-hold]").first.hover()
        self.page.mouse.down()
        expect(secret).to_be_visible()
        yield secret
        self.page.mouse.up()
        if within.locator(".choosing").count():
            self.page.keyboard.press("Escape")
        expect(secret).to_be_hidden()

    def open_panel(self, key):
        """Hold the panel of a form that has its choices there, and let go."""
        self.room.holds += 1
        # While the page ignores taps, Playwright scrolls about in search of a way in.
        expect(self.page.locator("html[data-local-settling]")).to_have_count(0)
        self.form(key).first.locator("[data-hold]").tap()
        expect(pane := self.form(key).first.locator("[data-secret]")).to_be_visible()
        return pane

    def choose(self, key, *labels, picture=None):
        """A card or a verb, and then what to do with it. A card is found by its picture too."""
        pane = self.open_panel(key)
        for label in labels:
            drawn = self.page.get_by_role("img", name=label)
            controls = pane.locator(":is(summary, button, .option):visible")
            if picture:
                self.picture(f"{picture}-{labels.index(label) + 1}")
            self.tap(controls.filter(has_text=label).or_(controls.filter(has=drawn)).first)
        expect(pane.locator("visible=true")).to_have_count(0)
        expect(self.page.locator("[data-local-sent]")).to_have_count(0)

    def look(self, picture=None):
        """Hold the oldest secret that was sent here, tap Done, and say what it showed."""
        with self.holding(self.form("look").first) as secret:
            seen = secret.inner_text().strip().partition("\n\nYou are:")[0]
            if picture:
                self.picture(picture)
        self.press("look")
        return seen

    def own_secrets(self, picture=None):
        with self.holding(self.page.locator(".peek:has(> #my-secrets)")) as secret:
            if picture:
                self.picture(picture)
            return secret.inner_text()

    def sees(self, text, within="main"):
        expect(self.page.locator(within)).to_contain_text(text)

    def fetched(self):
        return self.page.evaluate("performance.getEntriesByType('resource').map((e) => e.name)")

    def loaded(self):
        """A tap on a link returns before the new page has its stylesheets."""
        self.page.wait_for_load_state("load")

    def barriers(self):
        """What axe finds, once whatever is fading in or turning over has come to rest."""
        self.loaded()
        self.page.evaluate(SETTLE)
        if not self.page.evaluate("Boolean(window.axe?.run)"):
            self.page.evaluate(Axe().axe_script)
        return [tuple(each) for each in self.page.evaluate(BARRIERS, AXE_OPTIONS)]

    def picture(self, name):
        """Check the layout and run axe. Save it too, if OUTPOST_SCREENSHOTS names a folder."""
        self.loaded()
        faults = self.page.evaluate(LAYOUT_FAULTS)
        assert not faults, f"{name}: {faults}"
        barriers = self.barriers()
        assert not barriers, f"{name}: {barriers}"
        if SCREENSHOTS:
            self.page.screenshot(path=Path(SCREENSHOTS) / f"{name}.png", animations="disabled")

    def picture_once(self, name, code=""):
        """For the screens that begin every test: again only if they read differently."""
        words = self.page.locator("body").text_content().replace(code, "")
        if (seen := (name, self.name, words)) not in _pictured:
            self.picture(name)
            _pictured.add(seen)


class Room:
    def __init__(self, browser, server):
        self.browser = browser
        self.origin = f"http://outpost.test:{server.port}"
        self.faults, self.taps, self.holds = [], 0, 0

    def open_table(self, size=TABLET, game=None):
        tablet = Device(self, size)
        tablet.page.goto(self.origin)
        tablet.picture_once(f"home-{size[0]}")
        if game:
            tablet.tick("new-table", game)
        tablet.press("new-table", "Open the table")
        self.link = tablet.connected().page.locator(".invite .qr").get_attribute("href")
        return tablet

    def join(self, name, size=PHONE):
        phone = Device(self, size, name).open(self.link)
        phone.form("join").get_by_role("textbox").fill(name)
        phone.picture_once(f"join-{size[0]}", code=self.link.split("/")[-2])
        phone.press("join")
        expect(phone.page.locator("main")).to_have_attribute("data-role", "seat")
        return phone

    def in_round_one(self, names=("Ann", "Bob", "Cy"), size=PHONE):
        tablet = self.open_table()
        phones = [self.join(name, size) for name in names]
        tablet.press("start")
        characters = ("Garry", "McReady", "Kinner", "Copper", "Blair", "Van Wall")
        for phone, character in zip(phones, characters, strict=False):
            phone.press("character", character)
        tablet.press("leader")
        return tablet, *phones

    @contextmanager
    def costs(self, taps, holds=0):
        before = self.taps, self.holds
        yield
        assert (self.taps - before[0], self.holds - before[1]) == (taps, holds)
