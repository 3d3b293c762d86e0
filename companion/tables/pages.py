"""A viewer's page as a layout and its fragments, each built only from what that viewer may know."""

from collections.abc import Sequence
from typing import Any

import msgspec
from django.urls import get_script_prefix

from companion.tables.fragments import Fragment, fragment
from companion.tables.game_view import Asks, GameView
from companion.tables.lobby_view import lobby_fragments
from companion.tables.models import Status
from companion.tables.snapshots import Snapshot
from companion.tables.surroundings import Surroundings, basis, surroundings
from companion.tables.viewers import Role, Viewer

# Anybody with the code can watch, under any number of cookies.
MOST_KEPT = 32


class Page(msgspec.Struct, gc=False):
    layout: str
    frame: dict[str, Any]
    fragments: list[Fragment]
    # A hash of each fragment's HTML, once it has been sent.
    sent: dict[str, int] = msgspec.field(default_factory=dict)


def page_for(table: Snapshot, viewer: Viewer, origin: str | None, late: Sequence[int] = ()) -> Page:
    """`origin` is the address to give other devices; `late` seats have not looked at a call."""
    return Pages(table).page(viewer, origin, late)


class Pages:
    """Every viewer's page at one version of a table. `earlier` only spares it work."""

    def __init__(self, table: Snapshot, earlier: "Pages | None" = None) -> None:
        self.table, self._basis = table, basis(table)
        self._game: GameView | None = None
        if table.status != Status.LOBBY:
            self._game = GameView(table, earlier._game if earlier else None)
        self._kept: dict[tuple[Viewer, str | None, str], Surroundings] = {}
        # Only those that the last version used, so that viewers who have gone are forgotten.
        self._handed_down = earlier._kept if earlier and earlier._basis == self._basis else {}

    def page(self, viewer: Viewer, origin: str | None, late: Sequence[int] = ()) -> Page:
        table, around = self.table, self._surroundings(viewer, origin)
        asks = Asks(around.questions.at(table))
        layout = "phone" if viewer.role is Role.SEAT else "screen"
        if self._game is None:
            layout, fragments = "lobby", [*lobby_fragments(table, viewer, around.errands, origin)]
        elif table.status == Status.OVER:
            fragments = self._game.after_the_end(viewer, around.errands)
        else:
            fragments = self._game.in_play(viewer, asks, around.clock, late)
        away = {"call_judge": around.call_judge, "skips": asks.skips, "can_go": around.can_go}
        fragments += (
            *around.banners,
            fragment(table, "menu_away", away, alike=True),
            around.going,
            fragment(table, "menu_mend", {"forms": asks.mend}, alike=True),
            around.menu,
        )
        return Page(layout, around.frame, fragments)

    def _surroundings(self, viewer: Viewer, origin: str | None) -> Surroundings:
        # A request can name a prefix of its own, which must not stay in anybody's links.
        key = viewer, origin, get_script_prefix()
        found = self._handed_down.get(key) or self._kept.get(key)
        found = found or surroundings(self.table, viewer, origin)
        if self._basis is not None and len(self._kept) < MOST_KEPT:
            self._kept[key] = found
        return found
