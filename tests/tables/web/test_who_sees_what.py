"""Each route, as the Host, another seat, the tablet, a spectator and a stranger."""

import json

import pytest

from companion.tables.common.devices import COOKIE
from tests.tables.people import Evening, everything_stored

EVERYONE = ("host", "other seat", "tablet", "spectator", "stranger")


@pytest.fixture
def cast(game_with_host):
    game = game_with_host
    spectator = game.newcomer("watch/")
    spectator.get()
    stranger = Evening("Ann").players[0]
    people = (*game.players[:2], game.tablet, spectator, stranger)
    return dict(zip(EVERYONE, people, strict=True))


def who(cast, address, test):
    return {name for name, person in cast.items() if test(person.get(address))}


def test_only_the_hosts_own_phone_page_holds_the_secret(game, cast):
    def knows(page):
        return "The Host" in page.body or "Contaminated</span>" in page.secrets

    assert who(cast, game.address, knows) == {"host"}
    for route in ("screen/", "watch/", "log/", "log/?from=phone", "record.json"):
        assert who(cast, game.address + route, knows) == set()


def test_a_secret_is_nowhere_but_in_its_panel(game, cast):
    page = cast["host"].get()
    assert "The Host" in page.secrets
    for panel in page.html.select("[data-secret]"):
        panel.decompose()
    assert "The Host" not in page.text


@pytest.mark.parametrize(
    ("route", "with_controls", "with_secrets"),
    [
        ("", {"host", "other seat"}, {"host", "other seat"}),
        ("screen/", {"host", "other seat", "tablet"}, set()),
        ("watch/", set(), set()),
        ("log/", set(), set()),
        ("log/?from=screen", set(), set()),
        ("log/?from=phone", set(), {"host"}),
    ],
)
def test_everyone_gets_the_public_log_and_only_some_get_more(
    game, cast, route, with_controls, with_secrets
):
    address = game.address + route
    assert who(cast, address, lambda page: "Ann draws" in page.text) == set(EVERYONE)
    assert who(cast, address, lambda page: page.prompts) == with_controls
    assert who(cast, address, lambda page: page.secrets) == with_secrets


@pytest.mark.parametrize("route", ["", "screen/", "watch/"])
def test_a_form_works_only_for_the_device_and_the_page_that_it_was_drawn_for(game, cast, route):
    form, before = cast["host"].get().form("next-round"), everything_stored()
    for name, person in cast.items():
        if (name, route) != ("host", ""):
            page = person.post(form, game.address + route)
            assert page.status == 409
            assert page.error
    assert everything_stored() == before


def test_a_post_with_no_cookie_is_refused_and_signs_nobody_out(game):
    form, visitor = game.players[0].get().form("next-round"), game.newcomer()
    assert visitor.post(form).status == 409
    assert COOKIE not in visitor.client.cookies


def test_the_device_cookie_is_long_lived_hidden_from_scripts_and_not_stored(game):
    cookie = game.players[0].client.cookies[COOKIE]
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
    assert cookie["max-age"] > 365 * 24 * 3600
    assert cookie.value not in str(everything_stored())


def test_only_those_at_the_table_can_hand_the_screen_to_another_device(game, cast):
    def link(page):
        return page.html.select_one("#another-screen a")

    assert who(cast, game.address + "screen/", link) == {"host", "other seat", "tablet"}
    spare = game.newcomer()
    assert spare.get(game.address + "screen/guess/").status == 403
    page = spare.get(link(cast["host"].get())["href"].removeprefix("http://192.168.1.20:8000"))
    assert "next-round" in page.prompts
    assert not page.secrets


def test_the_record_opens_to_everyone_once_the_game_is_over(game, cast):
    address = game.address + "record.json"
    assert who(cast, address, lambda page: page.status == 404) == set(EVERYONE)
    game.end("human")
    assert who(cast, address, lambda page: page.status == 200) == set(EVERYONE)

    record = json.loads(cast["stranger"].get(address).body)
    assert (record["format"], record["game"]) == (1, "who-goes-there")
    assert [
        (s["name"], s["dealt_side"], s["final_side"], s["result"]) for s in record["seats"]
    ] == [
        ("Ann", "human", "infected", "loss"),
        ("Bob", "human", "human", "win"),
        ("Cy", "human", "human", "win"),
    ]
    assert {
        "kind": "infected",
        "audience": "secret",
        "seat": None,
        "text": "Ann was infected.",
        "facts": {"who": 0, "by": None, "cause": "vulnerable-card", "round": 1},
    } in record["log"]


def test_the_log_fills_in_the_secrets_only_once_the_game_is_over(game, cast):
    def told(page):
        return "Ann was infected." in page.text

    assert who(cast, game.address + "log/?from=phone", told) == set()
    game.end("human")
    assert who(cast, game.address + "log/", told) == set(EVERYONE)
