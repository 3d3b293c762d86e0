"""Proposals on a sample of games, through the table's own forms and pages."""

import copy

import pytest
from django.db import transaction

from companion.engine import bots, moves
from companion.engine.chance import Chance
from companion.engine.questions import Kind, proposal, questions
from companion.engine.refusal import Refusal
from companion.tables.actions import commands
from companion.tables.actions.forms import forms_for, token_for
from companion.tables.render.rendering import EVERY_SHEET, draw_fragment
from companion.tables.seats.proposals import voting
from companion.tables.seats.proposals.pending import pending
from companion.tables.state import snapshots
from companion.tables.state.motions import Move, SendHome, SignOutScreens
from companion.tables.state.viewers import Place, viewer_of
from companion.tables.store import presence, storing
from tests.contract import playing
from tests.contract.playing import SAMPLE, played
from tests.contract.test_pages import page, seated_table, stored
from tests.contract.twins import counterpart, twin_of

pytestmark = [pytest.mark.django_db, pytest.mark.parametrize("case", SAMPLE, ids=str)]
# They are about this device alone, and would only stop it from trying the rest.
ITS_OWN_BUSINESS = ("set-pin", "withdraw")


def viewer_at(table, seat, place=None):
    return viewer_of(table, str(seat), place or (Place.SCREEN if seat is None else Place.PHONE))


def holders(table, but):
    others = [(each.device, each.away) for n, each in enumerate(table.seats) if n != but]
    return others, table.screens


def test_one_device_that_sends_every_form_changes_nothing_that_needs_the_table(case):
    """Forms that need nobody are the game's own moves, which test_one_device.py judges."""
    row, game, chance = seated_table(case), played(case), Chance(0)
    presence.note(row.code, [str(seat) for seat in range(case.players)])
    proposed = set()
    for move, seat, place in (
        (game[0], 0, Place.PHONE),
        (game[len(game) // 2], None, Place.SCREEN),
        (game[-1], 1, Place.SCREEN),
    ):
        table = start = stored(row, moves.Applied(move.before, []))
        viewer = viewer_at(start, seat, place)
        with transaction.atomic():
            for key in sorted({form.prompt.key for form in forms_for(start, viewer)}):
                # After each, it sends the same again, and agrees to whatever it can.
                for each in (key, key, "approve"):
                    table = send(case, table, viewer, each, chance)
                proposed |= {type(each.motion) for each in pending(table)}
            assert (table.status, table.state) == ("playing", start.state)
            assert holders(table, seat) == holders(start, seat)
            transaction.set_rollback(True)
    assert proposed == {Move, SendHome, SignOutScreens}


def send(case, table, viewer, key, chance):
    form = next((each for each in forms_for(table, viewer) if each.prompt.key == key), None)
    if form is None or key in ITS_OWN_BUSINESS:
        return table
    reply = {
        **bots.random_reply(form.prompt, chance),
        "token": [token_for(table, viewer, form.claim)],
    }
    if key == "approve":
        reply["answer"] = ["yes"]
    if key == "go-home":
        reply["who"] = ["2"]
    try:
        if form.kind and not proposal(case.game, table.match, viewer.seat, form.source, reply):
            return table
        return commands.submit(table.code, viewer.device, viewer.place, reply)
    except Refusal:
        return table


def test_twins_show_a_proposal_alike(case):
    template, seen = seated_table(case), set()

    def pages(match, move, viewer):
        row = copy.deepcopy(template)
        storing.store(row, snapshots.snapshot_of(row), moves.Applied(match, []))
        table = snapshots.snapshot_of(row)
        question = counterpart(case.game, match, move.seat, move.question)
        words = proposal(case.game, match, move.seat, question, move.reply)
        voting.propose_move(row, table, viewer_at(table, move.seat), question, move.reply, words)
        table = snapshots.snapshot_of(row)
        assert pending(table)
        # A clock shows the moment at which it is drawn.
        parts = [each for each in page(table, viewer).fragments if each.id != "clock"]
        return [draw_fragment(each, EVERY_SHEET).html for each in parts]

    first = played(case)[0].before
    ending = questions(case.game, first, 0)[-1]
    early_end = playing.Move(first, 0, ending, {"result": ["draw"]}, None)
    for number, move in enumerate([early_end, *played(case)]):
        key = move.question.prompt.key
        if key in seen or move.question.kind in (Kind.OWN, Kind.AMEND):
            continue
        if proposal(case.game, move.before, move.seat, move.question, move.reply):
            seen.add(key)
            viewer = case.viewers[len(seen) % len(case.viewers)]
            twin = twin_of(case, move.before, viewer, number)
            assert pages(move.before, move, viewer) == pages(twin, move, viewer)
