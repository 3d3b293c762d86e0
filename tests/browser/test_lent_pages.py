"""What one player leaves on a phone is not there for the next."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, Device
from tests.browser.test_seats import choose_pin, enter_pin, has_no_hand, is_seat_of, on_disk

BACK_AGAIN = """() => {
  dispatchEvent(new PageTransitionEvent("pagehide", {persisted: true}));
  const kept = document.querySelectorAll("[data-secret], textarea").length;
  setTimeout(() => dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true})));
  return kept;
}"""


@pytest.fixture
def phone(room):
    """Ann's seat is behind a PIN, and open."""
    ann = room.in_round_one()[1]
    ann.unfold("Table", "Lend this device")
    choose_pin(ann, "set-pin", "1111")
    ann.press("set-pin")
    enter_pin(ann, "Ann", "1111")
    is_seat_of(ann, "Ann")
    return ann


def test_with_the_wifi_down_the_notepad_shuts_and_lock_still_covers_the_hand(phone):
    notes, curtain = phone.page.locator("#notepad"), phone.page.locator(".curtain")
    first = curtain.get_attribute("id")
    phone.page.get_by_role("link", name="My notes").tap()
    notes.locator("textarea").fill("zebra")
    expect(curtain).not_to_have_id(first)
    expect(notes).to_contain_text("Saved.")
    curtain.evaluate("curtain => { curtain.getAnimations()[0].currentTime = 91900 }")
    expect(notes).to_have_count(0)

    phone.open(phone.page.url)
    phone.page.evaluate("() => { WebSocket.prototype.send = () => {} }")
    phone.page.context.set_offline(True)
    phone.form("lock-seat").locator("button").tap()
    expect(curtain).to_be_visible()
    phone.page.context.set_offline(False)
    has_no_hand(phone)


def test_private_pages_leave_with_the_lock_and_back_does_not_bring_them(room, server, phone):
    table = phone.page.url
    for route in ("", "notes/"):
        phone.page.goto(table + route)
        expect(phone.page.locator("[data-secret], textarea").first).to_be_attached()
        with phone.page.expect_event("load"):
            assert phone.page.evaluate(BACK_AGAIN) == 0
        expect(phone.page.locator("[data-secret], textarea").first).to_be_attached()
    phone.page.goto(table + "log/?from=phone")
    # Another tab, which may have locked the seat, gives way to this one.
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.page.wait_for_url(table)

    on_disk(
        server, "UPDATE tables_seat SET open_until = datetime('now', '+4 seconds') WHERE open_until"
    )
    phone.page.goto(table + "log/?from=phone")
    expect(phone.page.get_by_label("PIN of Ann")).to_be_visible()
    assert room.faults == []


def test_a_half_made_choice_does_not_pass_to_the_next_seat_on_a_phone(room):
    tablet = room.open_table(game="Nechto")
    tablet.tick("settings", "None")
    first, second = room.join("Ann"), room.join("Bob")
    tablet.press("bots")
    tablet.press("start")
    first.tap(first.open_panel("move").locator("summary", has_text="Drop"))
    tick = first.form("move").locator("[name=drop]").first
    tick.check()

    third = Device(room, PHONE).open(room.link)
    for asker, name, holder in ((third, "Ann", first), (first, "Bob", second)):
        asker.tick("ask-seat", name)
        asker.press("ask-seat")
        holder.press("approve", "Agree")
        is_seat_of(asker, name)
    expect(tick).not_to_be_checked()
    assert room.faults == []


def test_a_private_log_left_in_another_tab_goes_when_the_phone_is_lent(room):
    ann = room.in_round_one()[1]
    tab = ann.page.context.new_page()
    tab.goto(ann.page.url + "log/?from=phone")
    ann.unfold("Table", "Lend this device")
    choose_pin(ann, "set-pin", "1111")
    ann.press("set-pin")
    tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(tab.get_by_label("PIN of Ann")).to_be_visible()


def test_a_device_lent_from_its_home_page_locks_its_open_tables_until_it_is_taken_back(room):
    tablet, ann, *_others = room.in_round_one()
    for device, size in ((ann, "phone"), (tablet, "tablet")):
        table, device.page = device.page, device.page.context.new_page()
        device.page.goto(room.origin)
        device.page.get_by_role("link", name="Lend this device").tap()
        choose_pin(device, "loan", "1111")
        device.picture(f"lend-{size}")
        device.page.get_by_role("button", name="Lock").tap()
        expect(table.locator("[data-secret], [data-prompt=next-round]")).to_have_count(0)

        device.page.get_by_role("link", name="Take it back").tap()
        device.page.get_by_label("The owner’s PIN").fill("1111")
        device.picture(f"lent-{size}")
        pin_page, device.page = device.page, table
        device.picture(f"lent-table-{size}")
        pin_page.get_by_role("button", name="remove my PIN").tap()
        expect(table.locator("[data-prompt=next-round]")).to_be_attached()
    assert room.faults == []
