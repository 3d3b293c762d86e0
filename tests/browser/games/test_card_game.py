"""The card game on phones and a tablet, with every tap counted."""

from contextlib import nullcontext

from playwright.sync_api import expect

from tests.browser.arranging import lay_out
from tests.browser.devices import PHONE, SMALL_PHONE, Device
from tests.games.card_game.circle import NAMES, Circle

GAME = "The Thing card game"
SIGNS = {"h": "♥", "s": "♠", "d": "♦", "c": "♣"}


def named(card):
    return card[:-1] + SIGNS[card[-1]]


def play(phone, card, to, picture=None):
    phone.choose("turn", named(card), to, picture=picture)


def test_from_the_deal_through_a_club_a_diamond_and_a_showdown_to_the_end(room, server):
    tablet = room.open_table(game=GAME)
    phones = [room.join(name, SMALL_PHONE if name == "Bob" else PHONE) for name in NAMES[:3]]
    ann, bob, cy = phones
    tablet.picture("card-3-lobby")
    expect(ann.form("settings").get_by_label("Recommended fixes")).to_be_checked()
    tablet.press("start")
    sides = []
    with room.costs(taps=len(phones), holds=len(phones)):
        for phone in phones:
            with phone.holding(phone.form("hand")) as hand:
                expect(hand.locator(".card")).to_have_count(5)
                sides.append(hand.locator(".role-card b").inner_text())
                phone.picture(f"card-3-deal-{phone.name}")
            phone.press("hand")
    assert sorted(sides) == ["Human", "Human", "Monster"]

    hands = ("2h Kh 5c 9d Qs", "3s 10s As 4c Jc", "7h 8h 6s 2d 7c")
    lay_out(server, Circle(*hands, draws="10c 8c 3c Kc 9c"), [tablet, *phones])
    ann.picture("card-3-hand-hidden")
    with room.costs(taps=2, holds=1):
        play(ann, "5c", "Accuse Bob with the 5♣", "card-3-hand")
    expect(tablet.page.locator(".player.jeopardy")).to_contain_text("Bob")
    expect(cy.page.locator(".player.jeopardy")).to_contain_text("Bob")
    tablet.picture("card-3-club")
    cy.picture("card-3-waiting")
    bob.picture("card-3-hand-hidden-small")
    play(bob, "8c", "Discard", "card-3-hand-small")
    with room.costs(taps=1):
        cy.press("any-card")
    with room.costs(taps=4, holds=2):
        play(ann, "9d", "Bob")
        tablet.sees("Ann burns Bob with 9♦")
        tablet.picture("card-3-diamond")
        bob.choose("burned", named("3s"), "You live.", picture="card-3-burned-small")
    tablet.sees("Bob gives up a card, and lives.")
    assert "10♠" not in tablet.page.content() + ann.page.content()

    with room.costs(taps=2 + 2 + 2, holds=1):
        play(bob, "9c", "hiss")
        for phone in (ann, cy):
            phone.press("reveal", "Stay hidden")
        tablet.sees("Nobody joins the showdown.")
        tablet.picture("card-3-showdown")
        ann.press("open-fire", "Hold fire")
        cy.press("open-fire", "Burn")
    tablet.sees("The humans win")
    tablet.picture("card-3-result")
    ann.picture("card-3-result-phone")
    results = tablet.page.locator(".standings b").all_text_contents()
    assert [each.strip() for each in results] == ["Wins", "Loses", "Wins"]
    bob.page.goto(f"{room.origin}/rules/card-game/")
    bob.sees("House rulings")
    bob.picture("card-rules")
    assert room.faults == []


def test_a_full_table_fits_from_a_turn_to_a_duel(room, server):
    """One phone is shown each screen of a game of eight, as its first seat."""
    tablet = room.open_table(game=GAME)
    ann = room.join("Ann")
    for name in ("Bob", "Cy", "Dee", "Evangeline-Marguerite", "Fay", "Gus", "Hal"):
        other = Device(room, PHONE, java_script_enabled=False)
        other.page.goto(room.link)
        other.form("join").get_by_role("textbox").fill(name)
        other.press("join")
        other.page.context.close()
    tablet.press("start")

    def show(game, name, key=None):
        lay_out(server, game, [tablet, ann])
        tablet.picture(f"card-8-{name}")
        for width, height in (PHONE, SMALL_PHONE):
            ann.page.set_viewport_size({"width": width, "height": height})
            ann.page.evaluate("scrollTo(0, 0)")
            with ann.holding(ann.form(key)) if key else nullcontext():
                ann.picture(f"card-8-{name}-{width}")

    others = ("2h 3h 4d", "4h 6s 5d 6d", "7s 8s 7d", "5h 9s 8d", "6h 7h 9d", "8h 9h", "10h Jh Qd")
    clubs = {"Bob": "2c 9c", "Dee": "3c", "Hal": "4c 5c 6c 8c Jc Qc", "Gus": "7c Kc"}
    game = Circle("2s 10s Ks joker Jd", *others, draws="Ac", clubs=clubs)
    show(game, "turn", "turn")
    show(game.showdown("Ann", "Ac", joining=["Dee"]), "strike", "strike")
    expect(ann.form("strike").get_by_label("Nobody")).to_be_checked()
    show(game.attack("Ann", "Bob", spades=2), "duel", "press-on")
    game.answer("Ann", "press-on", answer="no")
    game.answer("Dee", "strike", target="Hal", with_="diamond")
    show(game, "death")
    game = Circle("Qh Kh Ah joker Jd", *others, draws="Ac 10c 10d 10s", clubs=clubs)
    game.skip(3).play("Dee", "10s", "showdown")
    show(game, "join", "reveal")
    show(game.skip(), "open-fire", "open-fire")
    assert "Infected" in ann.own_secrets("card-8-secrets-320")
    assert room.faults == []


def test_after_a_burn_the_phone_has_nobody_ticked_for_the_next(room, server):
    tablet = room.open_table(game=GAME)
    ann, *_others = (room.join(name) for name in NAMES[:4])
    tablet.press("start")
    game = Circle("2s 3s 2d 3d 2c", "2h 3h", "4h", "5h").showdown("Ann", "2c")
    lay_out(server, game, [tablet, ann])
    ann.tick("strike", "Bob")
    ann.press("strike", "Burn")
    ann.sees("Burn another?")
    ann.press("strike", "Burn")
    ann.sees("Choose somebody first", "body")
    ann.picture("card-burn-another")
    expect(tablet.page.locator(".player.dead")).to_have_count(1)
    assert room.faults == []
