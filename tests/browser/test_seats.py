"""Dead phones, borrowed ones and a new address, on phones and a tablet."""

import re
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.arranging import change_table
from tests.browser.devices import PHONE, SMALL_PHONE, TABLET, Device


def is_seat_of(device, name):
    expect(device.page.locator("main")).to_have_attribute("data-role", "seat")
    device.sees(name, within=".bar .who")


def has_no_hand(device):
    expect(device.page.locator("[data-secret]")).to_have_count(0)


def choose_pin(device, key, pin):
    for label in ("A PIN of 4 to 8 digits", "The same again"):
        device.form(key).get_by_label(label).fill(pin)


def enter_pin(device, name, pin):
    device.page.get_by_label(f"PIN of {name}").fill(pin)
    device.page.keyboard.press("Enter")


def on_disk(server, statement):
    with closing(sqlite3.connect(server.folder / "data/outpost.sqlite3")) as database, database:
        database.execute(statement)
        # As the app does with any change to a seat.
        database.execute("UPDATE tables_table SET version = version + 1 WHERE status = 'playing'")


def test_a_player_rescans_from_a_browser_that_has_forgotten_them(room):
    tablet, old, bob, cy = room.in_round_one()
    new = Device(room, SMALL_PHONE).open(room.link)
    new.picture("seats-ask")
    with room.costs(taps=4):
        new.tick("ask-seat", "Ann")
        new.press("ask-seat")
        code = new.page.locator("[data-request-code]").inner_text()
        for device in (tablet, old, bob, cy):
            device.sees(code, within=".proposal")
        for name, device in {"new": new, "old": old, "bob": bob, "tablet": tablet}.items():
            device.picture(f"seats-request-{name}")
        bob.press("approve", "Agree")
        cy.press("approve", "Agree")
    new.sees("The device of Ann is still connected")
    new.picture("seats-request-held")
    old.press("approve", "Agree")
    is_seat_of(new, "Ann")
    assert "Human" in new.own_secrets()
    has_no_hand(old)
    old.picture("seats-signed-out")
    tablet.sees("Ann moved to another device")

    cy.unfold("Table", "A player is going home")
    cy.tick("go-home", "Cy")
    cy.picture("seats-going")
    cy.press("go-home", "Skip them")
    tablet.sees("Cy is away, and is skipped")
    cy.picture("seats-away")
    cy.press("come-back")
    tablet.sees("Cy is back.")
    assert room.faults == []


def test_two_share_a_phone_and_one_plays_on_the_tablet(room, server):
    tablet = room.open_table(game="Nechto")
    tablet.tick("settings", "None")
    phone = room.join("Ann")
    phone.unfold("Table", "Lend this device")
    choose_pin(phone, "set-pin", "1111")
    phone.picture("seats-lend")
    phone.press("set-pin")
    tablet.open(room.link)
    for device, name, pin in ((phone, "Bob", "2222"), (tablet, "Cy", "3333")):
        device.unfold("No phone of your own")
        device.form("borrow").get_by_label("Your name").fill(name)
        choose_pin(device, "borrow", pin)
        device.picture(f"seats-borrow-{name}")
        device.press("borrow")
    tablet.page.wait_for_url("**/screen/")
    tablet.connected().press("bots")
    tablet.press("start")

    expect(phone.page.locator(".called")).to_have_count(2)
    enter_pin(phone, "Ann", "2222")
    phone.sees("Wrong PIN. 4 tries are left.", within="#refusal")
    expect(phone.page.get_by_label("PIN of Ann")).to_have_value("")
    phone.picture("seats-locked")
    enter_pin(phone, "Ann", "1111")
    is_seat_of(phone, "Ann")
    phone.picture("seats-open")

    # Ann's half-made choice is hers alone, and waits for her.
    phone.tap(phone.open_panel("move").locator("summary", has_text="Drop"))
    tick = phone.form("move").locator("[name=drop]").first
    tick.check()
    with room.costs(taps=1):
        phone.press("lock-seat")
    has_no_hand(phone)
    enter_pin(phone, "Bob", "2222")
    is_seat_of(phone, "Bob")
    expect(tick).not_to_be_checked()
    phone.press("lock-seat")
    enter_pin(phone, "Ann", "1111")
    expect(tick).to_be_checked()

    expect(tablet.page.locator(".held-seats .called")).to_be_visible()
    tablet.picture("seats-tablet-called")
    tablet.tap(tablet.page.get_by_role("link", name="Open my seat"))
    tablet.page.wait_for_url(room.link)
    enter_pin(tablet.connected(), "Cy", "3333")
    is_seat_of(tablet, "Cy")
    tablet.picture("seats-tablet-open")

    # A page that hears nothing more from the server covers itself.
    curtain = tablet.page.locator(".curtain")
    expect(curtain).to_be_hidden()
    curtain.evaluate("curtain => { curtain.getAnimations()[0].currentTime = 93000 }")
    expect(curtain).to_be_visible()

    # Both go idle. Nothing is tapped: the server takes the hands away.
    on_disk(
        server, "UPDATE tables_seat SET open_until = datetime('now', '+2 seconds') WHERE open_until"
    )
    change_table(server, tablet, "version = version + 1")
    Device(room, PHONE).open(room.link)
    has_no_hand(phone)
    tablet.page.wait_for_url("**/screen/")
    assert room.faults == []


def test_the_laptop_gets_a_new_address(room, server):
    code = urlsplit(room.in_round_one()[0].page.url).path.split("/")[2]
    for context in room.browser.contexts:
        context.close()
    on_disk(server, "DELETE FROM tables_presence")
    tablet = Device(room, TABLET)
    for _look in range(300):
        if printed := re.search(rf"/t/{code}/recover/\w+/", server.output.read_text()):
            break
        tablet.page.wait_for_timeout(200)
    tablet.page.goto(room.origin + printed[0])
    tablet.picture("seats-recover")
    tablet.press("recover")
    tablet.connected().picture("seats-codes")
    for name in ("Ann", "Bob"):
        tablet.tap(tablet.page.locator("#seating summary", has_text=name))
        tablet.picture("seats-code")
        phone = Device(room, PHONE)
        phone.page.goto(tablet.page.locator("#seating .qr:visible").get_attribute("href"))
        phone.picture("seats-scanned")
        phone.press("recover", f"I am {name}")
        is_seat_of(phone.connected(), name)
        tablet.sees(f"The seat of {name} was taken with its code")
    assert room.faults == []
