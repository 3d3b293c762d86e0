"""Whose agreement each kind of proposal needs. It goes by public facts alone."""

from collections.abc import Collection

import msgspec

from companion.engine.questions import Kind
from companion.tables.models import Status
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
from companion.tables.state.viewers import Viewer


class Need(msgspec.Struct):
    """So many of these voters."""

    voters: set[Voter]
    count: int


class Quorum(msgspec.Struct):
    needs: list[Need]
    # Any one of these settles it alone, either way.
    deciders: set[Voter]

    @property
    def voters(self) -> set[Voter]:
        return self.deciders.union(*(need.voters for need in self.needs))

    @property
    def needed(self) -> int:
        return sum(need.count for need in self.needs)

    def counted(self, ayes: Collection[Voter]) -> int:
        return sum(min(need.count, len(need.voters.intersection(ayes))) for need in self.needs)

    def is_met(self, ayes: Collection[Voter]) -> bool:
        return not self.deciders.isdisjoint(ayes) or self.counted(ayes) == self.needed

    def is_lost(self, noes: Collection[Voter]) -> bool:
        if not self.deciders.isdisjoint(noes):
            return True
        return any(
            len(need.voters.difference(noes)) < need.count <= len(need.voters)
            for need in self.needs
        )


def voter_of(table: Snapshot, viewer: Viewer) -> Voter | None:
    if viewer.player is not None:
        return table.seats[viewer.player].id
    return viewer.device if viewer.has_controls else None


def quorum(table: Snapshot, proposal: Proposal) -> Quorum:
    deciders: set[Voter] = {STAFF} if table.hosting else set()
    if proposal.seat is not None:
        deciders.add(proposal.seat)
    if table.status == Status.LOBBY and not table.hosting:
        # Nothing is secret yet, and somebody must be able to show a stranger out.
        deciders |= _hosts(table)
    return Quorum(_needs(table, proposal), deciders)


def is_one_word(table: Snapshot, ayes: Collection[Voter]) -> bool:
    """One device, with the screens that it added, at a table that has other people."""
    return not _is_alone(table) and len({_owner(table, each) for each in ayes}) == 1


def _needs(table: Snapshot, proposal: Proposal) -> list[Need]:
    match proposal.motion:
        case TakeSeat() if table.hosting and table.status == Status.LOBBY:
            # No number of tablemates is enough: before the deal, a badge says whose a seat is.
            return [Need(set(), 1)]
        case TakeSeat() | SendHome():
            return _most_of_the_others(table, proposal)
        case DeleteGame():
            return _most_of(table, _everybody(table))
        case Move(kind=Kind.END):
            return _most_of(table, _people(table))
        case SignOutScreens(devices=devices) if _are_their_own(table, proposal, devices):
            return []
        case RemoveSeat() | SignOutScreens() if table.status == Status.LOBBY:
            return _one_who_came_earlier(table, proposal)
    return _one_more_device(table, proposal)


def _most_of(table: Snapshot, people: set[Voter]) -> list[Need]:
    if not people or _is_alone(table):
        return []
    return [Need(people, len(people) // 2 + 1)]


def _most_of_the_others(table: Snapshot, proposal: Proposal) -> list[Need]:
    """Those who have gone home count only if all have. One person needs a screen as well."""
    others = _people(table) - {proposal.seat} or _everybody(table) - {proposal.seat}
    if not others:
        return [Need(_screens(table), 1)]
    needs = [Need(others, len(others) // 2 + 1)]
    if len(others) == 1:
        [other] = others
        if screens := _apart_from(table, other, _screens(table)):
            needs.append(Need(screens, 1))
    return needs


def _one_more_device(table: Snapshot, proposal: Proposal) -> list[Need]:
    others = _people(table) - {proposal.by}
    if not others or _is_alone(table):
        return []
    # Where everybody shares one device, another player's PIN has to do.
    return [Need(_apart_from(table, proposal.by, others | _screens(table)) or others, 1)]


def _one_who_came_earlier(table: Snapshot, proposal: Proposal) -> list[Need]:
    """Or a stranger could join twice, and agree with themselves."""
    owner = _owner(table, proposal.by)
    arrived = min((table.seats[number].id for number in table.held_by(owner)), default=0)
    earlier: set[Voter] = {seat.id for seat in table.seats if not seat.bot and seat.id < arrived}
    if voters := _apart_from(table, proposal.by, earlier | _hosts(table)):
        return [Need(voters, 1)]
    return _one_more_device(table, proposal)


def _is_alone(table: Snapshot) -> bool:
    """A person alone with bots may tap the screen as well as their phone."""
    return len(table.humans) <= 1


def _are_their_own(table: Snapshot, proposal: Proposal, screens: Collection[str]) -> bool:
    return all(proposal.device in (each, _owner(table, each)) for each in screens)


def _everybody(table: Snapshot) -> set[Voter]:
    return {seat.id for seat in table.seats if not seat.bot}


def _people(table: Snapshot) -> set[Voter]:
    return {seat.id for seat in table.seats if not seat.bot and not seat.away}


def _screens(table: Snapshot) -> set[Voter]:
    """A screen that is also somebody's phone votes as that player."""
    phones = {seat.device for seat in table.seats if not seat.has_pin}
    return {device for device in table.screens if device not in phones}


def _hosts(table: Snapshot) -> set[Voter]:
    """The device that opened the table, and the screens that it has added."""
    hosts = {device for device in table.screens if _owner(table, device) in table.screens}
    seated = {seat.device: seat.id for seat in table.seats if not seat.has_pin}
    return {seated.get(device, device) for device in hosts}


def _owner(table: Snapshot, voter: Voter | None) -> str | None:
    """The device behind a vote. A screen counts as the device that added it."""
    if isinstance(voter, str):
        return table.seating.owner_of(voter)
    return next((seat.device for seat in table.seats if seat.id == voter), None)


def _apart_from(table: Snapshot, voter: Voter | None, others: set[Voter]) -> set[Voter]:
    owner = _owner(table, voter)
    return {each for each in others if _owner(table, each) != owner}
