"""A room hands its own table to each command. That may be behind, and the disk must decide."""

import asyncio
import threading
from datetime import timedelta

import msgspec
import pytest
from asgiref.sync import async_to_sync
from django.db import OperationalError, transaction

from companion.engine.saves import UnreadableSave
from companion.tables.actions import bot_plans, commands
from companion.tables.actions.forms import forms_for, token_for
from companion.tables.live.audience import Listener
from companion.tables.live.rooms import Room
from companion.tables.models import Command, Device, Presence, Table
from companion.tables.seats import recovery_links
from companion.tables.state import snapshots
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Place, viewer_of
from companion.tables.store import presence, storing
from tests.tables.live.test_rooms import until
from tests.tables.people import Evening, everything_stored

pytestmark = pytest.mark.django_db


def viewer_at(table, seat):
    if seat is None:
        return viewer_of(table, table.screens[0], Place.SCREEN)
    return viewer_of(table, table.seats[seat].device, Place.PHONE)


def filled(table, viewer, key, **reply):
    form = next(each for each in forms_for(table, viewer) if each.prompt.key == key)
    return {**form.prompt.preset, **reply, "token": [token_for(table, viewer, form.claim)]}


def tap(table, key, seat=None, **reply):
    """As a room that has this table."""
    viewer = viewer_at(table, seat)
    reply = filled(table, viewer, key, **reply)
    return commands.submit(table.code, viewer.device, viewer.place, reply, known=table)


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


def test_a_move_that_fails_halfway_leaves_nothing(game, monkeypatch):
    def fault(_row):
        raise OperationalError("database is locked")

    table, before = snapshots.load(game.code), everything_stored()
    monkeypatch.setattr(Table, "save", fault)
    with pytest.raises(OperationalError), transaction.atomic():
        tap(table, "next-round")
    assert (everything_stored(), table) == (before, snapshots.load(game.code))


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
        table = tap(table, key, seat, **reply)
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


def test_a_screen_that_was_signed_out_meanwhile_does_not_hear_the_rules(game):
    behind = snapshots.load(game.code)
    Table.objects.get().screens.clear()
    Table.objects.update(version=behind.version + 1)
    with pytest.raises(commands.Stale):
        tap(behind, "draw", who=["9"])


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
    viewer, save = viewer_at(table, None), Table.save

    def slowly(row):
        begun.set()
        go_on.wait(10)
        save(row)

    monkeypatch.setattr(Table, "save", slowly)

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
