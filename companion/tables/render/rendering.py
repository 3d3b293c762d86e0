"""Pages as HTML: whole for a request, and only what has changed for a socket."""

from typing import Any

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString

from companion.engine.text import Words
from companion.tables.render.fragments import Fragment
from companion.tables.render.pages import Page
from companion.tables.render.template_helpers import own


def draw(name, context, language=None):
    return SafeString(render_to_string(name, context))


class Renderer:
    """Renders what screens have in common once a language, however many of them show it."""

    def __init__(self) -> None:
        self._shared: dict[tuple[str, str], tuple[Fragment, str]] = {}

    def inner(self, fragment: Fragment, language: str | None = None) -> str:
        language = language or translation.get_language()
        key = (fragment.id, language)
        if fragment.shared:
            known, html = self._shared.get(key, (None, ""))
            if known is not fragment:
                if known != fragment:
                    html = _draw(fragment.id, fragment.context, language)
                self._shared[key] = fragment, html
            return html
        return _draw(fragment.id, fragment.context, language)

    def main(self, page: Page, *, pushed: bool = False) -> SafeString:
        language, parts = translation.get_language(), {}
        for fragment in page.fragments:
            html = self.inner(fragment, language)
            page.sent[fragment.id] = hash(html)
            parts[fragment.id] = SafeString(f'<div id="{fragment.id}">{html}</div>')
        context = {**page.frame, "parts": parts, "layout": page.layout, "pushed": pushed}
        return draw(f"table/layouts/{page.layout}.html", context, language)

    def changes(self, shown: Page | None, page: Page, language: str | None = None) -> str:
        """What turns the page that a socket has into this one. Empty when they are the same."""
        if shown is None or (shown.layout, shown.frame) != (page.layout, page.frame):
            return self.main(page, pushed=True)
        language, parts = language or translation.get_language(), []
        page.sent = shown.sent.copy()
        if shown.fragments is page.fragments:
            return ""
        for before, fragment in zip(shown.fragments, page.fragments, strict=True):
            # A shared one is compared once for the table, as it is drawn.
            if before is not fragment and (fragment.shared or before != fragment):
                html = self.inner(fragment, language)
                # A template often shows nothing of the data that changed.
                if page.sent.get(fragment.id) != hash(html):
                    page.sent[fragment.id] = hash(html)
                    parts.append(_pushed(fragment.id, html))
        return "".join(parts)


def refusal(
    reason: Words | None, names: tuple[str, ...], language: str | None = None
) -> SafeString:
    return draw("table/refusal.html", {"reason": reason, "names": names}, language)


def receipt(reason: Words | None, names: tuple[str, ...], language: str | None = None) -> str:
    """The reply to a form sent over a socket: its refusal, or nothing, which clears the last."""
    return _pushed("refusal", refusal(reason, names, language))


def _draw(name: str, context: dict[str, Any], language: str) -> str:
    return draw(own(name, context["slug"]), context).strip()


def _pushed(name: str, html: str) -> str:
    return f'<div id="{name}" hx-swap-oob="morph">{html}</div>'
