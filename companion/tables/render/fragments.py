"""The parts of a page, as plain data."""

from collections.abc import Sequence
from typing import Any

import msgspec

from companion.tables.actions.forms import Form
from companion.tables.state.snapshots import Snapshot


class Fragment(msgspec.Struct, gc=False):
    """Its id is also the name of its template. Equal fragments render alike."""

    id: str
    context: dict[str, Any]
    # The same for everyone who has it, and so holds no form.
    shared: bool = False
    # Often the same as a neighbour's or as last time, but for the tokens of its forms.
    alike: bool = False


def fragment(
    table: Snapshot, name: str, context: dict[str, Any], shared: bool = False, alike: bool = False
) -> Fragment:
    context["names"], context["slug"] = table.names, table.slug
    return Fragment(name, context, shared, alike)


def by_key(forms: Sequence[Form]) -> dict[str, Form]:
    # A template cannot look up a name with a hyphen.
    return {form.prompt.key.replace("-", "_"): form for form in forms}
