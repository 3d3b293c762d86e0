"""Keeping the tablet's screen on. What a real screen then does has not been tried."""

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, TABLET
from tests.browser.over_wifi.test_link import device_of
from tests.browser.test_live import HIDE_PAGE
from tests.server import eventually
from tests.tables.people import evening_at

WAKE_LOCK = """
  window.locks = [];
  navigator.wakeLock = {async request(kind) {
    if (window.refusing) throw new DOMException("", "NotAllowedError");
    locks.push(Object.assign(new EventTarget(), {kind, released: false}));
    return locks.at(-1);
  }};
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    locks.at(-1).released = true;
    locks.at(-1).dispatchEvent(new Event("release"));
  });
"""
# What WebKit and Chromium ask of a video before they stay awake for it.
KEEPS_AWAKE = """() => [...document.querySelectorAll("video")].some((video) =>
  !video.paused && !video.muted && !video.loop && video.webkitAudioDecodedByteCount > 0)"""


def offer(device):
    return device.page.get_by_role("button", name="Keep awake")


def until(device, condition):
    eventually(lambda: device.page.evaluate(condition), 15)


def test_the_tablet_takes_the_wake_lock_and_takes_it_again_after_being_hidden(room, game):
    tablet = device_of(room, game.tablet, TABLET, script=WAKE_LOCK)
    page, held = tablet.page, "locks.map((lock) => !lock.released && lock.kind)"
    assert page.evaluate(held) == ["screen"]
    for hidden in (True, False):
        page.evaluate(HIDE_PAGE, hidden)
    assert page.evaluate(held) == [False, "screen"]
    expect(offer(tablet)).to_be_hidden()

    page.evaluate("refusing = true")
    for hidden in (True, False):
        page.evaluate(HIDE_PAGE, hidden)
    expect(offer(tablet)).to_be_visible()
    page.evaluate("refusing = false")
    page.locator(".bar .who").tap()
    expect(offer(tablet)).to_be_hidden()


def test_on_plain_http_one_tap_plays_a_silent_video_for_the_rest_of_the_evening(room, server):
    evening = evening_at(server, "Ann", "Bob", "Cy")
    sizes = {"tablet": TABLET, "upright": (768, 1024), "narrow": SMALL_PHONE}
    screens = {name: device_of(room, evening.tablet, size) for name, size in sizes.items()}
    for name, screen in screens.items():
        expect(offer(screen)).to_be_in_viewport(ratio=1)
        expect(screen.page.locator(".bar summary").last).to_be_in_viewport(ratio=1)
        screen.picture(f"awake-offer-{name}")
    tablet = screens["tablet"]
    assert tablet.page.evaluate("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
    assert not [each for each in tablet.fetched() if each.endswith(".mp4")]

    offer(tablet).tap()
    until(tablet, KEEPS_AWAKE)
    evening.start()
    tablet.sees("Round 1", "#board")
    expect(tablet.page.locator(".auto-lock")).to_be_hidden()
    tablet.page.evaluate("document.querySelector('video').currentTime = 7")
    until(tablet, "document.querySelector('video').currentTime < 4")
    assert tablet.page.evaluate(KEEPS_AWAKE)

    tablet.page.reload()
    tablet.connected().page.locator(".bar .who").tap()
    until(tablet, KEEPS_AWAKE)
    tablet.unfold("Table")
    tablet.page.get_by_role("button", name="Keep this screen awake").tap()
    assert not tablet.page.evaluate(KEEPS_AWAKE)
    assert room.faults == []


def test_a_tablet_that_cannot_play_it_advises_turning_off_auto_lock(room, game):
    tablet = device_of(room, game.tablet, TABLET)
    tablet.page.route("**/silence.mp4", lambda route: route.fulfill(body="no video"))
    offer(tablet).tap()
    expect(tablet.page.locator(".bar").get_by_text("Turn off auto-lock.").first).to_be_visible()
    tablet.picture("awake-advice")
