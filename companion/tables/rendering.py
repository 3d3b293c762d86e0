"""Pages as HTML: whole for a request, and only what has changed for a socket."""

from collections import deque
from typing import Any

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString

from companion.engine.text import Words
from companion.tables.compiling import draw
from companion.tables.pages import Fragment, Page
from companion.tables.stencils import Stencil, with_holes
from companion.tables.templatetags.outpost import own

# Of each fragment: the screen's and the phones'.
STENCILS = 2


class Renderer:
    """Renders what screens have in common once a language, however many of them show it."""

    def __init__(self) -> None:
        self._shared: dict[tuple[str, str], tuple[Fragment, SafeString]] = {}
        self._stencils: dict[tuple[str, str], deque[Stencil]] = {}

    def inner(self, fragment: Fragment, language: str | None = None) -> SafeString:
        language = language or translation.get_language()
        key = (fragment.id, language)
        if fragment.shared:
            if key not in self._shared or self._shared[key][0] != fragment:
                self._shared[key] = fragment, _draw(fragment.id, fragment.context, language)
            return self._shared[key][1]
        if not (holed := fragment.alike and with_holes(fragment.context)):
            return _draw(fragment.id, fragment.context, language)
        context, fillings = holed
        kept = self._stencils.setdefault(key, deque(maxlen=STENCILS))
        stencil = next((each for each in kept if each.context == context), None)
        if stencil is None:
            kept.appendleft(stencil := Stencil(context, _draw(fragment.id, context, language)))
        return SafeString(stencil.filled(fillings))

    def main(self, page: Page, *, pushed: bool = False) -> SafeString:
        parts = {}
        for fragment in page.fragments:
            html = self.inner(fragment)
            page.sent[fragment.id] = hash(html)
            parts[fragment.id] = SafeString(f'<div id="{fragment.id}">{html}</div>')
        context = {**page.frame, "parts": parts, "layout": page.layout, "pushed": pushed}
        return render_to_string(f"table/layouts/{page.layout}.html", context)

    def changes(self, shown: Page | None, page: Page) -> str:
        """What turns the page that a socket has into this one. Empty when they are the same."""
        if shown is None or (shown.layout, shown.frame) != (page.layout, page.frame):
            return self.main(page, pushed=True)
        language, parts = translation.get_language(), []
        page.sent = shown.sent.copy()
        for before, fragment in zip(shown.fragments, page.fragments, strict=True):
            if before != fragment:
                html = self.inner(fragment, language)
                # A template often shows nothing of the data that changed.
                if page.sent.get(fragment.id) != hash(html):
                    page.sent[fragment.id] = hash(html)
                    parts.append(_pushed(fragment.id, html))
        return "".join(parts)


def refusal(reason: Words | None, names: tuple[str, ...]) -> SafeString:
    return draw("table/refusal.html", {"reason": reason, "names": names})


def receipt(reason: Words | None, names: tuple[str, ...]) -> str:
    """The reply to a form sent over a socket: its refusal, or nothing, which clears the last."""
    return _pushed("refusal", refusal(reason, names))


def _draw(name: str, context: dict[str, Any], language: str) -> SafeString:
    return SafeString(draw(own(name, context["slug"]), context, language).strip())


def _pushed(name: str, html: SafeString) -> SafeString:
    return SafeString(f'<div id="{name}" hx-swap-oob="morph">{html}</div>')
