"""A page whose files are missing or out of date, or whose browser is too old for them."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import SETTLE, TABLET, Device, Room
from tests.browser.over_wifi.test_link import device_of, half_choose, is_in, signed_in_as
from tests.browser.test_club import found_a_club
from tests.browser.test_event import WALL
from tests.server import Server, with_other_files
from tests.tables.people import evening_at

NO_HAS = "CSS.supports = () => false"


@pytest.mark.parametrize("file", ["css/base.css", "css/secrets.css", "js/link.js", "htmx-2.min.js"])
def test_a_page_that_lacks_a_file_shows_no_secret_and_loads_again_by_itself(room, game, file):
    ann = signed_in_as(room, game.players[0])
    ann.page.route(f"**/{file}", lambda route: route.fulfill(status=503))
    ann.page.goto(room.origin + game.address)
    expect(ann.page.get_by_text("It will load again by itself")).to_be_visible()
    expect(ann.page.locator("[data-secret]").first).to_be_hidden()
    ann.page.unroute_all(behavior="wait")
    is_in(ann, "live")
    expect(ann.page.get_by_text("It will load again by itself")).to_be_hidden()
    assert "Human" in ann.own_secrets()


def test_a_browser_that_is_too_old_is_told_so_and_plays_by_plain_forms(room, game):
    ann = signed_in_as(room, game.players[0], script=NO_HAS)
    sockets = []
    ann.page.on("websocket", lambda socket: sockets.append(socket))
    ann.page.goto(room.origin + game.address)
    ann.sees("too old", ".too-old")
    ann.picture("too-old")
    assert "Human" in ann.own_secrets()
    with ann.page.expect_navigation():
        ann.form("next-round").locator("button").tap()
    ann.sees("Round 2", "#board")
    game.tablet.tap("next-round")
    ann.page.get_by_role("link", name="Refresh").first.tap()
    ann.sees("Round 3", "#board")
    assert sockets == []


def test_a_browser_that_is_new_enough_hears_nothing_of_it(room, game):
    expect(device_of(room, game.players[0]).page.locator(".too-old")).to_be_hidden()


def test_after_an_update_pages_load_again_but_not_while_somebody_is_choosing(browser, tmp_path):
    with Server(tmp_path) as server:
        room, game = Room(browser, server), evening_at(server, "Ann", "Bob", "Cy").start()
        tablet = device_of(room, game.tablet, TABLET)
        ann = device_of(room, game.players[0], clock=True)
        half_choose(ann)
        server.kill()
        server.command[1:2] = with_other_files(tmp_path)
        script = server.start().static("js/table.js")
        expect(tablet.page.locator(f'script[src="{script}"]')).to_be_attached(timeout=30_000)

        game.tablet.tap("next-round")
        ann.sees("Round 2", "#board")
        ann.page.clock.run_for(10_000)
        expect(ann.form("draw").get_by_label("Cy")).to_be_checked()
        assert (tablet.loads, ann.loads) == (2, 1)
        ann.press("draw", "Hunger Pangs")
        expect(ann.page.locator(f'script[src="{script}"]')).to_be_attached(timeout=30_000)
        assert ann.connected().loads == 2


def test_after_an_update_a_club_s_pages_load_again_but_not_over_what_is_typed(browser, tmp_path):
    with Server(tmp_path) as server:
        hall = Room(browser, server)
        hall.server = server
        desk, club = found_a_club(hall)
        wall = Device(hall, WALL)
        projector = desk.page.get_by_role("link", name="Projector").get_attribute("href")
        wall.page.goto(hall.origin + projector)
        desk.page.clock.install()
        desk.page.goto(club)
        (guest := desk.page.get_by_label("A guest plays")).fill("Windows")
        guest.blur()
        loads = desk.loads
        server.kill()
        server.command[1:2] = with_other_files(tmp_path)
        script = server.start().static("tournaments/events.js")
        expect(wall.page.locator(f'script[src="{script}"]')).to_be_attached(timeout=30_000)

        for _poll in range(3):
            with desk.page.expect_response(lambda reply: "seen=" in reply.url and reply.ok):
                desk.page.clock.run_for(4000)
        expect(guest).to_have_value("Windows")
        assert (wall.loads, desk.loads) == (2, loads)


def test_a_restart_with_no_update_loads_no_page_again(browser, tmp_path):
    with Server(tmp_path) as server:
        room, game = Room(browser, server), evening_at(server, "Ann", "Bob", "Cy").start()
        tablet = device_of(room, game.tablet, TABLET, clock=True)
        server.kill()
        server.start()
        game.tablet.tap("next-round")
        tablet.sees("Round 2", "#board")
        tablet.page.clock.run_for(10_000)
        assert tablet.connected().loads == 1


def test_the_lobby_keeps_its_help_until_no_phone_has_come_for_a_while(room):
    tablet = room.open_table()
    help = tablet.page.locator("#no-phone-yet")
    expect(help).to_be_hidden()
    tablet.page.evaluate(SETTLE)
    tablet.picture("no-phone-yet")
    tablet.unfold("No phone has arrived")
    tablet.sees("firewall", "#no-phone-yet")
    tablet.picture("no-phone-yet-open")
    help.locator("li").last.scroll_into_view_if_needed()
    expect(help.locator("li").last).to_be_in_viewport(ratio=1)
    room.join("Ann")
    expect(help).to_have_count(0)
