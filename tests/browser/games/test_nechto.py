"""Nechto on four phones, from the deal to a frozen station."""

import pytest
from playwright.sync_api import expect

from tests.browser.arranging import change_table
from tests.browser.devices import PHONE, SMALL_PHONE, Room
from tests.server import Server


@pytest.fixture
def server(tmp_path):
    """Its own, because it is restarted."""
    with Server(tmp_path) as running:
        yield running


def order(phone, key):
    return phone.page.locator(f'.task.own form[data-prompt="{key}"]')


def report(phone, key, picture=None):
    with phone.holding(order(phone, key)) as pane:
        if picture:
            phone.picture(picture)
        return " ".join(pane.inner_text().split())


def give(phone, key, *labels):
    expect(order(phone, key)).to_be_visible()
    phone.choose(key, *labels)


def test_a_thing_is_found_out_by_its_blood_and_freezes_the_station(browser, server):
    room = Room(browser, server)
    tablet = room.open_table(game="Nechto")
    phones = [room.join(name, PHONE) for name in ("Anna", "Boris", "Vera", "Gleb")]
    tablet.picture("nechto-lobby")
    tablet.press("start")
    [thing] = [phone for phone in phones if report(phone, "move").startswith("Thing")]
    doctor, witness, idler = (phone for phone in phones if phone is not thing)
    idler.page.set_viewport_size({"width": SMALL_PHONE[0], "height": SMALL_PHONE[1]})
    tablet.picture("nechto-tablet")

    with room.costs(taps=4, holds=4):
        for phone in (doctor, witness, thing):
            give(phone, "move", "Lab")
        doctor.picture("nechto-waiting")
        give(idler, "move", "Stay")
    assert "You are alone." in report(idler, "act", "nechto-act-small")
    assert thing.name in report(doctor, "act", "nechto-act")
    assert "Infect" in report(thing, "act", "nechto-act-thing")
    assert not {"Infect", "Shoot"} & set(report(witness, "act").split())
    with room.costs(taps=2, holds=1):
        give(doctor, "act", "Draw blood", thing.name)
    doctor.unfold("Change it?")
    with doctor.holding(doctor.form("act")) as pane:
        expect(pane).to_contain_text(f"Your answer: Draw blood {thing.name}")
        doctor.picture("nechto-amend")
    give(thing, "act", "Allow a blood draw", doctor.name, "Back", "Wait")
    with room.costs(taps=2, holds=2):
        for phone in (witness, idler):
            give(phone, "act", "Wait")

    assert f"You drew blood from {thing.name}." in report(doctor, "move")
    assert f"drew blood from {thing.name}" in report(witness, "move", "nechto-move")
    report(idler, "move", "nechto-move-small")
    for phone in phones:
        give(phone, "move", "Generator" if phone is thing else "Stay")
    for phone, deed in ((doctor, "Test a sample"), (thing, "Switch off"), (witness, "Wait")):
        give(phone, "act", deed)
    give(idler, "act", "Wait")
    assert "infected!" in report(witness, "move", "nechto-dark")
    assert "infected" not in report(idler, "move")
    assert "infected" not in tablet.page.locator("#log").inner_text()
    tablet.sees("deadly in 4 turns")
    expect(idler.page.locator(".bulletin", has_text="The lights go out.")).to_be_visible()

    idler.press("pause")
    expect(tablet.page.locator(".clock.paused")).to_be_visible()
    tablet.picture("nechto-blackout")
    tablet.press("resume")
    expect(idler.page.locator(".clock[data-seconds]")).to_be_visible()

    give(doctor, "move", "Stay")
    server.kill()
    change_table(server, tablet, "clock_at = datetime('now', '+2 seconds')")
    server.start()
    for device in (tablet, idler):
        device.sees("The clock was paused because the server was stopped.")
    tablet.picture("nechto-stopped")
    idler.picture("nechto-stopped-phone")
    tablet.press("resume")
    tablet.sees("Turn 3: everybody acts.")
    room.faults.clear()

    for turn in range(3, 7):
        if turn > 3:
            for phone in phones:
                give(phone, "move", "Stay")
        with room.costs(taps=4, holds=4):
            for phone in phones:
                give(phone, "act", "Wait")
    tablet.sees("The Thing wins")
    tablet.picture("nechto-result")
    thing.picture("nechto-result-phone")
    assert room.faults == []


def test_a_full_house_fits_on_a_phone(browser, server):
    room = Room(browser, server)
    tablet = room.open_table(game="Nechto")
    phone = room.join("Anna", SMALL_PHONE)
    for _more in range(9):
        tablet.press("bots")
    tablet.tap(tablet.form("settings").get_by_label("One less").last)
    expect(phone.form("settings").get_by_label("Rescue")).to_have_value("19")
    tablet.picture("nechto-twelve-lobby")
    tablet.press("start")
    tablet.sees("ends after 19")
    give(phone, "move", "Armoury")
    with phone.holding(order(phone, "act")):
        phone.picture("nechto-twelve-act")
    give(phone, "act", "Take a gun")
    with phone.holding(order(phone, "move")) as pane:
        phone.picture("nechto-twelve-move")
        assert "Your order is done: Take a gun. Doing the same: Bot" in pane.inner_text()
    tablet.picture("nechto-twelve-tablet")
