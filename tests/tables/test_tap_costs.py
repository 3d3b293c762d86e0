"""What a tap asks of the database, and that sparing it never shows a table as it was."""

import gc
from datetime import timedelta

import msgspec
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from companion.engine import bots
from companion.engine.chance import Chance
from companion.games import GAMES
from companion.tables.actions import bot_plans, commands
from companion.tables.actions.forms import forms_for
from companion.tables.models import Command, Table
from companion.tables.render.pages import Pages, page_for
from companion.tables.render.rendering import Renderer
from companion.tables.state import snapshots
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Place, viewer_of
from companion.tables.store import storing
from companion.tables.store.writing import write
from tests.tables.people import Evening

pytestmark = pytest.mark.django_db

A_MOVE = ["SELECT table", "INSERT logentry", "INSERT command", "UPDATE table"]
THE_SEATS = ["SELECT seat", "SELECT device", "SELECT loan"]


def queries(action):
    """Each as its verb and its model. A test's transaction turns a command's into a savepoint."""
    with CaptureQueriesContext(connection) as asked:
        action()
    statements = [each["sql"] for each in asked if "SAVEPOINT" not in each["sql"]]
    return [f"{sql.split()[0]} {sql.split('tables_')[1].split(chr(34))[0]}" for sql in statements]


def tap(table, key, known, seat=None, **reply):
    """As a room does it with the table that it has, for what it cannot work out ahead."""
    device = table.screens[0] if seat is None else table.seats[seat].device
    place = Place.SCREEN if seat is None else Place.PHONE
    forms = forms_for(table, viewer_of(table, device, place))
    form = next(each for each in forms if each.prompt.key == key)
    reply = {**form.prompt.preset, **reply, "token": [form.token]}
    return commands.submit(table.code, device, place, reply, known)


def test_a_move_under_the_lock_reads_one_row_and_writes_three(game):
    table = snapshots.load(game.code)
    assert queries(lambda: tap(table, "next-round", table)) == A_MOVE


def test_a_posted_move_also_reads_the_seats_and_screens(game):
    table = snapshots.load(game.code)
    assert queries(lambda: tap(table, "next-round", None)) == [A_MOVE[0], *THE_SEATS, *A_MOVE[1:]]


def test_a_form_about_seats_reads_them_again_afterwards(game):
    table = snapshots.load(game.code)
    asked = queries(lambda: tap(table, "sign-out-screens", table, seat=0))
    assert asked[-4:] == ["UPDATE table", *THE_SEATS]


@pytest.mark.parametrize("slug", GAMES)
def test_a_sealed_answer_asks_no_more_in_any_game(slug, monkeypatch):
    # One deal in twenty ends the card game at its first draw, which also stores the results.
    for module in ("seats.lobby", "actions.commands"):
        monkeypatch.setattr(f"companion.tables.{module}.Chance", lambda: Chance(1))
    evening = Evening("Ann", "Bob", "Cy", "Dee", game=slug, cards="phones")
    evening.tablet.tap("start")
    for _question in range(10):
        table = snapshots.load(evening.code)
        if table.calls:
            break
        tap(table, table.asked.of(None)[0].prompt.key, table)
    seat = table.calls[0].seats[0]
    question, reply, _move = bots.move(table.game, table.match, seat, Chance(1))
    asked = queries(lambda: tap(table, question.prompt.key, table, seat, **reply))
    assert set(asked) | {"INSERT logentry"} == set(A_MOVE)


def test_drawing_a_move_leaves_nothing_for_the_garbage_collector(game):
    """A full collection stops a whole hall for a fifth of a second."""
    table, renderer, shown = snapshots.load(game.code), Renderer(), None
    found = []
    for key in ("next-round", "undo") * 3:
        table = tap(table, key, table)
        gc.collect()
        page = page_for(table, viewer_of(table, table.seats[0].device, Place.PHONE), None)
        assert renderer.changes(shown, page)
        shown = page
        found.append(gc.collect())
    # The first of each compiles its templates.
    assert found[3:] == [0] * 3


def test_a_room_that_is_behind_cannot_let_a_device_play_a_seat_that_it_has_lost(game):
    behind = snapshots.load(game.code)
    game.asks_for(0)
    game.players[0].tap("approve", answer="yes")
    assert snapshots.load(game.code).seats[0].device != behind.seats[0].device
    with pytest.raises(commands.Stale):
        tap(behind, "next-round", behind, seat=0)


def test_what_a_tap_leaves_in_memory_is_what_the_disk_and_the_layer_have(game, later):
    game.players[1].tap("set-pin", pin="1234", again="1234")
    game.players[1].tap("open-seat", pin="1234")
    table = snapshots.load(game.code)
    for key, seat, reply in (
        ("next-round", None, {}),
        ("undo", 0, {}),
        ("next-round", 1, {}),
        ("go-home", 2, {"who": ["2"], "how": ["skip"]}),
        ("sign-out-screens", 0, {}),
        ("approve", 1, {"answer": ["yes"]}),
        ("end", 0, {"result": ["human"]}),
        ("approve", 1, {"answer": ["yes"]}),
        ("rematch", 0, {}),
    ):
        later(timedelta(seconds=1))
        table = tap(table, key, table, seat, **reply)
        assert table == snapshots.load(game.code)
        assert table == msgspec.json.decode(msgspec.json.encode(table), type=Snapshot)


def test_bots_whose_table_has_moved_on_while_they_thought_think_again(monkeypatch):
    monkeypatch.setattr(storing, "BOT_PAUSE", timedelta(hours=1))
    evening = Evening("Ann")
    evening.tablet.tap("bots")
    evening.tablet.tap("start")
    plan = bot_plans.plan_for(snapshots.load(evening.code))
    evening.players[0].tap("character", character="garry")
    Table.objects.update(due_at=Table.objects.get().created_at)
    assert commands.run_due(evening.code, plan).is_due
    assert not commands.run_due(evening.code).is_due
    assert [each.seat for each in Command.objects.filter(prompt="character")] == [0, 1, 2]


def test_pages_that_build_on_the_last_follow_every_change_of_seats(game, later):
    """Each step changes something on a page that a move leaves alone."""
    ann, bob, cy = game.players
    pages = None

    def check():
        nonlocal pages
        pages = Pages(table := snapshots.load(game.code), pages)
        devices = [*table.screens, *(seat.device for seat in table.seats), *table.seating.left]
        for viewer in (viewer_of(table, device, place) for device in devices for place in Place):
            assert pages.page(viewer, None) == page_for(table, viewer, None)

    for step in (
        lambda: None,
        lambda: game.tablet.tap("next-round"),
        lambda: cy.tap("go-home", who="2", how="skip"),
        lambda: cy.tap("come-back"),
        lambda: write(game.code, lambda row, _table: bool(row.seats.update(away="skip"))),
        lambda: write(game.code, lambda row, _table: bool(row.seats.update(away=""))),
        lambda: game.asks_for(2),
        lambda: later(timedelta(hours=1)),
        lambda: game.asks_for(2),
        lambda: cy.tap("approve", answer="yes"),
        lambda: bob.tap("set-pin", pin="1234", again="1234"),
        lambda: bob.tap("open-seat", pin="1234"),
        lambda: later(timedelta(hours=1)),
        lambda: ann.tap("sign-out-screens"),
        lambda: game.tablet.tap("approve", answer="yes"),
        lambda: ann.tap("end", result="human"),
        lambda: ann.tap("withdraw"),
    ):
        step()
        check()
