"""Publishing a round, running its clock, and finishing the event. Call inside `changing`."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables import heartbeat, hosting
from companion.tables.models import Status
from companion.tournaments import drafts, hall, journal, overview, schedule
from companion.tournaments.models import Event, Report, Round, Sitting
from companion.tournaments.schedule import Stage

EXTENSION = timedelta(minutes=5)
_MINUTES = EXTENSION // timedelta(minutes=1)
_CALLED = _("Time has been called, and that cannot be taken back.")


def _numbers(sittings: Sequence[Sitting]) -> str:
    return ", ".join(str(each.number) for each in sittings)


def unsettled(event: Event) -> dict[int, list[Sitting]]:
    """By round, the tables whose result does not count yet."""
    found: dict[int, list[Sitting]] = {}
    sittings = Sitting.objects.filter(
        round__event=event, round__published_at__isnull=False, places__isnull=False
    )
    waiting = sittings.filter(source="") | sittings.exclude(dispute="")
    for each in waiting.distinct().select_related("round").order_by("round__number", "number"):
        found.setdefault(each.round.number, []).append(each)
    return found


def _check_settled(waiting: dict[int, list[Sitting]]) -> None:
    for number, sittings in waiting.items():
        if not sittings:
            continue
        raise Refusal(
            _(
                "Settle every result first. Round %(round)s still waits for tables: %(tables)s.",
                round=number,
                tables=_numbers(sittings),
            )
        )


def _move_on(round: Round | None) -> None:
    if round:
        hall.amend(list(round.sittings.all()), closed=True, moved_on=True, judge_called_at=None)


def _check_nobody_is_playing(round: Round | None) -> None:
    if round is None:
        return
    hall.lock_tables(round)
    if playing := [n for n, stage in schedule.stages(round).items() if stage is Stage.PLAYING]:
        raise Refusal(
            _(
                "Tables still playing: %(tables)s. Wait, call time, or enter their results.",
                tables=", ".join(map(str, playing)),
            )
        )


def publish(round: Round, by: str) -> None:
    event, before = round.event, schedule.current(round.event)
    if round.published_at:
        raise Refusal(_("This round is already published."))
    if not round.places.filter(sitting__isnull=False).exists():
        raise Refusal(_("This draft has no table. Enter more players, and seat it again."))
    if round.final:
        _check_settled(unsettled(event))
    _check_nobody_is_playing(before)
    round.published_at, round.version = timezone.now(), 1
    round.save()
    round.sittings.filter(places=None).delete()
    hall.open_tables(round)
    _move_on(before)
    journal.note(event, "published", by, round=round.number)
    journal.ring(event)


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
        heartbeat.follow_new_clock()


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


def call_time(round: Round, by: str) -> None:
    """A table that a judge gave more time keeps it."""
    if not overview.is_over(round, timezone.now()):
        round.ends_at, round.left = timezone.now(), None
        _set_clock(round, "time-called", by)
        heartbeat.follow_new_clock()


def extend_table(sitting: Sitting, by: str) -> None:
    table, hosted = sitting.table, hosting.if_readable(sitting.table)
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
    heartbeat.follow_new_clock()


def finish(event: Event, by: str, *, without_the_missing: bool = False) -> None:
    """A table with no result scores as a missed round. A report or a dispute must be settled."""
    current = schedule.current(event)
    _check_nobody_is_playing(current)
    waiting = unsettled(event)
    missing = sum(map(len, waiting.values()))
    if without_the_missing:
        reported = set(
            Report.objects.filter(sitting__round__event=event).values_list("sitting", flat=True)
        )
        waiting = {
            number: [each for each in sittings if each.dispute or each.pk in reported]
            for number, sittings in waiting.items()
        }
    _check_settled(waiting)
    drafts.discard(event, by)
    _move_on(current)
    event.sheets.all().delete()
    _set_finished(event, finished=True)
    if missing:
        journal.note(event, "finished-short", by, count=missing)
    else:
        journal.note(event, "finished", by)


def reopen(event: Event, by: str) -> None:
    if event.finished:
        _set_finished(event, finished=False)
        journal.note(event, "reopened", by)


def _set_finished(event: Event, *, finished: bool) -> None:
    event.finished = finished
    event.save(update_fields=["finished"])
    journal.ring(event)
