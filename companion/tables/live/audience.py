"""The pages that a room has open, and keeping each of them current."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter

from django.utils import translation

from companion.tables.render.fragments import Page
from companion.tables.render.pages import page_for
from companion.tables.render.updates import Shown, Updates
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Place, viewer_of

logger = logging.getLogger(__name__)

_LANGUAGE = attrgetter("language")


@dataclass(eq=False)
class Listener:
    device: str | None
    place: Place
    language: str
    origin: str | None
    send: Callable[[str], Awaitable[None]]
    hang_up: Callable[[], Awaitable[None]] | None = None
    shown: Shown = field(default_factory=Shown)


class Audience:
    def __init__(self, table: Snapshot) -> None:
        self.table = table
        self.listeners: list[Listener] = []
        # The seats that have not looked at a call.
        self.late: list[int] = []

    def whole_page(self, listener: Listener) -> str:
        with translation.override(listener.language):
            return Updates().frame(Shown(), self._page_for(listener))

    async def push(self, listeners: Sequence[Listener]) -> None:
        for language, speakers in groupby(sorted(listeners, key=_LANGUAGE), _LANGUAGE):
            with translation.override(language):
                updates = Updates()
                for listener in speakers:
                    await self._push_to(listener, updates)

    async def _push_to(self, listener: Listener, updates: Updates) -> None:
        try:
            if frame := updates.frame(listener.shown, self._page_for(listener)):
                await listener.send(frame)
        except Exception:
            # One screen's trouble must not leave the others behind. It gets everything next time.
            listener.shown = Shown(listener.shown.sheet)
            logger.exception("Could not update a screen of table %s", self.table.code)

    def _page_for(self, listener: Listener) -> Page:
        viewer = viewer_of(self.table, listener.device, listener.place)
        return page_for(self.table, viewer, listener.origin, self.late)
