"""A small event in Chromium, from the link that `serve` prints to the exported standings."""

import csv
import io
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.devices import PHONE, SMALL_PHONE, TABLET, Device
from tests.server import eventually
from tests.tournaments.organizers import PASSWORD, first_link

LAPTOP, WALL = (1366, 768), (1920, 1080)
RIGHT_EDGES = "cells => cells.map(cell => cell.getBoundingClientRect().right)"
SHEET = """Timestamp;Nachname;Vorname;Email
1;Brandt;Jörg;j@x.test
2;Okafor;Nia;n@x.test
3;Sato;Ren;r@x.test
4;Okafor;Nia;n@x.test
5;Wolkenstein-Rodenegg von Wolfeschlegelsteinhausenbergerdorff;Maximiliana;m@x.test
6;Pike;Anselm;a@x.test
7;Vega;Inés;i@x.test
8;Lund;Åse;l@x.test
"""


def click(device, name, role="button"):
    device.page.get_by_role(role, name=name).first.click()


def tab(desk, name):
    desk.page.get_by_role("navigation").get_by_role("link", name=name).first.click()


def at_table(phone, words):
    expect(phone.page.locator(".event-banner")).to_contain_text(words)
    return phone.connected()


def table_of(phone):
    return int(re.search(r"table (\d+)", phone.page.locator(".event-banner").inner_text())[1])


def end(phones, result):
    phone = phones[0]
    phone.unfold("Table", "End the game early")
    phone.tick("end", result)
    phone.press("end")
    for other in phones[1 : len(phones) // 2 + 1]:
        other.press("approve", "Agree")
    expect(phone.page.locator("main")).to_have_attribute("data-status", "over")


def first_account(hall):
    desk = Device(hall, LAPTOP)
    page = desk.page
    eventually(lambda: "/organizers/welcome/" in hall.server.output.read_text("utf-8"))
    page.goto(hall.origin + first_link(hall.server.output.read_text("utf-8")))
    page.get_by_label("Username").fill("garry")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password confirmation").fill(PASSWORD)
    desk.picture("event-welcome")
    click(desk, "Make my account")
    return desk


def set_up(hall):
    desk = first_account(hall)
    page = desk.page
    click(desk, "New event", "link")
    page.get_by_label("The event’s name").fill("Winter Cup")
    page.get_by_label("Players expected").fill("8")
    click(desk, "Make the event")
    page.get_by_label("Rounds in the event").fill("2")
    page.get_by_label("Players may sign up").check()
    asked = []
    page.once("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    page.get_by_role("navigation").get_by_role("link", name="Log").click(no_wait_after=True)
    page.get_by_label("Minutes in a round").fill("60")
    click(desk, "Save the set-up")
    assert asked == ["beforeunload"]
    desk.sees("Copies of the game needed: 2")
    desk.picture("event-set-up")

    click(desk, "import the players")
    file = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": SHEET.encode("cp1252")}
    page.get_by_label("a CSV").set_input_files(file)
    desk.picture("event-import")
    click(desk, "Preview")
    desk.sees("Merged with line 3: Nia Okafor")
    desk.sees("Inés Vega", "[data-letters]")
    desk.picture("event-preview")
    page.get_by_label("they are spelled right").check()
    click(desk, "Enter the ticked players")
    desk.sees("Jörg Brandt")
    return desk, page.url.removesuffix("desk/players/")


def test_an_event_from_the_sign_up_sheet_to_the_export(hall):
    desk, event = set_up(hall)
    wall = Device(hall, WALL)
    wall.page.goto(event + "projector/")
    wall.picture("event-projector-welcome")

    phones = []
    for number in range(1, 8):
        desk.page.goto(f"{event}desk/players/{number}/")
        phones.append(Device(hall, SMALL_PHONE if number == 4 else PHONE))
        phones[-1].page.goto(desk.page.locator(".address").inner_text())
        phones[-1].sees("You are checked in")
    desk.picture("event-player")
    phones[3].picture("event-own-checked-in")
    phones.append(Device(hall, PHONE))
    phones[-1].page.goto(event)
    phones[-1].page.get_by_label("Sign up with your name").fill("Дарья")
    phones[-1].picture("event-sign-up")
    click(phones[-1], "Sign up")
    phones[-1].sees("You are checked in")
    tab(desk, "Players")
    desk.picture("event-players")

    tab(desk, "Desk")
    click(desk, "Seat everybody")
    for table in (1, 2):
        desk.page.locator(f'[data-table="{table}"]').get_by_role("checkbox").first.check()
    desk.page.keyboard.press("Enter")
    desk.picture("event-draft")
    click(desk, "Swap these two")
    desk.sees("To table 2:")
    click(desk, "Publish")

    # Nobody touches a phone, and each is at its seat.
    tables = {1: [], 2: []}
    for phone in phones:
        tables[table_of(at_table(phone, "Round 1"))].append(phone)
    wall.sees("Find your table")
    wall.picture("event-projector-seats")
    phones[3].picture("event-lobby")
    click(desk, "Start the clock")
    for [first, *_others] in tables.values():
        first.press("start")
    caller = tables[2][0]
    caller.unfold("Table")
    caller.press("call-judge")
    desk.sees("Table 2 is calling a judge")
    desk.picture("event-desk")
    click(desk, "I am going")
    expect(tables[2][1].page.locator(".event-banner")).not_to_contain_text("judge")
    caller.page.reload()
    desk.page.get_by_text("Call time now").click()
    click(desk, "Yes, make this")
    at_table(phones[3], "The helicopter comes at its end").picture("event-time-called")

    end(tables[1], "The humans win")
    caller.connected()
    end(tables[2], "A draw")
    tables[1][1].picture("event-result")
    expect(wall.page.locator(".ranked b")).to_have_text(["6"] * 4 + ["2"] * 4)
    wall.picture("event-projector-standings")

    desk.sees("Finished: 2")
    click(desk, "Seat everybody")
    click(desk, "Publish")
    at_table(phones[0], "Round 2")
    click(desk, "Published too soon", "link")
    desk.picture("event-published")
    click(desk, "Unpublish")
    for phone in phones:
        phone.sees("Next: Round 2")
    desk.picture("event-second-draft")
    click(desk, "Publish")
    tables = {1: [], 2: []}
    for phone in phones:
        tables[table_of(at_table(phone, "Round 2"))].append(phone)
    tables[1][0].press("start")
    end(tables[1], "Nobody wins")

    # The other table plays on cardboard alone.
    reporter = tables[2][0]
    click(reporter, "My event page", "link")
    reporter.picture("event-own")
    click(reporter, "Round 2, table 2", "link")
    reporter.page.get_by_label("The infected win").check()
    reporter.sees("needs a player who ended on that side", "#points")
    reporter.page.get_by_label("Infected", exact=True).first.check()
    expect(reporter.page.locator("#points .worth")).to_have_text([f"Points {n}" for n in "6000"])
    reporter.picture("event-report")
    click(reporter, "Send it to the staff")
    click(desk, "To confirm", "link")
    desk.picture("event-confirm")
    click(desk, "Confirm this result")
    click(desk, "Finish the event")
    for phone in phones:
        phone.sees("The event is finished")
    phones[3].picture("event-own-finished")
    click(phones[3], "seats and standings", "link")
    phones[3].picture("event-public")
    edges = phones[3].page.locator(".total").evaluate_all(RIGHT_EDGES)
    assert max(edges) < SMALL_PHONE[0]
    tab(desk, "Log")
    desk.picture("event-log")
    tab(desk, "Standings")
    desk.picture("event-standings")
    shown = desk.page.locator("tbody th").all_inner_texts()

    tab(desk, "Print and export")
    with desk.page.expect_download() as download:
        desk.page.locator('a[href$="standings.csv"]').click()
    saved = Path(download.value.path()).read_text("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(saved)))
    assert [row["name"] for row in rows] == shown
    assert sum(float(row["points"]) for row in rows) == 4 * 6 + 4 * 2 + 6

    for size in (SMALL_PHONE, TABLET):
        desk.page.set_viewport_size({"width": size[0], "height": size[1]})
        for path in ("", "players/", "round/2/", "round/2/table/2/", "set-up/", "staff/"):
            desk.page.goto(f"{event}desk/{path}")
            desk.picture(f"event-desk-{size[0]}-{path.replace('/', '')}")
    assert hall.faults == []
