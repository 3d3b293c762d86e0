"""Making a proposal, answering one, and settling it as soon as it can be."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.utils import timezone
from msgspec.structs import replace

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.fields import Choice, Option
from companion.engine.prompts import Prompt, Reply
from companion.engine.questions import Question
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.tables.models import Status, Table
from companion.tables.seats.proposals.enacting import enact
from companion.tables.seats.proposals.pending import awaited, in_words, parties, party, pending
from companion.tables.seats.proposals.quorum import is_one_word, quorum, voter_of
from companion.tables.seats.table_actions import Errand, Run, Visit
from companion.tables.state import handover_state
from companion.tables.state.entries import Agreed, SeatKept, TurnedDown
from companion.tables.state.motions import (
    STAFF,
    DeleteGame,
    Motion,
    Move,
    Proposal,
    SendHome,
    TakeSeat,
    Voter,
)
from companion.tables.state.snapshots import Snapshot, snapshot_of
from companion.tables.state.viewers import Viewer
from companion.tables.store import presence, storing

LASTS = timedelta(minutes=5)
# The players of a finished game may not look at it again until their next evening.
DELETING_LASTS = timedelta(days=14)
REQUESTS_A_SEAT = 2

_ANSWERS = (Option("yes", _("Agree")), Option("no", _("Refuse")))
APPROVE = Prompt(
    "approve", _("A proposal"), (Choice("answer", _("Your answer"), _ANSWERS),), aside=True
)
WITHDRAW = Prompt("withdraw", _("Take it back"), button=_("Take it back"), aside=True)


def errands(table: Snapshot, viewer: Viewer) -> Iterator[Errand]:
    if (me := voter_of(table, viewer)) is None:
        return
    for proposal in pending(table):
        if me == proposal.by:
            yield Errand(WITHDRAW, proposal.number)
        elif me in awaited(table, proposal):
            yield Errand(APPROVE, proposal.number, keeps_seats=isinstance(proposal.motion, Move))


def propose(row: Table, table: Snapshot, viewer: Viewer, motion: Motion) -> None:
    """Its proposer agrees with it, which may be enough. So does whoever proposes it again."""
    me, waiting = voter_of(table, viewer), pending(table)
    assert viewer.device is not None
    if me is not None and (same := [each for each in waiting if _alike(each.motion, motion)]):
        vote(row, table, same[0], me, agrees=True)
        return
    number = table.seating.proposals_made + 1
    until = timezone.now() + (DELETING_LASTS if isinstance(motion, DeleteGame) else LASTS)
    proposal = Proposal(number, motion, me, viewer.device, until, () if me is None else (me,))
    kept = _making_room(waiting, proposal)
    handover_state.update(row, proposals=[*kept, proposal], proposals_made=number)
    _settle(row, table, proposal)


def propose_move(
    row: Table, table: Snapshot, viewer: Viewer, question: Question, reply: Reply, words: Text
) -> None:
    # Played and thrown away, so that nobody is asked to agree to what the rules would refuse.
    moves.carry_out(table.game, table.match, viewer.seat, question, reply, Chance())
    prompt = question.prompt
    values = prompt.read(viewer.seat, reply).values
    move = Move(
        words, question.kind, question.decision, prompt.key, values, prompt.preset, viewer.seat
    )
    propose(row, table, viewer, move)


def review(row: Table) -> None:
    """Settle what time, or a change in who is at the table, has decided."""
    for stored in handover_state.seating_of(row).proposals:
        table = snapshot_of(row)
        if found := [each for each in pending(table) if each.number == stored.number]:
            _settle(row, table, found[0])
        elif stored.held_until:
            _drop(row, stored)


def _alike(one: Motion, other: Motion) -> bool:
    if isinstance(one, Move) and isinstance(other, Move):
        return (one.words, one.decision, one.reply) == (other.words, other.decision, other.reply)
    return one == other


def _making_room(waiting: list[Proposal], new: Proposal) -> list[Proposal]:
    """A proposer has one of a kind at a time. No stranger's requests can keep out a real one."""
    if not isinstance(new.motion, TakeSeat):
        mine = (new.by, type(new.motion), new.seat)
        return [each for each in waiting if (each.by, type(each.motion), each.seat) != mine]
    kept = [each for each in waiting if each.by is not None or each.device != new.device]
    rivals = [each for each in kept if each.by is None and each.seat == new.seat]
    rivals.sort(key=lambda each: (len(each.ayes), each.number), reverse=True)
    return [each for each in kept if each not in rivals[REQUESTS_A_SEAT - 1 :]]


def vote(row: Table, table: Snapshot, proposal: Proposal, me: Voter, *, agrees: bool) -> None:
    ayes, noes = ([v for v in votes if v != me] for votes in (proposal.ayes, proposal.noes))
    (ayes if agrees else noes).append(me)
    _settle(row, table, replace(proposal, ayes=tuple(ayes), noes=tuple(noes)))


def _settle(row: Table, table: Snapshot, proposal: Proposal) -> None:
    needs = quorum(table, proposal)
    if needs.is_lost(proposal.noes):
        _refuse(row, table, proposal)
    elif not needs.is_met(proposal.ayes):
        _put(row, replace(proposal, held_until=None))
    elif moment := _held_until(table, proposal):
        _put(row, replace(proposal, held_until=moment))
    else:
        _carry(row, table, proposal)


def _held_until(table: Snapshot, proposal: Proposal) -> datetime | None:
    """A seat whose device is there does not move without it, or go home on one person's word."""
    if proposal.seat is None or proposal.seat in proposal.ayes:
        return None
    seat = next(each for each in table.seats if each.id == proposal.seat)
    if isinstance(proposal.motion, TakeSeat):
        by_the_desk = STAFF in proposal.ayes and table.status == Status.LOBBY
        protected = proposal.device != seat.device and not by_the_desk
    else:
        on_one_word = is_one_word(table, proposal.ayes)
        protected = isinstance(proposal.motion, SendHome) and on_one_word
    return presence.connected_until(seat.id) if protected and seat.device else None


def _carry(row: Table, table: Snapshot, proposal: Proposal) -> None:
    _drop(row, proposal)
    agreed = parties(table, {*proposal.ayes} - {proposal.by})
    # A player's own word about their seat has a line of its own.
    if agreed and proposal.seat not in proposal.ayes:
        storing.announce(row, Agreed(party(table, proposal.by), agreed, in_words(table, proposal)))
    enact(row, table, proposal)
    if proposal.seat is not None:
        # With one voter fewer, those who have already agreed to something else may be enough.
        review(row)


def _refuse(row: Table, table: Snapshot, proposal: Proposal) -> None:
    _put(row, replace(proposal, refused=True, held_until=None))
    if isinstance(proposal.motion, TakeSeat):
        number = table.number_of(proposal.motion.seat)
        assert number is not None
        own = proposal.seat in proposal.noes
        storing.announce(row, SeatKept(number, "player" if own else "table"))
    else:
        by, against = party(table, proposal.by), parties(table, proposal.noes)
        storing.announce(row, TurnedDown(by, against, in_words(table, proposal)))


def _put(row: Table, new: Proposal) -> None:
    stored = handover_state.seating_of(row).proposals
    handover_state.update(
        row, proposals=[new if each.number == new.number else each for each in stored]
    )


def _drop(row: Table, proposal: Proposal) -> None:
    stored = handover_state.seating_of(row).proposals
    handover_state.update(
        row, proposals=[each for each in stored if each.number != proposal.number]
    )


def _subject(visit: Visit) -> Proposal:
    return next(
        each for each in visit.table.seating.proposals if each.number == visit.errand.subject
    )


def _answer(visit: Visit) -> None:
    me = voter_of(visit.table, visit.viewer)
    assert me is not None
    vote(visit.row, visit.table, _subject(visit), me, agrees=visit.answers()["answer"] == "yes")


RUN: dict[str, Run] = {
    APPROVE.key: _answer,
    WITHDRAW.key: lambda visit: _drop(visit.row, _subject(visit)),
}
