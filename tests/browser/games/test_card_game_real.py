"""The card game with a real pack, with every tap counted."""

from playwright.sync_api import expect

from tests.browser.arranging import lay_out
from tests.browser.devices import PHONE, SMALL_PHONE, Device
from tests.games.card_game.real_table import RealTable, dealt

GAME = "The Thing card game"
BOXES = "buttons => buttons.map(each => [each.offsetWidth, each.offsetHeight])"


def real_table(room):
    tablet = room.open_table(game=GAME)
    tablet.tick("settings", "A real pack")
    return tablet


def seal(phones, *sides):
    for phone, side in zip(phones, sides, strict=True):
        phone.press("seal", side)


def test_from_the_deal_through_a_redeal_and_a_play_on_to_a_winner(room):
    tablet = real_table(room)
    phones = ann, bob, cy = room.join("Ann"), room.join("Bob", SMALL_PHONE), room.join("Cy")
    expect(ann.form("settings").get_by_label("A real pack")).to_be_checked()
    tablet.picture("pack-lobby")
    tablet.press("start")
    tablet.sees("Shuffle 52 cards and 1 joker.")
    tablet.picture("pack-deal")
    bob.sees("What were you dealt?")
    bob.picture("pack-seal-small")
    with room.costs(taps=3 + 1):
        seal(phones, "Human", "Human", "Human")
        tablet.sees("Everybody has answered")
        tablet.picture("pack-seals-in")
        tablet.press("open-seals")
    tablet.sees("Redeal", ".verdict")
    tablet.picture("pack-redeal")
    ann.sees("Redeal", "#now")
    ann.picture("pack-seal")
    boxes = ann.form("seal").get_by_role("button").evaluate_all(BOXES)
    assert boxes == [boxes[0]] * 4, "no side may have a button that stands out"

    # A human and a monster who have sealed show a neighbour the same screen.
    seal([ann, cy], "Human", "Monster")
    for phone in (ann, cy):
        phone.sees("Your answer is in.")
    assert ann.page.locator("#now").screenshot() == cy.page.locator("#now").screenshot()
    cy.unfold("Change it?")
    with cy.holding(cy.form("seal")) as secret:
        expect(secret).to_contain_text("Your answer: Monster")
        cy.picture("pack-amend")
    bob.press("seal", "Human")
    bob.press("open-seals")
    tablet.sees("Play on", ".verdict")
    tablet.sees("A diamond goes only on that player.")
    tablet.sees("A monster hisses on its turn")
    tablet.picture("pack-play")
    ann.picture("pack-play-phone")
    bob.picture("pack-play-small")
    assert "Monster" in cy.own_secrets("pack-secrets")

    bob.page.locator(".crib > .hint").scroll_into_view_if_needed()
    with room.costs(taps=1 + 3 + 1):
        tablet.press("check")
        expect(bob.form("seal")).to_be_in_viewport(ratio=0.99)
        seal(phones, "Infected", "Human", "Monster")
        tablet.press("open-seals")
    tablet.sees("Check 1: play on.")
    assert "Infected" not in tablet.page.content() + bob.page.content()

    with room.costs(taps=2 + 1):
        tablet.tick("mark", "Cy")
        tablet.press("mark", "Died a monster")
        bob.sees("Cy died a monster. The next check")
        bob.picture("pack-proposal-small")
        tablet.picture("pack-proposal")
        bob.press("approve", "Agree")
    expect(ann.page.locator(".player.dead")).to_contain_text("Cy")
    tablet.press("check")
    seal([ann, bob], "Infected", "Human")
    expect(cy.form("seal")).to_have_count(0)
    tablet.press("open-seals")
    tablet.sees("The humans win")
    tablet.sees("No seal contradicts another")
    tablet.picture("pack-result")
    ann.picture("pack-result-phone")
    results = tablet.page.locator(".standings b").all_text_contents()
    assert [each.strip() for each in results] == ["Wins", "Wins", "Loses"]
    assert room.faults == []


def test_a_full_table_fits_and_a_showdown_shows_the_contradictions(room, server):
    tablet = real_table(room)
    ann = room.join("Ann", SMALL_PHONE)
    for name in ("Bob", "Cy", "Dee", "Evangeline-Marguerite", "Fay", "Gus", "Hal"):
        other = Device(room, PHONE, java_script_enabled=False)
        other.page.goto(room.link)
        other.form("join").get_by_role("textbox").fill(name)
        other.press("join")
        other.page.context.close()
    tablet.press("start")

    def show(game, name):
        lay_out(server, game, [tablet, ann])
        tablet.picture(f"pack-8-{name}")
        ann.picture(f"pack-8-{name}-small")

    show(RealTable(8).seal("human " * 7 + "away"), "missing")
    game = dealt("human human human infected infected infected monster monster", fixes=True)
    show(game, "play")
    for within in (".crib > .hint", '[data-field="fate"]'):
        expect(tablet.page.locator(within)).to_be_in_viewport(ratio=0.99)
    for name in ("Bob", "Cy", "Dee", "Eve", "Gus"):
        game.mark(name, "died-human")
    show(game.mark("Fay", "revealed").mark("Hal", "revealed"), "outnumbered")
    tablet.press("showdown")
    ann.press("approve", "Agree")
    ann.press("seal", "Human")
    tablet.press("open-seals")
    tablet.sees("The monsters win")
    tablet.sees("the pack has too few jokers", ".debrief")
    tablet.sees("Gus sealed “Monster”, and was human later.", ".debrief")
    tablet.picture("pack-8-result")
    assert room.faults == []
