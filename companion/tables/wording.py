"""Putting the engine's words into the reader's language, with the players' names."""

from collections.abc import Callable, Sequence
from gettext import NullTranslations
from html import escape

from django.conf import settings
from django.utils.safestring import SafeString
from django.utils.translation import get_language, trans_real

from companion.engine.text import Names, Text, Words


def as_text(words: Words, names: Sequence[str]) -> str:
    return _spell(words, names, _catalog(None), str, "{}")


def as_html(words: Words, names: Sequence[str], language: str | None = None) -> SafeString:
    # <bdi> keeps a right-to-left name from turning the sentence around it.
    return SafeString(_spell(words, names, _catalog(language), escape, "<bdi>{}</bdi>"))


def _catalog(language: str | None) -> NullTranslations:
    """Django's `gettext` takes longer to find the language than to translate."""
    return trans_real.translation(language or get_language() or settings.LANGUAGE_CODE)


def _spell(
    words: Words,
    names: Sequence[str],
    catalog: NullTranslations,
    literal: Callable[[str], str],
    name: str,
) -> str:
    if isinstance(words, Text):
        count = words.values.get("count")
        if words.plural and isinstance(count, int):
            sentence = literal(catalog.ngettext(words.message, words.plural, count))
        else:
            # A catalog keeps its header under the empty message.
            sentence = words.message and literal(catalog.gettext(words.message))
        if not words.values:
            return sentence
        values = words.values.items()
        return sentence % {key: _spell(each, names, catalog, literal, name) for key, each in values}
    if isinstance(words, Names):
        spelled = [name.format(literal(names[seat])) for seat in words.seats]
        if len(spelled) < 2:
            return "".join(spelled)
        pair = {"others": ", ".join(spelled[:-1]), "last": spelled[-1]}
        return literal(catalog.gettext("%(others)s and %(last)s")) % pair
    return literal(str(words))
