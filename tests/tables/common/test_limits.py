"""Each limit refuses clearly, passes with time, and never catches a hall of real people."""

import http.client
import time

import pytest
from django.core.cache.backends import locmem

from companion.tables.common import limits
from tests.tables.people import Evening, Person, everything_stored

pytestmark = pytest.mark.django_db


class Clock:
    def __init__(self):
        self.now = time.time()

    def time(self):
        return self.now


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """It stands still, so that a slow machine counts as a fast one does."""
    clock = Clock()
    monkeypatch.setattr(locmem, "time", clock)
    monkeypatch.setattr("django.core.cache.backends.base.time", clock)
    return clock


def test_a_flood_of_taps_is_refused_for_five_seconds_and_slows_nobody_else(clock, monkeypatch):
    game = Evening("Ann", "Bob", "Cy").start()
    clock.now += 60
    monkeypatch.setattr(limits.COMMANDS, "each_device", 3)
    for _tap in range(3):
        game.tablet.tap("next-round")
    before = everything_stored()
    refused = game.tablet.post(game.tablet.get().form("undo"))
    assert (refused.status, refused.headers["Retry-After"]) == (429, "5")
    assert "too many taps" in refused.error
    assert everything_stored() == before
    game.players[0].tap("undo")
    clock.now += 6
    game.tablet.tap("undo")


def test_a_device_opens_only_so_many_tables_in_ten_minutes(clock, monkeypatch):
    monkeypatch.setattr(limits.TABLES, "each_device", 2)
    tablet = Person()
    form = tablet.get().form("new-table")
    pages = [tablet.post(form) for _table in range(3)]
    assert [page.status for page in pages] == [200, 200, 429]
    assert "Too many tables" in pages[-1].error
    Person().tap("new-table")
    clock.now += 601
    assert tablet.post(form).status == 200


@pytest.mark.parametrize("address", ["/join/?code={}", "/t/{}/", "/t/{}/log/"])
def test_after_thirty_wrong_codes_a_right_one_is_refused_like_the_rest(lobby, clock, address):
    guesser = Person()
    guesser.get("/")
    assert {guesser.get(address.format("00000")).status for _guess in range(30)} == {404}
    wrong, right = (guesser.get(address.format(code)) for code in ("00000", lobby.code))
    assert (wrong.status, wrong.text) == (429, right.text)
    assert "Too many wrong codes" in right.error
    clock.now += 61
    assert guesser.get(address.format(lobby.code)).status == 200


def test_a_new_cookie_for_each_guess_does_not_help_and_locks_no_player_out(lobby, monkeypatch):
    monkeypatch.setattr(limits.WRONG_CODES, "each_address", 5)
    assert [Person().get("/t/00000/").status for _guess in range(6)] == [404] * 5 + [429]
    assert lobby.players[0].get().status == lobby.tablet.get().status == 200


def test_a_hall_of_600_phones_behind_one_address_is_not_throttled():
    for phone in map(str, range(600)):
        for _slip in range(3):
            limits.WRONG_CODES.spend(phone, "10.0.0.1")
        for _tap in range(10):
            limits.COMMANDS.spend(phone, "10.0.0.1")
        limits.TABLES.spend(phone, "10.0.0.1")
    with pytest.raises(limits.TooMany):
        [limits.WRONG_CODES.spend("0", "10.0.0.1") for _guess in range(30)]


def test_an_upload_over_five_megabytes_is_refused_before_it_is_sent(server):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request("POST", "/", headers={"Content-Length": str(limits.LARGEST_UPLOAD + 1)})
    response = connection.getresponse()
    assert (response.status, b"more than 5 MB" in response.read()) == (413, True)


def test_any_other_server_refuses_such_an_upload_too():
    page = Person().post({"game": "x" * limits.LARGEST_UPLOAD})
    assert (page.status, "more than 5 MB" in page.error) == (413, True)
