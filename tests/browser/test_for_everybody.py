"""Keyboards, screen readers, stillness, sound, Russian and a slow first load."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from companion.games import LISTED
from tests.browser.devices import PHONE, SMALL_PHONE, TABLET, Device
from tests.server import eventually
from tests.tables.people import Caller, Evening

FIRST_LOAD = 120_000
BYTES_LOADED = """() => ["navigation", "resource"]
  .flatMap((kind) => performance.getEntriesByType(kind))
  .reduce((sum, each) => sum + each.transferSize, 0)"""
BLUR = "dispatchEvent(new Event('blur'))"
COUNT_TONES = """() => {
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) {
    // The wind's own waves start at once, and are no tones.
    if (at !== undefined) window.tones = (window.tones ?? 0) + 1;
    start.call(this, at);
  };
}"""


@pytest.fixture
def ann(room):
    return room.in_round_one()[1]


def secrets(phone):
    peek = phone.page.locator("#secrets .peek").first
    return peek.locator("[data-hold]"), peek.locator("[data-secret]")


def test_a_key_shows_a_secret_while_it_is_down(ann):
    hold, secret = secrets(ann)
    hold.focus()
    ann.page.keyboard.down("Space")
    expect(secret).to_be_visible()
    ann.page.keyboard.up("Space")
    expect(secret).to_be_hidden()


def test_a_screen_reader_is_taken_to_a_secret_and_hears_nothing_of_it_before(ann):
    hold, secret = secrets(ann)
    assert "Human" not in ann.page.locator("#secrets").aria_snapshot()
    hold.dispatch_event("click")
    expect(secret).to_be_focused()
    assert "Human" in ann.page.locator("#secrets").aria_snapshot()
    ann.page.keyboard.press("Escape")
    expect(secret).to_be_hidden()
    expect(hold).to_be_focused()


def test_a_tap_leaves_a_secret_open_only_on_a_device_that_has_asked_for_that(ann):
    hold, secret = secrets(ann)
    hold.tap()
    expect(secret).to_be_hidden()
    ann.unfold("Table")
    ann.page.get_by_role("button", name="Tap to see secrets").tap()
    ann.picture("this-device")
    ann.open(ann.page.url)
    for close in (hold.tap, ann.page.locator(".who").tap, lambda: ann.page.evaluate(BLUR)):
        hold.tap()
        expect(secret).to_be_visible()
        close()
        expect(secret).to_be_hidden()


def test_the_tablet_is_silent_until_its_chime_is_switched_on(room):
    tablet, ann, *_others = room.in_round_one()
    tablet.page.evaluate(COUNT_TONES)

    def call_ann():
        tablet.unfold("Draw")
        tablet.tick("draw", "Ann")
        tablet.press("draw", "Door")
        tablet.sees("Ann, to your phone")
        ann.press("decline-card")
        expect(tablet.page.locator("#calls")).to_be_empty()
        return tablet.page.evaluate("window.tones ?? 0")

    assert call_ann() == 0
    tablet.unfold("Table")
    tablet.page.get_by_role("button", name="Sound: the wind").tap()
    tablet.page.keyboard.press("Escape")
    sample = eventually(lambda: tablet.page.evaluate("window.tones"))
    assert call_ann() == 2 * sample


def test_nothing_keeps_moving_for_somebody_who_asks_for_stillness(room):
    tablet = room.open_table()
    room.join("Ann")
    tablet.press("bots")
    tablet.press("start")
    moving = "document.getAnimations().filter((each) => each.playState === 'running').length"
    tablet.sees("to your phones")
    assert tablet.page.evaluate(moving)
    tablet.page.emulate_media(reduced_motion="reduce")
    tablet.page.wait_for_function(f"() => !{moving}")


@pytest.mark.parametrize("slug", LISTED)
def test_a_full_table_fits_in_russian_and_a_phone_first_loads_under_120_kb(room, server, slug):
    others = [f"Игрок {number}" for number in range(1, LISTED[slug].players[-1])]
    evening = Evening(*others, person=lambda path="/": Caller(server, path), game=slug)
    phone = Device(room, SMALL_PHONE, locale="ru-RU").open(room.origin + evening.address)
    phone.form("join").get_by_role("textbox").fill("Анна")
    phone.press("join")
    phone.picture(f"ru-{slug}-lobby")
    evening.tablet.tap("start")
    expect(phone.page.locator("main")).to_have_attribute("data-status", "playing")
    phone.picture(f"ru-{slug}-phone")

    # The same seat, in a browser that has nothing cached.
    cookies = phone.page.context.storage_state()
    cold = Device(room, PHONE, locale="ru-RU", storage_state=cookies).open(phone.page.url)
    cold.page.wait_for_load_state("networkidle")
    assert 30_000 < cold.page.evaluate(BYTES_LOADED) < FIRST_LOAD

    screen = Device(room, TABLET, locale="ru-RU", storage_state=cookies)
    screen.open(f"{room.origin}{urlsplit(phone.page.url).path}screen/").picture(f"ru-{slug}-tablet")
    pages = ["rules", *["kit"] * bool(LISTED[slug].kit)]
    for page in pages:
        screen.page.goto(f"{room.origin}/{page}/{slug}/")
        screen.picture(f"ru-{slug}-{page}")
    assert room.faults == []
