"""The environment in which every template is drawn."""

import re
from collections.abc import MutableMapping
from typing import Any

from django.template import defaultfilters
from django.templatetags.static import static
from django.utils import translation
from django_htmx.jinja import htmx_script
from jinja2 import Environment
from jinja2.ext import Extension

from companion.tables.render import emblems, glossary, sheets, template_helpers
from companion.tournaments import template_filters

_INDENT = re.compile(r"^ +", re.MULTILINE)
_LINE_OF_TAGS = re.compile(r"^((?:\{[%#](?:(?![%#]\}).)*[%#]\})+)(?<!-[%#]\})$", re.MULTILINE)


class Unindent(Extension):
    """Templates are laid out for their readers, which would be a third of a socket's bytes.

    `trim_blocks` would also join two words where a line only ends with a tag.
    """

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        # A minus before the last brace takes the line's end away, and errors keep their numbers.
        return _LINE_OF_TAGS.sub(lambda it: f"{it[1][:-2]}-{it[1][-2:]}", _INDENT.sub("", source))


class PlainGlobals(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a ChainMap, which every drawing would copy one name at a time."""
        return self.globals | dict(d or {})


def environment(**options: Any) -> Environment:
    env = PlainGlobals(extensions=["jinja2.ext.i18n", Unindent], **options)
    env.install_gettext_translations(translation)  # type: ignore[attr-defined]
    env.globals |= template_helpers.GLOBALS | sheets.GLOBALS | emblems.GLOBALS
    env.globals |= {
        "_": translation.gettext,
        "get_language": translation.get_language,
        "htmx_script": htmx_script,
        "static": static,
    }
    env.filters |= template_helpers.FILTERS | template_filters.FILTERS | emblems.FILTERS
    env.filters |= {"date": defaultfilters.date, "truncatechars": defaultfilters.truncatechars}
    env.filters["glossed"] = glossary.glossed
    return env
