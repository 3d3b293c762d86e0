"""Drawing a Django template several times as fast as Django does, to the same HTML.

Django parses it. It then becomes one Python function, once a language, with its fixed words
already translated. Nothing that is drawn is kept, so nothing here can go stale.
"""

from collections.abc import Mapping
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from companion.tables.render.compiling.tags import compiled

_BUILT_IN = {"True": True, "False": False, "None": None}


def draw(name: str, context: Mapping[str, Any], language: str | None = None) -> SafeString:
    """As `render_to_string`, with no request. It leaves `context` as it was."""
    language = language or get_language()
    html: list[str] = []
    compiled(name, language)({**_BUILT_IN, "LANGUAGE_CODE": language, **context}, html)
    return SafeString("".join(html))
