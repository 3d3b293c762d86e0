"""The part of a page that is about the table and not its game, which most moves leave alone."""

from typing import Any

import msgspec

from companion.tables.actions.forms import RUN, Form, errand_forms
from companion.tables.common.paths import path_to
from companion.tables.models import Status
from companion.tables.render.fragments import Fragment, by_key, fragment
from companion.tables.render.seating_view import screens_listed, seating_context
from companion.tables.seats import event_actions, screens
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Place, Viewer

_IN_THE_MENU = ("delete_for_all", "leave", "remove_pin", "set_pin", "sign_out_screens")


class Surroundings(msgspec.Struct, gc=False):
    frame: dict[str, Any]
    errands: list[Form]
    clock: Form | None
    # Before and after the game, the event's banner has it.
    call_judge: Form | None
    can_go: bool
    banners: list[Fragment]
    going: Fragment
    menu: Fragment


def basis(table: Snapshot) -> object | None:
    """While this stays equal, so do a viewer's surroundings. None if they depend on the hour.

    It is the whole table less what a move changes, so a new field is part of it.
    """
    timed = table.seating.deadlines or any(seat.has_pin for seat in table.seats)
    if timed or table.status != Status.PLAYING or (table.hosting and table.hosting.time_called):
        return None
    errands = {key: uses for key, uses in table.revisions.items() if key.split()[-1] in RUN}
    rest = msgspec.structs.replace(
        table,
        version=0,
        state="",
        recent={},
        revisions=errands,
        due_at=None,
        clock_call=None,
        clock_at=None,
        clock_left=None,
    )
    clock = table.clock_at is None, table.clock_left is None
    return rest, table.era, clock, table.game.bot_can_take_over(table.match.position.state)


def surroundings(table: Snapshot, viewer: Viewer, origin: str | None) -> Surroundings:
    errands = errand_forms(table, viewer)
    named = by_key(errands)
    banners = [fragment(table, "seating", seating_context(table, viewer, errands, origin))]
    if table.hosting:
        judge = [form for form in errands if form.prompt.key in event_actions.RUN]
        banners.append(fragment(table, "event", event_actions.banner(table, viewer, judge)))
    frame = {
        "code": table.code,
        "slug": table.slug,
        "game_name": table.game.name,
        "status": table.status,
        "role": viewer.role,
        "place": viewer.place,
        "me": None if viewer.seat is None else table.names[viewer.seat],
    }
    return Surroundings(
        frame=frame,
        errands=errands,
        clock=named.get("pause") or named.get("resume"),
        call_judge=named.get("call_judge") if table.status == Status.PLAYING else None,
        can_go="go_home" in named,
        banners=banners,
        going=fragment(table, "menu_going", {"form": named.get("go_home")}, alike=True),
        menu=_menu(table, viewer, errands, origin),
    )


def _menu(table: Snapshot, viewer: Viewer, errands: list[Form], origin: str | None) -> Fragment:
    named, playing = by_key(errands), table.status == Status.PLAYING
    screen_path = path_to("add-screen", table.code, screens.key_of(table, viewer.device))
    context = {
        "code": table.code,
        "role": viewer.role,
        "place": viewer.place,
        "status": table.status,
        "kit": table.game.kit is not None,
        "own_page": table.hosting and table.hosting.own_page,
        "errands": {key: named[key] for key in _IN_THE_MENU if key in named},
        "seated": bool(table.held_by(viewer.device)),
        "behind_pin": viewer.pin_seat is not None,
        "screen_link": origin + screen_path if origin and viewer.has_controls else None,
        "phone_link": origin + path_to(Place.PHONE, table.code) if origin and playing else None,
        # A lobby lists them on its page.
        "screens": screens_listed(table, viewer, errands) if playing else [],
    }
    return fragment(table, "menu", context)
