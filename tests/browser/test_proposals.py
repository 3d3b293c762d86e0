"""A proposal reaches every screen as it is made, and is answered where it shows."""

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, TABLET, Device


def test_a_player_proposes_to_end_and_the_others_see_it_and_agree(room):
    tablet, ann, bob, cy = room.in_round_one(size=SMALL_PHONE)
    bob.unfold("Table")
    cy.page.mouse.wheel(0, 600)
    ann.unfold("Table", "End the game early")
    ann.tick("end", "A draw")
    ann.press("end")
    for device, name in ((ann, "proposer"), (bob, "phone"), (cy, "scrolled"), (tablet, "tablet")):
        proposal = device.page.locator(".proposal")
        expect(proposal).to_contain_text("Ann proposes")
        expect(proposal.locator("h2")).to_be_in_viewport()
        expect(device.page.locator(".sheet[open]")).to_have_count(0)
        device.picture(f"proposal-{name}")
    with room.costs(taps=1):
        cy.press("approve", "Agree")
    tablet.sees("Proposed by Ann, and agreed by Cy", "#log")
    assert room.faults == []


def test_screens_are_listed_in_the_lobby_and_in_the_menu(room):
    tablet = room.open_table()
    ann, *_others = (room.join(name) for name in ("Ann", "Bob", "Cy"))
    ann.unfold("Table")
    link = ann.page.locator("#another-screen a").get_attribute("href")
    ann.page.keyboard.press("Escape")
    Device(room, TABLET).open(link)
    for device, name in ((tablet, "tablet"), (ann, "phone")):
        device.sees("added by Ann", "#screens")
        device.picture(f"screens-lobby-{name}")
    tablet.press("start")
    tablet.unfold("Table", "A phone died")
    tablet.picture("screens-menu")
    tablet.press("remove-screen")
    ann.sees("Sign out screen 2", ".proposal")
    assert room.faults == []
