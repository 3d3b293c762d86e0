"""A table's result: from the app, from staff, or from a player for staff to confirm."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

import msgspec
from django.db import transaction

from companion.engine.outcome import Result, Standing
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables import api
from companion.tables.common.names import tidy
from companion.tables.models import Status, Table
from companion.tournaments import journal
from companion.tournaments.models import (
    LONGEST_REASON,
    Place,
    Player,
    Report,
    Round,
    Sitting,
    Source,
)
from companion.tournaments.running import hall, schedule
from companion.tournaments.scores import infections

OUT_OF_DATE = _("This table's result has changed since this page was drawn. Look at it again.")

RULED = _("The staff have ruled on this result, and their ruling is final.")
# Of the results that one table remembers.
MOST_REPLACED = 20


class Reported(msgspec.Struct, forbid_unknown_fields=True):
    # A player's number, or None for the app.
    player: int | None
    standings: list[Standing]


class Replaced(msgspec.Struct, forbid_unknown_fields=True):
    """A table as it was before a result was entered over it by hand."""

    source: str = Source.NONE.value
    standings: list[Standing] = []
    dispute: str = ""
    ruled: bool = False
    reports: list[Reported] = []


def standing_of(place: Place) -> Standing | None:
    if not place.result:
        return None
    return Standing(place.dealt_side, place.final_side, Result(place.result))


def standings_at(sitting: Sitting) -> list[Standing]:
    return [each for each in map(standing_of, sitting.places.all()) if each]


def _reports_at(sitting: Sitting) -> list[Reported]:
    found = sitting.reports.values_list("player__number", "standings")
    return [Reported(player, msgspec.convert(seats, list[Standing])) for player, seats in found]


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
    tables = api.lock_tables([key for key in sittings.values_list("table", flat=True) if key])
    sitting = sittings.first()
    if sitting is None or (shown is not None and shown != shown_as(sitting)):
        raise Refusal(OUT_OF_DATE)
    sitting.table = next(iter(tables), None)
    return sitting


def arrived(row: Table, standings: Sequence[Standing], early: bool, **_signal: Any) -> None:
    """A hosted game is over. What staff have already entered stands until they say otherwise."""
    sitting = Sitting.objects.filter(table=row).select_related("round__event").first()
    if sitting is None:
        return
    sitting.ended_early = early
    sitting.infections = infections.in_log(sitting.rules, row.log.values_list("entry", "reader"))
    if not sitting.source:
        _set(sitting, standings, Source.APP, "result", "", "")
        return
    sitting.replaced[:1] = [msgspec.to_builtins(Replaced(Source.APP.value, list(standings)))]
    sitting.save(update_fields=["ended_early", "replaced", "infections"])
    if list(standings) != standings_at(sitting):
        _report(sitting, None, standings)


def enter(sitting: Sitting, standings: Sequence[Standing], by: str, reason: str) -> None:
    """By staff, so it counts at once. Changing a result needs a reason."""
    before, source = standings_at(sitting), Source(sitting.source)
    was = Replaced(source.value, before, sitting.dispute, sitting.ruled, _reports_at(sitting))
    sitting.ruled |= bool(sitting.dispute)
    if list(standings) == before:
        _set(sitting, standings, source, "upheld", by, read_reason(reason))
    else:
        # The first is never forgotten, since it may be the app's.
        del sitting.replaced[1 : 2 - MOST_REPLACED]
        sitting.replaced.append(msgspec.to_builtins(was))
        kind, why = ("corrected", _needed(reason)) if before else ("result", read_reason(reason))
        _set(sitting, standings, Source.HAND, kind, by, why)
    hall.amend([sitting], closed=True, judge_called_at=None)


def confirm(sitting: Sitting, report: Report, by: str, reason: str) -> None:
    standings = msgspec.convert(report.standings, list[Standing])
    if report.player_id:
        enter(sitting, standings, by, reason)
    else:
        sitting.replaced, sitting.ruled = [], sitting.ruled or bool(sitting.dispute)
        _set(sitting, standings, Source.APP, "corrected", by, _needed(reason))


def underneath(sitting: Sitting) -> Replaced:
    """What withdrawing its result would leave. The app's own result is never lost with a slip."""
    waiting = [each for each in _reports_at(sitting) if each.player is None]
    if not sitting.replaced:
        return Replaced(Source.APP.value, waiting[0].standings) if waiting else Replaced()
    earlier = msgspec.convert(sitting.replaced[-1], Replaced)
    known = [earlier.standings, *(each.standings for each in earlier.reports)]
    earlier.reports += [each for each in waiting if each.standings not in known]
    return earlier


def withdraw(sitting: Sitting, by: str, reason: str) -> None:
    """Only the latest result goes. A table that is left with none can be played again."""
    if not sitting.source:
        return
    earlier = underneath(sitting)
    if sitting.source == Source.APP:
        # The game is void, and earns no award.
        sitting.infections = []
    sitting.replaced, sitting.ruled = sitting.replaced[:-1], earlier.ruled
    source, why = Source(earlier.source), _needed(reason)
    _set(sitting, earlier.standings, source, "withdrawn", by, why, earlier.dispute)
    players = dict(sitting.places.values_list("player__number", "player"))
    for each in earlier.reports:
        player = players.get(each.player) if each.player else None
        sitting.reports.create(player_id=player, standings=msgspec.to_builtins(each.standings))
    if not source and (hosted := api.hosting_if_readable(sitting.table)) and not hosted.moved_on:
        hall.amend([sitting], closed=False, **hall.clock_at(sitting.round, sitting))


def dismiss(sitting: Sitting, report: Report, by: str, reason: str) -> None:
    report.delete()
    _note(sitting, "dismissed", by, read_reason(reason))


def play_afresh(sitting: Sitting, by: str, reason: str) -> None:
    """After a misdeal, a game ended by mistake, or a table that is damaged or gone."""
    if sitting.source or sitting not in schedule.at_the_tables(sitting.round.event):
        raise Refusal(OUT_OF_DATE)
    _note(sitting, "afresh", by, _needed(reason))
    sitting.reports.all().delete()
    sitting.on_cardboard, sitting.revision = False, sitting.revision + 1
    sitting.ended_early, sitting.infections = False, []
    sitting.save(update_fields=["on_cardboard", "ended_early", "infections", "revision"])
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
    if sitting.ruled:
        raise Refusal(RULED)
    reason = _needed(reason)
    sitting.dispute, sitting.revision = f"{player.name}: {reason}", sitting.revision + 1
    sitting.save(update_fields=["dispute", "revision"])
    _note(sitting, "disputed", player.name, reason)
    journal.ring(sitting.round.event)


def _report(sitting: Sitting, player: Player | None, standings: Sequence[Standing]) -> None:
    sitting.reports.create(player=player, standings=msgspec.to_builtins(list(standings)))
    _note(sitting, "reported", player.name if player else "", "")


def _set(
    sitting: Sitting,
    standings: Sequence[Standing],
    source: Source,
    kind: str,
    by: str,
    reason: str,
    dispute: str = "",
) -> None:
    places, changes = list(sitting.places.select_related("player")), []
    for place, after in zip_longest(places, standings):
        if (before := standing_of(place)) != after and kind != "result":
            changes.append({"name": place.player.name, "before": before, "after": after})
        values = msgspec.structs.astuple(after) if after else ("", "", "")
        place.dealt_side, place.final_side, place.result = map(str, values)
    Place.objects.bulk_update(places, ["dealt_side", "final_side", "result"])
    sitting.source, sitting.dispute, sitting.revision = source, dispute, sitting.revision + 1
    also = ("ruled", "ended_early", "replaced", "infections")
    sitting.save(update_fields=["source", "dispute", "revision", *also])
    sitting.reports.all().delete()
    _note(sitting, kind, by, reason, seats=msgspec.to_builtins(changes))
    # A game holds its table's lock here, and staff who hold the event's may be waiting for it.
    transaction.on_commit(lambda: journal.ring(sitting.round.event), robust=True)


def _note(sitting: Sitting, kind: str, by: str, reason: str, **facts: Any) -> None:
    round, facts = sitting.round, facts | ({"game": sitting.game} if sitting.game else {})
    journal.note(round.event, kind, by, reason, round=round.number, table=sitting.number, **facts)
