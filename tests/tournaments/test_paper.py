import pytest
import segno
from bs4 import BeautifulSoup
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from companion.tables.common import addresses
from companion.tables.models import Table
from companion.tournaments.views.public import slip_path
from tests.tournaments.organizers import Cup, Visitor, signed_in
from tests.tournaments.paperwork import Restored, hall

pytestmark = pytest.mark.django_db

ORIGIN = "http://192.168.1.20:8000"
ROUTES = [
    *("", "badges/", "poster/", "standings/", "round/1/list/", "round/1/slips/"),
    *("standings.csv", "seats.csv", "event.xlsx", "event.json"),
]


def words(page, selector):
    return [" ".join(each.get_text().split()) for each in page.html.select(selector)]


def holds(element, path):
    """Whether its QR code is that of this address, under any of the eight masks."""
    codes = (segno.make(ORIGIN + path, error="m", micro=False, mask=mask) for mask in range(8))
    drawn = (BeautifulSoup(each.svg_inline(border=4), "html.parser").path["d"] for each in codes)
    return element.select(".qr path")[-1]["d"] in drawn


def test_staff_get_everything_but_the_events_file_and_nobody_else_gets_anything():
    cup, staff, other = Cup(), signed_in("childs"), signed_in("palmer")
    cup.publish()
    cup.event.staff.add(User.objects.get(username="childs"))
    for route in ROUTES:
        people = cup.organizer, staff, other, Visitor()
        replies = [each.client.get(f"{cup.desk}paper/{route}") for each in people]
        expected = [200, 403 if route == "event.json" else 200, 404, 302]
        assert [each.status_code for each in replies] == expected, route
        assert replies[-1].url.startswith("/organizers/sign-in/")
    for person, offered in (cup.organizer, ROUTES[1:]), (staff, ROUTES[1:-1]):
        links = person.get(f"{cup.desk}paper/").html.select("main a")
        assert {each["href"].removeprefix(f"{cup.desk}paper/") for each in links} == {*offered}
    for person in cup.organizer, staff, other:
        assert person.get("/events/restore/").html.select("#restore")
    assert Visitor().get("/events/restore/").path == "/organizers/sign-in/"


def test_no_page_or_file_takes_more_queries_for_a_larger_field():
    def counts(cup):
        found = {}
        for route in [*ROUTES, "round/2/slips/"]:
            with CaptureQueriesContext(connection) as queries:
                assert cup.organizer.client.get(f"{cup.desk}paper/{route}").status_code == 200
            found[route] = len(queries)
        return found

    assert counts(Restored(hall(2, 3, rounds=2))) == counts(Restored(hall(9, 6, rounds=2)))


def test_badges_run_from_a_to_z_and_each_has_its_link_and_its_code():
    cup = Cup(0)
    cup.paste("zoe\nÉmile\n<b>Ann</b>\nFay")
    page = cup.get("paper/badges/")
    assert words(page, ".badge h2") == ["<b>Ann</b>", "Émile", "Fay", "zoe"]
    card, code = page.html.select(".badge")[1], cup.player(2).badge
    assert holds(card, f"/p/{code}/")
    assert not holds(card, f"/p/{cup.player(1).badge}/")
    for expected in "Winter Cup", "Player 2", f"{code[:4]} {code[4:]}", ORIGIN:
        assert expected in card.get_text()
    assert f"present address, {ORIGIN}" in page.text


def test_one_badge_can_be_printed_or_those_that_no_phone_has_opened():
    cup = Cup(4)
    cup.phone(1)
    cup.does("players/4/", "player", do="drop")
    assert words(cup.get("paper/badges/"), ".badge h2") == ["P1", "P2", "P3"]
    unopened = cup.get("paper/").html.select_one("a[href*=unopened]")["href"]
    assert words(cup.organizer.get(unopened), ".badge h2") == ["P2", "P3"]
    assert words(cup.get("paper/badges/?player=4"), ".badge h2") == ["P4"]
    for wrong in "5", "", "x", "9" * 5000:
        assert cup.get(f"paper/badges/?player={wrong}").status == 404


def test_with_no_network_the_pages_say_so_and_print_no_qr_code(monkeypatch):
    monkeypatch.setattr(addresses, "lan_addresses", list)
    cup = Cup()
    cup.publish()
    cup.organizer.client.defaults["HTTP_HOST"] = "localhost:8000"
    for route in "", "badges/", "poster/", "round/1/slips/":
        page = cup.get(f"paper/{route}")
        assert "on no network" in page.text
        assert not page.html.select(".qr")
        assert "None" not in page.text


def test_the_poster_leads_to_the_event():
    cup = Cup(0)
    page = cup.get("paper/poster/")
    assert holds(page.html, cup.address)
    assert words(page, ".code") == [cup.code]


def test_the_list_gives_each_player_their_table_and_seat_or_their_bye():
    cup = Cup(7, copies=1)
    seated = {player: f"1 {seat}" for seat, player in enumerate(cup.publish()[1], 1)}
    expected = [f"{seated.get(n, 'Bye')} P{n} {n}" for n in range(1, 8)]
    assert words(cup.get("paper/round/1/list/"), "tbody tr") == expected


def test_a_slip_has_its_players_in_order_and_the_boxes_of_the_result_form():
    cup = Cup(12)
    tables = cup.publish()
    assert words(cup.get("paper/round/1/slips/"), ".slip h2") == ["Table 1", "Table 2"]
    page = cup.get("paper/round/1/slips/?table=2")
    assert words(page, ".slip tbody bdi") == [f"P{each}" for each in tables[2]]
    verdicts = words(cup.get("round/1/table/2/"), "#result .option:has([name=verdict])")
    assert words(page, ".verdicts li") == verdicts
    assert len(page.html.select(".tick")) == 6 * (2 * len(cup.event.rules.sides) + 3)
    table = Table.objects.get(hosting__number=2)
    assert holds(page.html, slip_path(cup.event, 2, table))
    assert cup.get("paper/round/1/slips/?table=3").status == 404


def test_only_the_current_rounds_slips_have_a_qr_code():
    cup = Cup(6)
    cup.publish()
    cup.publish()
    assert [len(cup.get(f"paper/round/{n}/slips/").html.select(".qr")) for n in (1, 2)] == [0, 1]


@pytest.mark.parametrize("sheet", ["list", "slips"])
def test_seating_is_printed_once_it_is_published_and_is_marked_with_its_version(sheet):
    cup, path = Cup(12), f"paper/round/1/{sheet}/"
    cup.draft()
    for unpublished in path, f"paper/round/{10**30}/{sheet}/":
        page = cup.get(unpublished)
        assert (page.status, "not published" in page.text) == (404, True)
    tables = cup.publish()
    assert "Round 1 · seating version 1" in words(cup.get(path), "main")[0]
    cup.does("round/1/", "seats", do="swap", player=[tables[1][0], tables[2][0]])
    assert "Round 1 · seating version 2" in words(cup.get(path), "main")[0]


def test_the_printed_standings_are_the_desks_and_say_what_is_missing():
    cup = Cup(12)
    cup.publish()
    cup.enter(1, 1)
    page = cup.get("paper/standings/")
    assert words(page, "tbody tr") == words(cup.get("standings/"), "tbody tr")
    assert "does not count yet: 1" in page.text
