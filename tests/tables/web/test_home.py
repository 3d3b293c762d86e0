import re

import pytest

from companion.games import LISTED
from companion.tables.common import codes
from companion.tables.models import Table
from tests.tables.people import Evening, Person

pytestmark = pytest.mark.django_db


def test_a_new_table_leads_to_its_screen():
    page = Person().tap("new-table")
    assert re.fullmatch(r"/t/[A-Z0-9]{5}/screen/", page.path)
    assert page.stage == "lobby"


def test_the_cards_field_presets_the_lobby():
    assert Evening(cards="real").tablet.get().form("settings")["cards"] == ["real"]


@pytest.mark.parametrize("wrong", [{"game": "chess"}, {"game": ""}, {"cards": "tarot"}])
def test_an_unknown_game_or_mode_opens_no_table(wrong):
    assert Person().refused("new-table", **wrong)
    assert not Table.objects.exists()


def test_another_site_cannot_open_a_table():
    page = Person().post({"game": "who-goes-there"})
    assert (page.status, Table.objects.count()) == (403, 0)
    assert "expired" in page.error


def test_codes_have_no_look_alike_characters():
    for twins in ("0OQ", "1IL", "2Z", "5S", "6G", "8B", "UV"):
        assert not set(twins) & set(codes.ALPHABET)


@pytest.mark.parametrize("typed", ["kmp37", " K M P 3 7 ", "KMP-37", "ＫＭＰ３７", "кмр37"])
def test_a_code_is_read_however_it_is_typed(typed, monkeypatch):
    monkeypatch.setattr(codes, "new_code", lambda: "KMP37")
    Evening()
    assert Person().get(f"/join/?code={typed}").path == "/t/KMP37/"
    assert Person().get(f"/t/{typed}/").prompts == ["join"]


def test_two_tables_never_share_a_code(monkeypatch):
    monkeypatch.setattr(codes, "new_code", iter(["KMP37", "KMP37", "CDF34"]).__next__)
    assert (Evening().code, Evening().code) == ("KMP37", "CDF34")


@pytest.mark.parametrize(
    "path",
    ["/join/?code=NOPE", "/join/", "/join/?code=%00", "/t/NOPE/", "/t/NOPE/screen/", "/t/%00/log/"],
)
def test_an_unknown_code_says_so_and_asks_again(path):
    page = Person().get(path)
    assert (page.status, page.error[:22]) == (404, "No table has that code")
    assert page.html.select("input[name=code]")


def test_home_lists_a_devices_own_tables_only(lobby):
    def links(person):
        return [each["href"] for each in person.get("/").html.select(".links a")]

    assert links(lobby.players[0]) == [lobby.address]
    assert links(lobby.tablet) == [lobby.address + "screen/"]
    assert links(Person()) == []


@pytest.mark.parametrize("slug", LISTED)
def test_each_game_has_a_rules_page_with_its_rulings_and_credit(slug):
    text = Person().get(f"/rules/{slug}/").text
    assert "House rulings" in text
    assert LISTED[slug].credit.message in text
    assert "unofficial" in text


def test_an_unknown_page_is_a_plain_message():
    assert [Person().get(path).status for path in ("/rules/chess/", "/nowhere")] == [404, 404]
