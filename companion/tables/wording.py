"""Putting the engine's words into the reader's language, with the players' names."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from html import escape

from django.utils import translation
from django.utils.safestring import SafeString

from companion.engine.text import Names, Text, Words
from companion.engine.text import gettext_noop as _

_AND = _("%(others)s and %(last)s").message


def as_text(words: Words, names: Sequence[str]) -> str:
    return _spell(words, names, translation.get_language(), str, "{}")


def as_html(words: Words, names: Sequence[str], language: str | None = None) -> SafeString:
    # <bdi> keeps a right-to-left name from turning the sentence around it.
    language = language or translation.get_language()
    return SafeString(_spell(words, names, language, escape, "<bdi>{}</bdi>"))


def _spell(
    words: Words, names: Sequence[str], language: str, literal: Callable[[str], str], name: str
) -> str:
    if isinstance(words, Text):
        count = words.values.get("count") if words.plural else None
        count = count if isinstance(count, int) else None
        sentence = _sentence(language, literal, words.message, words.plural, count)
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
        return _sentence(language, literal, _AND, "", None) % pair
    return literal(str(words))


@lru_cache(maxsize=8192)
def _sentence(
    language: str, literal: Callable[[str], str], message: str, plural: str, count: int | None
) -> str:
    with translation.override(language):
        if count is None:
            return literal(translation.gettext(message))
        return literal(translation.ngettext(message, plural, count))
