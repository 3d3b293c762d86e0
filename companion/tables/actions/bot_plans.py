"""What a table's bots would do now. They think with no lock held, so no tap waits for them."""

import msgspec

from companion.engine import bots, coaching
from companion.engine.chance import Chance
from companion.engine.lessons import LEARNER
from companion.engine.moves import Applied
from companion.engine.prompts import Reply
from companion.engine.questions import Question
from companion.tables.models import Status
from companion.tables.state.snapshots import Snapshot


class Plan(msgspec.Struct):
    made_for: Snapshot
    # Each is a seat's, and follows from the one before.
    moves: list[tuple[int, Question, Reply, Applied]]

    def fits(self, table: Snapshot) -> bool:
        return (table.state, table.bots) == (self.made_for.state, self.made_for.bots)


def plan_for(table: Snapshot) -> Plan:
    plan = Plan(table, [])
    if table.status == Status.PLAYING and table.cue:
        _follow_the_lesson(table, table.cue, plan)
    elif table.status == Status.PLAYING:
        match = table.match
        for seat in sorted(table.bots):
            if seat in bots.awaited(match):
                question, reply, move = bots.move(table.game, match, seat, Chance())
                plan.moves.append((seat, question, reply, move))
                match = move.match
    return plan


def _follow_the_lesson(table: Snapshot, first: coaching.Cue, plan: Plan) -> None:
    """One decision at a time, so that the learner can watch the bots play."""
    cue: coaching.Cue | None = first
    match = table.match
    while cue and cue.beat.seat != LEARNER and cue.question.decision == first.question.decision:
        move = cue.play(table.game, match)
        plan.moves.append((cue.beat.seat, cue.question, cue.beat.reply(cue.question.prompt), move))
        match = move.match
        cue = coaching.cue(table.game, match, (table.lesson or 0) + len(plan.moves))
