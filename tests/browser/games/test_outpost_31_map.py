"""Outpost 31 on the app's map, with no printer, at tablet and phone size."""

import pytest
from playwright.sync_api import expect

from companion.games.outpost_31.board import marks
from companion.games.outpost_31.components.matrices import Form
from companion.games.outpost_31.state import Body, Keeper, Monster, Weather
from tests.browser.arranging import lay_out
from tests.browser.devices import PHONE, SMALL_PHONE, TABLET, Room
from tests.browser.games.test_outpost_31 import (
    before_the_rulebooks_meltdown,
    everyone_answers,
    load_dice,
    play_a_card,
    server,
)
from tests.games.outpost_31.mapped import Mapped

__all__ = ["server"]
CROWD = ("childs", "garry", "fuchs", "nauls", "norris", "dog-1")


def started(room, names, size=TABLET):
    tablet = room.open_table(size, game="Outpost 31")
    tablet.tick("settings", "In the app")
    phones = [room.join(name, SMALL_PHONE if name == "Bob" else PHONE) for name in names]
    tablet.press("start")
    for phone in phones:
        phone.press("hand")
    return tablet, phones


def tap_the_map(device, locator, **where):
    expect(device.page.locator("html[data-local-settling]")).to_have_count(0)
    device.room.taps += 1
    locator.tap(**where)
    expect(device.page.locator("[data-local-sent]")).to_have_count(0)


def tap_counter(device, who):
    tap_the_map(device, device.page.locator(f'.piece[data-presses*="={who}]"]'))


def tap_area(device, area):
    tap_the_map(device, device.page.locator(f'.lit[data-presses*="={area}]"]'))


def move(device, who, area, picture=None):
    tap_counter(device, who)
    if picture:
        expect(device.page.locator(".piece.picked")).to_be_visible()
        device.picture(picture)
    tap_area(device, area)
    expect(device.page.locator(f'#spot-{area} [data-presses*="={who}]"]')).to_be_visible()


@pytest.mark.parametrize("hands_on", ["tablet", "phone"])
def test_the_rulebooks_meltdown_takes_three_taps_of_the_table(browser, server, hands_on):
    room = Room(browser, server)
    tablet, phones = started(room, ("Ann", "Bob", "Cy", "Dee", "Eve"))
    ann, bob, cy, *_others = phones
    tablet.picture("map-set-up")
    tablet.press("counters", "Scatter")
    game = before_the_rulebooks_meltdown(Mapped)
    game.put("dining-room", *CROWD)
    game.put("blairs-room", "blair")
    lay_out(server, game, [tablet, *phones])
    first, second = (tablet, tablet) if hands_on == "tablet" else (ann, bob)

    load_dice(server, "31")
    ann.picture("map-hand")
    play_a_card(ann, "Humanity")
    first.picture(f"map-roll-{hands_on}")
    first.press("roll")
    first.sees("Ann: 3 pips left to move")
    expect(first.page.locator(".piece")).to_have_count(20)
    first.picture(f"map-move-{hands_on}")
    with room.costs(taps=2):
        move(first, "nauls", "main-hall", f"map-reach-{hands_on}")
    first.sees("Ann: 1 pip left to move")
    first.press("undo")
    tap_area(first, "kitchen")
    first.press("rest")
    first.picture(f"map-moved-{hands_on}")
    first.press("pass")

    play_a_card(bob, "Contamination")
    second.press("roll")
    move(second, "windows", "west-hall")
    load_dice(server, "6" + "446634122341")
    with room.costs(taps=2):
        second.press("meltdown")
        second.picture(f"map-meltdown-{hands_on}")
        second.press("reveal")
    tablet.sees("Isolated:")
    tablet.picture("map-isolated")
    everyone_answers(phones, "turn", Bob="Turn")
    with cy.holding(cy.form("place")) as who:
        assert "Norwegian Dog" in who.inner_text()
        cy.picture("map-place")
    tap_area(cy, "fuel-dump")
    cy.sees("Shape: bring somebody back")
    tap_area(cy, "tool-shed")
    with room.costs(taps=1):
        second.picture(f"map-despair-{hands_on}")
        second.press("despair", "Childs")
    everyone_answers(phones, "claim")
    tablet.sees("Special Entrance")
    expect(second.form("pass")).to_be_visible()
    expect(tablet.page.locator(".piece.face-down")).to_have_count(2)
    second.picture(f"map-after-{hands_on}")
    assert room.faults == []


def a_bad_night():
    game = Mapped(3, things=["Bob"], Ann=["childs"], Bob=["blair"], Cy=["garry"])
    game.put("naulss-room", *CROWD)
    game.put("east-hall", "copper", "macready", "dog-2")
    game.put("north-yard", "windows")
    game.put("main-hall", "bennings")
    game.put("laboratory", "blair", "palmer")
    game.arm("macready", "flamethrower", "rifle", "whiskey")
    game.arm("childs", "axe")
    game.afflict("clark", "asleep")
    game.afflict("palmer", "dead")
    game.afflict("blair", "exposed")
    game.public.monsters["blair"] = Monster(Keeper(1, claimed=False))
    game.state.bodies["blair"] = Body(Form.SPLIT_HEAD, 5)
    game.public.weather, game.public.wrecked = Weather.BLIZZARD, ["tractor"]
    game.board.bodies, game.board.cut = ["palmer"], [1]
    game.board.barricades = ["infirmary.east-hall"]
    game.board.guards["bennings"] = "main-hall.north-yard"
    marks.demolish(game.public, "greenhouse")
    game.burning("kitchen", "dining-room")
    game.roll(4)
    return game


@pytest.mark.parametrize("size", [(1024, 768), (768, 1024)], ids=["landscape", "upright"])
def test_a_crowded_camp_fits_an_old_tablet_and_every_counter_can_be_tapped(browser, server, size):
    room = Room(browser, server)
    tablet, phones = started(room, ("Ann", "Bob", "Cy"), size)
    lay_out(server, a_bad_night(), [tablet, *phones])
    expect(tablet.page.locator(".map")).to_be_in_viewport(ratio=1)
    expect(tablet.form("rest").locator("button")).to_be_in_viewport()
    tablet.picture(f"map-bad-night-{size[0]}")
    for who in CROWD:
        tap_counter(tablet, who)
        expect(tablet.page.locator(f'.picked[data-presses*="={who}]"]')).to_be_visible()
    tablet.press("cancel")
    tap_counter(tablet, "macready")
    tablet.picture(f"map-deeds-{size[0]}")
    tablet.press("deed", "flamethrower")
    expect(tablet.form("details").get_by_label("Blair")).to_be_visible()
    expect(tablet.form("details").get_by_label("Childs")).to_have_count(0)
    tablet.picture(f"map-flame-{size[0]}")
    tablet.press("cancel")
    phones[0].page.get_by_label("Larger").tap()
    move(phones[0], "childs", "west-bunks", "map-larger")
    assert room.faults == []
