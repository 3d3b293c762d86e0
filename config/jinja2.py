"""The environment in which every template is drawn."""

import re
from typing import Any

from django.template import defaultfilters
from django.templatetags.static import static
from django.utils import translation
from django_htmx.jinja import htmx_script
from jinja2 import Environment
from jinja2.ext import Extension

from companion.tables.render import template_helpers
from companion.tournaments import template_filters

_INDENT = re.compile(r"^ +", re.MULTILINE)
_LINE_OF_TAGS = re.compile(r"^((?:\{%(?:(?!%\}).)*%\})*\{%(?:(?!%\}).)*)%\}$", re.MULTILINE)
_COMMENT_LINE = re.compile(r"^(\{#.*)#\}$", re.MULTILINE)


class Unindent(Extension):
    """Templates are laid out for their readers, which would be a third of a socket's bytes.

    `trim_blocks` would also join two words where a line only ends with a tag.
    """

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return _COMMENT_LINE.sub(r"\1-#}", _LINE_OF_TAGS.sub(r"\1-%}", _INDENT.sub("", source)))


def environment(**options: Any) -> Environment:
    env = Environment(extensions=["jinja2.ext.i18n", Unindent], **options)
    env.install_gettext_translations(translation)  # type: ignore[attr-defined]
    env.globals |= template_helpers.GLOBALS | {
        "_": translation.gettext,
        "get_language": translation.get_language,
        "htmx_script": htmx_script,
        "static": static,
    }
    env.filters |= template_helpers.FILTERS | template_filters.FILTERS
    env.filters |= {"date": defaultfilters.date, "truncatechars": defaultfilters.truncatechars}
    return env
