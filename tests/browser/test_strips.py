"""Every kind of scene, shot by shot. With OUTPOST_SCREENSHOTS set, each is saved as a strip."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from companion.engine.show.director import Moment
from companion.engine.show.scenes import Drawing
from companion.games import LISTED
from companion.games.nechto.news import Event, News
from companion.games.norwegian_outpost.state import Ending
from companion.tables.state import scenes
from tests.browser.arranging import change_table
from tests.browser.devices import SCREENSHOTS, SMALL_PHONE, TABLET
from tests.browser.over_wifi.test_link import device_of
from tests.contract.playing import cases_of
from tests.contract.test_scenes import scenes_in
from tests.tables.people import evening_at

NAMES = ["Ann", "Dario", "Maximiliane von Berg", "Bob", "Cy", "Eve", "Femi", "Gus", "Hal", "Ida"]
NAMES += ["Jo", "Kit"]
OFF_THE_STAGE = """() => [...stage.querySelectorAll("h2, .dealt li, .caption > span")]
  .filter((each) => {
    const { top, right, bottom, left } = each.getBoundingClientRect();
    const floor = each.matches("li") ? stage.querySelector(".caption").offsetTop : innerHeight;
    return top < 0 || left < 0 || right > innerWidth || bottom > floor + 1;
  })
  .map((each) => each.textContent)"""
TO_THE_END_OF_THE_SHOT = """(seconds) => document.getAnimations().forEach((each) => {
  each.pause();
  each.currentTime = Math.min(seconds * 700, each.effect.getComputedTiming().endTime);
})"""
# Random play does not get to these.
GUNFIRE = Moment([News(Event.BANGS, number=2)], None)
LAUNCH = SimpleNamespace(ended_by=Ending.LAUNCHED)
SELDOM = {
    "nechto": list(LISTED["nechto"].director.scenes(GUNFIRE)),
    "norwegian-outpost": [LISTED["norwegian-outpost"].director.ending(LAUNCH)],
}


def one_of_each_kind(game):
    """The one with the most shots, for each drawing, title and last mood."""
    found = {}
    for case in cases_of(game):
        for scene in scenes_in(case):
            kind = scene.drawing, scene.title.message, scene.shots[-1].mood
            found[kind] = max(found.get(kind, scene), scene, key=lambda each: len(each.shots))
    return [*found.values(), *SELDOM.get(game.slug, ())]


def watch(server, person, device, staged, name):
    """Its clock is stopped, so that a shot stays for as long as it is looked at."""
    stored = ""
    device.page.evaluate("window.watchesScenes = true")
    for number, scene in enumerate(staged):
        stored = scenes.with_more(stored, [scene])
        change_table(server, device, "scenes = ?, version = version + 1", stored)
        # A new socket makes the room read the table again.
        with person.socket():
            pass
        expect(device.page.locator("#stage")).to_be_visible()
        for place, shot in enumerate(scene.shots):
            device.page.evaluate(TO_THE_END_OF_THE_SHOT, shot.seconds)
            assert device.page.evaluate(OFF_THE_STAGE) == [], scene
            if SCREENSHOTS:
                strip = f"scene-{name}-{number:02}-{scene.drawing}-{place:02}.png"
                device.page.screenshot(path=Path(SCREENSHOTS) / strip)
            yield scene
            device.page.evaluate("window.nextShot()")
        expect(device.page.locator("#stage")).to_be_hidden()


# Only a shot's own timer is held. The socket's must run on.
BY_HAND = """
  const setTimer = window.setTimeout;
  window.setTimeout = (then, ...rest) =>
    then.name === "advance" ? ((window.nextShot = then), 0) : setTimer(then, ...rest);
"""


@pytest.mark.parametrize("game", LISTED.values(), ids=LISTED)
def test_every_scene_has_its_drawing_and_fits_the_tablet(room, server, game):
    table = evening_at(server, *NAMES[: game.players[-1]], game=game.slug)
    table.tablet.tap("start")
    tablet = device_of(room, table.tablet, TABLET, script=BY_HAND)
    expect(tablet.page.locator("html[data-local-drawings]")).to_be_attached()
    for scene in watch(server, table.tablet, tablet, one_of_each_kind(game), game.slug):
        assert tablet.page.locator("#stage .drawing > svg").count() in (1, 2), scene
    assert room.faults == []


@pytest.mark.parametrize("slug", ["outpost-31", "nechto"])
def test_with_no_tablet_every_scene_fits_a_small_phone(room, server, slug):
    table = evening_at(server, *NAMES[: LISTED[slug].players[-1]], game=slug, device="seat")
    ann = table.players[0]
    ann.tap("start")
    phone = device_of(room, ann, SMALL_PHONE, script=BY_HAND)
    staged = one_of_each_kind(LISTED[slug])
    assert {scene.drawing for scene in watch(server, ann, phone, staged, f"phone-{slug}")} > {
        Drawing.CAMP
    }
    assert not [each for each in phone.fetched() if "/scenes/" in each]
