"""The notepad during a game, and the step-through after it."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, TABLET, Device


def open_notes(phone):
    phone.tap(phone.page.get_by_role("link", name="My notes"))
    return phone.page.get_by_role("dialog")


def end_the_game(tablet, *phones, result="The humans win"):
    tablet.unfold("Table")
    tablet.tap(tablet.page.locator("details.fold:has(> [data-prompt=end]) > summary"))
    tablet.tick("end", result)
    tablet.press("end")
    for phone in phones:
        phone.press("approve", "Agree")


def test_the_notepad_loses_no_typing_and_hides_no_call(room):
    tablet = room.open_table()
    ann, bob, cy = (room.join(name, SMALL_PHONE) for name in ("Ann", "Bob", "Wolfgang Amadeus M."))
    tablet.press("start")
    for phone, character in ((ann, "Garry"), (bob, "McReady"), (cy, "Kinner")):
        phone.press("character", character)
    tablet.press("leader")
    ann.picture("notes-shut")
    loads, pad = ann.loads, open_notes(ann)
    ann.tap(pad.get_by_role("radiogroup", name="Bob").get_by_label("Suspect"))
    pad.get_by_role("textbox").press_sequentially("zebra")
    expect(pad.get_by_role("status")).to_have_text("Saved.")
    ann.picture("notes-open")

    # The table calls Ann while she types, and her notes cannot reach the laptop.
    ann.page.route("**/notes/", lambda route: route.abort())
    tablet.unfold("Draw")
    tablet.tick("draw", "Ann")
    tablet.press("draw", "Broken Door")
    expect(pad.get_by_role("button", name="You are called")).to_be_visible()
    ann.page.keyboard.type(" lied")
    expect(pad.get_by_role("status")).to_contain_text("Not saved yet")
    ann.picture("notes-called")
    ann.tap(pad.get_by_role("button", name="You are called"))
    assert "zebra" not in ann.page.content()
    expect(ann.page.locator("textarea")).to_have_count(0)
    ann.press("take-card")
    expect(open_notes(ann).get_by_role("textbox")).to_have_value("zebra lied")
    ann.page.unroute("**/notes/")
    expect(pad.get_by_role("status")).to_have_text("Saved.")
    assert ann.loads == loads

    # The last letters are typed just as the page goes.
    pad.get_by_role("textbox").fill("zebra lied twice")
    ann.page.reload()
    expect(open_notes(ann.connected()).get_by_role("textbox")).to_have_value("zebra lied twice")
    expect(pad.get_by_role("radiogroup", name="Bob").get_by_label("Suspect")).to_be_checked()
    ann.page.keyboard.press("Escape")
    expect(ann.page.locator("textarea")).to_have_count(0)
    kept = ann.page.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie])")
    assert not any(word in kept for word in ("zebra", "suspect"))

    # The end of the game is a call too.
    open_notes(ann)
    end_the_game(tablet, bob, cy)
    expect(pad.get_by_role("button", name="You are called")).to_be_visible()
    assert [fault for fault in room.faults if "ERR_FAILED" not in fault] == []


def test_the_table_steps_through_by_tap_and_key_and_with_no_script(room):
    tablet, ann, bob, cy = room.in_round_one(size=SMALL_PHONE)
    ann.unfold("Draw")
    ann.press("draw", "Broken Door")
    ann.press("take-card")
    end_the_game(tablet, bob, cy)
    for device, name in ((tablet, "tablet"), (ann, "phone")):
        device.sees("The humans win")
        device.picture(f"result-{name}")
        device.tap(device.page.get_by_role("link", name="What really happened"))
        device.sees("Who lied?")
        device.picture(f"debrief-{name}")

    page, loads = tablet.page, tablet.loads
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    tablet.sees("3 of", "#telling")
    tablet.tap(page.get_by_role("button", name="Previous"))
    tablet.sees("2 of", "#telling")
    before = page.locator(".playhead").get_attribute("x")
    page.keyboard.press("Shift+ArrowRight")
    tablet.sees("Secret until now", "#telling")
    assert page.locator(".playhead").get_attribute("x") != before
    expect(page.get_by_role("button", name="Previous")).to_be_focused()
    page.get_by_role("slider").press("End")
    tablet.sees("ended the game early", "#telling")
    expect(page.get_by_role("button", name="Next", exact=True)).to_be_disabled()
    page.get_by_role("combobox").select_option(label="Follow Bob")
    tablet.tap(page.get_by_role("button", name="Previous"))
    tablet.sees("agreed by Bob and Cy", "#telling")
    tablet.tap(page.get_by_role("button", name="Previous"))
    tablet.sees("Turn order: Ann, Bob and Cy", "#telling")
    assert tablet.loads == loads

    plain = Device(room, TABLET, java_script_enabled=False)
    plain.page.goto(room.origin + urlsplit(page.url).path)
    plain.page.get_by_role("button", name="Next secret").click()
    plain.sees("Secret until now", "#telling .secret, #telling .infection")
    plain.page.get_by_role("button", name="Next secret").click()
    expect(plain.page.locator("#earlier small").first).to_contain_text("Secret until now")

    ann.tap(ann.page.get_by_role("link", name="Our games so far"))
    ann.sees("Wins by player")
    ann.picture("history-phone")
    assert room.faults == []


def test_one_tap_saves_the_story_as_a_picture(room):
    tablet, ann, bob, _cy = room.in_round_one()
    ann.unfold("More", "A player dies")
    ann.press("death", "Cy")
    end_the_game(tablet, ann, bob)
    ann.tap(ann.page.get_by_role("link", name="What really happened"))
    expect(ann.page.locator("#story")).to_contain_text("Cy has died")
    with ann.page.expect_download() as saving, room.costs(taps=1):
        ann.tap(ann.page.get_by_role("button", name="Save it as a picture"))
    picture = saving.value.path().read_bytes()
    assert saving.value.suggested_filename == f"outpost-{room.link.split('/')[-2]}.png"
    assert picture.startswith(b"\x89PNG")
    # An empty canvas of this size takes a few KB.
    assert len(picture) > 100_000
    assert room.faults == []
