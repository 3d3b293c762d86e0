"""Scenes, sound and the narrator, as a table sees and hears them."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import TABLET
from tests.browser.over_wifi.test_link import device_of, is_in
from tests.server import eventually

# Each shot as it comes, with the time.
WATCH = """
  window.watchesScenes = true;
  window.shots = [];
  addEventListener("outpost:shot", () => shots.push([stage.innerText, Date.now()]));
"""
LISTEN = """
  window.sounds = 0;
  window.contexts = [];
  const [start, Context] = [AudioScheduledSourceNode.prototype.start, AudioContext];
  AudioScheduledSourceNode.prototype.start = function (at) { sounds++; start.call(this, at) };
  window.AudioContext = class extends Context { constructor() { super(); contexts.push(this) } };
"""
# Chromium has no voices of its own here.
VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  speechSynthesis.getVoices = () => [
    { name: "far away", lang: "en-US", localService: false, default: true },
    { name: "Russian", lang: "ru-RU", localService: true },
    ...(window.noLocalVoice ? [] : [{ name: "here", lang: "en-GB", localService: true }]),
  ];
  speechSynthesis.speak = ({ text, voice }) => text && spoken.push({
    text, voice: voice.name, shown: document.body.textContent.includes(text),
  });
"""
LOCK = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# The loudest sample of each cue, played into memory with no wind.
PEAKS = """async () => {
  const icon = document.querySelector("link[rel=icon]").href;
  const [{ Synth }, { CUES }] = await Promise.all(
    ["synth", "cues"].map((name) => import(new URL(`scenes/${name}.js`, icon))));
  window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 4 * 22050, 22050) }
  };
  const peaks = {};
  for (const [name, cue] of Object.entries(CUES)) {
    const synth = new Synth(() => {});
    cue(synth);
    const samples = (await synth.audio.startRendering()).getChannelData(0);
    peaks[name] = samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
  }
  return peaks;
}"""


def tablet_of(room, game, script=""):
    tablet = device_of(room, game.tablet, TABLET, script=WATCH + script)
    expect(tablet.page.locator("html[data-local-drawings]")).to_be_attached()
    return tablet


def stage(device):
    return device.page.locator("#stage")


def give_a_blood_test(game):
    ann, bob, _cy = game.players
    ann.tap("test", partner="1", test="blood")
    ann.tap("take-test")
    bob.tap("take-test")


def kill(game, seat=2):
    game.players[0].tap("death", who=str(seat))


def test_a_test_has_its_wire_its_pause_and_its_result_while_the_phones_look_up(room, game):
    tablet, cy = tablet_of(room, game), device_of(room, game.players[2], script=WATCH)
    cy.page.evaluate("stage.addEventListener('close', () => (window.liftedAt ??= Date.now()))")
    give_a_blood_test(game)
    expect(stage(cy)).to_contain_text("Look at the big screen")
    expect(stage(tablet).locator(".wire")).to_be_visible()
    expect(stage(tablet)).to_be_hidden()
    first, pause, result = tablet.page.evaluate("shots")
    assert "Ann and Bob take a Blood Test" in first[0]
    assert "The wire goes in" in pause[0]
    assert "The result is for" in result[0]
    # Each device times itself, so they agree only to within a moment.
    assert cy.page.evaluate("liftedAt") > (pause[1] + result[1]) / 2
    assert not [each for each in cy.fetched() if "/scenes/" in each]
    assert room.faults == []


def test_the_game_goes_on_under_a_scene_and_a_tap_puts_the_scene_away(room, game):
    tablet = tablet_of(room, game)
    give_a_blood_test(game)
    expect(stage(tablet)).to_contain_text("The wire goes in")
    for player in game.players[:2]:
        player.tap("look")
    assert tablet.barriers() == []
    stage(tablet).tap()
    expect(stage(tablet)).to_be_hidden()
    tablet.press("next-round")
    tablet.sees("Round 2", "#board")


def test_scenes_that_come_together_are_played_in_turn(room, game):
    tablet = tablet_of(room, game)
    kill(game, 2)
    kill(game, 1)
    eventually(lambda: len(tablet.page.evaluate("shots")) == 2)
    first, second = tablet.page.evaluate("shots")
    assert ("Cy has died" in first[0], "Bob has died" in second[0]) == (True, True)


@pytest.mark.parametrize(("sockets", "state"), [("allowed", "live"), ("refused", "polling")])
def test_a_scene_is_not_played_again_after_a_reconnect_or_a_reload(
    room, wifi, game, sockets, state
):
    tablet = tablet_of(room, game)
    kill(game)
    expect(stage(tablet)).to_be_visible()
    tablet.page.keyboard.press("Escape")
    wifi.sockets = sockets
    with tablet.page.expect_websocket():
        wifi.close_sockets(1001)
    is_in(tablet, state)
    game.tablet.tap("next-round")
    tablet.sees("Round 2", "#board")
    assert len(tablet.page.evaluate("shots")) == 1
    tablet.page.reload()
    is_in(tablet, state)
    assert tablet.page.evaluate("shots") == []
    kill(game, 1)
    expect(stage(tablet)).to_contain_text("Bob has died")


def test_what_happens_while_the_tablet_is_locked_is_not_played_when_it_wakes(room, game):
    tablet = tablet_of(room, game)
    tablet.page.evaluate(LOCK, True)
    kill(game)
    tablet.sees("Cy has died", "#log")
    tablet.page.evaluate(LOCK, False)
    game.tablet.tap("next-round")
    tablet.sees("Round 2", "#board")
    assert tablet.page.evaluate("shots") == []


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_gets_stills(room, game, motion, moves):
    tablet = tablet_of(room, game)
    tablet.page.emulate_media(reduced_motion=motion)
    kill(game)
    expect(stage(tablet).locator(".drawing")).to_be_visible()
    assert bool(tablet.page.evaluate("stage.getAnimations({ subtree: true }).length")) == moves


def test_sound_is_offered_once_and_a_no_is_remembered(room, game):
    tablet, ann = tablet_of(room, game, LISTEN), device_of(room, game.players[0])
    expect(ann.page.locator(".sound-offer")).to_have_count(0)
    tablet.picture("sound-offer")
    tablet.page.locator(".sound-offer").get_by_role("button", name="No").tap()
    tablet.page.reload()
    expect(tablet.page.locator("html[data-local-drawings]")).to_be_attached()
    expect(tablet.page.locator(".sound-offer")).to_be_hidden()
    kill(game)
    expect(stage(tablet)).to_be_visible()
    assert tablet.page.evaluate("[sounds, contexts.length]") == [0, 0]


def test_a_scene_has_its_sound_and_has_it_again_after_a_lock(room, game):
    tablet = tablet_of(room, game, LISTEN)
    tablet.page.get_by_role("button", name="Sound", exact=True).tap()
    for seat in (2, 1):
        eventually(lambda: tablet.page.evaluate("contexts[0]?.state") == "running")
        before = tablet.page.evaluate("sounds")
        kill(game, seat)
        expect(stage(tablet)).to_be_visible()
        assert tablet.page.evaluate("sounds") > before
        tablet.page.evaluate(LOCK, True)
        eventually(lambda: tablet.page.evaluate("contexts[0].state") == "suspended")
        tablet.page.evaluate(LOCK, False)
    assert room.faults == []


def test_sound_that_the_browser_has_stopped_asks_for_a_tap_and_comes_back_with_it(room, game):
    tablet = tablet_of(room, game, LISTEN)
    tablet.page.get_by_role("button", name="Sound", exact=True).tap()
    eventually(lambda: tablet.page.evaluate("contexts[0]?.state") == "running")
    tablet.page.evaluate("contexts[0].suspend()")
    expect(tablet.page.get_by_text("Tap anywhere for sound")).to_be_visible()
    tablet.page.locator(".who").tap()
    expect(tablet.page.get_by_text("Tap anywhere for sound")).to_be_hidden()


def test_every_cue_can_be_heard_and_none_is_distorted(room, game):
    peaks = tablet_of(room, game).page.evaluate(PEAKS)
    assert {name: peak for name, peak in peaks.items() if not 0.05 < peak <= 1} == {}


def test_the_narrator_reads_the_screen_with_a_local_voice_and_calls_wait_for_the_scene(room, game):
    tablet = tablet_of(room, game, VOICES)
    tablet.page.get_by_role("button", name="With a narrator").tap()
    give_a_blood_test(game)
    game.tablet.tap("draw", who=2, cause="door")
    eventually(lambda: tablet.page.evaluate("shots.length === 3 && !stage.open"), 20)
    spoken = tablet.page.evaluate("spoken")
    assert {(each["voice"], each["shown"]) for each in spoken} == {("here", True)}
    said = [each["text"] for each in spoken]
    scene = said.index("Ann and Bob take a Blood Test.")
    assert said[scene + 1 : scene + 3] == [
        "The wire goes in…",
        "The result is for Ann and Bob alone.",
    ]
    assert "Cy, to your phone" in said[scene + 3 :]


def test_with_only_a_voice_from_the_internet_the_narrator_says_so_and_is_silent(room, game):
    tablet = tablet_of(room, game, VOICES + "window.noLocalVoice = true")
    tablet.page.get_by_role("button", name="With a narrator").tap()
    tablet.unfold("Table")
    expect(tablet.page.get_by_text("no voice of its own")).to_be_visible()
    kill(game)
    expect(stage(tablet)).to_be_visible()
    assert tablet.page.evaluate("spoken") == []


def test_the_phones_that_are_called_all_vibrate_alike_if_they_have_asked_to(room, game):
    feel = "window.felt = []; navigator.vibrate = (pattern) => felt.push(pattern)"
    phones = [device_of(room, each, script=feel) for each in game.players]
    for phone in phones[::2]:
        phone.unfold("Table")
        phone.page.get_by_role("button", name="Vibrate").tap()
    game.players[0].tap("test", partner="1", test="blood")
    for phone in phones:
        phone.sees("Blood Test: Ann and Bob")
    assert [len(phone.page.evaluate("felt")) for phone in phones] == [1, 0, 0]
    game.players[0].tap("call-off")
    game.players[0].tap("test", partner="2", test="blood")
    phones[2].sees("Blood Test: Ann and Cy")
    assert phones[0].page.evaluate("felt") == phones[2].page.evaluate("felt") * 2
