"""A fragment with holes for its forms' ids and tokens, so that it is drawn once for a table."""

from typing import Any

from companion.tables.errands import Errand
from companion.tables.forms import Form

# No name can hold one, so nothing else in a fragment can look like this.
HOLE = "\x01"


def with_holes(context: dict[str, Any]) -> tuple[dict[str, Any], list[str]] | None:
    """The context with numbered holes, and what they stand for.

    None if it has a form with a secret, which is never kept where other viewers draw from.
    """
    fillings: list[str] = []
    private = False

    def hole(filling: str) -> str:
        fillings.append(filling)
        return f"{HOLE}{len(fillings) - 1}{HOLE}"

    def holed(value: Any) -> Any:
        nonlocal private
        if type(value) is Form:
            private = private or value.is_private
            # Whose seat an errand is about shows only in its id.
            source = Errand(value.prompt) if type(value.source) is Errand else value.source
            return Form(hole(value.id), hole(value.token), value.action, source, None)
        if type(value) is list:
            return [holed(each) for each in value]
        if type(value) is dict:
            return {name: holed(each) for name, each in value.items()}
        return value

    blank = holed(context)
    return None if private else (blank, fillings)


class Stencil:
    def __init__(self, context: dict[str, Any], html: str) -> None:
        self.context, self._pieces = context, html.split(HOLE)
        self._holes = [int(number) for number in self._pieces[1::2]]

    def filled(self, fillings: list[str]) -> str:
        pieces = self._pieces.copy()
        pieces[1::2] = [fillings[number] for number in self._holes]
        return "".join(pieces)
