"""A seat on a borrowed phone or on the tablet."""

from datetime import timedelta

import pytest

from companion.tables.models import Seat
from companion.tables.seats import pins
from companion.tables.store import presence
from tests.tables.people import Evening, everything_stored

pytestmark = pytest.mark.django_db

ANNS, CYS = "48151623", "90210777"


def twice(pin):
    return {"pin": pin, "again": pin}


def as_ann(phone):
    return phone.tap("open-seat", 0, pin=ANNS)


def as_cy(phone):
    return phone.tap("open-seat", -1, pin=CYS)


@pytest.fixture
def shared():
    """Ann, the Host, has lent her phone to Cy. Both seats are locked."""
    game = Evening("Ann", "Bob", cards="real")
    phone, bob = game.players
    phone.tap("set-pin", **twice(ANNS))
    phone.tap("borrow", name="Cy", **twice(CYS))
    game.tablet.tap("start")
    bob.tap("character", character="kinner")
    for opens, character in ((as_cy, "clark"), (as_ann, "garry")):
        opens(phone)
        phone.tap("character", character=character)
        phone.tap("lock-seat")
    game.tablet.tap("leader")
    as_ann(phone)
    phone.tap("draw", cause="door")
    phone.tap("real-card", card="contaminated")
    phone.tap("lock-seat")
    return game


def test_each_pin_opens_its_own_hand_and_no_other(shared):
    phone = shared.players[0]

    def everything_on_the_phone():
        routes = ("", "screen/", "watch/", "log/?from=phone")
        return " ".join(phone.get(shared.address + route).body for route in routes)

    assert "data-secret" not in everything_on_the_phone()
    assert "Wrong PIN" in phone.refused("open-seat", 0, pin=CYS)
    page = as_cy(phone)
    assert (page.me, page.secrets.startswith("You are Human")) == ("Cy", True)
    assert "open-seat" not in page.all_prompts
    assert "The Host" not in everything_on_the_phone()
    assert "data-secret" not in phone.tap("lock-seat").body
    assert "The Host" in as_ann(phone).secrets


def test_a_form_of_one_seat_does_nothing_when_locked_or_in_the_other_seat(shared):
    phone = shared.players[0]
    anns = as_ann(phone)
    form = anns.form("revive", partner="1")
    phone.tap("lock-seat")
    assert "The seat is locked" in phone.post(form).error
    cys = as_cy(phone)
    assert phone.post(form).status == 409
    ids = [
        {each["id"] for each in page.html.select("#now form, #at_hand form")}
        for page in (anns, cys)
    ]
    assert ids[0]
    assert ids[0].isdisjoint(ids[1])


def test_a_seat_locks_itself_when_idle_and_only_a_move_keeps_it_open(shared, later):
    phone, almost = shared.players[0], pins.IDLE - timedelta(seconds=20)
    as_ann(phone)
    later(almost)
    form = phone.tap("next-round").form("next-round")
    later(almost)
    assert phone.get().me == "Ann"
    later(timedelta(seconds=20))
    assert "The seat is locked" in phone.post(form).error
    assert not phone.get(shared.address + "log/?from=phone").secrets
    assert phone.get().me is None


def test_five_wrong_pins_shut_that_seat_for_five_minutes(shared, later):
    phone = shared.players[0]
    assert "After 5 wrong PINs in a row, a seat stays shut for 5 min." in phone.get().text
    refusals = [
        phone.refused("open-seat", 0, pin=pin) for pin in ("1", "", "тайна", "0" * 999, CYS)
    ]
    assert refusals[0] == "Wrong PIN. 4 tries are left."
    assert refusals[3] == "Wrong PIN. 1 try is left."
    assert "Wait 5 minutes" in refusals[4]
    assert as_cy(phone).me == "Cy"
    phone.tap("lock-seat")
    later(timedelta(minutes=4))
    assert "Wait 1 minute," in phone.refused("open-seat", 0, pin=ANNS)
    later(timedelta(minutes=1))
    assert as_ann(phone).me == "Ann"


def test_a_double_tap_costs_one_try_and_the_right_pin_gives_them_all_back(shared):
    phone = shared.players[0]
    form = phone.get().form("open-seat", 0, pin="0000")
    assert [phone.post(form).status for _tap in range(2)] == [422, 409]
    assert "3 tries" in phone.refused("open-seat", 0, pin="0000")
    as_ann(phone)
    phone.tap("lock-seat")
    assert "4 tries" in phone.refused("open-seat", 0, pin="0000")


@pytest.mark.parametrize(
    ("pin", "again", "message"),
    [
        *(
            (bad, bad, "4 to 8 digits")
            for bad in ("", "123", "123456789", "abcd", "١٢٣٤", "1234\n")
        ),
        ("1234", "1243", "differ"),
    ],
)
def test_a_bad_pin_is_refused(lobby, pin, again, message):
    before = everything_stored()
    assert message in lobby.players[0].refused("set-pin", pin=pin, again=again)
    assert message in lobby.newcomer().refused("borrow", name="Dee", pin=pin, again=again)
    assert everything_stored() == before


def test_only_a_salted_hash_is_stored(lobby):
    for player in lobby.players[:2]:
        player.tap("set-pin", **twice(ANNS))
    lobby.asks_for(2, pin=ANNS)
    as_ann(lobby.players[0])
    assert ANNS not in str(everything_stored())
    assert len({seat.pin for seat in Seat.objects.exclude(pin="")}) == 2


def test_nobody_else_can_tell_when_a_seat_is_opened_or_locked(shared):
    phone, others = shared.players[0], (shared.players[1], shared.tablet)
    before = [each.get().body for each in others]
    phone.refused("open-seat", 0, pin="0000")
    as_ann(phone)
    assert [each.get().body for each in others] == before


def test_a_call_for_a_locked_seat_shows_on_its_device(shared):
    phone, bob = shared.players
    assert not phone.get().html.select(".called")
    bob.tap("test", partner="2", test="blood")
    ann, cy = phone.get().html.select("[data-prompt=open-seat]")
    assert (bool(ann.select(".called")), bool(cy.select(".called"))) == (False, True)
    assert as_ann(phone).html.select_one(".held-seats li:has(.called) bdi").get_text() == "Cy"


def test_a_locked_seat_is_marked_until_it_has_looked_at_its_secret(shared):
    phone, bob = shared.players

    def marked():
        forms = phone.get().html.select("[data-prompt=open-seat]")
        return ["A secret is waiting" in form.get_text() for form in forms]

    bob.tap("test", partner="2", test="blood")
    bob.tap("take-test")
    assert marked() == [False, False]
    as_cy(phone)
    phone.tap("take-test")
    phone.tap("lock-seat")
    assert marked() == [False, True]
    as_cy(phone)
    phone.tap("look")
    phone.tap("lock-seat")
    assert marked() == [False, False]


def test_a_player_whose_phone_dies_borrows_another(game_with_host, later):
    game, (old, bob, cy) = game_with_host, game_with_host.players
    bob.tap("set-pin", **twice(CYS))
    assert "4 to 8 digits" in bob.refused("ask-seat", who=0)
    later(presence.SILENCE)
    game.asks_for(0, bob, ANNS)
    cy.tap("approve", answer="yes")
    assert "A request needs your answer" in bob.get().text
    bob.tap("open-seat", pin=CYS)
    assert "The Host" not in bob.tap("approve", answer="yes").body
    assert "remove-pin" not in bob.get().prompts
    bob.tap("lock-seat")
    assert "The Host" in as_ann(bob).secrets

    # The phone has charged.
    bob.tap("lock-seat")
    game.asks_for(0, old)
    as_ann(bob)
    assert bob.tap("approve", answer="yes").me is None
    assert "The Host" in old.get().secrets
    bob.tap("open-seat", pin=CYS)
    page = bob.tap("remove-pin")
    assert (page.me, "lock-seat" in page.prompts) == ("Bob", False)


def test_a_lender_who_removes_their_pin_withdraws_the_borrowers_request(game):
    _ann, bob, cy = game.players
    bob.tap("set-pin", **twice(CYS))
    game.asks_for(0, bob, ANNS)
    bob.tap("open-seat", pin=CYS)
    bob.tap("remove-pin")
    assert "approve" not in cy.get().prompts


def test_the_tablet_holds_a_seat_only_behind_a_pin_and_stays_the_screen(game_with_host, later):
    game, tablet = game_with_host, game_with_host.tablet
    tablet.path = game.address
    assert "4 to 8 digits" in tablet.refused("ask-seat", who=0)
    later(presence.SILENCE)
    game.asks_for(0, tablet, ANNS)
    for player in game.players[1:]:
        player.tap("approve", answer="yes")
    assert not tablet.get().secrets
    assert "The Host" in as_ann(tablet).secrets
    tablet.path += "screen/"
    assert "The Host" not in tablet.get().body
    assert "next-round" in tablet.tap("lock-seat").prompts
    assert not tablet.get(game.address).secrets


def test_a_forgotten_pin_is_replaced_by_the_table_and_not_by_whoever_holds_the_phone(shared):
    phone, bob = shared.players
    shared.asks_for(0, phone, "1111")
    as_cy(phone)
    phone.tap("approve", answer="yes")
    phone.tap("lock-seat")
    assert "Wrong PIN" in phone.refused("open-seat", 0, pin="1111")
    assert "Give the seat of Ann a new PIN." in bob.get().text
    assert "with a new PIN" in bob.tap("approve", answer="yes").log[0]
    assert phone.tap("open-seat", 0, pin="1111").me == "Ann"


def test_a_rematch_keeps_the_pins_and_starts_locked(shared):
    phone = shared.players[0]
    as_ann(phone)
    shared.end("nobody")
    page = phone.tap("rematch")
    assert (page.stage, page.me) == ("lobby", None)
    assert as_cy(phone).me == "Cy"
