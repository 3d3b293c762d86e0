"""The parts of a page, as plain data."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from companion.tables.actions.forms import Form
from companion.tables.state.snapshots import Snapshot


class Fragment(msgspec.Struct, gc=False):
    """Its id is also the name of its template. Equal fragments are drawn alike."""

    id: str
    context: dict[str, Any]


class Page(msgspec.Struct):
    layout: str
    # What the layout itself shows. If this changes, the whole page is sent again.
    frame: dict[str, Any]
    fragments: list[Fragment]
    # Worked out only if it is open.
    menu: Callable[[], Fragment]
    # From a form's claim to this viewer's token.
    sign: Callable[[str], str]


def fragment(table: Snapshot, name: str, context: dict[str, Any]) -> Fragment:
    context["names"], context["emblems"], context["slug"] = table.names, table.emblems, table.slug
    return Fragment(name, context)


def by_key(forms: Sequence[Form]) -> dict[str, Form]:
    # So that a template can write `forms.next_round`.
    return {form.prompt.key.replace("-", "_"): form for form in forms}
