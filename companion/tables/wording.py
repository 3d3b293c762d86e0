"""Putting the engine's words into the reader's language, with the players' names."""

from collections.abc import Callable, Sequence

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, ngettext

from companion.engine.text import Names, Text, Words


def as_text(words: Words, names: Sequence[str]) -> str:
    return _spell(words, names, str, str)


def as_html(words: Words, names: Sequence[str]) -> SafeString:
    # <bdi> keeps a right-to-left name from turning the sentence around it.
    return mark_safe(_spell(words, names, escape, lambda name: format_html("<bdi>{}</bdi>", name)))


def _spell(
    words: Words, names: Sequence[str], literal: Callable[[str], str], name: Callable[[str], str]
) -> str:
    if isinstance(words, Text):
        count = words.values.get("count")
        if words.plural and isinstance(count, int):
            sentence = ngettext(words.message, words.plural, count)
        else:
            sentence = gettext(words.message)
        values = {key: _spell(value, names, literal, name) for key, value in words.values.items()}
        return literal(sentence) % values if values else literal(sentence)
    if isinstance(words, Names):
        spelled = [name(names[seat]) for seat in words.seats]
        if len(spelled) < 2:
            return "".join(spelled)
        pair = {"others": ", ".join(spelled[:-1]), "last": spelled[-1]}
        return literal(gettext("%(others)s and %(last)s")) % pair
    return literal(str(words))
