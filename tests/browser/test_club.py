"""A club in Chromium: two evenings, and the finish of its season."""

from playwright.sync_api import expect

from tests.browser.devices import PHONE, SCREENSHOTS, SMALL_PHONE, Device
from tests.browser.test_event import WALL, at_table, click, end, first_account, tab

NAMES = ["Ann Okafor", "Bob", "Cy", "Di", "Ed", "Flo", "Maximiliana Wolkenstein-Rodenegg"]


def found_a_club(hall):
    desk = first_account(hall)
    click(desk, "Clubs", "link")
    click(desk, "New club", "link")
    desk.page.get_by_label("The club’s name").fill("Thursday Things")
    click(desk, "Make the club")
    desk.picture("club-empty")
    click(desk, "Import a list of members", "link")
    desk.page.get_by_label("Or paste a list").fill("\n".join(NAMES))
    click(desk, "Preview")
    click(desk, "Enter the ticked players")
    desk.sees("Players imported: 7")
    desk.picture("club-members")
    return desk, desk.page.url.removesuffix("members/")


def scan_badge(desk, size=PHONE):
    """From the member's page that the desk has open."""
    phone = Device(desk.room, size)
    phone.page.goto(desk.page.locator(".address").inner_text() + "?here")
    phone.sees("You are checked in")
    return phone


def pick(desk, game):
    desk.tap(desk.page.get_by_role("radio", name=game))


def seat(desk, game):
    pick(desk, game)
    desk.tap(desk.page.get_by_role("button", name="Seat those ticked"))


def test_two_evenings_and_a_finish(hall):
    desk, club = found_a_club(hall)
    wall = Device(hall, WALL)
    wall.page.goto(
        hall.origin + desk.page.get_by_role("link", name="Projector").get_attribute("href")
    )
    phones = []
    for number in range(1, 8):
        desk.page.goto(f"{club}members/{number}/")
        phones.append(scan_badge(desk, SMALL_PHONE if number == 7 else PHONE))
    desk.picture("club-member")
    phones[6].picture("club-own")
    wall.sees("Here tonight: 7")
    wall.picture("club-projector-door")

    # The first evening has a guest, and two tables that play different games.
    tab(desk, "Tonight")
    desk.page.get_by_label("A guest plays").fill("Windows")
    click(desk, "Add")
    phones.append(scan_badge(desk))
    click(desk, "Back to tonight", "link")
    desk.picture("club-desk")
    for name in (*NAMES[4:], "Windows"):
        desk.page.locator("#free").get_by_label(name).last.uncheck()
    seat(desk, "Nechto")
    desk.sees("Checked in and free: 4")
    seat(desk, "card game")
    first, second = ([at_table(it, f"table {n + 1}") for it in phones[4 * n :][:4]] for n in (0, 1))
    expect(wall.page.locator(".place-cards li")).to_have_count(2)
    wall.picture("club-projector-tables")
    for table in (first, second):
        table[0].press("start")
    end(first, "The healthy win")
    desk.sees("Same players, next game")
    desk.picture("club-desk-playing")
    pick(desk, "Who Goes There?")
    click(desk, "Same players, next game")
    for phone in first:
        at_table(phone, "Round 2, table 1")
    first[0].press("start")
    end(first, "A draw")
    end(second, "The monsters win")
    desk.sees("Checked in and free: 8")
    click(desk, "Finish the evening")
    wall.sees("Champion")
    wall.picture("club-projector-evening")

    # At the second, four scan the code at the door while the organizer is picking the game.
    desk.sees("The evening is finished")
    desk.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    with hall.costs(taps=2):
        pick(desk, "Outpost 31")
        for phone in (back := phones[:2] + phones[5:7]):
            phone.page.goto(club + "door/")
            phone.sees("You are checked in")
        desk.sees("Checked in and free: 4")
        desk.picture("club-desk-phone")
        desk.tap(desk.page.get_by_role("button", name="Seat them at a new evening"))
    for phone in back:
        at_table(phone, "Round 1, table 1")
    back[0].press("start")
    end(back, "The Things win")
    desk.sees("Checked in and free: 4")
    desk.page.set_viewport_size({"width": 1366, "height": 768})
    click(desk, "Finish the evening")
    wall.sees("Champion")
    # The end of an evening leads each phone from its table to its own page.
    for phone in back:
        phone.page.wait_for_url("**/e/*/me/")

    reader = back[-1]
    reader.page.goto(hall.origin + "/clubs/")
    click(reader, "Thursday Things", "link")
    click(reader, "The season’s standings", "link")
    expect(reader.page.locator(".season > li")).to_have_count(7)
    reader.unfold("Ann Okafor")
    reader.sees("Points ÷ games")
    reader.picture("club-season")
    click(reader, "Their record", "link")
    reader.sees("Nechto")
    reader.picture("club-record")

    tab(desk, "Evenings")
    desk.picture("club-evenings")
    tab(desk, "Set-up")
    desk.picture("club-set-up")
    tab(desk, "Seasons")
    click(desk, "Change or finish it", "link")
    desk.picture("club-season-set-up")
    click(desk, "Finish, and crown the champion")
    wall.sees("Season 1", "h1")
    champion = wall.page.locator("[data-champion]").inner_text()
    wall.picture("club-projector-season")
    expect(wall.page.locator(".finale > :last-child")).to_be_in_viewport(ratio=1)
    desk.picture("club-seasons")
    click(reader, "The season’s standings", "link")
    reader.sees(champion, "[data-champion]")
    reader.picture("club-season-finished")
    click(desk, "certificate", "link")
    desk.sees(champion, "h1")
    assert desk.barriers() == []
    if SCREENSHOTS:
        desk.page.screenshot(path=f"{SCREENSHOTS}/club-certificate.png", full_page=True)
    assert hall.faults == []
