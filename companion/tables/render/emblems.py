"""Emblems as HTML. A held panel has none, since a colour can be seen from across the table."""

from collections.abc import Callable
from functools import cache, lru_cache

from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from jinja2 import pass_context
from jinja2.runtime import Context

from companion.engine.show.emblems import PLAYERS, Emblem
from companion.engine.text import Names, Text, Words
from companion.games import GAMES
from companion.tables.common import translation

# By message, which the numbered dogs share.
Cast = dict[str, list[tuple[Text, Emblem]]]


@cache
def emblem(whose: Emblem | int | None) -> SafeString:
    """A character's, or a player's by its number."""
    if whose is None:
        return SafeString()
    found = PLAYERS[whose % len(PLAYERS)] if isinstance(whose, int) else whose
    return format_html(
        '<svg class="emblem hue-{}{}" aria-hidden="true"><use href="{}#{}"/></svg>',
        *(found.colour, " square" if found.square else "", static("emblems.svg"), found.sign),
    )


@pass_context
def with_emblems(context: Context, words: Words) -> SafeString:
    """As `say`, with an emblem before the name of each player and each character."""
    names = list(_players(context["names"], context["emblems"]))
    cast = _cast(context.get("slug") or context["game"].slug)
    return translation.with_markup(_marked(words, cast, names), names, context.get("language"))


def _marked(words: Words, cast: Cast, names: list[str]) -> Words:
    """Each character is added to `names`, and then stands in the words as a player would."""
    if type(words) is not Text:
        return words
    for name, sign in cast.get(words.message, ()):
        if words == name:
            names.append(_named(sign, translation.as_html(name, ())))
            return Names((len(names) - 1,))
    values = {key: _marked(each, cast, names) for key, each in words.values.items()}
    return Text(words.message, values, words.plural)


def _named(whose: Emblem | int, name: str) -> str:
    return f'<span class="named">{emblem(whose)}{name}</span>'


@lru_cache(maxsize=256)
def _players(names: tuple[str, ...], emblems: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(map(_named, emblems, translation.isolated(names)))


@cache
def _cast(slug: str) -> Cast:
    cast: Cast = {}
    for name, sign in GAMES[slug].director.cast:
        cast.setdefault(name.message, []).append((name, sign))
    return cast


GLOBALS: dict[str, Callable[..., object]] = {"emblem": emblem}
FILTERS: dict[str, Callable[..., object]] = {"with_emblems": with_emblems}
