"""Carrying out what has been agreed."""

from companion.engine import moves
from companion.engine.chance import Chance
from companion.tables.models import Away, Table
from companion.tables.seats import handover
from companion.tables.seats.proposals.pending import question_of
from companion.tables.state.entries import ScreensSignedOut, Warrant, WentAway
from companion.tables.state.motions import (
    DeleteGame,
    Move,
    Proposal,
    RemoveSeat,
    SendHome,
    SignOutScreens,
    TakeSeat,
)
from companion.tables.state.snapshots import Snapshot
from companion.tables.store import deleting, storing


def enact(row: Table, table: Snapshot, proposal: Proposal) -> None:
    by = table.number_of(proposal.by) if isinstance(proposal.by, int) else None
    warrant: Warrant = "player" if proposal.seat in proposal.ayes else "table"
    match motion := proposal.motion:
        case Move(answered_as=seat, reply=reply):
            question = question_of(table, motion)
            assert question is not None
            move = moves.apply(table.game, table.match, seat, question, reply, Chance(), by)
            storing.store(row, table, move)
        case TakeSeat(seat=seat_id, pin=pin):
            handover.move(row, table, _number(table, seat_id), proposal.device, pin, warrant)
        case SendHome(seat=seat_id, how=how):
            row.seats.filter(pk=seat_id).update(away=how)
            storing.announce(row, WentAway(_number(table, seat_id), warrant, bot=how == Away.BOT))
            storing.review_due(row)
        case RemoveSeat(seat=seat_id):
            handover.remove_seat(row, seat_id)
        case SignOutScreens(devices=devices):
            handover.sign_out_screens(row, devices)
            others = {*table.screens} - {*devices, proposal.device}
            storing.announce(row, ScreensSignedOut(by, every_other=not others))
        case DeleteGame():
            deleting.delete(row)


def _number(table: Snapshot, seat_id: int) -> int:
    number = table.number_of(seat_id)
    assert number is not None
    return number
