import base64
import hashlib
from functools import partial
from urllib.parse import urlsplit

import pytest
import segno

from companion.tables.common import addresses
from tests.tables.people import Evening, Person, evening_at
from tests.tournaments.organizers import Cup

pytestmark = pytest.mark.django_db


def lobby_at(host):
    evening = Evening(person=lambda: Person(host=host))
    return evening.code, evening.tablet.get()


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "[::1]", "0.0.0.0", "app.localhost"])
def test_the_link_and_its_qr_code_give_the_lan_address_and_never_localhost(network, host):
    network(lo="127.0.0.1", wlan0="192.168.1.7")
    code, page = lobby_at(f"{host}:8123")
    link = f"http://192.168.1.7:8123/t/{code}/"
    assert page.html.select_one(".invite a")["href"] == link
    drawn = segno.make(link, error="m", mask=2).svg_inline(border=3)
    assert drawn.split(' d="')[-1].split('"')[0] in page.body
    assert host not in page.body


def test_the_link_keeps_the_address_that_reached_the_server(network):
    network(wlan0="192.168.1.7")
    code, page = lobby_at("laptop.local")
    assert page.html.select_one(".invite a")["href"] == f"http://laptop.local/t/{code}/"


def test_with_no_network_the_lobby_says_so_instead_of_showing_a_dead_link(network):
    network(lo="127.0.0.1")
    _code, page = lobby_at("localhost:8000")
    assert "on no network" in page.text
    assert not page.html.select(".qr")


@pytest.fixture
def serving(monkeypatch, network):
    network(lo="127.0.0.1", wlan0="192.168.1.7", eth0="10.0.0.8")
    monkeypatch.setattr(addresses, "_served", None)
    return addresses.note_served


@pytest.mark.parametrize(
    ("served", "origin"),
    [
        ("0.0.0.0", "http://192.168.1.7:8123"),
        ("::", "http://192.168.1.7:8123"),
        ("10.0.0.8", "http://10.0.0.8:8123"),
        ("fd00::8", "http://[fd00::8]:8123"),
    ],
)
def test_a_link_names_an_address_that_is_served(serving, served, origin):
    serving(served, 8123)
    code, page = lobby_at("localhost:8123")
    assert page.html.select_one(".invite .qr")["href"] == f"{origin}/t/{code}/"
    assert not page.html.select("[data-out-of-reach]")


def test_a_server_for_this_machine_alone_says_so_and_its_links_stay_on_it(server):
    evening = evening_at(server)
    page = evening.tablet.get()
    assert "Phones cannot reach the server" in page.html.select_one(".invite").get_text()
    assert page.html.select_one(".invite a")["href"] == evening.address
    with evening.tablet.socket() as socket:
        for each in (page, socket.first):
            links = [urlsplit(link["href"]).netloc for link in each.html.select("a[href]")]
            assert {""} <= set(links) <= {"", f"127.0.0.1:{server.port}"}
            assert not each.html.select(".qr svg")


def test_a_proxy_in_front_of_such_a_server_keeps_its_own_name(serving):
    serving("127.0.0.1", 8000)
    code, page = lobby_at("games.test")
    assert page.html.select_one(".invite .qr")["href"] == f"http://games.test/t/{code}/"


def offered(page):
    return [each["href"] for each in page.html.select("#no-phone-yet .qr")]


def test_until_a_phone_arrives_the_lobby_offers_the_other_addresses_and_likely_causes(serving):
    serving("0.0.0.0", 8123)
    evening = Evening(person=partial(Person, host="192.168.1.7:8123"))
    page = evening.tablet.get()
    assert offered(page) == [f"http://10.0.0.8:8123{evening.address}"]
    assert all(cause in page.text for cause in ("same Wi-Fi", "guest", "firewall", "VPN"))
    evening.join("Ann")
    assert not evening.tablet.get().html.select("#no-phone-yet")


@pytest.mark.parametrize(("served", "host"), [("10.0.0.8", "10.0.0.8"), ("0.0.0.0", "games.test")])
def test_no_address_is_offered_that_is_not_served_or_goes_round_a_proxy(serving, served, host):
    serving(served, 8123)
    _code, page = lobby_at(f"{host}:8123")
    assert "What could be wrong?" in page.text
    assert offered(page) == []


def test_an_announced_name_stands_beside_the_number(serving, monkeypatch):
    serving("0.0.0.0", 8123)
    monkeypatch.setattr(addresses, "_name", "outpost-1982.local")
    code, page = lobby_at("localhost:8123")
    assert "Or open http://192.168.1.7:8123 or http://outpost-1982.local:8123 and" in page.text
    assert offered(page)[-1] == f"http://outpost-1982.local:8123/t/{code}/"


def test_a_seat_taken_by_name_outlives_a_change_of_address(serving, network, monkeypatch):
    serving("0.0.0.0", 8123)
    monkeypatch.setattr(addresses, "_name", "outpost-1982.local")
    evening = Evening("Ann", person=partial(Person, host="outpost-1982.local:8123"))
    network(wlan0="172.20.10.2")
    assert evening.players[0].get().me == "Ann"
    invitation = evening.tablet.get().html.select_one(".invite .qr")["href"]
    assert invitation == f"http://outpost-1982.local:8123{evening.address}"


@pytest.mark.parametrize("path", ["paper/badges/", "paper/poster/"])
def test_an_events_paper_says_so_too(serving, path):
    serving("127.0.0.1", 8000)
    cup = Cup(players=1)
    cup.organizer.client.defaults["HTTP_HOST"] = "127.0.0.1:8000"
    page = cup.get(path)
    assert "Phones cannot reach the server" in page.text
    assert "192.168.1.7" not in page.body


@pytest.mark.parametrize("link", ["http://localhost:8000/p/A/", "http://[::1]/p/A/", "/p/A/"])
def test_no_qr_code_is_drawn_that_a_phone_could_not_follow(link):
    assert "Phones cannot reach the server" in addresses.qr_svg(link)


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("10.0.0.8:8000", 200),
        ("[fe80::1]:8000", 200),
        ("laptop", 200),
        ("laptop.local", 200),
        ("games.example.org", 200),
        ("rebound.example.com", 400),
        ("not a host", 400),
        pytest.param("a" * 3000, 400, id="too long for a QR code"),
    ],
)
def test_only_local_and_configured_names_are_answered(settings, host, status):
    settings.OUTPOST_HOSTS = ["games.example.org"]
    assert Person(host=host).get().status == status


def test_every_page_has_a_strict_policy_and_is_never_cached(game):
    for path in ("/", "/nowhere/", "/rules/who-goes-there/", game.address, game.address + "log/"):
        page = game.players[0].get(path)
        policy = page.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'self'; object-src 'none'; base-uri 'none';")
        assert policy.endswith("connect-src 'self' ws://192.168.1.20:8000")
        assert "unsafe" not in policy
        assert page.headers["Cache-Control"] == "no-store"
        [inline] = page.html.select("script:not([src])")
        digest = base64.b64encode(hashlib.sha256(inline.string.encode()).digest()).decode()
        assert f"script-src 'self' 'sha256-{digest}';" in policy
        files = page.html.select("script[src], link, use")
        loaded = [each.get("src") or each["href"] for each in files]
        assert all(address.startswith("/static/") for address in loaded)
