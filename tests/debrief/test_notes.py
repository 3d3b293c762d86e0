"""A notepad is one seat's, and nothing else knows of it."""

import pytest

from companion.debrief.notes import LONGEST
from companion.tables.models import Seat
from companion.tables.store import publishing
from tests.tables.people import Evening, everything_stored

NOTE = "\n  Bob </textarea> lied\nабв"


def notepad(game, person):
    return person.get(game.address + "notes/")


def token(game, person):
    return notepad(game, person).html.select_one("[name=token]")["value"]


def write(game, person, **fields):
    return person.post({"token": token(game, person), **fields}, game.address + "notes/")


def read(page):
    marks = {each["name"]: each["value"] for each in page.html.select("[checked]")}
    # A browser drops the first line break.
    return page.html.textarea.get_text().removeprefix("\n"), marks


def test_notes_and_marks_come_back_as_they_were_left(game):
    ann = game.players[0]
    assert read(notepad(game, ann)) == ("", {"mark-1": "unsure", "mark-2": "unsure"})
    write(game, ann, text=NOTE.replace("\n", "\r\n"), **{"mark-1": "suspect"})
    write(game, ann, **{"mark-2": "trust"})
    assert read(notepad(game, ann)) == (NOTE, {"mark-1": "suspect", "mark-2": "trust"})


def test_nobody_else_reads_them_during_the_game_or_after(game):
    ann, bob, _cy = game.players
    write(game, ann, text="zebra")
    routes = ["", "screen/", "watch/", "log/?from=phone", "debrief/", "record.json", "play.bgsplay"]
    pages = [*(game.address + route for route in routes), "/history/", "/history/plays.bgsplay"]
    for over in (False, True):
        if over:
            game.end("human")
        assert "zebra" in notepad(game, ann).body
        assert "zebra" not in notepad(game, bob).body
        assert [notepad(game, each).status for each in (game.tablet, game.newcomer())] == [403, 403]
        for person in (ann, bob, game.tablet):
            assert not any("zebra" in person.get(page).body for page in pages)


def test_nobody_else_writes_in_them(game):
    ann, bob, _cy = game.players
    fields, address = {"token": token(game, ann), "text": "zebra"}, game.address + "notes/"
    assert [each.post(fields, address).status for each in (bob, game.tablet)] == [409, 403]
    assert ann.post({"text": "zebra"}, address).status == 409
    assert [read(notepad(game, each))[0] for each in (ann, bob)] == ["", ""]


def test_writing_changes_no_table_and_tells_no_screen(game, monkeypatch):
    before, published = everything_stored(), []
    monkeypatch.setattr(publishing, "publish", published.append)
    assert write(game, game.players[0], text="zebra").status == 200
    assert (everything_stored(), published) == (before, [])


def test_they_follow_the_seat_to_another_device(game):
    old = game.players[0]
    write(game, old, text="zebra")
    new = Evening("Dee").players[0]
    Seat.objects.filter(name="Ann").update(device=Seat.objects.get(name="Dee").device)
    assert read(notepad(game, new))[0] == "zebra"
    assert notepad(game, old).status == 403


def test_a_form_left_open_does_not_write_to_the_next_seat_on_that_device(game):
    phone = game.players[0]
    fields = {"token": token(game, phone), "text": "zebra"}
    device = Seat.objects.get(name="Ann").device
    Seat.objects.filter(name="Ann").update(device=None)
    Seat.objects.filter(name="Bob").update(device=device)
    assert phone.post(fields, game.address + "notes/").status == 409


@pytest.mark.parametrize("fields", [{"text": "x" * (LONGEST + 1)}, {"text": "x", "mark-1": "?"}])
def test_a_refusal_hands_the_typing_back_and_keeps_what_was_saved(game, fields):
    ann = game.players[0]
    full = "я" * (LONGEST - 1) + "\n"
    assert write(game, ann, text=full.replace("\n", "\r\n")).status == 200
    page = write(game, ann, **fields)
    assert (page.status, bool(page.error), read(page)[0]) == (422, True, fields["text"])
    assert read(notepad(game, ann))[0] == full


def test_the_lobby_has_no_notepad(lobby):
    assert notepad(lobby, lobby.players[0]).status == 404


def test_only_a_seats_page_offers_the_notepad(game):
    people = (game.players[0], game.tablet, game.newcomer())
    assert [len(each.get().html.select("a[data-notes]")) for each in people] == [1, 0, 0]
    game.end("human")
    assert [len(each.get().html.select("a[data-notes]")) for each in people] == [1, 0, 0]
