"""Telling a sealed answer from any other move. Only its own seat may see that it was given."""

from msgspec.structs import replace

from companion.engine.position import AnyMatch
from companion.tables.state.snapshots import Snapshot


def sealers(before: Snapshot, after: Snapshot) -> set[int | None]:
    """The seats whose answers are all that has changed. Empty if anything else has.

    It compares the whole table less what no page shows, so a new field counts as a change.
    """
    if replace(before, version=after.version, state=after.state, due_at=after.due_at) != after:
        return set()
    if not after.state or _unanswered(before.match) != _unanswered(after.match):
        return set()
    return {
        answer.seat
        for old, new in zip(
            before.match.position.decisions, after.match.position.decisions, strict=True
        )
        for answer in (*old.answers, *new.answers)
        if (answer in old.answers) != (answer in new.answers)
    }


def _unanswered(match: AnyMatch) -> AnyMatch:
    decisions = [replace(each, answers=[]) for each in match.position.decisions]
    return replace(match, position=replace(match.position, decisions=decisions))
