"""Sheets, which slide over the page. A template wraps each one's body in Jinja's `call`."""

from collections.abc import Callable
from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString
from jinja2 import pass_context
from jinja2.runtime import Context

from companion.tables.actions.forms import Form
from companion.tables.render.rendering import EVERY_SHEET, draw
from companion.tables.render.template_helpers import icon, piece, prompt

Body = Callable[[], str]


@pass_context
def sheet_body(context: Context, sheet_id: str, look: str = "", *, caller: Body) -> SafeString:
    """`caller` draws what is in it, and is not called while it is shut."""
    if context["opened"] not in (sheet_id, EVERY_SHEET):
        return _shut(sheet_id, look)
    body = draw("parts/sheet_body.html", {"id": sheet_id, "look": look, "body": caller()})
    return piece(context, body)


@pass_context
def sheet(
    context: Context,
    name: str,
    label: str,
    picture: str = "",
    idle: bool = False,
    look: str = "",
    *,
    caller: Body,
) -> SafeString:
    """One button of a game's dock. `picture` is in the game's icons.svg, by default as `name`."""
    symbol = icon(name) if name == "more" else icon(picture or name, f"{context['slug']}/icons.svg")
    body = sheet_body(context, f"sheet-{name}", look, caller=caller)
    button = _button if context["opened"] else _shut_button
    return button(name, label, symbol, idle, body)


@pass_context
def form_sheet(
    context: Context, name: str, label: str, form: Form | None, why: str, picture: str = ""
) -> SafeString:
    """A sheet with one form, or else with `why` there is none now."""

    def body() -> str:
        if form:
            return prompt(context, form)
        return format_html('<h2>{}</h2><p class="hint">{}</p>', label, why)

    return sheet(context, name, label, picture, not form, caller=body)


def _button(name: str, label: str, picture: str, idle: bool, body: str) -> SafeString:
    shown = {"id": f"sheet-{name}", "label": label, "picture": picture, "idle": idle, "body": body}
    return draw("parts/sheet.html", shown)


# Most taps draw every phone's dock again, with each sheet shut and so with nothing in it.
_shut_button = lru_cache(maxsize=256)(_button)


@lru_cache(maxsize=256)
def _shut(sheet_id: str, look: str) -> SafeString:
    return draw("parts/sheet_body.html", {"id": sheet_id, "look": look})


GLOBALS: dict[str, Callable[..., object]] = {
    "form_sheet": form_sheet,
    "sheet": sheet,
    "sheet_body": sheet_body,
}
