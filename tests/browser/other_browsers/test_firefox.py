"""A short game in Firefox. Bob and Cy play by plain posts, since each browser is slow to start."""

from urllib.parse import urlsplit

from tests.browser.other_browsers.screens import form
from tests.tables.people import Caller, agree


def test_a_phone_in_firefox_holds_to_see_its_card_and_the_game_ends_early(firefox, server):
    tablet, ann = firefox.open_table("Who Goes There"), firefox.join("Ann")
    bob, cy = (Caller(server, urlsplit(firefox.link).path) for _ in range(2))
    bob.tap("join", name="Bob")
    cy.tap("join", name="Cy")
    tablet.sees("Cy", "#seats")
    tablet.press("start")
    ann.press("character", "Garry")
    bob.tap("character", character="kinner")
    cy.tap("character", character="clark")
    tablet.press("leader")

    ann.tap("summary", "Draw")
    ann.press("draw", "Broken Door")
    ann.press("take-card")
    card = ann.look()
    assert card in ("Clean", "Contaminated")
    assert ("The Host" in ann.own_secrets()) == (card == "Contaminated")

    tablet.tap("summary", "Table")
    tablet.tap(f"details:has(> {form('end')}) > summary")
    tablet.tick("end", "The humans win")
    tablet.press("end")
    ann.press("approve", "Agree")
    agree(bob, cy)
    for device in (tablet, ann):
        device.sees("The humans win", "main[data-status=over]")
        assert device.faults == []
