"""Chromium, without what an iPhone on iOS 15 lacks."""

from playwright.sync_api import expect

from tests.browser.devices import PHONE, Device


def test_a_lobbys_settings_are_saved_with_no_request_submit(room):
    tablet, phone = room.open_table(), Device(room, PHONE)
    phone.page.add_init_script("delete HTMLFormElement.prototype.requestSubmit")
    phone.open(room.link).form("join").get_by_role("textbox").fill("Ann")
    phone.press("join")
    assert phone.page.evaluate("document.forms[0].requestSubmit") is None
    real_cards = '[name="cards"][value="real"]'
    expect(tablet.form("settings").locator(real_cards)).not_to_be_checked()
    phone.tap(phone.form("settings").locator(f"label:has({real_cards})"))
    expect(tablet.form("settings").locator(real_cards)).to_be_checked()
    assert room.faults == []
