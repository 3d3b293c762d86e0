"""A table that an organizer has seated: what its players can do, and what its pages say of it."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import Any

from django.utils import timezone

from companion.engine.fields import Choice, Number
from companion.engine.prompts import Prompt
from companion.engine.refusal import Refusal
from companion.engine.text import Names, Words
from companion.engine.text import gettext_noop as _
from companion.tables.models import Status
from companion.tables.seats.table_actions import Errand, Run
from companion.tables.state import event_state
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Place, Role, Viewer

CALL_JUDGE = Prompt("call-judge", _("Call a judge"), button=_("Call a judge"), aside=True)
CANCEL_CALL = Prompt("cancel-judge", _("Cancel the call"), button=_("Cancel the call"), aside=True)


def errands(table: Snapshot, viewer: Viewer) -> Iterator[Errand]:
    # The desk lists no table that drops have emptied, so nobody would hear its call.
    if table.hosting and table.seats and viewer.has_controls and not table.hosting.moved_on:
        yield Errand(CANCEL_CALL if table.hosting.judge_called_at else CALL_JUDGE)


def check_everybody_is_here(table: Snapshot) -> None:
    """A hand that is dealt to no device could be opened by the first to ask for it."""
    if missing := tuple(n for n, seat in enumerate(table.seats) if not seat.device):
        raise Refusal(
            _(
                "Not here yet: %(who)s. They scan their badge to sit down. "
                "If they are not coming, call a judge.",
                who=Names(missing),
            )
        )


def chosen(field: Choice | Number, settings: Mapping[str, str]) -> Words:
    """A setting's value, in words."""
    value = settings.get(field.name, field.preset[0])
    options = field.options if isinstance(field, Choice) else ()
    return next((option.label for option in options if option.value == value), value)


def banner(table: Snapshot, viewer: Viewer, judge: Sequence[object]) -> dict[str, Any]:
    """`judge` holds the viewer's form for calling one or cancelling, if there is one."""
    hosted = table.hosting
    assert hosted is not None
    playing, at_phone = table.status == Status.PLAYING, viewer.place is Place.PHONE
    unseated = at_phone and viewer.role is Role.NEWCOMER
    leads_on = hosted.moved_on and viewer.place is not Place.WATCH
    timed = table.status != Status.OVER and not hosted.time_called and not hosted.closed
    return {
        "hosted": hosted,
        "form": next(iter(judge), None),
        "ends_at": hosted.ends_at if timed else None,
        "left": ceil(hosted.left.total_seconds()) if timed and hosted.left is not None else None,
        "stopped": event_state.ROUND_STOPPED.get(hosted.stopped_by) if timed else None,
        "after_time": table.game.after_time(table.match.position.state)
        if playing and hosted.time_called and not hosted.closed
        else None,
        "follow": (hosted.next_seat if at_phone else hosted.next_screen)
        if leads_on or unseated
        else None,
        "own_page": hosted.own_page if at_phone and (hosted.closed or not playing) else None,
        "status": table.status,
    }


RUN: dict[str, Run] = {
    CALL_JUDGE.key: lambda visit: event_state.update(visit.row, judge_called_at=timezone.now()),
    CANCEL_CALL.key: lambda visit: event_state.update(visit.row, judge_called_at=None),
}
