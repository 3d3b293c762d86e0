"""Who has not yet looked at their phone. It knows nothing of answers, so it cannot leak them."""

from collections.abc import Collection, Iterable, Sequence

from companion.engine.questions import Call

PATIENCE = 10.0


class Attendance:
    def __init__(self) -> None:
        self._called_at: dict[int, float] = {}
        self._absent: dict[int, set[int]] = {}
        self._called: dict[int, Sequence[int]] = {}

    def follow(self, calls: Sequence[Call], bots: Collection[int], now: float) -> None:
        """Start the clock for each new call, and forget those that have closed."""
        self._called_at = {call.decision: self._called_at.get(call.decision, now) for call in calls}
        self._called = {call.decision: call.seats for call in calls}
        self._absent = {
            call.decision: self._absent.get(call.decision, set(call.seats) - set(bots))
            for call in calls
        }

    def looked(self, seat: int, decisions: Iterable[int]) -> None:
        for decision in decisions:
            self._absent.get(decision, set()).discard(seat)

    def unseen(self, seat: int) -> list[int]:
        return [decision for decision, absent in self._absent.items() if seat in absent]

    def seen(self) -> dict[int, list[int]]:
        """By seat, the open calls that it need no longer look at."""
        found: dict[int, list[int]] = {}
        for decision, seats in self._called.items():
            for seat in set(seats) - self._absent[decision]:
                found.setdefault(seat, []).append(decision)
        return found

    @property
    def is_waiting(self) -> bool:
        return any(self._absent.values())

    def late(self, now: float) -> list[int]:
        overdue = (each for each, at in self._called_at.items() if now >= at + PATIENCE)
        return sorted({seat for decision in overdue for seat in self._absent[decision]})

    def next_deadline(self, now: float) -> float | None:
        deadlines = (at + PATIENCE for each, at in self._called_at.items() if self._absent[each])
        return min((deadline for deadline in deadlines if deadline > now), default=None)
