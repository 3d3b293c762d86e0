"""A table's screens: the link that adds one, the list of them, and signing them out."""

from collections.abc import Iterator

from django.utils.crypto import constant_time_compare

from companion.engine.prompts import Prompt
from companion.engine.refusal import Refusal
from companion.engine.text import Names, Text
from companion.engine.text import gettext_noop as _
from companion.tables.common.signing import sign
from companion.tables.models import Device, Status, Table
from companion.tables.seats.proposals import voting
from companion.tables.seats.table_actions import Errand, Run, Visit
from companion.tables.state import handover_state
from companion.tables.state.entries import ScreenAdded
from companion.tables.state.handover_state import Brought
from companion.tables.state.motions import SignOutScreens
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Place, Viewer, viewer_of
from companion.tables.store import storing
from companion.tables.store.storing import write

MOST = 6
SIGN_OUT = Prompt(
    "sign-out-screens",
    _("A tablet is lost"),
    button=_("Sign out every other screen"),
    hint=_("They can then only watch. To add a screen again, scan the new code above."),
    aside=True,
)
REMOVE = Prompt("remove-screen", _("Sign it out"), button=_("Sign it out"), aside=True)


def key_of(table: Snapshot, device: str | None) -> str:
    """The last part of the link by which this device adds a screen. Each device has its own."""
    return sign(table, "screen", table.seating.sign_outs, device)


def add(code: str, device: str, key: str | None = None) -> None:
    """Without a key, the caller vouches for the device."""

    def change(row: Table, table: Snapshot) -> bool:
        shown_by = None if key is None else _device_with_key(table, key)
        # A player's phone can open the screen's address already, for as long as it has its seat.
        if device in table.screens or table.held_by(device):
            return False
        if len(table.screens) >= MOST:
            raise Refusal(_("A table can have %(most)s screens. Sign one out first.", most=MOST))
        row.screens.add(Device.objects.get_or_create(digest=device)[0])
        if shown_by:
            by = viewer_of(table, shown_by, Place.SCREEN).player
            owner = table.seating.owner_of(shown_by) if by is None else shown_by
            handover_state.update(
                row, brought_by=[*table.seating.brought_by, Brought(device, owner)]
            )
            storing.announce(row, ScreenAdded(by))
        return True

    write(code, change)


def _device_with_key(table: Snapshot, key: str) -> str:
    for device in (*table.screens, *(seat.device for seat in table.seats)):
        if device and constant_time_compare(key, key_of(table, device)):
            return device
    raise Refusal(_("That link does not open this table's screen. Scan it again."))


def subject_of(table: Snapshot, screen: str) -> int:
    """Names a screen in a form, and says nothing of its device."""
    return int(sign(table, "which screen", screen)[:8], 16)


def description(table: Snapshot, screen: str) -> Text:
    """How it came to the table."""
    owner = table.seating.owner_of(screen)
    seats = Names(tuple(n for n in table.held_by(owner) if not table.seats[n].has_pin))
    if owner == screen and seats.seats:
        return _("the phone of %(who)s", who=seats)
    if owner == screen:
        return _("added with the table's slip") if table.hosting else _("the table's own")
    if owner not in table.screens:
        seats = Names(tuple(table.held_by(owner)))
    return _("added by %(who)s", who=seats) if seats.seats else _("added from another screen")


def errands(table: Snapshot, viewer: Viewer) -> Iterator[Errand]:
    others = [screen for screen in table.screens_in_order if screen != viewer.device]
    if others and viewer.has_controls and table.status != Status.OVER:
        yield Errand(SIGN_OUT)
        yield from (Errand(REMOVE, subject_of(table, screen)) for screen in others)


def _sign_out(visit: Visit) -> None:
    table, only = visit.table, visit.errand.subject
    devices = tuple(
        screen
        for screen in table.screens
        if screen != visit.viewer.device and only in (0, subject_of(table, screen))
    )
    voting.propose(visit.row, table, visit.viewer, SignOutScreens(devices))


RUN: dict[str, Run] = {SIGN_OUT.key: _sign_out, REMOVE.key: _sign_out}
