"""Publishing a round and finishing the event, and the way back from each. Use `changing`."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables.models import Status
from companion.tournaments import journal
from companion.tournaments.models import Event, Report, Round, Sitting
from companion.tournaments.running import drafts, hall, schedule
from companion.tournaments.running.schedule import Stage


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
    """Its clock stops, so that its tables have the time that they had if the event moves back."""
    if round is None:
        return
    left = round.ends_at - timezone.now() if round.ends_at else None
    if left is not None and round.sittings.filter(source="", extra_time__gt=-left).exists():
        round.left, round.ends_at = left, None
        round.save(update_fields=["left", "ends_at"])
    hall.move_on(list(round.sittings.all()))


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
    round.published_at, round.version = timezone.now(), _next_version(round)
    round.save()
    round.sittings.filter(places=None).delete()
    hall.open_tables(round)
    _move_on(before)
    journal.note(event, "published", by, round=round.number)
    journal.ring(event)


def _next_version(round: Round) -> int:
    """Paper from before the round was unpublished must not pass for the new."""
    earlier = round.event.log.filter(kind="unpublished", facts__round=round.number).last()
    return int(earlier.facts["version"]) + 1 if earlier else 1


def begun(round: Round) -> list[int]:
    """The tables that have a game, a result or a report. While there is none it can be undone."""
    return [
        each.number
        for each in schedule.sittings_of(round)
        if each.source
        or each.on_cardboard
        or each.reports.all()
        or (each.table and each.table.status != Status.LOBBY)
    ]


def unpublish(round: Round, by: str) -> None:
    """It is a draft again, and the round before it is as it was."""
    event = round.event
    if round != schedule.current(event):
        raise Refusal(drafts.OUT_OF_DATE)
    hall.lock_tables(round)
    if numbers := begun(round):
        raise Refusal(
            _(
                "This round cannot be unpublished, because these tables have started or have a "
                "result: %(tables)s.",
                tables=", ".join(map(str, numbers)),
            )
        )
    drafts.discard(event, by)
    hall.move_on(list(round.sittings.all()))
    round.sittings.update(table=None, extra_time=timedelta(0))
    round.places.update(seat=None)
    journal.note(event, "unpublished", by, round=round.number, version=round.version)
    round.published_at = round.ends_at = round.left = None
    round.stopped_by, round.version = "", round.version + 1
    round.save()
    hall.move_back(event)
    journal.ring(event)


def finish(event: Event, by: str, *, without_the_missing: bool = False) -> None:
    """A table with no result scores as a missed round. A report or a dispute must be settled."""
    live = schedule.live(event)
    for round in live:
        _check_nobody_is_playing(round)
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
    for round in live:
        _move_on(round)
    event.sheets.all().delete()
    _set_finished(event, finished=True)
    if missing:
        journal.note(event, "finished-short", by, count=missing)
    else:
        journal.note(event, "finished", by)


def reopen(event: Event, by: str) -> None:
    if event.finished:
        _set_finished(event, finished=False)
        hall.move_back(event)
        hall.open_unplayed(event)
        journal.note(event, "reopened", by)


def _set_finished(event: Event, *, finished: bool) -> None:
    event.finished = finished
    event.save(update_fields=["finished"])
    journal.ring(event)
