"""The lender's PIN guards the whole device, and not only the table at which it was set."""

from datetime import timedelta
from functools import partial

import pytest

from companion.tables.seats import loans, pins
from tests.tables.people import Caller, Evening, Person, end_game
from tests.tables.seats.test_pins import ANNS, CYS, twice
from tests.tables.seats.test_where_parts_meet import write_note
from tests.tournaments.organizers import Cup

ROUTES = ("", "screen/", "log/?from=phone", "notes/")


def lend(phone, person=Person):
    """Ann takes a seat at another table, and lends her phone there to Cy."""
    table = Evening("Bob", person=person)
    phone.path = table.address
    phone.tap("join", name="Ann")
    phone.tap("set-pin", **twice(ANNS))
    phone.tap("borrow", name="Cy", **twice(CYS))
    return table


def at(phone, table, place=""):
    phone.path = table.address + place
    return phone


def on_the_pin_page(phone, do, pin=ANNS, query=""):
    fields = phone.get("/pin/" + query).form("loan", do=do, **twice(pin))
    return phone.post(fields, "/pin/" + query)


def is_shut(phone, table):
    pages = [phone.get(table.address + route) for route in ROUTES]
    shown = any(page.secrets or page.prompts or "zebra" in page.body for page in pages)
    return not shown and pages[-1].status == 403


@pytest.fixture
def ann(game_with_host):
    """Her phone, which has the Host's hand and a note in `game`."""
    write_note(game_with_host, game_with_host.players[0], "zebra")
    return game_with_host.players[0]


@pytest.mark.parametrize("finished", [False, True])
def test_a_borrower_reaches_nothing_at_the_lenders_other_table(game, ann, finished):
    if finished:
        end_game(game.players)
    form = ann.get().form("rematch" if finished else "end", result="human")
    other = lend(ann)
    assert ann.tap("open-seat", 1, pin=CYS).me == "Cy"
    assert is_shut(ann, game)
    assert "The seat is locked" in ann.post(form, game.address).error
    assert ann.get(game.address + "delete/").path == "/pin/"
    assert "Wrong PIN" in at(ann, game).refused("open-seat", pin=CYS)

    assert ann.tap("open-seat", pin=ANNS).me == "Ann"
    assert "zebra" in ann.get(game.address + "notes/").body
    assert ann.get(other.address).me is None


def test_locking_or_another_pin_shuts_what_the_lender_left_open(game, ann):
    other = lend(ann)
    at(ann, game).tap("open-seat", pin=ANNS)
    at(ann, other).tap("open-seat", 1, pin=CYS)
    assert is_shut(ann, game)


def test_a_seat_that_is_taken_later_is_behind_the_same_pin(ann):
    lend(ann)
    later = Evening("Bob")
    assert at(ann, later).tap("join", name="Ann").me is None
    assert ann.tap("open-seat", pin=ANNS).me == "Ann"


def test_a_socket_that_was_open_loses_the_hand_and_gets_it_back(server):
    person = partial(Caller, server)
    game = Evening("Ann", "Bob", "Cy", person=person).start()
    ann = game.players[0]
    form = ann.get().form("next-round")
    with ann.socket() as socket:
        assert socket.first.secrets
        lend(ann, person)
        assert not socket.until("Enter your PIN")[-1].secrets
        assert "The seat is locked" in socket.send(form)
        poll = ann.get(game.address + "live/")
        assert ("Enter your PIN" in poll.text, poll.secrets) == (True, "")
        on_the_pin_page(ann, "remove")
        assert "Human" in socket.until("data-secret")[-1].secrets


@pytest.mark.parametrize("whose", [0, 1], ids=["the lender's", "a borrower's"])
def test_a_pin_has_five_tries_at_all_of_its_tables_together(ann, whose):
    first = lend(ann)
    first.tablet.tap("bots")
    first.tablet.tap("start")
    ann.tap("open-seat", 0, pin=ANNS)
    end_game([ann, *first.players])
    ann.tap("lock-seat")
    first.tablet.tap("rematch")
    rematch = first.tablet.path.removesuffix("screen/")
    for address, left in zip([first.address, rematch] * 2, "4321", strict=True):
        ann.path = address
        assert f"Wrong PIN. {left} tr" in ann.refused("open-seat", whose, pin="0000")
    ann.path = first.address
    assert "Wait 5 minutes" in ann.refused("open-seat", whose, pin="0000")
    ann.path = rematch
    assert "Wait 5 minutes" in ann.refused("open-seat", whose, pin=(ANNS, CYS)[whose])
    assert (on_the_pin_page(ann, "remove").status == 422) == (whose == 0)


def test_removing_the_pin_frees_every_seat_that_is_not_shared(game, ann):
    other = lend(ann)
    assert "Wrong PIN" in on_the_pin_page(ann, "remove", CYS).error
    assert "already lent" in on_the_pin_page(ann, "lend", CYS).error
    assert is_shut(ann, game)
    at(ann, game).tap("open-seat", pin=ANNS)
    assert "lock-seat" not in ann.tap("remove-pin").prompts
    assert "The Host" in ann.get().secrets
    assert ann.get(other.address).me is None
    assert at(ann, Evening()).tap("join", name="Ann").me == "Ann"


def test_a_borrower_alone_at_a_table_cannot_remove_the_lenders_pin(game, ann):
    assert on_the_pin_page(ann, "lend").path == "/"
    at(ann, Evening()).tap("borrow", name="Cy", **twice(CYS))
    assert "remove-pin" not in ann.tap("open-seat", pin=CYS).prompts
    assert is_shut(ann, game)


def test_nobody_borrows_a_phone_that_has_a_hand_open_in_another_game(game, ann):
    other = Evening("Cy")
    assert "Its owner must first" in at(ann, other).refused("borrow", name="Dee", **twice(CYS))
    assert "Its owner must first" in ann.refused("ask-seat", who=0, **twice(CYS))


def test_a_loan_ends_a_day_after_the_last_pin_and_resumes_with_the_shared_game(game, ann, later):
    other, almost = lend(ann), loans.LASTS - timedelta(minutes=1)
    later(almost)
    ann.tap("open-seat", 1, pin=CYS)
    later(almost)
    assert is_shut(ann, game)
    later(timedelta(minutes=1))
    assert "The Host" in ann.get(game.address).secrets
    assert ann.get(other.address).me is None
    ann.tap("open-seat", 1, pin=CYS)
    assert is_shut(ann, game)
    assert at(ann, game).tap("open-seat", pin=ANNS).me == "Ann"


def test_a_lender_who_forgot_the_pin_plays_a_new_game_with_a_new_one(game, ann):
    lend(ann)
    at(ann, Evening()).tap("borrow", name="Ann", **twice("7777"))
    assert ann.tap("open-seat", pin="7777").me == "Ann"
    assert is_shut(ann, game)


def test_a_lent_device_is_a_screen_where_it_was_lent_and_elsewhere_only_by_its_pin(game):
    tablet = game.tablet
    tablet.path = "/"
    here = tablet.tap("new-table").path
    tablet.path = here.removesuffix("screen/")
    tablet.tap("join", name="Dee")
    tablet.tap("set-pin", **twice(ANNS))
    assert "start" in tablet.get(here).prompts
    tablet.path = "/"
    assert "start" in tablet.tap("new-table").prompts

    page = at(tablet, game, "screen/").get()
    assert (page.prompts, "it can only watch here" in page.text) == ([], True)
    end_game(game.players)
    rematch = game.players[0].tap("rematch").path
    assert tablet.get(rematch + "screen/").prompts == []
    page = on_the_pin_page(tablet, "open", query=f"?screen={rematch.split('/')[2]}")
    assert (page.path, "start" in page.prompts) == (rematch + "screen/", True)
    assert tablet.get().prompts == []
    on_the_pin_page(tablet, "remove")
    assert "delete-for-all" in tablet.get().prompts


@pytest.mark.parametrize("wanted", ["https://example.com/", "//example.com/", "history"])
def test_the_pin_page_leads_to_no_other_site(ann, wanted):
    assert on_the_pin_page(ann, "lend", query=f"?next={wanted}").path == "/"


def test_a_borrower_reaches_neither_the_lenders_event_page_nor_their_next_round(db, later):
    cup = Cup(players=8)
    tables = cup.publish()
    phone, own = cup.phone(1), cup.address + "me/"
    drop = phone.fields(phone.get(own), "drop") | {"do": "drop"}
    phone.tap("set-pin", **twice(ANNS))
    for path in (own, own + "round/1/", f"/p/{cup.player(2).badge}/"):
        assert phone.get(path).path == phone.post(drop, path).path == "/pin/"
    poll = phone.client.get(own, headers={"HX-Request": "true"})
    assert (poll["HX-Redirect"].split("?")[0], poll.content) == ("/pin/", b"")
    assert (cup.player(1).dropped, cup.player(2).device) == (False, None)

    for number in tables:
        cup.enter(1, number, verdict="draw")
    cup.publish()
    phone.path = phone.get(cup.address + "seat/").path
    assert phone.get().me is None
    assert phone.tap("open-seat", pin=ANNS).me == "P1"

    assert on_the_pin_page(phone, "open", query=f"?next={own}").path == own
    phone.post(phone.fields(phone.get(own), "lock-device") | {"do": "lock"}, "/pin/")
    assert phone.get(own).path == "/pin/"
    on_the_pin_page(phone, "open", query=f"?next={own}")
    later(pins.IDLE)
    assert phone.get(own).path == "/pin/"
    on_the_pin_page(phone, "open", query=f"?next={own}")
    phone.post(drop, own)
    assert cup.player(1).dropped


def test_an_organizer_who_lends_their_device_does_not_lend_the_desk(db):
    cup = Cup(players=0)
    on_the_pin_page(cup.organizer, "lend")
    assert cup.get().path == "/pin/"
    assert on_the_pin_page(cup.organizer, "open", query=f"?next={cup.desk}").path == cup.desk
