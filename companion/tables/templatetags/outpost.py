"""Tags that every template has without loading them."""

from datetime import datetime
from functools import cache
from math import ceil

from django import template
from django.conf import settings
from django.template import Context
from django.templatetags.static import static
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language_info

from companion.engine.text import Names, Words
from companion.tables.actions.forms import Form
from companion.tables.common import addresses, translation
from companion.tables.render.form_html import form_html
from companion.tables.render.template_loader import own

register = template.Library()
register.simple_tag(addresses.qr_svg, name="qr")
register.filter(own)


@register.simple_tag(takes_context=True)
def say(context: Context, words: Words) -> SafeString:
    return translation.as_html(words, context.get("names") or (), context.get("LANGUAGE_CODE"))


@register.simple_tag(takes_context=True)
def prompt(context: Context, form: Form, bare: bool = False) -> SafeString:
    language = context.get("LANGUAGE_CODE")
    return form_html(form, context["names"], context["slug"], bare=bare, language=language)


@register.simple_tag
@cache
def icon(name: str, sheet: str = "icons.svg") -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static(sheet), name
    )


@register.simple_tag
@cache
def spoken_languages() -> list[object]:
    """Django's own tags would translate every language's name for each menu."""
    return [get_language_info(code) for code, _name in settings.LANGUAGES]


@register.filter
def kind(thing: object) -> str:
    return type(thing).__name__.lower()


@register.filter
def names_several(words: Words) -> bool:
    return type(words) is Names and len(words.seats) > 1


@register.filter
def times(count: int) -> range:
    return range(count)


@register.filter
def seconds_until(moment: datetime | None) -> int:
    return max(0, ceil((moment - timezone.now()).total_seconds())) if moment else 0


@register.filter
def minutes(seconds: int | None) -> str:
    return "{}:{:02}".format(*divmod(seconds or 0, 60))
