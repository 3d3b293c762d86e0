"""What staff do to a round's clock. Call these inside `changing`."""

from datetime import timedelta

from django.utils import timezone

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables import api
from companion.tables.models import Status
from companion.tournaments import journal, overview
from companion.tournaments.models import Round, Sitting
from companion.tournaments.running import hall

EXTENSION = timedelta(minutes=5)
_MINUTES = EXTENSION // timedelta(minutes=1)
_CALLED = _("Time has been called, and that cannot be taken back.")
_TOO_LITTLE = _("Five minutes cannot be taken off, because fewer than that are left.")


def clock_shown_as(round: Round) -> str:
    """For a form to send back, so that two staff do not add the same five minutes twice."""
    return f"{round.ends_at} {round.left}"


def _set_clock(round: Round, kind: str, by: str, **facts: int) -> None:
    if round.ends_at and round.stopped_by:
        round.stopped_by = ""
        journal.ring(round.event)
    round.save(update_fields=["ends_at", "left", "stopped_by"])
    hall.set_clocks(round, list(round.sittings.filter(source="")))
    journal.note(round.event, kind, by, "", round=round.number, **facts)


def start_clock(round: Round, by: str) -> None:
    """It also resumes one that is paused."""
    if round.ends_at is None and (round.event.minutes or round.left is not None):
        left = timedelta(minutes=round.event.minutes) if round.left is None else round.left
        round.ends_at, round.left = timezone.now() + left, None
        _set_clock(round, "clock-started", by)
        api.follow_new_clock()


def _check_not_over(round: Round) -> None:
    if overview.is_over(round, timezone.now()):
        raise Refusal(_CALLED)


def pause_clock(round: Round, by: str) -> None:
    _check_not_over(round)
    if round.ends_at:
        round.left, round.ends_at = round.ends_at - timezone.now(), None
        _set_clock(round, "clock-paused", by)


def extend_clock(round: Round, by: str) -> None:
    _check_not_over(round)
    if round.ends_at:
        round.ends_at += EXTENSION
    elif round.left is not None:
        round.left += EXTENSION
    else:
        return
    _set_clock(round, "clock-extended", by, minutes=_MINUTES)


def _left(round: Round) -> timedelta | None:
    return round.ends_at - timezone.now() if round.ends_at else round.left


def shorten_clock(round: Round, by: str) -> None:
    """It never calls time, since that could not be taken back."""
    left = _left(round)
    if left is None or left <= EXTENSION:
        raise Refusal(_TOO_LITTLE)
    if round.ends_at:
        round.ends_at -= EXTENSION
    else:
        round.left = left - EXTENSION
    _set_clock(round, "clock-shortened", by, minutes=_MINUTES)
    api.follow_new_clock()


def call_time(round: Round, by: str) -> None:
    """A table that a judge gave more time keeps it."""
    if not overview.is_over(round, timezone.now()):
        round.ends_at, round.left = timezone.now(), None
        _set_clock(round, "time-called", by)
        api.follow_new_clock()


def extend_table(sitting: Sitting, by: str) -> None:
    table, hosted = sitting.table, api.hosting_if_readable(sitting.table)
    if (hosted and hosted.time_called) or (table and table.status == Status.OVER):
        raise Refusal(_CALLED)
    round = sitting.round
    # A table that starts after the deadline gets its minutes from now.
    overdue = timezone.now() - round.ends_at if round.ends_at else -(round.left or timedelta(0))
    sitting.extra_time = max(sitting.extra_time, overdue) + EXTENSION
    sitting.save(update_fields=["extra_time"])
    hall.set_clocks(round, [sitting])
    facts = {"round": round.number, "table": sitting.number, "minutes": _MINUTES}
    journal.note(round.event, "table-extended", by, "", **facts)
    api.follow_new_clock()


def shorten_table(sitting: Sitting, by: str) -> None:
    """It takes back only what was added."""
    round, less = sitting.round, min(EXTENSION, sitting.extra_time)
    left = _left(round)
    if not less or (left is not None and left + sitting.extra_time <= less):
        raise Refusal(_TOO_LITTLE)
    sitting.extra_time -= less
    sitting.save(update_fields=["extra_time"])
    hall.set_clocks(round, [sitting])
    facts = {"round": round.number, "table": sitting.number, "minutes": _MINUTES}
    journal.note(round.event, "table-shortened", by, "", **facts)
    api.follow_new_clock()
