"""The parts of a page that are about the table and not its game: the bar, banners and the menu."""

from typing import Any

from companion.engine.questions import Kind
from companion.tables.actions.forms import Form, question_forms
from companion.tables.common.paths import path_to
from companion.tables.models import Status
from companion.tables.render.fragments import Fragment, by_key, fragment
from companion.tables.render.seating_view import screens_listed, seating_context
from companion.tables.seats import event_actions, screens
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Place, Viewer


def frame(table: Snapshot, viewer: Viewer) -> dict[str, Any]:
    return {
        "code": table.code,
        "slug": table.slug,
        "game_name": table.game.name,
        "status": table.status,
        "is_lesson": table.lesson is not None,
        "role": viewer.role,
        "place": viewer.place,
        "me": None if viewer.seat is None else table.names[viewer.seat],
        "my_emblem": None if viewer.seat is None else table.emblems[viewer.seat],
    }


def banners(
    table: Snapshot, viewer: Viewer, errands: list[Form], origin: str | None
) -> list[Fragment]:
    found = [fragment(table, "seating", seating_context(table, viewer, errands, origin))]
    if table.hosting:
        judge = [form for form in errands if form.prompt.key in event_actions.RUN]
        found.append(fragment(table, "event", event_actions.banner(table, viewer, judge)))
    return found


def menu(table: Snapshot, viewer: Viewer, errands: list[Form], origin: str | None) -> Fragment:
    named, playing = by_key(errands), table.status == Status.PLAYING
    asked = question_forms(table, viewer, tucked_away=True)
    screen_path = path_to("add-screen", table.code, screens.key_of(table, viewer.device))
    context = {
        "code": table.code,
        "role": viewer.role,
        "place": viewer.place,
        "status": table.status,
        "kit": table.game.kit is not None,
        "own_page": table.hosting and table.hosting.own_page,
        "errands": named,
        "skips": [form for form in asked if form.kind is Kind.SKIP],
        "mend": [form for form in asked if form.kind is not Kind.SKIP],
        "seated": bool(table.held_by(viewer.device)),
        "behind_pin": viewer.pin_seat is not None,
        "screen_link": origin + screen_path if origin and viewer.has_controls else None,
        "phone_link": origin + path_to(Place.PHONE, table.code) if origin and playing else None,
        # A lobby lists them on its page.
        "screens": screens_listed(table, viewer, errands) if playing else [],
    }
    return fragment(table, "menu", context)
