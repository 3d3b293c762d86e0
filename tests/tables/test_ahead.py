"""A room works a move out from its own table. That must end as it would have under the lock."""

import asyncio
import threading
from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync
from django.db import OperationalError, transaction
from django.utils import timezone
from msgspec.json import encode

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.refusal import Refusal
from companion.engine.saves import UnreadableSave
from companion.games import GAMES
from companion.tables.actions import ahead, commands
from companion.tables.actions.forms import forms_for
from companion.tables.live.audience import Listener
from companion.tables.live.rooms import Room
from companion.tables.models import Command, Device, LogEntry, Memory, Presence, Result, Table
from companion.tables.seats import recovery_links
from companion.tables.state import snapshots, statements
from companion.tables.state.viewers import Place, viewer_of
from companion.tables.store import presence
from tests.tables.people import Evening, everything_stored
from tests.tables.test_rooms import until
from tests.tables.test_tap_costs import queries

pytestmark = pytest.mark.django_db


def viewer_at(table, seat):
    if seat is None:
        return viewer_of(table, table.screens[0], Place.SCREEN)
    return viewer_of(table, table.seats[seat].device, Place.PHONE)


def filled(table, viewer, key, **reply):
    form = next(each for each in forms_for(table, viewer) if each.prompt.key == key)
    return {**form.prompt.preset, **reply, "token": [form.token]}


def send(table, viewer, reply, *, works_ahead=True):
    """As a room that has this table."""
    worked_out = ahead.work_out(table, viewer, reply, lambda _after: None) if works_ahead else None
    return commands.submit(table.code, viewer.device, viewer.place, reply, table, None, worked_out)


def tap(table, key, seat=None, **reply):
    viewer = viewer_at(table, seat)
    return send(table, viewer, filled(table, viewer, key, **reply))


def rows():
    """Less the ids, which a transaction that is rolled back may use up."""
    return [
        [{**row, "id": None} for row in model.objects.order_by("pk").values()]
        for model in (Table, Command, LogEntry, Result, Memory)
    ]


def test_a_move_over_a_socket_is_three_writes_and_no_read(game):
    table = snapshots.load(game.code)
    asked = queries(lambda: tap(table, "next-round"))
    assert asked == ["UPDATE table", "INSERT logentry", "INSERT command"]


def test_a_refusal_is_one_read(game):
    table = snapshots.load(game.code)

    def refused():
        with pytest.raises(Refusal):
            tap(table, "draw", who=["9"])

    assert queries(refused) == ["SELECT table"]


@pytest.mark.parametrize("slug", GAMES)
def test_a_game_stores_the_same_rows_either_way(slug, monkeypatch):
    now, dice, accepted = timezone.now(), Chance(3), 0
    monkeypatch.setattr(timezone, "now", lambda: now)
    for module in ("seats.lobby", "actions.commands", "actions.ahead", "seats.proposals.enacting"):
        monkeypatch.setattr(f"companion.tables.{module}.Chance", lambda: Chance(accepted + 1))
    evening = Evening("Ann", "Bob", "Cy", "Dee", game=slug, cards="phones")
    evening.tablet.tap("start")
    table = snapshots.load(evening.code)

    def outcome(viewer, reply, works_ahead):
        try:
            return send(table, viewer, reply, works_ahead=works_ahead), rows()
        except Refusal as refusal:
            return refusal.reason, rows()

    while accepted < 40 and table.status == "playing":
        viewer = viewer_at(table, dice.one_of([None, 0, 1, 2, 3]))
        form = dice.one_of([f for f in forms_for(table, viewer) if f.kind])
        if form.prompt.key == "end" and accepted < 35:
            continue
        reply = {field.name: field.random(dice) for field in form.prompt.fields}
        reply["token"] = [form.token]
        with transaction.atomic():
            locked = outcome(viewer, reply, False)
            transaction.set_rollback(True)
        assert outcome(viewer, reply, True) == locked
        if isinstance(locked[0], snapshots.Snapshot):
            table, accepted = locked[0], accepted + 1
            assert table == snapshots.load(evening.code)
    assert accepted >= 5


def test_a_snapshot_gives_back_every_column_but_the_dates(game):
    other, now = Evening(), timezone.now()
    clock = {"clock_call": 3, "clock_at": now, "clock_left": timedelta(seconds=2), "due_at": now}
    Table.objects.filter(code=game.code).update(rematch=other.code, **clock)
    row, stored = snapshots.row_of(snapshots.load(game.code)), Table.objects.get(code=game.code)
    differ = {
        field.name
        for field in Table._meta.concrete_fields
        if encode(getattr(row, field.attname)) != encode(getattr(stored, field.attname))
    }
    # The seating comes back with its defaults written out.
    assert differ == {"created_at", "changed_at", "seating"}


def test_a_room_that_is_behind_loses_no_move(game):
    behind = snapshots.load(game.code)
    game.players[1].tap("draw", cause="door")
    with pytest.raises(commands.Stale):
        tap(behind, "next-round")
    assert game.players[1].get().form("real-card")


def test_a_room_that_is_behind_still_takes_an_answer_that_stands(lobby):
    lobby.tablet.tap("start")
    behind = snapshots.load(lobby.code)
    lobby.players[0].tap("character", character="garry")
    tap(behind, "character", 1, character=["blair"])
    assert [each.seat for each in Command.objects.filter(prompt="character")] == [0, 1]


@pytest.mark.parametrize("reply", [{}, {"who": ["9"]}], ids=["a legal answer", "an illegal one"])
def test_a_device_that_has_lost_its_seat_neither_plays_nor_hears_the_rules(game, reply):
    behind = snapshots.load(game.code)
    game.asks_for(0)
    game.players[0].tap("approve", answer="yes")
    with pytest.raises(commands.Stale):
        tap(behind, "draw", 0, cause=["door"], **reply)


@pytest.mark.parametrize("damage", [{"state": "{"}, {"format": 99}, {"game": "chess"}], ids=str)
def test_a_game_that_was_damaged_under_a_room_is_left_as_it_is(game, damage):
    table = snapshots.load(game.code)
    Table.objects.update(**damage)
    before = everything_stored()
    with pytest.raises(UnreadableSave):
        tap(table, "next-round")
    assert everything_stored() == before


def test_a_move_that_ends_the_game_is_not_played_a_second_time(game, monkeypatch):
    """Or a deal would be drawn again whenever it ended the game, which would load the dice."""
    played, carry_out = [], moves.carry_out
    monkeypatch.setattr(ahead, "proposal", lambda *_it: None)
    monkeypatch.setattr(commands, "proposal", lambda *_it: None)
    monkeypatch.setattr(moves, "carry_out", lambda *it: played.append(it) or carry_out(*it))
    assert tap(snapshots.load(game.code), "end", result=["human"]).status == "over"
    assert (len(played), Result.objects.count()) == (1, 3)


def test_a_move_that_fails_halfway_leaves_nothing(game, monkeypatch):
    def fault(*_rows):
        raise OperationalError("database is locked")

    table, before = snapshots.load(game.code), everything_stored()
    monkeypatch.setattr(statements, "insert", fault)
    with pytest.raises(OperationalError), transaction.atomic():
        tap(table, "next-round")
    assert (everything_stored(), table) == (before, snapshots.load(game.code))


def listener_for(viewer):
    return Listener(viewer.device, viewer.place, "en", None, lambda _html: asyncio.sleep(0))


def test_answers_that_come_at_once_all_count(lobby):
    lobby.tablet.tap("start")
    table = snapshots.load(lobby.code)
    viewers = [viewer_at(table, seat) for seat in range(3)]
    replies = [
        filled(table, viewer, "character", character=[who])
        for viewer, who in zip(viewers, ("garry", "blair", "clark"), strict=True)
    ]

    @async_to_sync
    async def together():
        phones = [listener_for(viewer) for viewer in viewers]
        [room] = {await Room.enter(table, phone) for phone in phones}
        await asyncio.gather(*map(room.submit, phones, replies))
        for phone in phones:
            room.leave(phone)
        return room.table

    assert together() == snapshots.load(lobby.code)
    assert Command.objects.filter(prompt="character").count() == 3


def test_a_move_that_is_stored_after_its_socket_has_gone_is_still_shown(game, monkeypatch):
    table, begun, go_on = snapshots.load(game.code), threading.Event(), threading.Event()
    viewer, insert = viewer_at(table, None), statements.insert

    def slowly(*rows):
        begun.set()
        go_on.wait(10)
        insert(*rows)

    monkeypatch.setattr(statements, "insert", slowly)

    @async_to_sync
    async def give_up():
        room = await Room.enter(table, tablet := listener_for(viewer))
        await asyncio.sleep(0.1)
        sending = asyncio.create_task(room.submit(tablet, filled(table, viewer, "next-round")))
        await until(begun.is_set)
        sending.cancel()
        await asyncio.wait([sending])
        go_on.set()
        async with asyncio.timeout(5):
            await until(lambda: room.table is not table)
        room.leave(tablet)
        return room.table

    assert give_up() == snapshots.load(game.code)


def test_a_player_who_joins_over_a_socket_is_connected_at_once(monkeypatch):
    """Or `serve` would print a link that restores a table with everybody at it."""
    table, noted, note = snapshots.load(Evening().code), [], presence.note
    monkeypatch.setattr(presence, "note", lambda *it: noted.append(note(*it)))
    Device.objects.create(digest="ann")
    viewer = viewer_of(table, "ann", Place.PHONE)

    @async_to_sync
    async def join():
        room = await Room.enter(table, phone := listener_for(viewer))
        await until(lambda: noted)
        await room.submit(phone, filled(table, viewer, "join", name=["Ann"]))
        async with asyncio.timeout(5):
            await until(lambda: len(noted) == 2)
        room.leave(phone)

    join()
    assert (Presence.objects.count(), recovery_links.links()) == (1, [])
