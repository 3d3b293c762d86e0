"""Norwegian Outpost with its tracks in the app."""

import pytest
from playwright.sync_api import expect

from tests.browser.arranging import lay_out
from tests.browser.devices import SMALL_PHONE
from tests.games.norwegian_outpost.thule import CREW, Thule


@pytest.fixture
def devices(room, server):
    tablet = room.open_table((1024, 768), game="Norwegian Outpost")
    phones = [room.join(name, SMALL_PHONE) for name in ("Ann", "Bob")]
    for _bot in range(5):
        tablet.press("bots")
    tablet.press("start")
    expect(phones[0].form("character")).to_be_visible()
    lay_out(server, Thule(*CREW, tracker="on").to_tests(), [tablet, *phones])
    return tablet, phones[0]


def test_suspicion_is_counted_on_any_device_and_names_who_may_be_tested(room, devices):
    tablet, ann = devices
    with room.costs(taps=3):
        ann.unfold("Tracks")
        ann.press("count", "Suspicion (Bob): one more")
        ann.press("count", "Fuel (Boiler): one less")
    ann.picture("norway-tracks-phone")
    ann.page.keyboard.press("Escape")
    ann.picture("norway-tracked-phone")
    tablet.sees("Boiler 3", "#dials")
    tablet.sees("Highest on the Suspicion Track: Bob.")
    tablet.picture("norway-tracked")
    tablet.unfold("Tracks")
    tablet.press("count", "Damage (Radio): one more")
    tablet.picture("norway-tracks")
    ann.sees("Radio 1", "#dials")
    assert room.faults == []


def test_setting_all_the_tracks_keeps_what_somebody_else_counted_meanwhile(devices):
    tablet, ann = devices
    tablet.unfold("Table", "Set all the tracks")
    tablet.form("set-counts").locator('[name="generator-fuel"]').fill("9")
    ann.unfold("Tracks")
    ann.press("count", "Fuel (Boiler): one less")
    tablet.sees("Boiler 3", "#dials")
    tablet.press("set-counts", "Save")
    ann.sees("Generator 9", "#dials")
    ann.sees("Boiler 3", "#dials")
