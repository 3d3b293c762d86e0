"""The pages that a room has open, and keeping each of them current."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from django.urls import get_script_prefix
from django.utils import translation

from companion.tables.render.pages import Page, Pages
from companion.tables.render.rendering import Renderer
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Place, viewer_of

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Listener:
    device: str | None
    place: Place
    language: str
    origin: str | None
    send: Callable[[str], Awaitable[None]]
    hang_up: Callable[[], Awaitable[None]] | None = None
    shown: Page | None = None


class Audience:
    def __init__(self, table: Snapshot) -> None:
        self.table = table
        self.listeners: list[Listener] = []
        # The seats that have not looked at a call.
        self.late: list[int] = []
        self._pages: Pages | None = None
        self._renderer = Renderer()

    def whole_page(self, listener: Listener) -> str:
        with translation.override(listener.language):
            return self._renderer.changes(None, self._page_for(listener))

    async def push(self, listeners: Sequence[Listener]) -> None:
        # Freeing the old pages can wait until every screen has its new one, and a tap its receipt.
        old = [self._pages, *(listener.shown for listener in listeners)]
        asyncio.get_running_loop().call_soon(old.clear)
        prefix, active = get_script_prefix(), translation.get_language()
        for language, speakers in groupby(list(listeners), attrgetter("language")):
            with nullcontext() if language == active else translation.override(language):
                for listener in speakers:
                    await self._push_to(listener, prefix)

    async def _push_to(self, listener: Listener, prefix: str) -> None:
        try:
            page = self._page_for(listener, prefix)
            changes = self._renderer.changes(listener.shown, page, listener.language)
            listener.shown = page
            if changes:
                await listener.send(changes)
        except Exception:
            # One screen's trouble must not leave the others behind. It gets everything next time.
            listener.shown = None
            logger.exception("Could not update a screen of table %s", self.table.code)

    def _page_for(self, listener: Listener, prefix: str = "") -> Page:
        if self._pages is None or self._pages.table is not self.table:
            self._pages = Pages(self.table, self._pages)
        viewer = viewer_of(self.table, listener.device, listener.place)
        return self._pages.page(viewer, listener.origin, self.late, prefix)
