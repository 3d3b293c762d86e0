"""What the scripts promise, whatever the game."""

from playwright.sync_api import expect

from tests.browser.devices import PHONE, Device, Room
from tests.server import Server

HIDE_PAGE = """hidden => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_half_typed_name_and_its_focus_survive_somebody_else_joining(room):
    room.open_table()
    slow = Device(room, PHONE).open(room.link)
    slow.page.get_by_role("textbox").press_sequentially("MacRe")
    room.join("Quick")
    slow.sees("Quick", "#seats")
    slow.page.keyboard.type("ady\n")
    slow.sees("MacReady", ".seats .me")


def test_a_half_made_choice_and_a_held_secret_survive_other_moves(room):
    tablet, ann, bob, cy = room.in_round_one()
    ann.unfold("Draw")
    ann.tick("draw", "Cy")
    with bob.holding(bob.page.locator("#secrets")) as secret:
        tablet.press("next-round")
        bob.sees("Round 2", "#board")
        expect(secret).to_be_visible()
    ann.sees("Round 2", "#board")
    expect(ann.form("draw").get_by_label("Cy")).to_be_checked()
    ann.press("draw", "Hunger Pangs")
    tablet.sees("A Vulnerable card for Ann and Cy")
    for phone in (ann, cy):
        phone.press("decline-card")
    ann.unfold("Draw")
    expect(ann.form("draw").get_by_label("Cy")).not_to_be_checked()

    # The second half of a double tap lands after the new round's button has arrived.
    tablet.page.clock.install(time=0)
    tablet.page.clock.pause_at(3600)
    button = tablet.form("next-round").locator("button").bounding_box()
    for _half in range(2):
        tablet.page.touchscreen.tap(button["x"] + 20, button["y"] + 20)
        tablet.sees("Round 3", "#board")
    tablet.page.clock.resume()
    tablet.press("undo")
    tablet.sees("Round 2", "#board")

    for _round in (3, 4):
        tablet.press("next-round")
    tablet.tick("food", "Bob")
    ann.sees("Round 4", "#board")
    ann.press("draw", "Broken Door")
    expect(tablet.form("food")).to_have_count(0)
    ann.press("undo")
    expect(tablet.form("food").get_by_label("Bob")).to_be_checked()
    assert room.faults == []


def test_a_secret_shows_only_while_held_and_looks_alike_whatever_it_is(room):
    tablet = room.open_table()
    phones = [room.join(name) for name in ("Ann", "Bob", "Cy")]
    tablet.form("settings").get_by_label("Real cards").tap()
    expect(phones[0].form("settings").get_by_label("Real cards")).to_be_checked()
    tablet.press("start")
    for phone, character in zip(phones, ("Garry", "Clark", "Blair"), strict=True):
        phone.press("character", character)
    tablet.press("leader")

    looks = []
    for phone, card in zip(phones, ("Contaminated", "Clean"), strict=False):
        phone.unfold("Draw")
        phone.press("draw", "Broken Door")
        phone.picture("real-card-phone")
        phone.press("real-card", card)
        with phone.holding(phone.page.locator(".peek:has(> #my-secrets)")) as secret:
            assert card in secret.inner_text()
            paint = "all => all.map(getComputedStyle).map(each => [each.color, each.background])"
            looks.append((secret.bounding_box(), secret.locator("*").evaluate_all(paint)))
    assert looks[0] == looks[1]

    page = phones[0].page
    secret = page.locator("#secrets [data-secret]").first
    page.locator("[data-hold]").first.focus()
    page.keyboard.down("Space")
    expect(secret).to_be_visible()
    page.evaluate(HIDE_PAGE, True)
    expect(secret).to_be_hidden()
    assert "Host" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_the_tablet_names_a_sleeping_phone_and_not_a_player_who_is_deciding(room):
    tablet, ann, bob, _cy = room.in_round_one()
    bob.page.evaluate(HIDE_PAGE, True)
    ann.unfold("Test")
    ann.tick("test", "Bob")
    ann.press("test", "Blood Test")
    expect(tablet.page.locator(".late b")).to_have_text("Bob", timeout=30_000)
    tablet.picture("late")
    bob.page.evaluate(HIDE_PAGE, False)
    expect(tablet.page.locator(".late")).to_have_count(0)
    tablet.sees("Ann and Bob, to your phones")


def test_screens_say_when_the_server_is_gone_and_catch_up_when_it_is_back(browser, tmp_path):
    with Server(tmp_path) as server:
        tablet, ann, *_others = Room(browser, server).in_round_one()
        server.kill()
        expect(ann.page.locator(".offline")).to_be_visible()
        ann.picture("offline-phone")
        ann.form("next-round").locator("button").tap()
        server.start()
        for device in (tablet, ann):
            device.sees("Round 2", "#board")
            expect(device.page.locator(".offline")).to_be_hidden()
        assert ann.loads == 1


def test_a_phone_with_scripts_off_can_join_and_play(room):
    tablet = room.open_table()
    page = Device(room, PHONE, java_script_enabled=False).page
    page.goto(room.link)
    page.get_by_role("textbox").fill("Plain")
    page.get_by_role("button", name="Take a seat").click()
    tablet.sees("Plain", "#seats")
    page.get_by_role("button", name="fill up with bots").click()
    page.get_by_role("button", name="Start the game").click()
    secret = page.locator("#secrets [data-secret]").first
    expect(secret).to_be_hidden()
    page.locator("[data-hold]").first.hover()
    page.mouse.down()
    expect(secret).to_be_visible()


def test_the_log_grows_from_the_top_and_keeps_only_its_latest_lines(room):
    tablet, ann, *_others = room.in_round_one()
    for key in ("next-round", "undo") * 5:
        tablet.press(key)
    numbers = ann.page.locator("#log li .number")
    newest = int(tablet.page.locator("#log li .number").first.inner_text())
    expect(numbers).to_have_text([str(newest - back) for back in range(15)])
    assert room.faults == []


def test_a_sheet_is_on_the_page_only_while_it_is_open_and_keeps_its_ticks(room):
    tablet, ann, *_others = room.in_round_one()
    expect(ann.form("draw")).to_have_count(0)
    ann.unfold("Draw")
    ann.tick("draw", "Cy")
    ann.page.keyboard.press("Escape")
    expect(ann.form("draw")).to_have_count(0)
    tablet.press("next-round")
    ann.sees("Round 2")
    ann.unfold("Draw")
    ann.press("draw", "Door")
    tablet.sees("A Vulnerable card for Ann and Cy")
    assert room.faults == []
