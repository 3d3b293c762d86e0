"""A template's variables, filters and conditions, as functions of the names in scope."""

import operator
from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import cache, partial
from typing import Any

from django.template import Context, Template, Variable, VariableDoesNotExist
from django.template.base import FilterExpression, render_value_in_context
from django.utils.functional import Promise
from django.utils.safestring import SafeData, SafeString, mark_safe

from companion.tables.wording import escape

Scope = dict[str, Any]
Value = Callable[[Scope], Any]

_MISSING = object()
_PLAIN = Context()
_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "is": operator.is_,
    "is not": operator.is_not,
    "in": lambda item, items: item in items,
    "not in": lambda item, items: item not in items,
}


def as_html(value: object) -> str:
    if type(value) is SafeString:
        return value
    if type(value) is str or isinstance(value, StrEnum):
        return escape(value)
    # No language groups fewer digits than four.
    if type(value) is int and -1000 < value < 1000:
        return str(value)
    return render_value_in_context(value, _PLAIN)


def context_of(scope: Scope, template: Template) -> Context:
    """For what is left to Django. A name that it sets is set in `scope`."""
    context = Context(scope)
    context.template = context.render_context.template = template
    return context


def value_of(expression: FilterExpression, template: Template, missing: object = "") -> Value:
    """`missing` stands for a name that is not there: it is None in `if` and `for`."""
    variable = expression.var
    if isinstance(variable, Variable) and (variable.lookups is None or variable.translate):
        if variable.lookups is not None:
            return _left_to_django(expression, template, missing)
        variable = variable.resolve({})
    if isinstance(variable, Variable):
        value = _lookup(variable, template, missing)
    else:
        # `_("words")` is lazy, and keeps whether it is safe.
        constant = variable + SafeString() if isinstance(variable, Promise) else variable
        value = lambda _scope: constant  # noqa: E731
    for function, arguments in expression.filters:
        if hasattr(function, "expects_localtime"):
            return _left_to_django(expression, template, missing)
        given = [_argument(each, template) for _is_variable, each in arguments]
        value = _filtered(value, function, given)
    return value


def condition_of(node: Any, template: Template) -> Value:
    """`node` is one of `django.template.smartif`, where an operator that raises is false."""
    if node.id == "literal":
        return value_of(node.value, template, None)
    first = condition_of(node.first, template)
    second = node.second and condition_of(node.second, template)
    kind, compare = node.id, _COMPARISONS.get(node.id)

    def condition(scope: Scope) -> object:
        try:
            if compare:
                return compare(first(scope), second(scope))
            if kind == "not":
                return not first(scope)
            if kind == "and":
                return first(scope) and second(scope)
            return first(scope) or second(scope)
        except Exception:
            return False

    return condition


def _left_to_django(expression: FilterExpression, template: Template, missing: object) -> Value:
    return lambda scope: expression.resolve(context_of(scope, template), missing is None)


def _argument(given: Any, template: Template) -> Value:
    """Unlike a value, a filter's argument must be there."""
    if not isinstance(given, Variable):
        constant = mark_safe(given)
        return lambda _scope: constant
    plain = given.lookups is not None and not given.translate
    lookup = _lookup(given, template, _MISSING) if plain else lambda _scope: _MISSING

    def argument(scope: Scope) -> object:
        found = lookup(scope)
        return given.resolve(context_of(scope, template)) if found is _MISSING else found

    return argument


def _filtered(value: Value, function: Callable[..., Any], arguments: Sequence[Value]) -> Value:
    """A filter takes one argument or none."""
    keeps_safe = getattr(function, "is_safe", False)
    if hasattr(function, "needs_autoescape"):
        function = partial(function, autoescape=True)

    def filtered(scope: Scope) -> object:
        before = value(scope)
        after = function(before, arguments[0](scope)) if arguments else function(before)
        return mark_safe(after) if keeps_safe and isinstance(before, SafeData) else after

    return filtered


def _lookup(variable: Variable, template: Template, missing: object) -> Value:
    assert variable.lookups is not None
    name, *path = variable.lookups
    steps = [(step, int(step) if step.isdecimal() else None) for step in path]

    def lookup(scope: Scope) -> object:
        found = scope.get(name, _MISSING)
        for step, index in steps:
            kind: Any = type(found)
            if kind is dict and step in found:
                found = found[step]
            elif index is not None and kind in (tuple, list):
                found = found[index] if index < len(found) else _MISSING
            elif found is _MISSING:
                return missing
            elif index is None and (kind is dict or _has_only_attributes(kind)):
                found = getattr(found, step, _MISSING)
                if found is _MISSING and hasattr(kind, step):
                    # A property has raised, which must not pass for a name that is not there.
                    return by_django(scope)
            else:
                return by_django(scope)
        if found is _MISSING:
            return missing
        return by_django(scope) if callable(found) else found

    def by_django(scope: Scope) -> object:
        try:
            return variable.resolve(context_of(scope, template))
        except VariableDoesNotExist:
            return missing

    def of_a_name(scope: Scope) -> object:
        found = scope.get(name, missing)
        return by_django(scope) if callable(found) else found

    def of_an_attribute(scope: Scope) -> object:
        owner = scope.get(name)
        kind: Any = type(owner)
        if _has_only_attributes(kind):
            found = getattr(owner, attribute, _MISSING)
            if found is not _MISSING and not callable(found):
                return found
        return lookup(scope)

    # Most lookups are one of these two, which need no loop.
    match steps:
        case []:
            return of_a_name
        case [(attribute, None)]:
            return of_an_attribute
    return lookup


@cache
def _has_only_attributes(kind: type) -> bool:
    """Django would first call a thing, or try a name as its key."""
    return not {"__call__", "__getitem__"} & set(dir(kind))
