"""A form as HTML. It is drawn with blanks for its token, its secret and the names, and kept."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from functools import cache, partial
from hashlib import sha256
from threading import RLock
from types import SimpleNamespace
from typing import Any, NamedTuple

import msgspec
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from msgspec.structs import replace

from companion.engine.fields import Field
from companion.tables.actions.forms import Form
from companion.tables.common.translation import escape
from companion.tables.render.compiling import draw
from companion.tables.render.template_loader import own

KEPT = 2000
_OF_THE_FORM = ("id", "token", "action", "secret", "fields")
_FIELDS = _OF_THE_FORM.index("fields")
# No name can hold a NUL, so nothing else in a form can look like a blank.
_BLANKS = SimpleNamespace(**{name: f"\0{number}\0" for number, name in enumerate(_OF_THE_FORM)})


class Drawn(NamedTuple):
    """Every second piece is a blank, and `blanks` says which: the form's own, then each seat's."""

    pieces: list[str]
    blanks: list[int]


Context = dict[str, Any]
Part = Callable[[Context, str], Drawn]

# Forms and fields alike. A form holds its fields' own pieces, and no copy of them.
_drawn: OrderedDict[bytes, Drawn] = OrderedDict()
_lock = RLock()


def form_html(
    form: Form, names: Sequence[str], slug: str, *, bare: bool, language: str | None = None
) -> SafeString:
    """A bare form leaves out its title and hint."""
    language, prompt, secret = language or get_language(), form.source.prompt, ""
    context: Context = {"prompt": prompt, "seats": len(names), "slug": slug, "bare": bare}
    if prompt.secret:
        # Drawn afresh each time, and so never kept where other viewers draw from.
        known = {**context, "secret": prompt.secret, "names": names}
        secret = draw(own(f"prompts/{prompt.key}", slug), known, language)
        context["prompt"] = replace(prompt, secret=True)
    if form.shows_its_owner:
        pieces, blanks = _with_fields(context, form.fields, language, _field)
    else:
        pieces, blanks = _kept(_whole, context, language)
    given = escape(form.id), form.token, escape(form.action), secret, "", *map(escape, names)
    filled = pieces.copy()
    filled[1::2] = map(given.__getitem__, blanks)
    return SafeString("".join(filled))


def _whole(context: Context, language: str) -> Drawn:
    """A new form often has fields that are not new, such as Nechto's long list of deeds."""
    return _with_fields(context, context["prompt"].fields, language, partial(_kept, _field))


def _with_fields(context: Context, fields: Sequence[Field], language: str, part: Part) -> Drawn:
    """Each field goes between two copies of the blank for them all, which then stay empty."""
    around = _draw("parts/form.html", context, language)
    at = around.blanks.index(_FIELDS)
    pieces, blanks = around.pieces[: 2 * at + 2], around.blanks[: at + 1]
    for number, field in enumerate(fields, 1):
        sends = number == len(fields) and not context["prompt"].button
        drawn = part({"field": field, "sends": sends, "seats": context["seats"]}, language)
        pieces += *drawn.pieces, ""
        blanks += *drawn.blanks, _FIELDS
    return Drawn(pieces + around.pieces[2 * at + 2 :], blanks + around.blanks[at + 1 :])


def _field(context: Context, language: str) -> Drawn:
    return _draw("parts/field.html", context, language)


def _draw(template: str, context: Context, language: str) -> Drawn:
    blank = {"form": _BLANKS, "names": _blank_names(context["seats"])}
    pieces = draw(template, context | blank, language).split("\0")
    return Drawn(pieces, [int(number) for number in pieces[1::2]])


@cache
def _blank_names(count: int) -> tuple[str, ...]:
    return tuple(f"\0{len(_OF_THE_FORM) + seat}\0" for seat in range(count))


def _kept(part: Part, context: Context, language: str) -> Drawn:
    key = sha256(msgspec.msgpack.encode([language, context])).digest()
    with _lock:
        if (found := _drawn.get(key)) is None:
            found = _drawn[key] = part(context, language)
            if len(_drawn) > KEPT:
                _drawn.popitem(last=False)
        _drawn.move_to_end(key)
        return found
