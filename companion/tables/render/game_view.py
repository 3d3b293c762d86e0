"""What a page shows of the game. What is the same for every viewer is worked out once."""

from collections.abc import Sequence
from math import ceil

from companion.engine.log import CLOCK_STOPPED
from companion.engine.questions import Kind
from companion.engine.text import Names
from companion.tables.actions.forms import Form
from companion.tables.common.paths import path_to
from companion.tables.render.fragments import Fragment, by_key, fragment
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Viewer

_NOW = (Kind.OWN, Kind.TABLE, Kind.AMEND)


class Asks:
    """A viewer's questions, by where they go on the page."""

    __slots__ = ("at_hand", "mend", "now", "own", "skips", "undo")

    def __init__(self, forms: Sequence[Form]) -> None:
        self.now: list[Form] = []
        self.undo: list[Form] = []
        self.skips: list[Form] = []
        self.mend: list[Form] = []
        self.at_hand: list[Form] = []
        self.own = False
        for form in forms:
            kind = form.kind
            if kind in _NOW:
                self.now.append(form)
                self.own = self.own or kind is Kind.OWN
            elif kind is Kind.UNDO:
                self.undo.append(form)
            elif kind is Kind.SKIP:
                self.skips.append(form)
            else:
                (self.mend if form.source.prompt.aside else self.at_hand).append(form)


class GameView:
    def __init__(self, table: Snapshot, earlier: "GameView | None" = None) -> None:
        """What has not changed is taken from `earlier`: the same object compares at once."""
        self._table, self._state = table, table.match.position.state
        self._secrets: dict[int, object] = {}
        if earlier and earlier._state == self._state:
            self._view: object = earlier._view
            self._secrets = earlier._secrets
        else:
            self._view = table.public_view
            if earlier and earlier._view == self._view:
                self._view = earlier._view
        lines = table.public_lines
        self._board = fragment(table, "board", {"view": self._view}, shared=True)
        self._brief = fragment(table, "brief", {"view": self._view}, shared=True)
        self._log = fragment(table, "log", {"lines": lines}, shared=True)
        self._latest = fragment(table, "latest", {"lines": lines[:2]}, shared=True)

    def after_the_end(self, viewer: Viewer, errands: Sequence[Form]) -> list[Fragment]:
        return [self._board, self._log, _result(self._table, viewer, errands)]

    def in_play(
        self, viewer: Viewer, asks: Asks, clock: Form | None, late: Sequence[int]
    ) -> list[Fragment]:
        table, seat, now = self._table, viewer.seat, asks.now
        meant_for = now[0].prompt.meant_for if now and seat is not None else None
        theirs = meant_for not in (None, seat) and meant_for not in table.bots
        left = None if table.clock_left is None else ceil(table.clock_left.total_seconds())
        why = CLOCK_STOPPED.get(table.clock_stopped_by)
        in_bar, in_notice = (None, clock) if why else (clock, None)
        parts = [
            self._board,
            self._log,
            fragment(table, "clock", {"ends_at": table.clock_at, "left": left, "form": in_bar}),
            fragment(table, "stopped", {"why": why, "form": in_notice}),
            self._brief,
            fragment(table, "now", {"forms": now, "theirs": theirs}, alike=True),
            fragment(table, "undo", {"forms": asks.undo}, alike=True),
        ]
        if viewer.has_controls:
            at_hand = {"forms": by_key(asks.at_hand), "view": self._view, "seat": seat}
            parts.append(fragment(table, "at_hand", at_hand))
        if seat is None:
            expected = Names(tuple(each for each in late if not table.seats[each].away))
            calls = {"calls": table.calls, "late": expected}
            return [*parts, fragment(table, "calls", calls, shared=True)]
        mine = [call.decision for call in table.calls if seat in call.seats]
        waiting = {"calls": [] if asks.own else table.calls, "mine": mine}
        if seat not in self._secrets:
            self._secrets[seat] = table.game.secret_view(self._state, seat)
        secrets = {
            "secret": self._secrets[seat],
            "lines": table.lines(seat),
            "code": table.code,
            "seat": seat,
        }
        return [
            *parts,
            fragment(table, "waiting", waiting, alike=True),
            self._latest,
            fragment(table, "secrets", secrets),
        ]


def _result(table: Snapshot, viewer: Viewer, forms: Sequence[Form]) -> Fragment:
    assert table.outcome is not None
    sides = {side.key: side.label for side in table.game.sides}
    standings = [
        {"name": name, "side": sides[standing.final_side], "result": standing.result}
        for name, standing in zip(table.names, table.outcome.seats, strict=True)
    ]
    context = {
        "headline": table.outcome.headline,
        "view": table.public_view,
        "standings": standings,
        "mine": None if viewer.seat is None else standings[viewer.seat],
        "seat": viewer.seat,
        "code": table.code,
        "place": viewer.place,
        "form": by_key(forms).get("rematch"),
        "rematch": table.rematch and path_to(viewer.place, table.rematch),
        "rematch_code": table.rematch,
    }
    return fragment(table, "result", context)
