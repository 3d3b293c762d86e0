"""Putting the engine's words into the reader's language, with the players' names."""

import html
from collections.abc import Sequence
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
    return _spell(words, names, _language(), False)


def as_html(words: Words, names: Sequence[str], language: str | None = None) -> SafeString:
    spelled = _spell(words, names, language or _language(), True)
    return spelled if type(spelled) is SafeString else SafeString(spelled)


def _language() -> str:
    return get_language() or settings.LANGUAGE_CODE


@lru_cache(maxsize=4096)
def _translated(message: str, language: str) -> tuple[str, SafeString]:
    """As text, and as HTML."""
    # A catalog keeps its header under the empty message.
    sentence = message and trans_real.translation(language).gettext(message)
    return sentence, SafeString(html.escape(sentence))


def _spell(words: Words, names: Sequence[str], language: str, in_html: bool) -> str:
    if type(words) is Text:
        values = words.values
        if words.plural and isinstance(count := values.get("count"), int):
            sentence = trans_real.translation(language).ngettext(words.message, words.plural, count)
            sentence = escape(sentence) if in_html else sentence
        else:
            sentence = _translated(words.message, language)[in_html]
        if not values:
            return sentence
        return sentence % {
            key: _spell(each, names, language, in_html) for key, each in values.items()
        }
    if type(words) is Names:
        # <bdi> keeps a right-to-left name from turning the sentence around it.
        spelled = [
            f"<bdi>{escape(names[seat])}</bdi>" if in_html else names[seat] for seat in words.seats
        ]
        if len(spelled) < 2:
            return "".join(spelled)
        pair = {"others": ", ".join(spelled[:-1]), "last": spelled[-1]}
        return _translated(_AND.message, language)[in_html] % pair
    return escape(str(words)) if in_html else str(words)
