"""A template's variables, filters and conditions, as Python expressions."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from django.template import Context, Variable
from django.template.base import FilterExpression
from django.utils.functional import Promise
from django.utils.safestring import SafeData, SafeString, mark_safe

from companion.tables.render.compiling.lookups import MISSING, RECORDS, context_of, lookup_of
from companion.tables.render.compiling.source import Source


def by_django(method: Callable[[Context], Any], source: Source) -> str:
    context = source.call(context_of, source.scope, source.name_of(source.template))
    return source.call(method, context)


def value_of(expression: FilterExpression, source: Source, missing: object = "") -> str:
    """`missing` stands for a name that is not there: it is None in `if` and `for`."""
    variable = expression.var
    translated = isinstance(variable, Variable) and variable.lookups and variable.translate
    if translated or any(hasattr(each, "expects_localtime") for each, _ in expression.filters):
        return by_django(partial(expression.resolve, ignore_failures=missing is None), source)
    if isinstance(variable, Variable) and variable.lookups is None:
        variable = variable.resolve({})
    if isinstance(variable, Variable):
        value = _lookup(variable, source, missing)
    else:
        # `_("words")` is lazy, and keeps whether it is safe.
        constant = variable + SafeString() if isinstance(variable, Promise) else variable
        value = source.name_of(constant)
    for function, arguments in expression.filters:
        given = [_argument(each, source) for _is_variable, each in arguments]
        value = source.call(_as_filter(function), value, *given)
    return value


def values_of(expressions: Mapping[str, Any], source: Source) -> dict[str, str]:
    return {name: value_of(each, source) for name, each in expressions.items()}


def condition_of(node: Any, source: Source) -> str:
    """`node` is one of `django.template.smartif`, where an operator that raises is false."""
    if node.id == "literal":
        return _test(node, source)
    return source.attempt(_test(node, source), by_django(node.eval, source))


def _test(node: Any, source: Source) -> str:
    """Django's operators are spelt as Python's."""
    if node.id == "literal":
        return value_of(node.value, source, None)
    if node.id == "not":
        return f"(not {_test(node.first, source)})"
    return f"({_test(node.first, source)} {node.id} {_test(node.second, source)})"


def _argument(given: Any, source: Source) -> str:
    """Unlike a value, a filter's argument must be there."""
    if not isinstance(given, Variable):
        return source.name_of(mark_safe(given))
    if given.translate:
        return by_django(given.resolve, source)
    return _lookup(given, source, MISSING) if given.lookups else source.name_of(given.literal)


def _as_filter(function: Callable[..., Any]) -> Callable[..., Any]:
    keeps_safe = getattr(function, "is_safe", False)
    if getattr(function, "needs_autoescape", False):
        function = partial(function, autoescape=True)

    def safely(before: object, *arguments: object) -> object:
        after = function(before, *arguments)
        return mark_safe(after) if isinstance(before, SafeData) else after

    return safely if keeps_safe else function


def _lookup(variable: Variable, source: Source, missing: object) -> str:
    """A name, or a record's attributes, is read on the spot. Anything else takes a call."""
    assert variable.lookups is not None
    name, *path = variable.lookups
    in_full = source.call(lookup_of(variable, source.template, missing), source.scope)
    if any(step.isdecimal() for step in path):
        return in_full
    # A class is callable, and so stands for a name that is not there without a further test.
    absent = "type" if path or missing is MISSING else repr(missing)
    found, tests = f"{source.scope}.get({name!r}, {absent})", ""
    for step in path:
        tests += f"type(it := {found}) in {source.name_of(RECORDS)} and "
        found = f"getattr(it, {step!r}, type)"
    return f"(it if {tests}not callable(it := {found}) else {in_full})"
