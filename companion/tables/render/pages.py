"""A viewer's page as a layout and its fragments, each built only from what that viewer may know."""

from collections.abc import Sequence
from functools import partial

from companion.tables.actions.forms import errand_forms, token_for
from companion.tables.models import Status
from companion.tables.render import game_view, page_chrome
from companion.tables.render.fragments import Page
from companion.tables.render.lobby_view import lobby_fragments
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Role, Viewer


def page_for(table: Snapshot, viewer: Viewer, origin: str | None, late: Sequence[int] = ()) -> Page:
    """`origin` is the address to give other devices; `late` seats have not looked at a call."""
    errands = errand_forms(table, viewer)
    layout = "phone" if viewer.role is Role.SEAT else "screen"
    if table.status == Status.LOBBY:
        layout, fragments = "lobby", [*lobby_fragments(table, viewer, errands, origin)]
    elif table.status == Status.OVER:
        fragments = game_view.after_the_end(table, viewer, errands)
    else:
        fragments = game_view.in_play(table, viewer, errands, late)
    return Page(
        layout,
        page_chrome.frame(table, viewer),
        fragments + page_chrome.banners(table, viewer, errands, origin),
        partial(page_chrome.menu, table, viewer, errands, origin),
        partial(token_for, table, viewer),
    )
