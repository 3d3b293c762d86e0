"""A rematch keeps each device's page, and nothing of the game before it."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import TABLET
from tests.browser.over_wifi.test_link import device_of, is_in
from tests.browser.test_debrief import end_the_game, open_notes
from tests.browser.test_for_everybody import COUNT_TONES
from tests.server import eventually

LOSE_THE_REQUEST = """
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (frame) {
    if (!frame.startsWith('{"rematch"')) send.call(this, frame);
  };
"""


def rematch(game, *devices):
    """Cy ends the game and asks for another, and everybody else's address changes with his."""
    cy = game.players[2]
    cy.tap("end", result="human")
    game.agree()
    cy.tap("rematch")
    game.code, game.address = cy.path.split("/")[2], cy.path
    for person in game.players:
        person.path = game.address
    game.tablet.path = f"{game.address}screen/"
    for device in devices:
        shows(device, game.code, "lobby")


def shows(device, code, stage):
    expect(device.page.locator(f"main[data-code='{code}'][data-status={stage}]")).to_be_visible()
    assert f"/t/{code}/" in device.page.url
    assert device.page.title().startswith(code)


def test_the_tablet_chimes_in_every_rematch_without_being_touched_again(room, game):
    tablet = device_of(room, game.tablet, TABLET)
    expect(tablet.page.locator("html[data-local-drawings]")).to_be_attached()
    tablet.page.evaluate(COUNT_TONES)
    tablet.unfold("Table")
    tablet.page.get_by_role("button", name="Sound: the wind").tap()
    for _game in range(2):
        rematch(game, tablet)
        expect(tablet.page.locator(".sheet[open]")).to_have_count(0)
        tablet.picture("rematch-tablet")
        tablet.page.evaluate("window.tones = 0")
        game.start()
        tablet.sees("Round 1", "#board")
        assert tablet.page.evaluate("window.tones") > 0
    assert tablet.loads == 1


def test_three_different_games_are_played_on_one_scan(room):
    tablet = room.open_table()
    phones = [room.join(name) for name in ("Ann", "Bob", "Cy", "Dee")]
    for slug, name in (("nechto", "Nechto"), ("card-game", "The Thing card game"), (None, None)):
        tablet.press("start")
        end_the_game(tablet, *phones[:3], result="A draw" if slug else "The humans win")
        expect(tablet.page.locator("main[data-status=over]")).to_be_visible()
        tablet.picture(f"evening-before-{slug}")
        phones[0].picture(f"evening-before-{slug}-phone")
        if slug is None:
            break
        phones[0].press("next-game", name)
        for device in (tablet, *phones):
            expect(device.page.locator(f"html.{slug} main[data-status=lobby]")).to_be_visible()
            eventually(
                lambda each=device, slug=slug: f"/{slug}/game.css" in " ".join(each.fetched())
            )
        tablet.picture(f"evening-lobby-{slug}")
    tablet.sees("Wins this evening, after 3 games")
    assert [each.loads for each in phones] == [1] * 4
    assert room.faults == []


def test_a_half_made_choice_does_not_come_back_in_the_rematch(room, game):
    ann = device_of(room, game.players[0])
    ann.unfold("Draw")
    ann.tick("draw", "Bob")
    rematch(game, ann)
    ann.picture("rematch-phone")
    game.start()
    ann.unfold("Draw")
    expect(ann.form("draw").get_by_label("Bob")).not_to_be_checked()
    assert (ann.loads, room.faults) == (1, [])


def test_notes_being_typed_are_saved_to_their_own_game_and_stay_there(room, game):
    ann, notes = device_of(room, game.players[0]), f"{game.address}notes/"
    pad = open_notes(ann)
    expect(pad).to_be_visible()
    ann.page.route(f"**{notes}", lambda route: route.abort())
    pad.get_by_role("textbox").fill("zebra")
    rematch(game, ann)
    expect(pad).to_have_count(0)
    game.start()
    expect(open_notes(ann).get_by_role("textbox")).to_have_value("")
    assert "zebra" not in game.players[0].get(notes).body
    ann.page.unroute(f"**{notes}")
    eventually(lambda: "zebra" in game.players[0].get(notes).body)


def test_back_shows_the_last_result_and_forward_the_rematch(room, game):
    ann, first = device_of(room, game.players[0]), game.code
    rematch(game, ann)
    ann.page.go_back()
    shows(ann, first, "over")
    ann.connected().sees("Go to the next game")
    ann.page.go_forward()
    shows(ann, game.code, "lobby")


@pytest.mark.parametrize(("sockets", "state"), [("allowed", "live"), ("refused", "polling")])
def test_a_phone_that_loses_its_socket_comes_back_to_the_rematch(room, wifi, game, sockets, state):
    ann = device_of(room, game.players[0])
    rematch(game, ann)
    wifi.sockets = sockets
    with ann.page.expect_websocket() as opened:
        wifi.close_sockets(1001)
    assert f"{game.address}live/" in opened.value.url
    is_in(ann, state)
    ann.press("start")
    shows(ann, game.code, "playing")
    assert ann.page.locator("#link a").first.get_attribute("href").endswith(game.address)
    assert ann.loads == 1


def test_a_phone_with_no_socket_loads_the_rematch(room, wifi, game):
    wifi.sockets = "refused"
    ann = device_of(room, game.players[0], state="polling")
    rematch(game, ann)
    assert ann.loads == 2


def test_a_phone_whose_socket_does_not_answer_loads_the_rematch(room, game):
    ann = device_of(room, game.players[0], script=LOSE_THE_REQUEST)
    rematch(game, ann)
    assert ann.loads == 2
