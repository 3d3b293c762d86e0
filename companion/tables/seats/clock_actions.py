"""Pausing the turn clock and starting it again, each under the name of whoever did it."""

from django.utils import timezone

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables.seats.table_actions import Visit
from companion.tables.state.entries import ClockPaused, ClockStarted
from companion.tables.store import clock, heartbeat, outages, storing


def pause(visit: Visit) -> None:
    """A tap that waited for the server to come back pauses the clock where the outage found it."""
    now = timezone.now()
    if outage := heartbeat.unnoticed():
        outages.stop_turn_clock(visit.row, visit.table, outage)
    else:
        clock.pause(visit.row, now)
        storing.announce(visit.row, ClockPaused(visit.viewer.player))


def resume(visit: Visit) -> None:
    if heartbeat.unnoticed():
        raise Refusal(_("The server has only just come back. Try again."))
    clock.resume(visit.row)
    storing.announce(visit.row, ClockStarted(visit.viewer.player))
    heartbeat.follow_new_clock()
