"""A viewer's page as a layout and its fragments, each built only from what that viewer may know."""

from collections.abc import Sequence
from typing import Any

import msgspec
from django.urls import get_script_prefix

from companion.tables.actions.forms import question_forms
from companion.tables.models import Status
from companion.tables.render.fragments import Fragment, fragment
from companion.tables.render.game_view import Asks, GameView
from companion.tables.render.lobby_view import lobby_fragments
from companion.tables.render.page_chrome import Surroundings, basis, surroundings
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Role, Viewer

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


class _Kept(msgspec.Struct, gc=False):
    around: Surroundings
    late: tuple[int, ...]
    fragments: list[Fragment]


class Pages:
    """Every viewer's page at one version of a table. `earlier` only spares it work."""

    def __init__(self, table: Snapshot, earlier: "Pages | None" = None) -> None:
        self.table, self._basis = table, basis(table)
        self._game: GameView | None = None
        if table.status != Status.LOBBY:
            self._game = GameView(table, earlier._game if earlier else None)
        self._kept: dict[tuple[Viewer, str | None, str], _Kept] = {}
        if earlier and (self._basis is None or earlier._basis != self._basis):
            earlier = None
        self._sealers = set()
        # Only those that the last version used, so that viewers who have gone are forgotten.
        self._handed_down = earlier._kept if earlier else {}

    def page(
        self, viewer: Viewer, origin: str | None, late: Sequence[int] = (), prefix: str = ""
    ) -> Page:
        # A request can name a prefix of its own, which must not stay in anybody's links.
        key, late = (viewer, origin, prefix or get_script_prefix()), tuple(late)
        kept = self._kept.get(key) or self._handed_down.get(key)
        only_others = self._sealers and viewer.seat not in self._sealers
        if not (kept and only_others and kept.late == late):
            around = kept.around if kept else surroundings(self.table, viewer, origin)
            kept = _Kept(around, late, self._fragments(viewer, origin, late, around))
        if self._basis is not None and (key in self._kept or len(self._kept) < MOST_KEPT):
            self._kept[key] = kept
        layout = "phone" if viewer.role is Role.SEAT else "screen"
        return Page(layout if self._game else "lobby", kept.around.frame, kept.fragments)

    def _fragments(
        self, viewer: Viewer, origin: str | None, late: Sequence[int], around: Surroundings
    ) -> list[Fragment]:
        table = self.table
        asks = Asks(question_forms(table, viewer))
        if self._game is None:
            fragments = [*lobby_fragments(table, viewer, around.errands, origin)]
        elif table.status == Status.OVER:
            fragments = self._game.after_the_end(viewer, around.errands)
        else:
            fragments = self._game.in_play(viewer, asks, around.clock, late)
        away = {"call_judge": around.call_judge, "skips": asks.skips, "can_go": around.can_go}
        return [
            *fragments,
            *around.banners,
            fragment(table, "menu_away", away, alike=True),
            around.going,
            fragment(table, "menu_mend", {"forms": asks.mend}, alike=True),
            around.menu,
        ]
