"""A table's result: from the app, from staff, or from a player for staff to confirm."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

import msgspec

from companion.engine.outcome import Result, Standing
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables import hosting, organizing
from companion.tables.models import Status, Table
from companion.tables.names import tidy
from companion.tournaments import hall, journal, schedule
from companion.tournaments.models import (
    LONGEST_REASON,
    Place,
    Player,
    Report,
    Round,
    Sitting,
    Source,
)

OUT_OF_DATE = _("This table's result has changed since this page was drawn. Look at it again.")


def standing_of(place: Place) -> Standing | None:
    if not place.result:
        return None
    return Standing(place.dealt_side, place.final_side, Result(place.result))


def read_reason(typed: str) -> str:
    reason = tidy(typed)
    if len(reason) > LONGEST_REASON:
        raise Refusal(_("A reason can be at most %(most)s characters long.", most=LONGEST_REASON))
    return reason


def _needed(reason: str) -> str:
    if not (reason := read_reason(reason)):
        raise Refusal(_("Give a reason. It goes in the event's log."))
    return reason


def shown_as(sitting: Sitting) -> str:
    """For a form to send back: what its result and its seats were when it was drawn."""
    seated = "-".join(str(place.player_id) for place in sitting.places.all())
    return f"{sitting.revision}:{seated}"


def locked(round: Round, number: int, shown: str | None = None) -> Sitting:
    """Inside `changing`. The table is locked first, as it is when its game reports a result."""
    round.refresh_from_db(fields=["ends_at", "left", "stopped_by"])
    sittings = round.sittings.filter(number=number)
    tables = organizing.lock([key for key in sittings.values_list("table", flat=True) if key])
    sitting = sittings.first()
    if sitting is None or (shown is not None and shown != shown_as(sitting)):
        raise Refusal(OUT_OF_DATE)
    sitting.table = next(iter(tables), None)
    return sitting


def arrived(row: Table, standings: Sequence[Standing], **_signal: Any) -> None:
    """A hosted game is over. What staff have already entered stands until they say otherwise."""
    sitting = Sitting.objects.filter(table=row).select_related("round__event").first()
    if sitting is None:
        return
    if not sitting.source:
        _set(sitting, standings, Source.APP, "result", "", "")
    elif list(standings) != list(map(standing_of, sitting.places.all())):
        _report(sitting, None, standings)


def enter(sitting: Sitting, standings: Sequence[Standing], by: str, reason: str) -> None:
    """By staff, so it counts at once. Changing a result or ending a dispute needs a reason."""
    if not sitting.source:
        _set(sitting, standings, Source.HAND, "result", by, read_reason(reason))
    elif list(standings) == list(map(standing_of, sitting.places.all())):
        _set(sitting, standings, Source(sitting.source), "upheld", by, read_reason(reason))
    else:
        _set(sitting, standings, Source.HAND, "corrected", by, _needed(reason))
    hall.amend([sitting], closed=True, judge_called_at=None)


def withdraw(sitting: Sitting, by: str, reason: str) -> None:
    """For a result that was entered at the wrong table. A table that never started can again."""
    if sitting.source:
        _set(sitting, None, Source.NONE, "withdrawn", by, _needed(reason))
        if (hosted := hosting.if_readable(sitting.table)) and not hosted.moved_on:
            hall.amend([sitting], closed=False, **hall.clock_at(sitting.round, sitting))


def dismiss(sitting: Sitting, report: Report, by: str, reason: str) -> None:
    report.delete()
    _note(sitting, "dismissed", by, read_reason(reason))


def play_afresh(sitting: Sitting, by: str, reason: str) -> None:
    """After a misdeal, a game ended by mistake, or a table that is damaged or gone."""
    if sitting.source or sitting.round != schedule.current(sitting.round.event):
        raise Refusal(OUT_OF_DATE)
    _note(sitting, "afresh", by, _needed(reason))
    sitting.reports.all().delete()
    sitting.on_cardboard, sitting.revision = False, sitting.revision + 1
    sitting.save(update_fields=["on_cardboard", "revision"])
    hall.open_afresh(sitting)
    journal.ring(sitting.round.event)


def report(sitting: Sitting, player: Player, standings: Sequence[Standing]) -> None:
    if sitting.source:
        raise Refusal(_("This table already has a result. If it is wrong, dispute it."))
    if sitting.table and sitting.table.status == Status.PLAYING:
        raise Refusal(_("This game is running in the app, which will report its result."))
    sitting.reports.filter(player=player).delete()
    _report(sitting, player, standings)


def dispute(sitting: Sitting, player: Player, reason: str) -> None:
    if not sitting.counts:
        raise Refusal(_("This table has no result to dispute, or it is already disputed."))
    reason = _needed(reason)
    sitting.dispute, sitting.revision = f"{player.name}: {reason}", sitting.revision + 1
    sitting.save(update_fields=["dispute", "revision"])
    _note(sitting, "disputed", player.name, reason)


def _report(sitting: Sitting, player: Player | None, standings: Sequence[Standing]) -> None:
    sitting.reports.create(player=player, standings=msgspec.to_builtins(list(standings)))
    _note(sitting, "reported", player.name if player else "", "")


def _set(
    sitting: Sitting,
    standings: Sequence[Standing] | None,
    source: Source,
    kind: str,
    by: str,
    reason: str,
) -> None:
    places, changes = list(sitting.places.select_related("player")), []
    for place, after in zip_longest(places, standings or ()):
        if (before := standing_of(place)) != after and kind != "result":
            changes.append({"name": place.player.name, "before": before, "after": after})
        values = msgspec.structs.astuple(after) if after else ("", "", "")
        place.dealt_side, place.final_side, place.result = map(str, values)
    Place.objects.bulk_update(places, ["dealt_side", "final_side", "result"])
    sitting.source, sitting.dispute, sitting.revision = source, "", sitting.revision + 1
    sitting.save(update_fields=["source", "dispute", "revision"])
    sitting.reports.all().delete()
    _note(sitting, kind, by, reason, seats=msgspec.to_builtins(changes))


def _note(sitting: Sitting, kind: str, by: str, reason: str, **facts: Any) -> None:
    round = sitting.round
    journal.note(round.event, kind, by, reason, round=round.number, table=sitting.number, **facts)
