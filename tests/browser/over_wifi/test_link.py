"""Phones that sleep and networks that fail. A page's clock is stopped wherever time matters."""

import sqlite3
from contextlib import closing
from functools import partial

import pytest
from playwright.sync_api import expect

from companion.tables.common.devices import COOKIE
from tests.browser.arranging import change_table
from tests.browser.devices import PHONE, SMALL_PHONE, TABLET, Device, Room
from tests.browser.test_live import HIDE_PAGE
from tests.browser.wifi import Wifi
from tests.server import Server
from tests.tables.people import evening_at

# Of the three seconds that a waking phone is allowed, this leaves half of one to the network.
WAITING_ALLOWED = 2500


def signed_in_as(room, person, size=PHONE, *, script=""):
    device = Device(room, size)
    [key] = [each.value for each in person.jar if each.name == COOKIE]
    device.page.context.add_cookies([{"name": COOKIE, "value": key, "url": room.origin}])
    device.page.add_init_script(script)
    return device


def device_of(room, person, size=PHONE, *, state="live", clock=False, script=""):
    """This person's page, in Chromium. The others at the table play by plain posts."""
    device = signed_in_as(room, person, size, script=script)
    if clock:
        device.page.clock.install(time=0)
    device.page.goto(room.origin + person.path)
    is_in(device, state)
    return device


def is_in(device, state):
    expect(device.page.locator("html")).to_have_attribute("data-local-link", state, timeout=30_000)


def stop_clock(device, state="live"):
    """From here on, no timer of the page's fires unless the test lets time pass."""
    device.page.clock.pause_at(3600)
    # The jump looks like a sleep. The page's own move shows that it has got over it.
    device.page.clock.run_for(1000)
    device.page.evaluate(
        """() => new Promise((done) => {
          addEventListener("outpost:receipt", done);
          const holder = document.querySelector("[ws-connect]");
          const form = holder.appendChild(document.createElement("form"));
          form.id = "nothing";
          form.toggleAttribute("ws-send");
          htmx.process(form);
          form.requestSubmit();
        }).then(() => document.querySelectorAll(".toast, #nothing").forEach((it) => it.remove()))"""
    )
    is_in(device, state)


def half_choose(phone):
    phone.unfold("Draw")
    phone.tick("draw", "Cy")


def finish_choice(phone, game):
    expect(phone.form("draw").get_by_label("Cy")).to_be_checked()
    phone.press("draw", "Hunger Pangs")
    assert "A Vulnerable card for Ann and Cy" in game.tablet.get().text
    assert phone.loads == 1


def script_errors(room):
    """Chromium and htmx both log a connection that fails, which is the point of these tests."""
    expected = ("WebSocket", "htmx:", "Failed to load resource", "Event", "Response Status")
    return [fault for fault in room.faults if not any(each in fault for each in expected)]


@pytest.mark.parametrize(
    ("told", "sockets"),
    [(True, "allowed"), (False, "allowed"), (True, "swallowed")],
    ids=["told that it woke", "not told", "with no new socket"],
)
def test_a_phone_whose_socket_died_in_its_sleep_is_current_within_three_seconds(
    room, wifi, game, told, sockets
):
    ann = device_of(room, game.players[0], clock=True)
    half_choose(ann)
    stop_clock(ann)
    if told:
        ann.page.evaluate(HIDE_PAGE, True)
    wifi.sockets = sockets
    wifi.go_silent() if sockets == "allowed" else wifi.silence_sockets()
    game.tablet.tap("next-round")
    ann.page.clock.set_system_time(7200)
    ann.sees("Round 1", "#board")

    if told:
        ann.page.evaluate(HIDE_PAGE, False)
    ann.page.clock.run_for(WAITING_ALLOWED)
    ann.sees("Round 2", "#board")
    ann.page.clock.resume()
    finish_choice(ann, game)
    assert script_errors(room) == []


def test_a_screen_that_never_slept_notices_a_dead_socket_within_eight_seconds(room, wifi, game):
    tablet = device_of(room, game.tablet, TABLET, clock=True)
    stop_clock(tablet)
    wifi.go_silent()
    game.players[0].tap("next-round")
    tablet.page.clock.run_for(7500)
    tablet.sees("Round 2", "#board")


@pytest.mark.parametrize("arrived", [False, True], ids=["the tap is lost", "its receipt is lost"])
def test_a_tap_into_a_dead_socket_counts_once_with_no_second_tap(room, wifi, game, arrived):
    ann = device_of(room, game.players[0])
    wifi.silence_sockets(only_replies=arrived)
    ann.press("next-round")
    ann.sees("Round 2", "#board")
    expect(ann.page.locator("[data-error]")).to_have_count(0)
    assert "Round 3 begins" not in game.tablet.get().text


def test_every_screen_recovers_from_each_kind_of_close_and_from_a_restart(browser, tmp_path):
    with Server(tmp_path) as server, Wifi(server) as wifi:
        room, game = Room(browser, wifi), evening_at(server, "Ann", "Bob", "Cy").start()
        devices = device_of(room, game.players[0]), device_of(room, game.tablet, TABLET)
        for device in devices:
            # So that only a new socket can bring the news.
            device.page.route("**/live/*", lambda route: route.abort())
        for missed, code in enumerate((1000, 1001, 1011, None), start=1):
            wifi.sockets = "refused"
            wifi.close_sockets(code) if code else server.kill()
            for device in devices:
                is_in(device, "offline")
            if not code:
                server.start()
            game.players[1].tap("revive", partner="2")
            wifi.sockets = "allowed"
            for device in devices:
                lines = device.connected().page.locator("#log li", has_text="Bob Revives Cy")
                expect(lines).to_have_count(missed)
        devices[0].sees("Ann", ".bar .who")
        assert [device.loads for device in devices] == [1, 1]


@pytest.mark.parametrize("sockets", ["refused", "swallowed"])
def test_with_sockets_blocked_play_goes_on_and_the_socket_returns_when_it_can(
    room, wifi, game, sockets
):
    wifi.sockets = sockets
    ann = device_of(room, game.players[0], state="polling", clock=True)
    ann.press("next-round")
    half_choose(ann)
    game.tablet.tap("next-round")
    ann.sees("Round 3", "#board")

    wifi.sockets = "allowed"
    ann.page.clock.fast_forward(10_000)
    ann.connected()
    finish_choice(ann, game)
    assert script_errors(room) == []


def test_one_phone_with_no_socket_joins_is_refused_and_plays_with_bots(room, wifi, server):
    wifi.sockets = "refused"
    evening = evening_at(server, "Ann", game="nechto")
    newcomer = evening.newcomer()
    newcomer.get()
    phone = device_of(room, newcomer, SMALL_PHONE, state="polling")
    phone.page.get_by_role("textbox").fill("Ann")
    phone.press("join")
    expect(phone.page.locator("[data-error]")).to_be_visible()
    expect(phone.page.get_by_role("textbox")).to_have_value("Ann")
    phone.page.get_by_role("textbox").fill("Bob")
    phone.press("join")
    expect(phone.page.locator("[data-error]")).to_have_count(0)
    phone.picture("link-polling-lobby")
    evening.players[0].tap("leave")
    phone.press("bots")
    phone.press("start")
    phone.picture("link-polling-clock")
    phone.choose("move", "Stay")
    expect(phone.page.locator('.task.own form[data-prompt="act"]')).to_be_visible()
    assert (phone.loads, script_errors(room)) == (1, [])


def test_with_sockets_blocked_the_tablet_names_only_a_sleeping_phone(room, wifi, game):
    wifi.sockets = "refused"
    tablet = device_of(room, game.tablet, TABLET, state="polling")
    _ann, bob = (device_of(room, player, state="polling") for player in game.players[:2])
    bob.page.evaluate(HIDE_PAGE, True)
    # Posted from a page that was drawn before the call, so that only her phone's poll reports it.
    form = game.players[0].get().form("test", partner="1", test="blood")
    game.players[0].post(form, game.address + "live/")
    expect(tablet.page.locator(".late b")).to_have_text("Bob", timeout=30_000)
    tablet.picture("link-polling-tablet")
    bob.page.evaluate(HIDE_PAGE, False)
    expect(tablet.page.locator(".late")).to_have_count(0)


def test_a_limit_is_explained_and_loses_no_half_made_choice(room, wifi, game):
    wifi.sockets = "refused"
    ann = device_of(room, game.players[0], state="polling")
    half_choose(ann)
    page = "<html><body><main><p data-error>Too many taps. Wait a moment.</p></main></body></html>"
    ann.page.route("**/live/*", lambda route: route.fulfill(status=429, body=page))
    ann.press("draw", "Hunger Pangs")
    ann.sees("Too many taps", "#refusal [data-error]")
    is_in(ann, "offline")
    ann.page.unroute("**/live/*")
    is_in(ann, "polling")
    assert "A Vulnerable card" not in game.tablet.get().text
    finish_choice(ann, game)


def test_each_state_has_its_own_shape_and_words_and_never_scrolls_away(room, wifi, game):
    ann = device_of(room, game.players[0], SMALL_PHONE)
    ann.page.evaluate("scrollTo(0, 9999)")
    shapes = set()

    def shows(state, words):
        is_in(ann, state)
        assert words in ann.page.locator("#link[role=status]").aria_snapshot()
        assert ann.page.locator("#link > [data-link]:not([hidden])").count() == 1
        expect(ann.page.locator("#link .signal")).to_be_in_viewport()
        drawn = """all => all.map((each) => getComputedStyle(each))
          .map(({display, fill}) => display !== "none" && (fill === "none" ? "line" : "solid"))"""
        shapes.add(tuple(ann.page.locator("#link .signal > *").evaluate_all(drawn)))
        ann.picture(f"link-{state}")

    shows("live", "Connected.")
    wifi.sockets = "refused"
    wifi.close_sockets(1001)
    shows("polling", "slow link")
    ann.page.context.set_offline(True)
    shows("offline", "No connection")
    assert len(shapes) == 3


@pytest.mark.parametrize("sockets", ["allowed", "refused"])
def test_a_page_says_when_its_table_has_gone_and_catches_up_if_it_returns(
    room, wifi, server, game, sockets
):
    wifi.sockets = sockets
    state = "live" if sockets == "allowed" else "polling"
    ann = device_of(room, game.players[0], state=state)
    for damage, repair, words in [
        ("state = 'x' || state", "state = substr(state, 2)", "This saved game is damaged"),
        ("code = code || 'X'", None, "no longer on the server"),
    ]:
        change_table(server, ann, damage)
        ann.form("next-round").locator("button").tap()
        expect(ann.page.get_by_text(words).first).to_be_visible()
        expect(ann.page.locator("main")).to_be_hidden()
        ann.picture("link-gone")
        if repair:
            change_table(server, ann, repair)
            ann.page.evaluate(HIDE_PAGE, False)
            is_in(ann, state)
            ann.sees("Round 1", "#board")
    assert (ann.loads, script_errors(room)) == (1, [])


def test_a_page_goes_back_to_a_restored_game_and_plays_on(room, server, game):
    ann = device_of(room, game.players[0])
    stored = server.folder / "data/outpost.sqlite3"
    with closing(sqlite3.connect(stored)) as database, closing(sqlite3.connect("")) as backup:
        database.backup(backup)
        for number in (2, 3):
            ann.press("next-round")
            ann.sees(f"Round {number}", "#board")
        backup.backup(database)
    game.players[1].tap("revive", partner="2")
    ann.sees("Bob Revives Cy", "#log")
    ann.sees("Round 1", "#board")
    ann.press("next-round")
    ann.sees("Round 2", "#board")


def test_with_no_clipboard_one_click_selects_the_address_and_another_the_code(room, server):
    evening = evening_at(server)
    page = device_of(room, evening.tablet, TABLET).page
    assert page.evaluate("navigator.clipboard") is None
    for part, words in ((".invite b", room.origin), (".invite .code", evening.code)):
        page.locator(part).click()
        assert page.evaluate("getSelection().toString().trim()") == words


@pytest.mark.parametrize("sockets", ["allowed", "refused"])
def test_choice_focus_and_scroll_survive_another_seats_move(room, wifi, game, sockets):
    wifi.sockets = sockets
    state = "live" if sockets == "allowed" else "polling"
    ann = device_of(room, game.players[0], SMALL_PHONE, state=state)
    half_choose(ann)
    box = ann.form("draw").get_by_label("Cy")
    box.focus()
    ann.page.evaluate("scrollTo(0, 60)")
    game.players[1].tap("revive", partner="2")
    ann.sees("Bob Revives Cy", "#log")
    expect(box).to_be_checked()
    expect(box).to_be_focused()
    assert ann.page.evaluate("scrollY") == 60


@pytest.mark.parametrize("place", ["", "screen/", "watch/"])
def test_back_forward_and_reload_give_a_whole_current_page_and_store_no_hand(
    room, wifi, game, place
):
    # Polls are what could leave a bare fragment in the history.
    wifi.sockets = "refused"
    ann, bob = game.players[0], game.players[1]
    ann.path = game.address + place
    device = device_of(room, ann, state="polling")
    page = device.page

    def leave_and_return(leave, come_back, moves):
        leave()
        bob.tap("revive", partner="2")
        come_back()
        expect(page.locator("#log li", has_text="Bob Revives Cy")).to_have_count(moves)
        expect(page.locator("html")).to_have_css("background-color", "rgb(6, 12, 23)")
        is_in(device, "polling")

    leave_and_return(partial(page.goto, room.origin), page.go_back, 1)
    leave_and_return(page.go_back, page.go_forward, 2)
    leave_and_return(lambda: None, page.reload, 3)
    stores = "async () => [localStorage.length, await indexedDB.databases(), document.cookie]"
    kept, databases, cookies = page.evaluate(stores)
    assert (kept, databases, COOKIE in cookies) == (0, [], False)
    assert set(page.evaluate("Object.values(sessionStorage)")) <= {ann.path}


def test_the_clock_ticks_only_on_a_page_that_has_one(room, server):
    count_ticks = """
      window.ticks = 0;
      const find = document.querySelectorAll.bind(document);
      document.querySelectorAll = (what) => (ticks += what === "[data-seconds]", find(what));
    """
    evening = evening_at(server, "Ann", "Bob", "Cy", "Dee", game="nechto")
    tablet = device_of(room, evening.tablet, TABLET, clock=True, script=count_ticks)
    stop_clock(tablet)
    before = tablet.page.evaluate("ticks")
    tablet.page.clock.run_for(3000)
    assert tablet.page.evaluate("ticks") == before

    evening.tablet.tap("start")
    timer = tablet.page.get_by_role("timer")
    left = int(timer.get_attribute("data-seconds")) - 2
    tablet.page.clock.run_for(2000)
    expect(timer).to_have_text(f"{left // 60}:{left % 60:02}")
