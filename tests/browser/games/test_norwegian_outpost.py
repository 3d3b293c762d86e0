"""Norwegian Outpost, from the deal to the UFO, and with its cards on the phones."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from companion.games.norwegian_outpost.data import Action, Room
from tests.browser.arranging import lay_out
from tests.browser.devices import SMALL_PHONE
from tests.games.norwegian_outpost.thule import CREW, TABLET, Thule
from tests.tables.people import Caller

GAME = "Norwegian Outpost"


def mark(tablet, phone, label):
    row = tablet.form("meetings").get_by_role("group", name=phone.name)
    tablet.tap(row.get_by_label(label, exact=True))


def pick(device, key, field, label):
    device.tap(device.form(key).locator(f'[data-field="{field}"]').get_by_label(label).first)


def drive(tablet, driver, *invited):
    tablet.unfold("Escape")
    pick(tablet, "escape", "vehicle", "Snow Cat")
    pick(tablet, "escape", "driver", driver.name)
    for phone in invited:
        pick(tablet, "escape", "invited", phone.name)
    tablet.picture("norway-escape")
    tablet.press("escape")
    driver.sees("The Snow Cat is ready to leave with")
    driver.picture("norway-proposal-phone")
    tablet.picture("norway-proposal")
    driver.press("approve", "Agree")
    for phone in invited:
        phone.press("board", "Board")
    driver.picture("norway-drive")
    driver.press("drive")


def test_a_game_goes_from_the_deal_through_a_test_and_a_snow_cat_to_the_end_of_the_ufo(room):
    tablet = room.open_table(game=GAME)
    phones = [room.join(name) for name in ("Ann", "Bob", "Cy", "Dag", "Eli")]
    tablet.picture("norway-lobby")
    tablet.press("start")
    phones[0].picture("norway-character")
    for phone, character in zip(phones, ("Sam", "Peder", "Jonas", "Lars", "Kate"), strict=True):
        phone.press("character", character)
    tablet.sees("Melee Weapon ×3")
    tablet.picture("norway-track")
    tablet.press("track", "9")
    tablet.press("fillings", "5")
    tablet.picture("norway-set-up")
    tablet.press("deal")
    roles = {}
    for phone in phones:
        with phone.holding(phone.form("role")) as pane:
            roles[phone] = [pane.locator("b").inner_text(), "Fillings" in pane.inner_text()]
            phone.picture(f"norway-role-{roles[phone][0].lower()}")
        phone.press("role")
    [alien] = [phone for phone in phones if roles[phone] == ["Alien", False]]
    driver, passenger, *chasers = (p for p in phones if roles[p] == ["Human", True])

    tablet.sees("Round 1")
    tablet.picture("norway-round")
    phones[0].picture("norway-round-leader")
    phones[1].picture("norway-round-phone")
    with room.costs(taps=3):
        tablet.press("meetings")
        tablet.picture("norway-actions")
        tablet.press("actions", "No tests")
        tablet.picture("norway-round-end")
        tablet.press("round-end", "Bob")
    tablet.sees("Dog: 8 moves to go")

    with room.costs(taps=1 + 2 + 2 * 2, holds=2):
        mark(tablet, alien, "1")
        mark(tablet, driver, "1")
        tablet.picture("norway-meeting")
        tablet.press("meetings")
        driver.picture("norway-offer")
        driver.press("offer", "Human + Alien")
        alien.press("offer", "Human + Human")
        assert driver.look("norway-drawn").split()[:3] == ["Human", "token", alien.name]
        assert alien.look().split()[:3] == ["Human", "token", driver.name]

    with room.costs(taps=1 + 6):
        tablet.press("actions", "Somebody tests")
        tablet.unfold("Flashlight Test")
        tablet.press("flashlight", driver.name)
        passenger.press("approve", "Agree")
        driver.picture("norway-flashlight")
        driver.press("shine", passenger.name)
        driver.press("put-away")
        tablet.sees(f"{driver.name} looks at the teeth of {passenger.name}: Fillings.")
        tablet.press("tests-done")
    tablet.press("round-end", "Nobody")

    tablet.press("meetings")
    tablet.press("actions", "Somebody tests")
    tablet.unfold("Blood Test")
    pick(tablet, "blood", "tester", passenger.name)
    pick(tablet, "blood", "suspects", driver.name)
    tablet.picture("norway-tests")
    tablet.press("blood")
    driver.press("approve", "Agree")
    passenger.press("draw-blood", driver.name)
    tablet.sees("Human", within=".shown")
    tablet.picture("norway-blood")
    tablet.press("tests-done")
    tablet.press("round-end", "Nobody")

    tablet.press("meetings")
    with room.costs(taps=8):
        drive(tablet, driver, passenger)
    tablet.sees("Away safely, and sure to win")
    tablet.picture("norway-escaped")
    drive(tablet, alien)
    tablet.sees("The Alien's Strength is 2.")
    tablet.picture("norway-ufo")

    # However the tokens lie, these moves use them all up within eleven rounds.
    over = tablet.page.locator('main[data-status="over"]')
    for ufo_round in range(1, 12):
        tablet.sees(f"Round {ufo_round}", within="#board h1")
        alien.form("ambush").get_by_label("Sector E").fill("2")
        alien.picture("norway-ambush")
        alien.press("ambush")
        chasers[0].picture("norway-sector")
        first, second = ("EA", "AB", "CD", "EF", "GH")[(ufo_round - 1) % 5]
        chasers[0].press("sector", f"Sector {first}")
        chasers[1].press("sector", f"Sector {second}")
        tablet.press("turn-sectors")
        if first == "E":
            tablet.picture("norway-ufo-fight")
            tablet.press("ufo-fight")
            chasers[0].picture("norway-ufo-proposal")
            chasers[0].press("approve", "Agree")
            expect(tablet.form("ufo-fight")).to_have_count(0)
        while not over.count() and "may pay" in tablet.page.locator("#calls").inner_text():
            alien.picture("norway-pay")
            paid = tablet.page.locator(".launch .paid").count()
            alien.tap(alien.form("pay").locator("button").first)
            expect(tablet.page.locator(".launch .paid")).to_have_count(paid + 1)
        if over.count():
            break
    launched = tablet.page.locator(".launch .paid").count() == 5
    tablet.sees("the UFO lifts off" if launched else "the UFO will never fly")
    winners = [driver, passenger, *([alien] if launched else chasers)]
    expect(tablet.page.locator(".standings .win bdi")).to_have_text(sorted(p.name for p in winners))
    tablet.picture("norway-result")
    alien.picture("norway-result-phone")
    assert room.faults == []


def test_eight_play_with_the_cards_on_their_phones_until_the_dog_escapes(room, server):
    tablet = room.open_table(game=GAME)
    sam, kate = room.join("Sam", SMALL_PHONE), room.join("Kate")
    names = ("Sam", "Kate", *CREW[1:-1])
    for name in names[2:]:
        Caller(server, urlsplit(room.link).path).tap("join", name=name)
    tablet.press("start")

    crowd = Thule(*names, cards="real")
    lay_out(server, crowd, [tablet, sam, kate])
    tablet.picture("norway-round-eight")
    sam.picture("norway-round-small")

    game = Thule(*names, cards="phones", track="1")
    game.state.public.npc_rooms = [Room.ARMORY, Room.RADIO]
    game.state.hands[0].cards = [Action.USE, Action.REPAIR, Action.SABOTAGE]
    game.tap(TABLET, "upkeep")
    game.tap("Lars", "move", room="boiler")
    for name in game.waiting()[2:]:
        game.tap(name, "rest")
    lay_out(server, game, [tablet, sam, kate])
    tablet.picture("norway-moves")
    with sam.holding(sam.form("move")) as pane:
        assert pane.locator(".choice b").all_inner_texts() == ["Use", "Repair", "Sabotage"]
    with room.costs(taps=2, holds=1):
        sam.choose("move", "Sabotage", "Armory", picture="norway-move-small")
    kate.unfold("swap a card")
    kate.choose("swap", "")
    kate.choose("move", "", "Armory", picture="norway-move")
    tablet.picture("norway-arrivals")
    tablet.press("arrivals")
    for phone in (sam, kate):
        phone.press("offer", "Human + Human")
    tablet.sees("Shack: 1 NPC")
    sam.look("norway-drawn-small")
    tablet.sees("4 cards in the pile")
    tablet.press("turn")
    tablet.picture("norway-assign")
    tablet.press("assign", "Sam")
    tablet.press("stop")
    tablet.sees("Cards discarded unseen: 3.")
    tablet.press("actions", "No tests")
    tablet.picture("norway-last-chance")
    tablet.press("dog-runs")
    sam.sees("no rifle stops the Dog")
    sam.picture("norway-proposal-small")
    sam.press("approve", "Agree")
    tablet.sees("The Dog has got away")
    tablet.picture("norway-dog")

    kate.page.goto(room.origin)
    kate.picture("norway-home")
    kate.tap(kate.page.get_by_role("link", name="The Pack Leader"))
    kate.tap(kate.form("aid").get_by_role("button", name="Phase 4"))
    kate.sees("Phase 4: it moves to")
    kate.sees("three characters")
    kate.picture("norway-pack-leader")
    assert room.faults == []
