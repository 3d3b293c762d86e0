"""Notes, the private log, rematches and the history, with seats that lock, move and go home."""

import json
from datetime import timedelta
from functools import partial

import msgspec
import pytest
from django.urls import get_resolver

from companion.debrief.models import Notepad
from companion.debrief.plays import plays_at
from companion.debrief.tallies import by_player
from companion.tables.actions import commands
from companion.tables.common import limits
from companion.tables.models import Seat, Table
from companion.tables.seats import pins, recovery_links
from companion.tables.store import presence
from companion.tables.web import code_throttle
from tests.laptop.test_unreadable import close, harm
from tests.tables.people import Caller, Evening, Person
from tests.tables.seats.test_new_address import codes_on, scan
from tests.tables.seats.test_pins import ANNS, as_ann, as_cy, shared, twice  # noqa: F401

pytestmark = pytest.mark.django_db

A_MINUTE = timedelta(minutes=1)


@pytest.fixture
def lent(request):
    """Ann has lent her phone to Cy."""
    return request.getfixturevalue("shared")


def note_form(game, person, text):
    page = person.get(game.address + "notes/")
    return {"token": page.html.select_one("[name=token]")["value"], "text": text}


def write_note(game, person, text):
    return person.post(note_form(game, person, text), game.address + "notes/")


def test_typing_a_note_keeps_a_borrowed_seat_open_and_shows_on_no_other_page(lent, later):
    phone, bob = lent.players
    as_cy(phone)
    others = [bob.get().body, lent.tablet.get().body]
    later(A_MINUTE)
    write_note(lent, phone, "zebra")
    assert [bob.get().body, lent.tablet.get().body] == others
    later(A_MINUTE)
    assert phone.get().me == "Cy"
    later(A_MINUTE)
    assert phone.get().me is None


def test_a_late_note_opens_no_seat_and_the_next_borrower_has_a_blank_page(lent):
    phone, notes = lent.players[0], lent.address + "notes/"
    as_cy(phone)
    write_note(lent, phone, "zebra")
    late, cy = note_form(lent, phone, "okapi"), Seat.objects.get(name="Cy")
    phone.tap("lock-seat")
    assert phone.post(late, notes).status == 403
    commands.keep_open(lent.code, cy.device_id, cy.pk)
    assert phone.get().me is None
    as_ann(phone)
    assert phone.post(late, notes).status == 409
    assert "zebra" not in phone.get(notes).body


@pytest.mark.parametrize("route", ["log/?from=phone", "notes/"])
def test_a_private_page_goes_back_to_the_table_when_its_seat_locks(lent, later, route):
    phone, bob = lent.players
    as_ann(phone)
    later(A_MINUTE)
    seconds, address = phone.get(lent.address + route).headers["Refresh"].split("; url=")
    assert 0 < int(seconds) <= (pins.IDLE - A_MINUTE).seconds
    assert address == lent.address
    assert "Refresh" not in bob.get(lent.address + route).headers


def test_a_poll_loses_the_hand_when_the_seat_locks_or_moves(server):
    game = Evening("Ann", "Bob", "Cy", person=partial(Caller, server)).start()
    ann, live = game.players[0], game.address + "live/?shown="

    def after(change):
        before = ann.get(live)
        change()
        polls = (ann.get(live + before.headers["Outpost-Shown"]) for _poll in range(500))
        return next(page for page in polls if page.status == 200)

    assert not after(lambda: ann.tap("set-pin", **twice(ANNS))).secrets
    assert after(lambda: as_ann(ann)).secrets
    assert after(lambda: game.asks_for(0)).secrets
    assert not after(lambda: ann.tap("approve", answer="yes")).secrets


def test_a_deleted_game_takes_its_notes_and_its_place_in_the_history(game):
    ann = game.players[0]
    write_note(game, ann, "zebra")
    game.end("nobody")
    assert game.code in ann.get("/history/").text
    ann.tap("delete-for-all")
    game.players[1].tap("approve", answer="yes")
    assert (Notepad.objects.count(), game.code in ann.get("/history/").text) == (0, False)


def test_a_rematch_deals_nothing_to_a_player_who_has_gone_home(game):
    bob = game.players[1]
    bob.tap("go-home", who=1, how="skip")
    game.end("nobody")
    game.tablet.tap("rematch")
    assert game.seats() == ["Ann", "Cy"]
    bob.path = bob.get().link("[data-follow]")
    bob.tap("join", name="Bob")
    assert game.seats() == ["Ann", "Cy", "Bob"]


def test_a_player_who_asks_for_the_rematch_has_not_gone_home(game):
    bob = game.players[1]
    bob.tap("go-home", who=1, how="skip")
    game.end("nobody")
    assert bob.tap("rematch").me == "Bob"


def test_a_rematch_gives_no_more_tries_at_a_pin_and_the_old_seat_still_opens(lent):
    phone = lent.players[0]
    as_cy(phone)
    lent.end("nobody")
    phone.tap("lock-seat")
    phone.refused("open-seat", 0, pin="0000")
    lent.tablet.tap("rematch")
    again = phone.get().link("[data-follow]")
    assert "3 tries" in phone.post(phone.get(again).form("open-seat", pin="0000"), again).error
    page = as_cy(phone)
    assert (page.stage, page.me) == ("over", "Cy")


def test_a_request_can_be_granted_once_the_one_who_has_not_answered_goes_home(game, later):
    _ann, bob, cy = game.players
    later(presence.SILENCE)
    new = game.asks_for(0)
    bob.tap("approve", answer="yes")
    assert new.get().me is None
    cy.tap("go-home", who=2, how="skip")
    game.tablet.tap("approve", answer="yes")
    assert new.get().me == "Ann"


def test_a_seat_on_the_tablet_does_not_cancel_the_codes_that_the_tablet_shows(game, later):
    on_tablet = game.newcomer()
    on_tablet.client = game.tablet.client
    game.asks_for(2, on_tablet, pin="3333")
    game.players[2].tap("approve", answer="yes")
    later(presence.SILENCE)
    [(_code, game.tablet.path)] = recovery_links.links()
    codes = codes_on(game.tablet.tap("recover"))
    assert scan(codes["Ann"]).get().me == "Ann"
    assert list(codes) == ["Ann", "Bob"]


def test_a_game_closed_by_hand_is_in_the_history_and_can_be_exported(game):
    harm(game)
    close(game.tablet, game, result_0="win", final_0="infected")
    linked = game.tablet.get(game.tablet.get("/history/").link("#plays a"))
    assert (linked.status, linked.stage) == (200, "over")
    [play] = json.loads(game.tablet.get(game.address + "play.bgsplay").body)["plays"]
    assert [each["team"] for each in play["playerScores"]] == ["1", "0", "0"]


def test_a_side_that_nobody_knows_counts_for_neither(game):
    harm(game, "game = 'a-later-game'")
    close(game.tablet, game, result_0="win")
    harm(game, "game = 'who-goes-there'")
    [play] = json.loads(game.tablet.get("/history/plays.bgsplay").body)["plays"]
    scores = [(each["winner"], each["role"], each["team"]) for each in play["playerScores"]]
    assert scores == [(True, "", "2"), (False, "", "2"), (False, "", "2")]
    ann = by_player(plays_at(Table.objects.all()))[0]
    assert (ann.overall.won, ann.human.played, ann.turned.played) == (1, 0, 0)


def routes_with_a_code():
    for each in get_resolver().url_patterns:
        for route in getattr(each, "url_patterns", [each]):
            if "<str:code>" in (path := str(route.pattern)):
                yield "/" + path.replace("<str:key>", "key")


@pytest.mark.parametrize("route", list(routes_with_a_code()))
def test_every_address_counts_wrong_codes(route, monkeypatch):
    two = msgspec.structs.replace(limits.WRONG_CODES, each_device=2)
    monkeypatch.setattr(code_throttle, "WRONG_CODES", two)
    stranger, address = Person(), route.replace("<str:code>", "ZZZZZ")
    form = stranger.get().form("new-table") if route.endswith("close/") else None
    assert [stranger.request(address, form).status for _try in range(3)] == [404, 404, 429]


def test_notes_and_taps_with_no_cookie_are_limited_like_any_tap(game, monkeypatch):
    ann, form = game.players[0], note_form(game, game.players[0], "zebra")
    one = limits.Limit("one", 1, timedelta(hours=1), limits.COMMANDS.message)
    monkeypatch.setattr(limits, "COMMANDS", one)
    assert [ann.post(form, game.address + "notes/").status for _try in range(2)] == [200, 429]
    assert [game.newcomer().post({"token": "a"}).status for _try in range(2)] == [409, 429]
