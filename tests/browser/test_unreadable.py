import re

from playwright.sync_api import expect

from tests.browser.devices import Room
from tests.server import Server


def test_a_damaged_table_is_closed_by_hand_and_then_removed_from_a_history(browser, tmp_path):
    with Server(tmp_path) as server:
        room = Room(browser, server)
        tablet, ann, bob, _cy = room.in_round_one()
        server.sql("UPDATE tables_table SET state = substr(state, 1, 50)")
        for device, name in ((tablet, "tablet"), (ann, "phone")):
            device.page.reload()
            expect(device.form("close")).to_be_visible()
            device.picture(f"unreadable-{name}")
        bob.page.reload()
        bob.tick("close", "Wins")
        bob.tap(bob.form("close").locator("button"))
        bob.sees("has been sent by Bob")
        ann.page.reload()
        ann.picture("unreadable-proposed")
        ann.tap(ann.form("close").locator("button"))
        expect(ann.page.locator(".standings .win")).to_contain_text("Ann")
        ann.picture("unreadable-closed")
        ann.tap(ann.page.get_by_role("link", name="Remove it from my history"))
        expect(ann.form("delete")).to_be_visible()
        ann.picture("delete")
        ann.tap(ann.form("delete").locator("button"))
        expect(ann.form("new-table")).to_be_visible()
        expect(ann.page.locator("main")).not_to_contain_text(room.link.split("/")[-2])
        # Chromium reports each refused page and socket, and htmx the socket's error event too.
        refused = re.compile(r"40[349]|^\[object Event\]$")
        assert [fault for fault in room.faults if not refused.search(fault)] == []
