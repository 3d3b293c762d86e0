"""From a tap on one phone to the paint on another, with both phones in Chromium."""

import asyncio
from collections.abc import Sequence
from itertools import count, cycle
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.async_api import Browser, Page, async_playwright

from benchmarks.hall import one_table
from benchmarks.hall.devices import Device
from benchmarks.hall.figures import Report
from benchmarks.hall.forms import Form
from benchmarks.hall.servers import running
from benchmarks.hall.sizes import Sizes
from benchmarks.hall.tables import Game
from companion.games import LISTED
from tests.browser import chromium

# Its round can be begun and undone for ever. The other games are played at random.
REPEATABLE = "who-goes-there"
# A ticking clock would be most of the main thread's work.
SETTINGS = {"nechto": {"clock": "0"}}
WARM_UP = 4
TRIES = 6
# Before a tap, and after it. Both pages have long finished their work by then.
REST_SECONDS = 0.2

# A task that is queued in an animation frame runs once that frame has been painted.
NOTE_PAINTS = """addEventListener("htmx:wsAfterMessage", ({detail}) => {
  if (detail.message.startsWith("<!--")) return;
  requestAnimationFrame(() => setTimeout(() => {
    window.paintedAt ??= performance.timeOrigin + performance.now();
  }));
})"""
TAP = """(fields) => {
  const form = document.querySelector(`[name=token][value="${fields.token}"]`)?.form;
  if (!form) return null;
  for (const input of form.querySelectorAll("[type=radio], [type=checkbox]")) {
    input.checked = fields[input.name]?.includes(input.value);
  }
  const buttons = [...form.querySelectorAll("[type=submit]")];
  const button = buttons.find((each) => fields[each.name]?.includes(each.value)) ?? buttons.at(-1);
  const tappedAt = performance.timeOrigin + performance.now();
  button.click();
  return tappedAt;
}"""


class Paint(NamedTuple):
    milliseconds: float
    main_thread: float
    kilobytes: float


class TwoPhones:
    """Each page shares its seat with a bare socket, which reads its forms and counts its bytes."""

    def __init__(self, game: Game) -> None:
        self.game, (self._tapper, self._watcher) = game, game.phones[:2]
        self._keys = cycle(("next-round", "undo"))

    async def open(self, browser: Browser) -> None:
        await self.game.open(**SETTINGS.get(self.game.slug, {}))
        if self.game.slug == REPEATABLE:
            await one_table.to_first_round(self.game)
        self._tapping = await self._page_of(browser, self._tapper)
        self._watching = await self._page_of(browser, self._watcher)
        self._tools = await self._watching.context.new_cdp_session(self._watching)
        await self._tools.send("Performance.enable")

    async def close(self) -> None:
        for page in (self._tapping, self._watching):
            await page.context.close()
        await self.game.hang_up()

    async def _page_of(self, browser: Browser, device: Device) -> Page:
        context = await browser.new_context(viewport={"width": 390, "height": 844})
        cookies = (each.split("=") for each in device.cookie.split("; "))
        origin = f"http://{device.host}"
        await context.add_cookies([{"name": n, "value": v, "url": origin} for n, v in cookies])
        await context.add_init_script(NOTE_PAINTS)
        page = await context.new_page()
        await page.goto(f"{origin}/t/{self.game.code}/")
        await page.wait_for_selector("html[data-local-live]", state="attached")
        return page

    async def paint(self) -> Paint:
        """Of the next tap on the first phone that changes the second."""
        for tries in count(1):
            if paint := await self._time(await self._next_form()):
                return paint
            # Random answers are often refused, and one that is skipped cannot be timed.
            if tries % TRIES == 0:
                await self.game.move()
        raise AssertionError

    async def _next_form(self) -> Form:
        """The first phone answers last, so that its tap is the one that moves the game on."""
        game, tapper = self.game, self._tapper
        while True:
            await game.catch_up()
            if game.slug == REPEATABLE:
                form = tapper.form(next(self._keys))
                assert form is not None
                return form
            asked = [each for each in game.phones[1:] if each.page.css_first(".task.own")]
            mine = [form for form in tapper.forms if not form.aside]
            if mine and not asked and not game.is_over:
                return game.dice.choice(mine)
            await game.move(asked)

    async def _time(self, form: Form) -> Paint | None:
        await asyncio.sleep(REST_SECONDS)
        await self._watching.evaluate("delete window.paintedAt")
        busy, heard = await self._busy(), self._watcher.bytes_heard
        tapped_at = await self._tapping.evaluate(TAP, form.fill(self.game.dice, afresh=True))
        await asyncio.sleep(REST_SECONDS)
        busy, heard = await self._busy() - busy, self._watcher.bytes_heard - heard
        painted_at = await self._watching.evaluate("window.paintedAt")
        return (
            Paint(painted_at - tapped_at, busy, heard / 1000) if tapped_at and painted_at else None
        )

    async def _busy(self) -> float:
        metrics = (await self._tools.send("Performance.getMetrics"))["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "TaskDuration")


async def measure(report: Report, sizes: Sizes, roots: Sequence[Path]) -> None:
    if (path := chromium.executable()) is None:
        raise RuntimeError("Chromium is not installed. Leave out `paint` with --only.")
    with running(roots[0]) as earlier, running(roots[1]) as now:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(
                executable_path=path, args=chromium.ARGUMENTS
            )
            for slug in LISTED if sizes.paints > WARM_UP else [REPEATABLE]:
                pairs = [TwoPhones(Game(server.port, 0, slug)) for server in (earlier, now)]
                taps = sizes.paints if slug == REPEATABLE else sizes.paints // 2
                _add(report, slug, taps, await _medians(browser, pairs, taps))


async def _medians(browser: Browser, pairs: list[TwoPhones], taps: int) -> list[Paint]:
    """The two versions take turns, so that noise falls on both."""
    for pair in pairs:
        await pair.open(browser)
    turns = [[await pair.paint() for pair in pairs] for _ in range(WARM_UP + taps)]
    for pair in pairs:
        await pair.close()
    versions = zip(*turns[WARM_UP:], strict=True)
    return [Paint(*map(median, zip(*paints, strict=True))) for paints in versions]


def _add(report: Report, slug: str, taps: int, paints: list[Paint]) -> None:
    for version, paint in zip(report.versions, paints, strict=True):
        report.paints.append((slug, version, str(taps), *(f"{n:.1f}" for n in paint)))
    if slug == REPEATABLE:
        to_paint, main_thread, size = zip(*paints, strict=True)
        report.compare("Tap to paint on another phone", 0.6, to_paint, "ms")
        report.compare("That phone's main thread", 0.4, main_thread, "ms")
        report.compare("Bytes to that phone", 0.25, size, "KB")
