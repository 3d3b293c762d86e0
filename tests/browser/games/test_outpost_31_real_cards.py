"""Outpost 31 with the printed deck, with every tap counted."""

import pytest
from playwright.sync_api import expect

from tests.browser.arranging import lay_out
from tests.browser.devices import PHONE, SMALL_PHONE, Room
from tests.games.outpost_31.real_table import RealTable
from tests.games.outpost_31.scenes import bury
from tests.server import ROOT, Server

THE_BOOKS_SEVEN = (
    *("Humanity", "Dynamite", "Shape", "Mini-Saucer Components"),
    *("Contamination", "Despair", "Special Entrance"),
)


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, ["-m", "tests.browser.loaded_dice"], PYTHONPATH=str(ROOT)) as running:
        yield running


def sit_down(room, *names):
    tablet = room.open_table(game="Outpost 31")
    phones = [room.join(name, SMALL_PHONE if name == "Bob" else PHONE) for name in names]
    tablet.tick("settings", "Real cards")
    expect(phones[0].form("settings").get_by_label("Real cards")).to_be_checked()
    tablet.picture("real-lobby")
    tablet.press("start")
    tablet.sees("Deal the cards")
    return tablet, phones


def test_the_rulebooks_meltdown_is_entered_in_at_most_ten_taps(browser, server):
    room = Room(browser, server)
    tablet, phones = sit_down(room, "Ann", "Bob", "Cy", "Dee", "Eve")
    ann, bob, *_others = phones
    game = RealTable(5)
    game.public.middle = 5
    game.afflict("clark", "missing")
    lay_out(server, game, [tablet, *phones])

    tablet.picture("real-turn")
    ann.picture("real-turn-phone")
    with room.costs(taps=2):
        ann.press("played", "3")
        ann.press("pass")
    bob.sees("Bob: draw to five")
    bob.sees("One more card risks a meltdown")
    bob.picture("real-turn-small")
    bob.press("played", "1")
    tablet.sees("Meltdown! Move first")

    before = room.taps
    tablet.press("meltdown")
    for card in THE_BOOKS_SEVEN:
        tablet.tick("turned-up", card)
    expect(tablet.form("turned-up").get_by_label("Dog 7")).to_be_in_viewport()
    expect(tablet.form("turned-up").get_by_label("Dynamite #2")).to_be_visible()
    expect(tablet.form("turned-up").get_by_label("Dynamite #3")).to_be_hidden()
    tablet.picture("real-turn-up")
    ann.picture("real-turn-up-phone")
    tablet.press("turned-up")
    expect(tablet.page.locator(".spread .face")).to_have_count(7)
    assert set(tablet.page.locator(".spread .face").all_text_contents()) == set(THE_BOOKS_SEVEN)
    assert set(tablet.page.locator(".combos b").all_text_contents()) == {"Cabin Fever", "Death"}
    tablet.picture("real-read-back")
    tablet.press("reveal")
    tablet.sees("Dynamite (Store Room)", within="#now")
    assert room.taps - before <= 10

    (server.folder / "dice.txt").write_text("6" + "44663412234")
    tablet.press("equipment")
    tablet.press("next")
    tablet.tick("isolated", "Blair")
    tablet.press("isolated")
    tablet.press("nearest", "Garry")
    bob.choose("real-turn", "your men", "Blair", "Back", "Turn", picture="real-turning")
    for phone in (phone for phone in phones if phone is not bob):
        phone.choose("real-turn", "Decline")
    tablet.press("next")
    tablet.press("next")
    tablet.press("despair", "Norris")
    tablet.press("cabin-fever")
    tablet.tick("claim-aloud", "Bob")
    tablet.picture("real-claim")
    ann.picture("real-claim-phone")
    tablet.press("claim-aloud")
    tablet.press("flee")
    tablet.sees("Keep out of the deck: Mini-Saucer Components, Dynamite.", within="#brief")
    tablet.picture("real-after-meltdown")
    assert room.faults == []


def test_from_the_deal_through_a_test_and_two_checks_to_the_score(browser, server):
    room = Room(browser, server)
    tablet, phones = sit_down(room, "Ann", "Bob", "Cy")
    ann, bob, cy = phones
    tablet.picture("real-deal")
    tablet.press("next")
    ann.press("dealt", "Thing-Player")
    ann.unfold("Change it?")
    ann.picture("real-dealt")
    for phone in phones:
        phone.press("dealt", "Thing-Player" if phone is bob else "Human-Player")
    tablet.sees("Place the counters")
    assert "Human-Player" in ann.own_secrets()
    assert "Thing-Player" in bob.own_secrets("real-secrets")

    game = RealTable()
    game.know("same-room-test")
    bury(game, "stray")
    lay_out(server, game, [tablet, *phones])
    tablet.press("discarded", "No roll")
    with room.costs(taps=3):
        tablet.unfold("Equip")
        tablet.tick("real-equip", "Flamethrower")
        tablet.picture("real-equip")
        tablet.press("real-equip", "Childs")
    tablet.tap(tablet.page.locator("#board").get_by_role("button", name="Copper"))
    tablet.press("deed", "Same-Room Test")
    tablet.tick("details", "Garry")
    tablet.press("details")
    tablet.sees("Is Garry among them?")
    tablet.picture("real-test")
    tablet.press("card-shows", "No")
    tablet.sees("Garry is human")

    tablet.unfold("Over?")
    tablet.press("check-end")
    for phone, who in zip(phones, ("Garry", "Blair", "Garry"), strict=True):
        side = "Thing-Player" if phone is bob else "Human-Player"
        phone.choose("declare", "your men", who, "Back", side, picture=f"real-declare-{phone.name}")
    with bob.holding(bob.form("confirm")) as said:
        assert "Thing-Player" in said.inner_text()
        assert "Blair" in said.inner_text()
        bob.picture("real-confirm-small")
    for phone in phones:
        phone.press("confirm", "That is right")
    tablet.sees("Play on.", within="#brief")
    assert "somebody else" not in tablet.page.content() + cy.page.content()

    tablet.press("pass")
    tablet.press("discarded", "4")
    tablet.tap(tablet.page.locator("#board").get_by_role("button", name="Childs"))
    tablet.press("deed", "Use the flamethrower")
    tablet.tick("details", "Blair")
    tablet.press("details")
    ann.press("approve", "Agree")
    with room.costs(taps=2 + 2 * len(phones), holds=len(phones)):
        cy.unfold("Over?")
        cy.press("check-end")
        cy.picture("real-declare-again")
        for phone in phones:
            phone.choose("declare", "Thing-Player" if phone is bob else "Human-Player")
        for phone in phones:
            phone.press("confirm", "That is right")
    tablet.sees("The game is over")
    tablet.picture("real-score")
    tablet.press("score", "Score the game")
    ann.press("approve", "Agree")
    tablet.press("aftermath", "Yes, the camp stands")
    ann.press("approve", "Agree")
    tablet.sees("The humans win")
    tablet.sees("Cy declared Garry, and so did somebody else.", within=".clashes")
    tablet.picture("real-result")
    results = tablet.page.locator(".standings b").all_text_contents()
    assert [each.strip() for each in results] == ["Wins", "Loses", "Wins"]
    assert room.faults == []


def test_a_wrong_claim_is_put_right_and_a_check_without_a_player_says_nothing(browser, server):
    room = Room(browser, server)
    tablet, phones = sit_down(room, "Ann", "Bob", "Cy")
    ann, bob, _cy = phones
    game = RealTable()
    game.claim_blair("Ann")
    game.afflict("fuchs", "mad")
    lay_out(server, game, [tablet, *phones])
    roster = tablet.page.locator("#board")

    tablet.tap(roster.get_by_role("button", name="Blair").first)
    tablet.press("deed", "Correct the roster")
    tablet.picture("real-wrong-claim")
    tablet.tick("details", "The claim was entered wrongly")
    tablet.press("details")
    ann.press("approve", "Agree")
    tablet.tick("claim-aloud", "Bob")
    tablet.press("claim-aloud")
    ann.press("approve", "Agree")
    bob.press("matrix", "The first")
    tablet.press("fear")
    assert "Human-Player" in ann.own_secrets()

    tablet.tap(roster.get_by_role("button", name="Fuchs"))
    tablet.press("deed", "Correct the roster")
    tablet.tick("details", "Bob")
    tablet.picture("real-wrong-madman")
    tablet.press("details")
    tablet.sees("claimed by Bob", within="#board")

    tablet.unfold("Over?")
    tablet.press("check-end")
    tablet.unfold("Table", "Is it over?")
    tablet.press("skip")
    ann.press("approve", "Agree")
    tablet.sees("Read your declaration")
    tablet.unfold("Table", "Read your declaration")
    tablet.press("skip")
    ann.press("approve", "Agree")
    ann.sees("A declaration is missing")
    tablet.picture("real-missing")
    ann.picture("real-missing-phone")
    assert room.faults == []
