"""What a compiled template calls as it draws."""

from collections.abc import Callable
from enum import StrEnum
from itertools import groupby
from operator import itemgetter
from typing import Any

from django.template import Context, Template, Variable, VariableDoesNotExist
from django.template.base import render_value_in_context
from django.template.defaulttags import GroupedResult
from django.utils.safestring import SafeString

from companion.tables.common.translation import escape

Scope = dict[str, Any]

MISSING = object()
_PLAIN = Context()


class Loop(dict[object, object]):
    """`forloop`. It is a dict since some of Django's tags keep their state in it."""

    __slots__ = ("counter0", "length", "parentloop")
    counter0: int

    def __init__(self, outer: Scope, length: int) -> None:
        self.length = length
        self.parentloop = self["parentloop"] = outer.get("forloop", {})

    counter = property(lambda self: self.counter0 + 1)
    revcounter = property(lambda self: self.length - self.counter0)
    revcounter0 = property(lambda self: self.length - self.counter0 - 1)
    first = property(lambda self: self.counter0 == 0)
    last = property(lambda self: self.counter0 == self.length - 1)


# The types seen so far in which Django would find nothing but attributes, and call nothing first.
RECORDS: set[type] = {Loop}


def as_html(value: object) -> str:
    if type(value) is str:
        return escape(value)
    if type(value) is SafeString:
        return value
    # No language groups fewer digits than four.
    if type(value) is int and -1000 < value < 1000:
        return str(value)
    if isinstance(value, StrEnum):
        return escape(value)
    return render_value_in_context(value, _PLAIN)


def grouped(keyed: list[tuple[object, object]]) -> list[GroupedResult]:
    return [
        GroupedResult(key, [item for _key, item in group])
        for key, group in groupby(keyed, itemgetter(0))
    ]


def context_of(scope: Scope, template: Template) -> Context:
    """For what is left to Django. A name that it sets is set in `scope`."""
    context = Context(scope)
    context.template = context.render_context.template = template
    return context


def lookup_of(variable: Variable, template: Template, missing: object) -> Callable[[Scope], Any]:
    """With `missing` as MISSING, a name that is not there raises."""
    assert variable.lookups is not None
    name, *path = variable.lookups
    steps = [(step, int(step) if step.isdecimal() else None) for step in path]

    def lookup(scope: Scope) -> object:
        found = scope.get(name, MISSING)
        for step, index in steps:
            kind: Any = type(found)
            if kind is dict and step in found:
                found = found[step]
            elif index is not None and kind in (tuple, list):
                found = found[index] if index < len(found) else MISSING
            elif kind is GroupedResult and step in GroupedResult._fields:
                found = getattr(found, step)
            elif found is MISSING:
                break
            elif index is None and (kind is dict or _is_record(kind)):
                found = getattr(found, step, MISSING)
                if found is MISSING and hasattr(kind, step):
                    # A property has raised, which must not pass for a name that is not there.
                    return by_django(scope)
            else:
                return by_django(scope)
        if found is MISSING:
            found = missing
        return by_django(scope) if found is MISSING or callable(found) else found

    def by_django(scope: Scope) -> object:
        try:
            return variable.resolve(context_of(scope, template))
        except VariableDoesNotExist:
            if missing is MISSING:
                raise
            return missing

    return lookup


def _is_record(kind: type) -> bool:
    if kind not in RECORDS and not any(
        "__call__" in vars(each) or "__getitem__" in vars(each) for each in kind.__mro__
    ):
        RECORDS.add(kind)
    return kind in RECORDS
