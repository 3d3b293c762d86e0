"""Putting the engine's words into the reader's language, with the players' names."""

import html
from collections.abc import Sequence
from functools import cache, lru_cache

from django.conf import settings
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, ngettext, override

from companion.engine.text import Names, Text, Words
from companion.engine.text import gettext_noop as _

_AND = _("%(others)s and %(last)s")
# A tap escapes hundreds of short strings, and nearly all were in the tap before.
escape = lru_cache(maxsize=2048)(html.escape)


def as_text(words: Words, names: Sequence[str]) -> str:
    return _spell(words, names, _language(), False)


def as_html(words: Words, names: Sequence[str], language: str | None = None) -> SafeString:
    if type(words) is Text and not words.values:
        return _translated(words.message, language or _language())[1]
    return with_markup(words, isolated(tuple(names)), language)


def with_markup(words: Words, names: Sequence[str], language: str | None = None) -> SafeString:
    """For names that are HTML already."""
    return SafeString(_spell(words, names, language or _language(), True))


@cache
def in_language(language: str) -> dict[str, object]:
    """For a template's context."""

    def translate(message: str) -> str:
        return _translated(message, language)[0]

    return {"language": language, "_": translate, "gettext": translate}


def _language() -> str:
    return get_language() or settings.LANGUAGE_CODE


@lru_cache(maxsize=4096)
def _translated(message: str, language: str) -> tuple[str, SafeString]:
    """As text, and as HTML."""
    # A catalog keeps its header under the empty message.
    with override(language):
        sentence = message and gettext(message)
    return sentence, SafeString(html.escape(sentence))


@lru_cache(maxsize=1024)
def isolated(names: tuple[str, ...]) -> tuple[str, ...]:
    """<bdi> keeps a right-to-left name from turning the sentence around it."""
    return tuple(f"<bdi>{html.escape(name)}</bdi>" for name in names)


def _spell(words: Words, names: Sequence[str], language: str, in_html: bool) -> str:
    if type(words) is Text:
        values = words.values
        if words.plural and isinstance(count := values.get("count"), int):
            sentence = ngettext(words.message, words.plural, count)
            sentence = escape(sentence) if in_html else sentence
        else:
            sentence = _translated(words.message, language)[in_html]
        if not values:
            return sentence
        return sentence % {
            key: _spell(each, names, language, in_html) for key, each in values.items()
        }
    if type(words) is Names:
        if len(words.seats) < 2:
            return names[words.seats[0]] if words.seats else ""
        spelled = [names[seat] for seat in words.seats]
        pair = {"others": ", ".join(spelled[:-1]), "last": spelled[-1]}
        return _translated(_AND.message, language)[in_html] % pair
    return escape(str(words)) if in_html else str(words)
