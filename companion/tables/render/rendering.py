"""Pages as HTML, for a request. `updates` sends a socket only what has changed."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from django.conf import settings
from django.template.loader import get_template
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from companion.engine.text import Words
from companion.tables.common.translation import in_language
from companion.tables.render.fragments import Fragment, Page
from companion.tables.render.template_helpers import own

# Which sheets are drawn with their bodies, unless it is one sheet by its id.
NO_SHEET, EVERY_SHEET = "", "*"
# Users' text has its quotes escaped, so only a template can write this.
_CLAIM = re.compile(r'(name="token" value=")([^"]*)')


class Drawn(NamedTuple):
    html: SafeString
    # The elements that its template has marked with `piece`, by id.
    pieces: dict[str, str]


def draw(template: str, context: dict[str, Any]) -> SafeString:
    # Asking Django for the language at each of a page's words would be a tenth of the work.
    spoken = in_language(get_language() or settings.LANGUAGE_CODE)
    return SafeString(_template(template).render(context | spoken).strip())


_template = cache(get_template)


def draw_fragment(fragment: Fragment, opened: str = NO_SHEET) -> Drawn:
    template = own(fragment.id, fragment.context["slug"])
    pieces: dict[str, str] = {}
    return Drawn(draw(template, fragment.context | {"opened": opened, "pieces": pieces}), pieces)


def draw_main(page: Page, drawn: Mapping[str, Drawn], opened: str = NO_SHEET) -> Drawn:
    pieces = {name: html for each in drawn.values() for name, html in each.pieces.items()}
    context = page.frame | {
        "layout": page.layout,
        "parts": {name: wrapped(name, each.html) for name, each in drawn.items()},
        "menu": lambda: draw_fragment(page.menu()).html,
        "opened": opened,
        "pieces": pieces,
    }
    return Drawn(draw(f"table/layouts/{page.layout}.html", context), pieces)


def whole_main(page: Page) -> SafeString:
    """With every form in it, for a browser that has no script to fetch a sheet."""
    drawn = {each.id: draw_fragment(each, EVERY_SHEET) for each in page.fragments}
    return signed(page, draw_main(page, drawn, EVERY_SHEET).html)


def sheet_body(page: Page, sheet: str) -> str:
    """Sheets are among a game's moves at hand, in the banners, and in the layout's own bar."""
    holders = (each for each in page.fragments if each.id in ("at_hand", "seating"))
    drawn = {each.id: draw_fragment(each, sheet) for each in holders}
    return signed(page, draw_main(page, drawn, sheet).pieces.get(f"{sheet}-body", ""))


def signed(page: Page, html: str) -> SafeString:
    """Tokens go in last, so that what is drawn for one phone serves all that are asked the same."""
    return SafeString(_CLAIM.sub(lambda found: found[1] + page.sign(found[2]), html))


def wrapped(name: str, html: str) -> SafeString:
    return SafeString(f'<div id="{name}">{html}</div>')


def refusal(reason: Words | None, names: tuple[str, ...]) -> SafeString:
    return draw("table/refusal.html", {"reason": reason, "names": names})
