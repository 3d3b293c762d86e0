"""An event's printed pages, as Chromium lays them out on paper."""

import io
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.devices import PHONE, SCREENSHOTS, SMALL_PHONE, TABLET, Device
from tests.browser.fitting import BROKEN_WORDS
from tests.tournaments.organizers import PASSWORD
from tests.tournaments.paperwork import SAMPLE, hall

PAPERS = ("A4", "Letter")
ACCOUNT = (
    f"User.objects.filter(username='blair') or User.objects.create_user('blair', '', '{PASSWORD}')"
)


def varied(number):
    """Its first and last words hold its number, so that a name on two pages shows."""
    middle = ("Ann", "Wilhelmina " * 7, "W" * 78, "Зоя Константиновна")[number % 7 % 4]
    return f"a{number}a {middle.strip()} z{number}z"


@pytest.fixture
def laptop(room, server):
    assert server.manage("shell", "-c", ACCOUNT).returncode == 0
    laptop = Device(room, TABLET)
    laptop.page.goto(f"{room.origin}/events/restore/")
    laptop.page.fill("[name=username]", "blair")
    laptop.page.fill("[name=password]", PASSWORD)
    laptop.page.click("#sign-in button")
    yield laptop
    assert room.faults == []


def restore(laptop, saved):
    """Returns the address of the event's paper."""
    file = {"name": "event.json", "mimeType": "application/json"}
    laptop.page.set_input_files("#file", file | {"buffer": json.dumps(saved).encode()})
    laptop.page.click("#restore button")
    laptop.sees("The event is restored.")
    return f"{laptop.page.url}paper/"


def printed(laptop, address, title):
    """The text of each page, on each size of paper."""
    laptop.page.goto(address)
    for paper in PAPERS:
        content = laptop.page.pdf(format=paper)
        if SCREENSHOTS:
            (Path(SCREENSHOTS) / f"{title}-{paper}.pdf").write_bytes(content)
        pages = [
            "".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(content)).pages
        ]
        assert all(pages)
        assert not any("Print" in page for page in pages)
        yield pages


def whole(pages, start, end):
    """The numbers of the things that are printed, each of which must end where it starts."""
    found = []
    for page in pages:
        started = re.findall(start, page)
        assert started == re.findall(end, page)
        found += map(int, started)
    return sorted(found)


def everybody(pages):
    return whole(pages, r"a(\d+)a", r"z(\d+)z")


def short(number):
    return f"a{number}a Ann z{number}z"


def widest(number):
    return f"a{number}a {'W' * 88} z{number}z"


@pytest.mark.parametrize(
    ("tables", "size", "game", "name", "sheets"),
    [(100, 6, "who-goes-there", short, 34), (5, 12, "nechto", widest, 5)],
)
def test_no_slip_is_split_across_pages(laptop, tables, size, game, name, sheets):
    paper = restore(laptop, hall(tables, size, game=game, name=name))
    for pages in printed(laptop, f"{paper}round/1/slips/", f"slips-{size}"):
        assert whole(pages, r"Table(\d+)", r"Signedfortable(\d+)") == [*range(1, tables + 1)]
        assert everybody(pages) == [*range(1, tables * size + 1)]
        assert all(page.count("seatingversion3") == page.count("Signed") for page in pages)
        assert len(pages) == sheets


def test_no_badge_or_row_is_split_and_every_page_of_a_list_has_its_version(laptop):
    saved = hall(12, 6, rounds=12, name=varied)
    saved["set_up"]["name"] = "The Antarctic Winter Open " * 3 + "1982"
    paper, players = restore(laptop, saved), [*range(1, 73)]
    for pages in printed(laptop, f"{paper}badges/", "badges"):
        assert everybody(pages) == whole(pages, r"a(\d+)a", r"Player(\d+?)\w{8}Scan") == players
        assert all(page.count("outpost.test") == page.count("Player") for page in pages)
        assert len(pages) <= 9
    for pages in printed(laptop, f"{paper}round/12/list/", "list"):
        assert everybody(pages) == players
        assert len(pages) > 1
        assert all("Round12·seatingversion3" in page for page in pages)
    for pages in printed(laptop, f"{paper}standings/", "standings"):
        assert everybody(pages) == players
        assert all("Round12" in page and "Allwins" in page for page in pages)
    assert [len(pages) for pages in printed(laptop, f"{paper}poster/", "poster")] == [1, 1]


def test_each_sheet_has_a_print_button_and_a_way_back(laptop):
    page = laptop.page
    laptop.picture("event-restore")
    page.goto(restore(laptop, hall(2, 5, rounds=3)))
    laptop.picture("event-paper")
    page.add_init_script("print = () => (document.title = 'printing')")
    for link in "All badges", "Poster", "A–Z list", "table slips", "the standings":
        page.get_by_role("link", name=link).first.click()
        laptop.picture(f"event-paper-{link.split()[-1].lower()}")
        page.get_by_role("button", name="Print").click()
        expect(page).to_have_title("printing")
        page.get_by_role("link", name="Print and export").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save the event’s file").click()
    assert download.value.suggested_filename == "winter-cup-event.json"
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    laptop.picture("event-paper-phone")


@pytest.mark.parametrize(("tables", "least_pixels"), [(4, 40), (8, 30)])
@pytest.mark.parametrize("shown", ["seats", "standings"])
def test_the_projector_shows_a_field_at_once_and_a_small_one_larger(
    laptop, tables, least_pixels, shown
):
    page, paper = laptop.page, restore(laptop, hall(tables, 6, rounds=2))
    page.set_viewport_size({"width": 1920, "height": 1080})
    page.goto(paper.removesuffix("desk/paper/") + f"projector/?show={shown}")
    names = page.locator("#turning bdi")
    expect(names).to_have_count(6 * tables)
    laptop.picture(f"event-projector-{shown}-{6 * tables}")
    expect(names.last).to_be_in_viewport(ratio=1)
    assert names.last.evaluate("name => parseFloat(getComputedStyle(name).fontSize)") > least_pixels


@pytest.mark.parametrize("size", [SMALL_PHONE, TABLET])
def test_an_event_in_russian_fits_the_screen_with_no_word_broken(laptop, size):
    page = laptop.page
    event = restore(laptop, json.loads(SAMPLE.read_bytes())).removesuffix("desk/paper/")
    page.set_extra_http_headers({"Accept-Language": "ru"})
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(f"{event}desk/players/1/")
    badge = page.locator(".address").inner_text()
    desk = ("", "players/", "players/1/", "import/", "round/3/", "round/1/table/1/")
    desk += ("round/2/table/1/", "standings/", "log/", "set-up/", "staff/", "paper/")
    for number, address in enumerate([event, *(f"{event}desk/{path}" for path in desk), badge]):
        if address == badge:
            # Staff who open a badge are sent to the desk.
            page.context.clear_cookies()
        assert page.goto(address).ok
        expect(page.locator("html")).to_have_attribute("lang", "ru")
        laptop.picture(f"event-ru-{size[0]}-{number:02}")
        assert page.evaluate(BROKEN_WORDS) == [], address
        tabs = page.locator(".desk-bar nav a").all()
        assert len({tab.bounding_box()["y"] for tab in tabs}) <= 2
    assert "/desk/" not in page.url


def test_the_widest_badge_code_stays_on_one_line_of_its_link(laptop, server):
    page = laptop.page
    player = restore(laptop, hall(1, 5)).replace("paper/", "players/1/")
    page.goto(player)
    link = page.locator(".address").inner_text()
    code = link.rstrip("/").rpartition("/")[2]
    server.sql(f"UPDATE tournaments_player SET badge = 'WWWWWWWW' WHERE badge = '{code}'")
    page.reload()
    for width in range(280, 400, 20):
        page.set_viewport_size({"width": width, "height": SMALL_PHONE[1]})
        assert page.evaluate(BROKEN_WORDS) == [], width
    assert page.locator(".address").inner_text() == link.replace(code, "WWWWWWWW")
    page.set_viewport_size({"width": SMALL_PHONE[0], "height": SMALL_PHONE[1]})
    page.locator(".address").scroll_into_view_if_needed()
    laptop.picture("event-widest-badge")


@pytest.mark.parametrize(("tables", "size"), [(1, 8), (3, 8), (4, 12), (8, 8), (12, 8), (12, 12)])
def test_every_table_card_is_on_the_wall_at_once(laptop, tables, size):
    saved = hall(tables, size, game="nechto")
    laptop.page.set_viewport_size({"width": 1920, "height": 1080})
    laptop.page.goto(restore(laptop, saved).removesuffix("desk/paper/") + "projector/")
    expect(cards := laptop.page.locator(".place-cards li")).to_have_count(tables)
    laptop.picture(f"event-cards-{tables}-of-{size}")
    for card in (cards.first, cards.last):
        expect(card).to_be_in_viewport(ratio=0.99)


def test_a_podium_of_the_longest_names_fits_the_wall_and_one_sheet(laptop):
    saved = hall(1, 3, rounds=2, name=lambda number: f"{number} " + "Wolkenstein " * 7 + "III")
    paper = restore(laptop, saved | {"finished": True})
    laptop.page.set_viewport_size({"width": 1920, "height": 1080})
    laptop.page.goto(paper.removesuffix("desk/paper/") + "projector/")
    laptop.picture("event-podium")
    expect(laptop.page.locator(".finale")).to_be_in_viewport(ratio=0.99)
    assert [len(each) for each in printed(laptop, paper + "certificate/", "certificate")] == [1, 1]
