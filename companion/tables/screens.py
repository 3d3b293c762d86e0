"""Signing a lost screen out."""

from collections.abc import Iterator

from companion.engine.log import ScreensSignedOut
from companion.engine.prompts import Prompt
from companion.engine.text import gettext_noop as _
from companion.tables import seating, storing
from companion.tables.errands import Errand, Run, Visit
from companion.tables.models import Status
from companion.tables.snapshots import Snapshot
from companion.tables.viewers import Viewer

SIGN_OUT = Prompt(
    "sign-out-screens",
    _("A tablet is lost"),
    button=_("Sign out every other screen"),
    hint=_("They can then only watch. To add a screen again, scan the new code above."),
    aside=True,
)


def errands(table: Snapshot, viewer: Viewer) -> Iterator[Errand]:
    others = any(screen != viewer.device for screen in table.screens)
    if others and viewer.has_controls and table.status != Status.OVER:
        yield Errand(SIGN_OUT)


def _sign_out(visit: Visit) -> None:
    row, before = visit.row, visit.table.seating
    row.screens.set(row.screens.filter(digest=visit.viewer.device or ""))
    seating.update(row, sign_outs=before.sign_outs + 1)
    if before.restored and before.restored.device != visit.viewer.device:
        seating.update(row, restored=None)
    storing.announce(row, ScreensSignedOut(visit.viewer.seat))


RUN: dict[str, Run] = {SIGN_OUT.key: _sign_out}
