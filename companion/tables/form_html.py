"""A form as HTML. It is drawn with blanks for its token, its secret and the names, and kept."""

from collections import OrderedDict
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from threading import Lock
from typing import Any, NamedTuple

import msgspec
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from msgspec.structs import replace

from companion.tables.compiling import draw
from companion.tables.forms import Form
from companion.tables.template_loader import own
from companion.tables.wording import escape

KEPT = 1500
_OF_THE_FORM = ("id", "token", "action", "secret")
# No name can hold a NUL, so nothing else in a form can look like a blank.
_BLANKS = {name: f"\0{number}\0" for number, name in enumerate(_OF_THE_FORM)}


class Drawn(NamedTuple):
    """Every second piece is a blank, and `blanks` says which: the form's own, then each seat's."""

    pieces: list[str]
    blanks: list[int]


_drawn: OrderedDict[bytes, Drawn] = OrderedDict()
_lock = Lock()


def form_html(
    form: Form, names: Sequence[str], slug: str, *, bare: bool, language: str | None = None
) -> SafeString:
    """A bare form leaves out its title and hint."""
    language, prompt, secret = language or get_language(), form.source.prompt, ""
    context: dict[str, Any] = {"prompt": prompt, "seats": len(names), "slug": slug, "bare": bare}
    if prompt.secret:
        # Drawn afresh each time, and so never kept where other viewers draw from.
        known = {**context, "secret": prompt.secret, "names": names}
        secret = draw(own(f"prompts/{prompt.key}", slug), known, language)
        context["prompt"] = replace(prompt, secret=True)
    if form.shows_its_owner:
        pieces, blanks = _draw({**context, "fields": form.fields}, language)
    else:
        pieces, blanks = _kept(context, language)
    given = escape(form.id), form.token, escape(form.action), secret, *map(escape, names)
    filled = pieces.copy()
    filled[1::2] = map(given.__getitem__, blanks)
    return SafeString("".join(filled))


def _draw(context: dict[str, Any], language: str) -> Drawn:
    blank = {"form": _BLANKS, "names": _blank_names(context["seats"])}
    html = draw(
        "parts/form.html", {"fields": context["prompt"].fields, **context, **blank}, language
    )
    pieces = html.split("\0")
    return Drawn(pieces, [int(number) for number in pieces[1::2]])


@cache
def _blank_names(count: int) -> tuple[str, ...]:
    return tuple(f"\0{len(_OF_THE_FORM) + seat}\0" for seat in range(count))


def _kept(context: dict[str, Any], language: str) -> Drawn:
    key = sha256(msgspec.msgpack.encode([language, context])).digest()
    with _lock:
        if (found := _drawn.get(key)) is None:
            found = _drawn[key] = _draw(context, language)
            if len(_drawn) > KEPT:
                _drawn.popitem(last=False)
        _drawn.move_to_end(key)
        return found
