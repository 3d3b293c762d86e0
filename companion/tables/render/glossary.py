"""A game's terms, made into links that say what they mean."""

import re
from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from jinja2 import pass_context
from jinja2.runtime import Context

from companion.games import GAMES
from companion.tables.common.paths import path_to
from companion.tables.common.translation import as_text

# A player's name stays a name, whatever word it is.
_NOT_WORDS = re.compile(r"(<bdi>.*?</bdi>|<[^>]*>|&#?\w+;)")
_RUSSIAN_ENDING = re.compile(r"[аеёийоуыьэюя]{1,2}\b")


@pass_context
def glossed(context: Context, html: SafeString) -> SafeString:
    """Each term is linked where it first appears."""
    return _glossed(html, context["slug"], context.get("language") or get_language())


@lru_cache(maxsize=512)
def _glossed(html: str, slug: str, _language: str) -> SafeString:
    guide, parts = GAMES[slug].guide, _NOT_WORDS.split(html)
    for number, term in enumerate(guide.terms if guide else (), 1):
        pattern = _in_any_form(as_text(term.word, ()))
        for place in range(0, len(parts), 2):
            if found := pattern.search(parts[place]):
                link = format_html(
                    '<a class="term" href="{}#term-{}" title="{}">{}</a>',
                    *(path_to("rules", slug), number, as_text(term.meaning, ()), found[0]),
                )
                words = parts[place]
                parts[place : place + 1] = words[: found.start()], link, words[found.end() :]
                break
    return SafeString("".join(parts))


def _in_any_form(term: str) -> re.Pattern[str]:
    stems = (re.escape(_RUSSIAN_ENDING.sub("", word)) for word in term.split())
    return re.compile(
        r"\b" + " ".join(rf"{stem}\w{{0,3}}" for stem in stems) + r"\b", re.IGNORECASE
    )
