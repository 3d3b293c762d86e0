"""The proposals that are waiting at a table, and what each would do, in words."""

from collections.abc import Iterable
from contextlib import suppress

from companion.engine import questions
from companion.engine.questions import Kind, Question
from companion.engine.refusal import Refusal
from companion.engine.text import Names, Text
from companion.engine.text import gettext_noop as _
from companion.tables.models import Away, Status
from companion.tables.seats import handover
from companion.tables.seats.proposals.quorum import quorum
from companion.tables.state.entries import Party
from companion.tables.state.motions import (
    STAFF,
    DeleteGame,
    Move,
    Proposal,
    RemoveSeat,
    SendHome,
    SignOutScreens,
    TakeSeat,
    Voter,
)
from companion.tables.state.snapshots import Snapshot


def pending(table: Snapshot) -> list[Proposal]:
    """Those that could still be carried out."""
    return [each for each in table.seating.proposals if _stands(table, each)]


def _stands(table: Snapshot, proposal: Proposal) -> bool:
    if not proposal.is_open or not _is_here(table, proposal.by):
        return False
    motion = proposal.motion
    if isinstance(motion, DeleteGame) or table.status == Status.OVER:
        return isinstance(motion, DeleteGame)
    if isinstance(motion, Move):
        return question_of(table, motion) is not None
    if isinstance(motion, SignOutScreens):
        return any(device in table.screens for device in motion.devices)
    if (number := table.number_of(motion.seat)) is None:
        return False
    if isinstance(motion, TakeSeat):
        return handover.may_hold(table, proposal.device, number, behind_pin=bool(motion.pin))
    if isinstance(motion, SendHome):
        return table.seats[number].away != motion.how
    return table.status == Status.LOBBY


def _is_here(table: Snapshot, voter: Voter | None) -> bool:
    if isinstance(voter, int):
        return table.number_of(voter) is not None
    return voter is None or voter in table.screens


def question_of(table: Snapshot, move: Move) -> Question | None:
    """The question that it answers, if that is still open and the answer means what it did."""
    for question in table.questions_for(move.answered_as):
        prompt = question.prompt
        # An offer outlasts the step that it stood beside.
        in_place = question.kind is Kind.OFFER or question.decision == move.decision
        if in_place and (question.kind, prompt.key, prompt.preset) == (
            (move.kind, move.key, move.preset)
        ):
            with suppress(Refusal):
                asked = table.game, table.match, move.answered_as, question, move.reply
                return question if questions.proposal(*asked) == move.words else None
    return None


def awaited(table: Snapshot, proposal: Proposal) -> set[Voter]:
    """Those who may still answer. Once it has its votes, only the seat's own player is asked."""
    voters = quorum(table, proposal).voters
    if proposal.held_until:
        voters &= {proposal.seat, STAFF}
    return voters - {*proposal.ayes, *proposal.noes}


def in_words(table: Snapshot, proposal: Proposal) -> Text:
    motion = proposal.motion
    if isinstance(motion, Move):
        return motion.words
    if isinstance(motion, DeleteGame):
        return _("Delete this game for everybody, with its log and all notes.")
    if isinstance(motion, SignOutScreens):
        numbers = [n for n, each in enumerate(table.screens_in_order, 1) if each in motion.devices]
        if len(numbers) == 1:
            return _("Sign out screen %(number)s, so that it can only watch.", number=numbers[0])
        listed = ", ".join(map(str, numbers))
        return _("Sign out screens %(numbers)s, so that they can only watch.", numbers=listed)
    number = table.number_of(motion.seat)
    assert number is not None
    who = Names((number,))
    if isinstance(motion, RemoveSeat):
        return _("Remove %(who)s from the table.", who=who)
    if isinstance(motion, SendHome) and motion.how == Away.BOT:
        return _("Let a bot play for %(who)s.", who=who)
    if isinstance(motion, SendHome):
        return _("Play on without %(who)s.", who=who)
    if proposal.device == table.seats[number].device:
        return _("Give the seat of %(who)s a new PIN.", who=who)
    return _("Move the seat of %(who)s to another device.", who=who)


def party(table: Snapshot, voter: Voter | None) -> Party:
    if isinstance(voter, int):
        number = table.number_of(voter)
        assert number is not None
        return number
    if voter is None:
        return "device"
    return "staff" if voter == STAFF else "screen"


def parties(table: Snapshot, voters: Iterable[Voter]) -> tuple[Party, ...]:
    """Players in seating order, and then the screens as one."""
    found = {party(table, each) for each in voters if each == STAFF or _is_here(table, each)}
    return tuple(sorted(found, key=lambda each: (isinstance(each, str), each)))
