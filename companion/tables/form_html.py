"""A form as HTML. Most taps change only a form's token, so the rest is drawn once and kept."""

from collections import OrderedDict
from collections.abc import Sequence
from html import escape
from threading import Lock

import msgspec
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from companion.tables.compiling import draw
from companion.tables.forms import Form

KEPT = 2000
# No name can hold a NUL, so nothing else in a form can look like these.
_BLANKS = {"id": "\0id", "token": "\0token", "action": "\0action"}

_drawn: OrderedDict[bytes, str] = OrderedDict()
_lock = Lock()


def form_html(form: Form, names: Sequence[str], slug: str, *, bare: bool) -> SafeString:
    """A bare form leaves out its title and hint."""
    context = {
        "prompt": form.prompt,
        "fields": form.fields,
        "names": names,
        "slug": slug,
        "bare": bare,
    }
    # A secret is drawn afresh each time, and so is never kept where other viewers draw from.
    html = _kept(context) if form.prompt.secret is None else _draw(context)
    for name, blank in _BLANKS.items():
        html = html.replace(blank, escape(getattr(form, name)))
    return mark_safe(html)


def _draw(context: dict[str, object]) -> str:
    return draw("parts/form.html", {**context, "form": _BLANKS})


def _kept(context: dict[str, object]) -> str:
    key = msgspec.json.encode([get_language(), context])
    with _lock:
        if key not in _drawn:
            _drawn[key] = _draw(context)
        _drawn.move_to_end(key)
        if len(_drawn) > KEPT:
            _drawn.popitem(last=False)
        return _drawn[key]
