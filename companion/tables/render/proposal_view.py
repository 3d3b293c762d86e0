"""What a page says about the proposals that are waiting."""

from collections.abc import Mapping
from typing import Any

from companion.engine.text import Names, Text
from companion.engine.text import gettext_noop as _
from companion.tables.actions.forms import Form
from companion.tables.models import Status
from companion.tables.seats.proposals import voting
from companion.tables.seats.proposals.pending import awaited, in_words, parties, party, pending
from companion.tables.seats.proposals.quorum import quorum, voter_of
from companion.tables.state.entries import listed
from companion.tables.state.motions import STAFF, Proposal, TakeSeat
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Viewer
from companion.tables.store import presence

Context = dict[str, Any]


def proposals(
    table: Snapshot, viewer: Viewer, errands: Mapping[tuple[str, int], Form]
) -> list[Context]:
    """A request for a seat has a code, which a mere watcher could copy on to another device."""
    me = voter_of(table, viewer)
    return [
        {
            **summary(table, proposal),
            "own": me is not None and me == proposal.seat,
            # Any stranger can ask for a seat, so that interrupts only the seat's own player.
            "calls": me is not None and (proposal.by is not None or me == proposal.seat),
            "form": errands.get((voting.APPROVE.key, proposal.number)),
            "withdraw": errands.get((voting.WITHDRAW.key, proposal.number)),
        }
        for proposal in pending(table)
        if viewer.has_controls or proposal.by is not None
    ]


def summary(table: Snapshot, proposal: Proposal) -> Context:
    return {
        "number": proposal.number,
        "heading": _heading(table, proposal),
        "what": in_words(table, proposal),
        "code": proposal.motion.code if isinstance(proposal.motion, TakeSeat) else None,
        "progress": _progress(table, proposal),
    }


def _heading(table: Snapshot, proposal: Proposal) -> Text:
    by = party(table, proposal.by)
    if isinstance(by, int):
        return _("%(who)s proposes", who=Names((by,)))
    return _("The shared screen proposes") if by == "screen" else _("A device asks for a seat")


def _progress(table: Snapshot, proposal: Proposal) -> list[Text]:
    if proposal.held_until and proposal.seat is not None:
        return [
            _(
                "The device of %(who)s is still connected, so it decides. "
                "If it stays silent for %(seconds)s seconds, this goes ahead.",
                who=listed(parties(table, [proposal.seat])),
                seconds=presence.SILENCE.seconds,
            )
        ]
    if table.hosting and table.status == Status.LOBBY and proposal.by is None:
        return [_("Before the deal, only that player's phone or a judge can allow this.")]
    needs = quorum(table, proposal)
    ayes = needs.counted(proposal.ayes)
    lines = [_("Approvals: %(ayes)s of the %(needed)s needed.", ayes=ayes, needed=needs.needed)]
    if waiting := parties(table, awaited(table, proposal) - {STAFF}):
        lines.append(_("Still to answer: %(who)s.", who=listed(waiting)))
    return lines
