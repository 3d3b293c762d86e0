"""A form as HTML. Most taps change only a form's token, so the rest is drawn once and kept."""

from collections import OrderedDict
from collections.abc import Sequence
from hashlib import sha256
from html import escape
from threading import Lock

import msgspec
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from companion.tables.compiling import draw
from companion.tables.forms import Form

KEPT = 1500
# No name can hold a NUL, so nothing else in a form can look like these.
_BLANKS = {name: f"\0{name}\0" for name in ("id", "token", "action")}

_drawn: OrderedDict[bytes, list[str]] = OrderedDict()
_lock = Lock()


def form_html(
    form: Form, names: Sequence[str], slug: str, *, bare: bool, language: str | None = None
) -> SafeString:
    """A bare form leaves out its title and hint."""
    context = {
        "prompt": form.prompt,
        "fields": form.fields,
        "names": names,
        "slug": slug,
        "bare": bare,
    }
    # A secret is drawn afresh each time, and so is never kept where other viewers draw from.
    pieces = (_draw if form.is_private else _kept)(context, language or get_language()).copy()
    given = {"id": escape(form.id), "token": form.token, "action": escape(form.action)}
    pieces[1::2] = [given[name] for name in pieces[1::2]]
    return SafeString("".join(pieces))


def _draw(context: dict[str, object], language: str) -> list[str]:
    """Every second piece is the name of a blank."""
    return draw("parts/form.html", {**context, "form": _BLANKS}, language).split("\0")


def _kept(context: dict[str, object], language: str) -> list[str]:
    key = sha256(msgspec.json.encode([language, context])).digest()
    with _lock:
        if key not in _drawn:
            _drawn[key] = _draw(context, language)
        _drawn.move_to_end(key)
        if len(_drawn) > KEPT:
            _drawn.popitem(last=False)
        return _drawn[key]
