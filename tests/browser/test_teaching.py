"""A first game's lobby, hints and terms, and choosing in a held panel."""

import pytest
from playwright.sync_api import expect

from companion.games import LISTED
from tests.browser.devices import SHORT_PHONE, TABLET, Device

BOTTOM = "(element) => element.getBoundingClientRect().bottom"


def test_all_of_the_games_can_be_seen_at_once_on_a_tablet(room):
    tablet = Device(room, TABLET)
    tablet.page.goto(room.origin)
    tiles = tablet.page.locator(".game-tile").all()
    assert len(tiles) == len(LISTED)
    assert max(tile.evaluate(BOTTOM) for tile in tiles) < TABLET[1]


@pytest.mark.parametrize("game", LISTED.values(), ids=LISTED)
def test_a_first_games_lobby_shows_its_pictures_with_the_code_and_keeps_its_ticks(room, game):
    tablet = room.open_table(game=game.name.message)
    tablet.picture(f"first-{game.slug}-asked")
    tablet.press("first-game", "Yes")
    chore = tablet.page.locator(".chores input").first
    chore.tap()
    phone = room.join("Ann", SHORT_PHONE)
    tablet.sees("Ann", ".seats")
    while tablet.page.locator(".seats bdi").count() < 5:
        tablet.press("bots")
    expect(chore).to_be_checked()
    tablet.picture(f"first-{game.slug}-lobby")
    phone.picture(f"first-{game.slug}-lobby-phone")
    for shown in (".primer", ".invite .qr", ".invite .code", "[data-prompt=start]"):
        assert tablet.page.locator(shown).evaluate(BOTTOM) < TABLET[1]
        # Nothing lies over it.
        tablet.page.locator(shown).tap(trial=True)


def test_a_hint_is_shown_once_on_each_device_and_can_be_turned_off_and_on_again(room):
    tablet, ann, bob, _cy = room.in_round_one()
    hints = {device: device.page.locator(".tip:visible") for device in (tablet, ann, bob)}
    tablet.picture("hint-tablet")
    hints[ann].get_by_role("link", name="Vulnerable card").tap()
    ann.sees("Eleven are clean", ".meaning")
    ann.picture("hint-term")
    hints[ann].get_by_role("button", name="Got it").tap()
    ann.open(ann.page.url)
    expect(hints[ann]).to_have_count(0)
    expect(hints[bob]).to_contain_text("and then play on the board.")

    for device in (bob, ann):
        device.unfold("Table")
        for count in (0, 1):
            device.page.get_by_role("button", name="Hints").tap()
            expect(hints[device]).to_have_count(count)
    assert room.faults == []


@pytest.fixture
def mover(room):
    tablet = room.open_table(game="Nechto")
    phone = room.join("Ann", SHORT_PHONE)
    tablet.press("bots")
    tablet.press("start")
    expect(phone.form("move")).to_be_visible()
    return phone


def test_a_panel_with_choices_stays_open_briefly_and_shuts_at_any_sign_of_leaving(mover):
    page = mover.page
    for leave in (
        page.locator(".who").tap,
        mover.form("move").locator("[data-hold]").tap,
        lambda: page.evaluate("dispatchEvent(new Event('blur'))"),
    ):
        pane = mover.open_panel("move")
        leave()
        expect(pane).to_be_hidden(timeout=2000)
    expect(mover.open_panel("move")).to_be_hidden()


def test_a_keyboard_opens_a_panel_and_chooses_in_it(mover):
    keys, form = mover.page.keyboard, mover.form("move")
    assert "Ridge" not in form.aria_snapshot()
    form.locator("[data-hold]").focus()
    keys.press("Enter")
    assert 'button "Ridge outdoors"' in form.aria_snapshot()
    keys.press("Tab")
    keys.press("Enter")
    expect(mover.form("act").locator(".standing")).to_contain_text("Ridge")


def test_with_no_script_a_tap_opens_a_panel_to_choose_in(room):
    phone = Device(room, SHORT_PHONE, java_script_enabled=False)
    phone.page.goto(f"{room.origin}/learn/nechto/")
    phone.press("learn")
    phone.press("role")
    while not phone.form("move").count():
        phone.page.reload()
    phone.form("move").locator("[data-hold]").tap()
    phone.form("move").get_by_role("button", name="Lab").tap()
    phone.sees("The others are playing.")
