"""The turn clock. It is kept on the table's row, so a restart does not lose it."""

from datetime import datetime, timedelta

from django.utils import timezone

from companion.engine.game import AnyGame
from companion.engine.position import AnyMatch
from companion.engine.prompts import Prompt
from companion.engine.questions import calls
from companion.engine.text import gettext_noop as _
from companion.tables.models import Table

PAUSE = Prompt("pause", _("Pause the clock"), button=_("Pause the clock"), aside=True)
RESUME = Prompt("resume", _("Start the clock"), button=_("Start the clock"), aside=True)


def wind(row: Table, game: AnyGame, match: AnyMatch, watching: float) -> None:
    """Each new call gets the full time, on top of the seconds spent watching its scenes.

    An answer changes nothing, or the clock would show it.
    """
    seconds = game.time_allowed(match.position.state)
    if not seconds or not (waiting := calls(match)):
        row.clock_call = row.clock_at = row.clock_left = None
        row.clock_stopped_by = ""
    elif row.clock_call != waiting[0].decision:
        paused = row.clock_left is not None
        row.clock_call, row.clock_left = waiting[0].decision, timedelta(seconds=seconds + watching)
        if not paused:
            resume(row)


def pause(row: Table, as_at: datetime, stopped_by: str = "") -> None:
    if row.clock_at:
        row.clock_left = max(row.clock_at - as_at, timedelta(0))
        row.clock_at, row.clock_stopped_by = None, stopped_by


def resume(row: Table) -> None:
    if row.clock_left is not None:
        row.clock_at, row.clock_left = timezone.now() + row.clock_left, None
        row.clock_stopped_by = ""
