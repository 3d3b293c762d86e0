"""A tracked round of Who Goes There?, on phones and a tablet."""

from playwright.sync_api import expect

from tests.browser.arranging import lay_out
from tests.browser.devices import PHONE, SMALL_PHONE, TABLET, Device
from tests.games.who_goes_there.tracked_camp import TrackedCamp


def tracked_table(room, sizes, bots=0):
    """Started, with the tracker on. `sizes` is by each player's name."""
    tablet = room.open_table()
    phones = [room.join(name, size) for name, size in sizes.items()]
    while bots > tablet.page.locator(".seats bdi", has_text="Bot").count():
        tablet.press("bots")
    tablet.press("first-game", "No")
    tablet.tick("settings", "In the app")
    expect(phones[0].form("settings").get_by_label("In the app")).to_be_checked()
    for size in ((1024, 768), TABLET):
        tablet.page.set_viewport_size({"width": size[0], "height": size[1]})
        tablet.picture(f"tracker-lobby-{size[0]}")
        expect(tablet.form("settings")).to_be_in_viewport(ratio=1)
    tablet.press("start")
    expect(phones[0].form("character")).to_be_visible()
    return tablet, *phones


def shows(device, track, count):
    expect(device.page.locator(f".counter.{track} b").first).to_have_text(str(count))


def test_a_tracked_round_applies_the_cold_the_boiler_and_the_door(room, server):
    tablet, ann, bob, cy = tracked_table(room, {"Ann": PHONE, "Bob": PHONE, "Cy": SMALL_PHONE})
    for phone, character in ((ann, "Garry"), (bob, "McReady"), (cy, "Kinner")):
        phone.press("character", character)
    tablet.sees("Who starts outside?")
    tablet.picture("tracker-leader")
    camp = TrackedCamp("Garry", "McReady", "Kinner").to_round(6)
    camp.given("McReady", stamina=1).given("Kinner", strikes=2).stack("clean", "clean")
    camp.tracker.boiler = camp.tracker.door = 2
    lay_out(server, camp, (tablet, ann, bob, cy))

    with room.costs(taps=2):
        ann.press("row-0", "Stamina: one more")
        bob.press("row-1", "Go out")
    ann.sees("You can trade or bunk with Cy.", ".my-row")
    bob.sees("Drop here is 2 Stamina", ".my-row")
    weigh_the_dice(room, ann)
    read_the_guide(cy)

    button = cy.form("row-2").get_by_role("button", name="Stamina: one more")
    place = button.bounding_box()
    with room.costs(taps=1):
        tablet.press("camp", "Boiler Strikes: one more")
    tablet.sees("A Strike for Ann and Cy.", "#log")
    cy.sees("You are unconscious", ".my-row")
    shows(ann, "strike", 1)
    assert button.bounding_box() == place
    tablet.picture("tracker-explosion")
    cy.picture("tracker-unconscious")

    tablet.press("camp", "Door Strikes: one more")
    for phone in (ann, cy):
        phone.press("take-card")
    ann.sees("Hold to see")
    ann.picture("tracker-look")
    assert [ann.look(), cy.look()] == ["Clean", "Clean"]
    expect(bob.page.locator("[data-prompt^=trade]")).to_have_count(0)

    for device in (tablet, ann, bob):
        expect(device.page.locator(".crew > [aria-current]")).to_contain_text("Ann")
    ann.picture("tracker-my-turn")
    bob.picture("tracker-their-turn")
    with room.costs(taps=4):
        ann.press("row-0", "Action cubes: one less")
        shows(ann, "actions", 4)
        ann.press("end-turn", "End my turn")
        bob.press("end-turn", "End my turn")
        tablet.sees("Missing this turn adds a Frostbite")
        tablet.press("end-turn", "End Cy’s turn")
    shows(ann, "actions", 5)
    shows(ann, "stamina", 2)
    shows(bob, "stamina", 0)
    shows(bob, "strike", 0)
    shows(cy, "frostbite", 1)
    ann.unfold("Dice")
    expect(ann.page.locator(".red dl:visible")).to_contain_text("Attack: 3 dice")
    ann.page.keyboard.press("Escape")

    ann.unfold("Revive")
    ann.press("revive", "Cy")
    cy.press("accept")
    ann.press("clicker", "Clean")
    cy.look()
    tablet.sees("Cy is conscious again.", "#log")
    ann.picture("tracker-phone")

    bob.unfold("Boiler")
    bob.press("camp", "Door Strikes: one less")
    bob.press("camp", "Lockdown")
    bob.sees("Locked out", ".my-row")
    bob.picture("tracker-camp-phone")
    for name in ("Ann", "Bob", "Cy"):
        tablet.press("end-turn", name)
    shows(bob, "strike", 1)
    shows(ann, "stamina", 2)
    tablet.press("undo")
    shows(bob, "strike", 0)
    tablet.picture("tracker-tablet")
    assert room.faults == []


def weigh_the_dice(room, phone):
    """The rulebook's two red and one blue, with 4 Stamina in Phase 2."""
    with room.costs(taps=3):
        phone.unfold("Dice")
        phone.tap(phone.page.locator(".red").get_by_label("2"))
        phone.tap(phone.page.locator(".blue").get_by_label("1"))
    expect(phone.page.locator(".red dl:visible")).to_contain_text("Attack: 4 dice 69%")
    expect(phone.page.locator(".red dl:visible")).to_contain_text("Assault: 1+ Strike 94%")
    phone.sees("An Assault with 1 Success knocks out Cy.", ".dice")
    expect(phone.page.locator(".blue dl:visible")).to_have_text("Setback: 3 dice 50%")
    phone.picture("tracker-dice")
    phone.page.keyboard.press("Escape")


def read_the_guide(phone):
    phone.unfold("Guide", "Unlocks")
    expect(phone.page.get_by_text("Light Eater")).to_be_visible()
    expect(phone.page.get_by_text("Agility: 6 XP")).to_be_visible()
    phone.picture("tracker-guide")
    phone.page.keyboard.press("Escape")


def test_six_rows_fit_every_size_of_screen_and_the_tablet_can_keep_any_of_them(room, server):
    sizes = {"Wolfeschlegelsteinhausen": SMALL_PHONE}
    tablet, phone = tracked_table(room, sizes, bots=5)
    camp = TrackedCamp("Garry", "McReady", "Kinner", "Copper", "Blair", "Barclay", set_up=False)
    lay_out(server, camp, (tablet, phone))
    tablet.picture("tracker-six-leader")
    expect(tablet.form("leader").locator("button")).to_be_in_viewport(ratio=1)
    tablet.press("leader")
    tablet.unfold("Rows")
    tablet.picture("tracker-six-rows")
    tablet.press("row-0", "Critical Strikes: one more")
    phone.sees("Heal a Critical Strike", ".my-row")
    phone.picture("tracker-six-phone")
    tablet.picture("tracker-six-round")
    phone.press("row-0", "Critical Strikes: one less")
    lay_out(server, TrackedCamp(*camp.names).to_round(5), (tablet, phone))
    television = Device(room, (1920, 1080)).open(room.link + "watch/")
    expect(television.page.locator(".elements")).to_be_visible()
    television.picture("tracker-television")
    for size in ((1024, 768), (820, 1180), (1180, 820)):
        tablet.page.set_viewport_size({"width": size[0], "height": size[1]})
        tablet.picture(f"tracker-six-{size[0]}")
        expect(tablet.form("sleep").locator("button")).to_be_in_viewport(ratio=1)
    tablet.page.set_viewport_size({"width": SMALL_PHONE[0], "height": SMALL_PHONE[1]})
    tablet.picture("tracker-small-screen")
    tablet.unfold("Rows")
    tablet.picture("tracker-small-rows")
    assert room.faults == []
