"""A fragment with holes for its forms' ids and tokens, so that it is drawn once for a table."""

from typing import Any

from companion.tables.actions.forms import Form
from companion.tables.seats.table_actions import Errand

# No name can hold one, so nothing else in a fragment can look like this.
HOLE = "\x01"


def with_holes(context: dict[str, Any]) -> tuple[dict[str, Any], list[str]] | None:
    """The context with numbered holes, and what they stand for.

    None if it has a form with a secret, which is never kept where other viewers draw from.
    """
    forms: list[Form] = []
    blank = _holed(context, forms)
    if any(form.is_private for form in forms):
        return None
    return blank, [filling for form in forms for filling in (form.id, form.token)]


def _holed(value: Any, forms: list[Form]) -> Any:
    """Each form that it meets is added to `forms`."""
    if type(value) is Form:
        at = 2 * len(forms)
        forms.append(value)
        # Whose seat an errand is about shows only in its id.
        source = Errand(value.prompt) if type(value.source) is Errand else value.source
        return Form(f"{HOLE}{at}{HOLE}", f"{HOLE}{at + 1}{HOLE}", value.action, source, None)
    if type(value) is list:
        return [_holed(each, forms) for each in value]
    if type(value) is dict:
        return {name: _holed(each, forms) for name, each in value.items()}
    return value


class Stencil:
    def __init__(self, context: dict[str, Any], html: str) -> None:
        self.context, self._pieces = context, html.split(HOLE)
        self._holes = [int(number) for number in self._pieces[1::2]]

    def filled(self, fillings: list[str]) -> str:
        pieces = self._pieces.copy()
        pieces[1::2] = [fillings[number] for number in self._holes]
        return "".join(pieces)
