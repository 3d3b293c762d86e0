"""Outpost 31 on five phones and a tablet, with every tap counted."""

import pytest
from playwright.sync_api import expect

from companion.games.outpost_31.components.cards import Suit, copies_of
from tests.browser.arranging import lay_out
from tests.browser.devices import PHONE, SMALL_PHONE, Room
from tests.games.outpost_31.outpost import Outpost
from tests.server import ROOT, Server


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, ["-m", "tests.browser.loaded_dice"], PYTHONPATH=str(ROOT)) as running:
        yield running


def load_dice(server, faces):
    (server.folder / "dice.txt").write_text(faces)


def before_the_rulebooks_meltdown(kind=Outpost):
    """Five of its cards are down. Ann holds the sixth and Bob, the Thing, the seventh."""
    game = kind(
        5, things=["Bob"], Ann=["childs", "dog-2"], Bob=["blair"], Cy=["garry"], Dee=["fuchs"]
    )
    game.deal("Ann", "humanity", "dynamite", "wheres-palmer", "dog-test", "keys")
    game.deal("Bob", "contamination", "shotgun", "sterilization", "whiskey", "morphine")
    game.deal("Cy", "flamethrower", "rope", "gasoline", "tools", "rifle")
    game.deal("Dee", "knife")
    game.next_matrix("chest-maw", "puddle")
    game.play_unseen("dynamite", "shape", "saucer", "despair", "special-entrance")
    game.know("same-room-test")
    game.arm("macready", "helicopter", "revolver")
    game.afflict("clark", "missing")
    return game


def everyone_answers(phones, key, picture=None, **answers):
    for phone in phones:
        with phone.holding(phone.form(key)):
            if picture and phone.name in answers:
                phone.picture(picture)
        phone.press(key, answers.get(phone.name, "Decline"))


def play_a_card(phone, name, picture=None):
    phone.choose("card", name, "Play", picture=picture)


def act(tablet, who, deed):
    tablet.tap(tablet.page.locator("#board").get_by_role("button", name=who).first)
    tablet.press("deed", deed)


def test_from_the_deal_through_a_meltdown_and_a_positive_test_to_the_humans_win(browser, server):
    room = Room(browser, server)
    tablet = room.open_table(game="Outpost 31")
    names = ("Ann", "Bob", "Cy", "Dee", "Eve")
    phones = [room.join(name, SMALL_PHONE if name == "Bob" else PHONE) for name in names]
    ann, bob, cy, *_others = phones
    tablet.press("start")
    sides = []
    for phone in phones:
        with phone.holding(phone.form("hand")) as hand:
            sides.append(hand.locator(".role-card b").inner_text())
            phone.picture("outpost-deal")
        phone.press("hand")
    assert sorted(sides) == ["Human-Player"] * 4 + ["Thing-Player"]
    tablet.sees("Place the counters")
    tablet.picture("outpost-set-up")
    tablet.press("counters")
    lay_out(server, before_the_rulebooks_meltdown(), [tablet, *phones])

    load_dice(server, "31")
    ann.picture("outpost-hand-hidden")
    with room.costs(taps=4, holds=1):
        play_a_card(ann, "Humanity", "outpost-hand")
        ann.press("roll")
        tablet.sees("Ann: move 3 areas in all")
        tablet.picture("outpost-move")
        ann.picture("outpost-move-phone")
        cy.sees("Ann: move 3 areas in all")
        expect(cy.form("pass")).to_be_hidden()
        cy.picture("outpost-not-my-turn")
        ann.press("pass")
    play_a_card(bob, "Contamination", "outpost-hand-small")
    tablet.sees("Meltdown: 1 in 6")
    tablet.picture("outpost-odds")
    bob.press("roll")

    load_dice(server, "6" + "44663412234")
    with room.costs(taps=13 + 2 * len(phones), holds=2 * len(phones) + 1):
        tablet.press("meltdown")
        expect(tablet.page.locator(".spread > li")).to_have_count(7)
        assert sorted(tablet.page.locator(".combos b").all_text_contents()) == [
            "Cabin Fever",
            "Death",
        ]
        tablet.picture("outpost-meltdown")
        ann.picture("outpost-meltdown-phone")
        tablet.press("reveal")
        tablet.sees("Dynamite (Store Room)", within="#now")
        tablet.picture("outpost-equipment")
        tablet.press("equipment")
        tablet.sees("Norwegian Dog cannot be turned")
        tablet.press("next")
        tablet.tick("isolated", "Blair")
        tablet.picture("outpost-isolated")
        tablet.press("isolated")
        tablet.press("nearest", "Garry")
        tablet.sees("Everyone, to your phones")
        everyone_answers(phones, "turn", "outpost-turn", Bob="Turn")
        tablet.sees("Cy: hold your secrets")
        tablet.picture("outpost-death")
        tablet.press("next")
        tablet.sees("in an isolated area")
        assert "Norwegian Dog (dead)" in cy.own_secrets("outpost-secrets")
        tablet.press("next")
        tablet.press("despair", "Norris")
        tablet.press("cabin-fever")
        tablet.sees("Cabin Fever drives Clark, Fuchs, Windows mad.")
        tablet.picture("outpost-cabin-fever")
        everyone_answers(phones, "claim")
        tablet.tick("flee", "Fuchs")
        tablet.press("flee")
    tablet.sees("Saucer parts: 1 of 2")
    tablet.picture("outpost-after-meltdown")

    # A proposal is tried out first, and the dice of that trial are thrown away.
    load_dice(server, "11" + "16" + "4" + "1" * 9)
    with room.costs(taps=6):
        act(tablet, "Copper", "Same-Room Test")
        tablet.tick("details", "Blair")
        tablet.picture("outpost-test")
        tablet.press("details")
        ann.sees("Everybody learns the result for: Blair.")
        tablet.picture("outpost-proposal")
        ann.picture("outpost-proposal-phone")
        ann.press("approve", "Agree")
        tablet.sees("A monster!")
        tablet.picture("outpost-positive")
        tablet.press("verdict")
    everyone_answers(phones, "claim", Bob="Claim")
    with bob.holding(bob.form("matrix")) as forms:
        assert "The first: Chest Maw" in forms.inner_text()
        bob.picture("outpost-matrix")
    bob.press("matrix", "The first")
    tablet.tick("fear", "Childs")
    tablet.press("fear")
    ann.press("approve", "Agree")
    tablet.sees("Too afraid to act for a round: Copper.")
    assert "Chest Maw" not in tablet.page.content() + ann.page.content()
    bob.press("pass")
    with bob.holding(bob.form("rampage")):
        bob.picture("outpost-rampage")
    bob.tick("rampage", "Childs")
    bob.press("rampage")
    tablet.sees("Are they in the same area?")
    tablet.picture("outpost-pounce")
    bob.press("pounce", "Yes")
    load_dice(server, "25")
    tablet.press("approve", "Agree")
    tablet.sees("Childs fends it off.")
    tablet.picture("outpost-monster")

    play_a_card(cy, "Rope")
    cy.press("stay")
    with room.costs(taps=3, holds=1):
        cy.unfold("Equip")
        cy.choose("equip", "Flamethrower", "Childs", picture="outpost-equip")
    cy.press("pass")
    play_a_card(phones[3], "Knife")
    load_dice(server, "2")
    tablet.press("roll")
    with room.costs(taps=5):
        tablet.tap(tablet.page.locator("#board").get_by_role("button", name="Childs"))
        tablet.sees("What does he do?")
        tablet.picture("outpost-deeds")
        tablet.press("deed", "Use the flamethrower")
        tablet.tick("details", "Blair")
        tablet.picture("outpost-flame")
        tablet.press("details")
        cy.press("approve", "Agree")
    tablet.press("pass")
    tablet.sees("The last monster is dead")
    tablet.press("aftermath", "Yes, the camp stands")
    cy.press("approve", "Agree")
    tablet.sees("The humans win")
    tablet.sees("Dead in the snow, and never found: Norwegian Dog")
    tablet.picture("outpost-result")
    ann.picture("outpost-result-phone")
    results = tablet.page.locator(".standings b").all_text_contents()
    assert [each.strip() for each in results] == ["Wins", "Loses", "Wins", "Wins", "Draws"]
    assert room.faults == []


def test_every_card_can_be_read_whole_once_it_is_tapped_on_a_small_phone(browser, server):
    room = Room(browser, server)
    tablet = room.open_table(game="Outpost 31")
    phone, *_others = room.join("Ann", SMALL_PHONE), room.join("Bob"), room.join("Cy")
    tablet.press("start")
    game = Outpost()
    game.hand("Ann").cards = sorted(set(copies_of(Suit.EQUIPMENT, Suit.EVENT, Suit.IDEA)))
    lay_out(server, game, [phone])
    too_long = phone.open_panel("card").evaluate(
        """(pane) => [...pane.querySelectorAll("details")].filter((card) => {
          card.open = true;
          const spills = pane.scrollHeight > pane.clientHeight;
          card.open = false;
          return spills;
        }).map((card) => card.querySelector("b").textContent)"""
    )
    assert too_long == []
