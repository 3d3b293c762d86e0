"""Putting the engine's words into the reader's language, with the players' names."""

import html
from collections.abc import Callable, Sequence
from functools import lru_cache

from django.conf import settings
from django.utils.safestring import SafeString
from django.utils.translation import get_language, trans_real

from companion.engine.text import Names, Text, Words
from companion.engine.text import gettext_noop as _

_AND = _("%(others)s and %(last)s")
# A tap escapes hundreds of short strings, and nearly all were in the tap before.
escape = lru_cache(maxsize=2048)(html.escape)


def as_text(words: Words, names: Sequence[str]) -> str:
    return _spell(words, names, _language(), str, "{}")


def as_html(words: Words, names: Sequence[str], language: str | None = None) -> SafeString:
    # <bdi> keeps a right-to-left name from turning the sentence around it.
    return SafeString(_spell(words, names, language or _language(), escape, "<bdi>{}</bdi>"))


def _language() -> str:
    return get_language() or settings.LANGUAGE_CODE


@lru_cache(maxsize=4096)
def _translated(message: str, language: str) -> str:
    # A catalog keeps its header under the empty message.
    return message and trans_real.translation(language).gettext(message)


def _spell(
    words: Words, names: Sequence[str], language: str, literal: Callable[[str], str], name: str
) -> str:
    if isinstance(words, Text):
        if words.plural and isinstance(count := words.values.get("count"), int):
            catalog = trans_real.translation(language)
            sentence = literal(catalog.ngettext(words.message, words.plural, count))
        else:
            sentence = literal(_translated(words.message, language))
        if not words.values:
            return sentence
        values = words.values.items()
        return sentence % {
            key: _spell(each, names, language, literal, name) for key, each in values
        }
    if isinstance(words, Names):
        spelled = [name.format(literal(names[seat])) for seat in words.seats]
        if len(spelled) < 2:
            return "".join(spelled)
        pair = {"others": ", ".join(spelled[:-1]), "last": spelled[-1]}
        return literal(_translated(_AND.message, language)) % pair
    return literal(str(words))
