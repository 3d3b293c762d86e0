"""The functions and filters that every template has."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache
from itertools import groupby
from math import ceil
from operator import attrgetter

from django.conf import settings
from django.template.loader import select_template
from django.templatetags.static import static
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language_info
from jinja2 import pass_context
from jinja2.runtime import Context

from companion.engine.questions import Call
from companion.engine.show.scenes import Drawing
from companion.engine.text import Names, Words
from companion.tables.actions.forms import Form
from companion.tables.common import addresses, boot_script, translation
from companion.tables.common.paths import path_to

_AROUND_A_FORM = ("names", "slug", "role_card", "language", "_", "gettext")


@pass_context
def say(context: Context, words: Words, names: Sequence[str] = ()) -> SafeString:
    """The engine's words in the reader's language, with the players' names."""
    return translation.as_html(words, names or context.get("names") or (), context.get("language"))


@pass_context
def prompt(context: Context, form: Form, bare: bool = False) -> SafeString:
    """A bare form leaves out its title and hint."""
    return _form("parts/form.html", context, form=form, bare=bare)


@pass_context
def folded_prompt(context: Context, form: Form) -> SafeString:
    """Only its title shows, until that is tapped."""
    return _form("parts/folded_form.html", context, form=form)


def _form(name: str, context: Context, **given: object) -> SafeString:
    template = context.environment.get_template(name)
    around = {name: context.get(name) for name in _AROUND_A_FORM}
    return SafeString(template.render(around | given))


@cache
def icon(name: str, sheet: str = "icons.svg") -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static(sheet), name
    )


def spoken_languages() -> list[object]:
    return [get_language_info(code) for code, _name in settings.LANGUAGES]


@pass_context
def piece(context: Context, element: str) -> SafeString:
    """Marks one element with an id, which can then be sent without the rest of its fragment."""
    html = str(element).strip()
    context["pieces"][html.split(' id="', 1)[1].split('"', 1)[0]] = html
    return SafeString(html)


@cache
def own(name: str, slug: str) -> str:
    """The game's own template of this name, or else the shared one."""
    found = select_template([f"{slug}/{name}.html", f"table/{name}.html"])
    return str(found.origin.template_name)


def by_decision(forms: Sequence[Form]) -> list[tuple[int, list[Form]]]:
    """Jinja's `groupby` would sort them."""
    return [(key, list(group)) for key, group in groupby(forms, attrgetter("source.decision"))]


def called(calls: Sequence[Call]) -> Names:
    return Names(tuple(sorted({seat for call in calls for seat in call.seats})))


def kind(thing: object) -> str:
    return type(thing).__name__.lower()


def names_several(words: Words) -> bool:
    return type(words) is Names and len(words.seats) > 1


def seconds_until(moment: datetime | None) -> int:
    return max(0, ceil((moment - timezone.now()).total_seconds())) if moment else 0


def minutes(seconds: int | None) -> str:
    return "{}:{:02}".format(*divmod(seconds or 0, 60))


GLOBALS: dict[str, Callable[..., object]] = {
    "boot_script": boot_script.source,
    "drawings": lambda: list(Drawing),
    "folded_prompt": folded_prompt,
    "icon": icon,
    "prompt": prompt,
    "qr": addresses.qr_svg,
    "spoken_languages": spoken_languages,
    "url": path_to,
}
FILTERS: dict[str, Callable[..., object]] = {
    "by_decision": by_decision,
    "called": called,
    "kind": kind,
    "minutes": minutes,
    "names_several": names_several,
    "own": own,
    "phones_can_open": addresses.phones_can_open,
    "piece": piece,
    "say": say,
    "seconds_until": seconds_until,
}
