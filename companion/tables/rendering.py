"""Pages as HTML: whole for a request, and only what has changed for a socket."""

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.html import format_html
from django.utils.safestring import SafeString

from companion.engine.text import Words
from companion.tables.pages import Fragment, Page
from companion.tables.templatetags.outpost import own


class Renderer:
    """Renders each shared fragment once a language, however many screens show it."""

    def __init__(self) -> None:
        self._shared: dict[tuple[str, str], tuple[Fragment, SafeString]] = {}

    def inner(self, fragment: Fragment) -> SafeString:
        key = (fragment.id, translation.get_language())
        if key in self._shared and self._shared[key][0] == fragment:
            return self._shared[key][1]
        # A copy, as tags write into their context, which would make the fragment seem changed.
        html = render_to_string(own(fragment.id, fragment.context["slug"]), dict(fragment.context))
        html = SafeString(html.strip())
        if fragment.shared:
            self._shared[key] = (fragment, html)
        return html

    def main(self, page: Page, *, pushed: bool = False) -> SafeString:
        parts = {
            fragment.id: format_html('<div id="{}">{}</div>', fragment.id, self.inner(fragment))
            for fragment in page.fragments
        }
        context = {**page.frame, "parts": parts, "layout": page.layout, "pushed": pushed}
        return render_to_string(f"table/layouts/{page.layout}.html", context)

    def changes(self, shown: Page | None, page: Page) -> str:
        """What turns the page that a socket has into this one. Empty when they are the same."""
        if shown is None or (shown.layout, shown.frame) != (page.layout, page.frame):
            return self.main(page, pushed=True)
        return "".join(
            _pushed(fragment.id, self.inner(fragment))
            for before, fragment in zip(shown.fragments, page.fragments, strict=True)
            if before != fragment
        )


def refusal(reason: Words | None, names: tuple[str, ...]) -> SafeString:
    return render_to_string("table/refusal.html", {"reason": reason, "names": names})


def receipt(reason: Words | None, names: tuple[str, ...]) -> str:
    """The reply to a form sent over a socket: its refusal, or nothing, which clears the last."""
    return _pushed("refusal", refusal(reason, names))


def _pushed(name: str, html: SafeString) -> SafeString:
    return format_html('<div id="{}" hx-swap-oob="morph">{}</div>', name, html)
