"""The tags that a table's pages use most, as functions. Django draws any other."""

from collections.abc import Callable, Iterable
from functools import cache, singledispatch
from typing import Any

from django.template import Engine, Node, Template
from django.template.base import FilterExpression, TextNode, VariableNode
from django.template.defaulttags import ForNode, IfNode, LoadNode, URLNode, WithNode
from django.template.library import SimpleNode
from django.template.loader_tags import IncludeNode
from django.templatetags.i18n import BlockTranslateNode, TranslateNode
from django.utils import translation
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString

from companion.tables.compiling.expressions import (
    Scope,
    as_html,
    condition_of,
    context_of,
    value_of,
)
from companion.tables.paths import path_to

Draw = Callable[[Scope], str]


@cache
def compiled(name: str, language: str) -> Draw:
    """It may write to its scope, as a tag with `as` does."""
    template = Engine.get_default().get_template(name)
    with translation.override(language):
        return _all(template.nodelist, template)


def _all(nodes: Iterable[Node], template: Template) -> Draw:
    """Fixed text is put together now."""
    texts, draws = [""], []
    for node in nodes:
        if isinstance(part := _compile(node, template), str):
            texts[-1] += part
        else:
            draws.append(part)
            texts.append("")
    first, pairs = texts[0], list(zip(draws, texts[1:], strict=True))
    if not pairs:
        return lambda _scope: first

    def draw(scope: Scope) -> str:
        html = first
        for part, text in pairs:
            html = f"{html}{part(scope)}{text}"
        return html

    return draw


@singledispatch
def _compile(node: Node, template: Template) -> Draw | str:
    return _left_to_django(node, template)


def _left_to_django(node: Node, template: Template) -> Draw:
    return lambda scope: node.render(context_of(scope, template))


def _named(expressions: Any, template: Template) -> Callable[[Scope], Scope]:
    values = [(name, value_of(each, template)) for name, each in expressions.items()]
    return lambda scope: {name: value(scope) for name, value in values} if values else {}


def _is_constant(expression: FilterExpression) -> bool:
    return not expression.filters and getattr(expression.var, "lookups", None) is None


@_compile.register
def _text(node: TextNode, _template: Template) -> Draw | str:
    return node.s


@_compile.register
def _load(_node: LoadNode, _template: Template) -> Draw | str:
    return ""


@_compile.register
def _variable(node: VariableNode, template: Template) -> Draw | str:
    value = value_of(node.filter_expression, template)
    return lambda scope: as_html(value(scope))


@_compile.register
def _if(node: IfNode, template: Template) -> Draw | str:
    branches = [
        (condition_of(condition, template) if condition else None, _all(nodes, template))
        for condition, nodes in node.conditions_nodelists
    ]

    def draw(scope: Scope) -> str:
        for condition, branch in branches:
            if condition is None or condition(scope):
                return branch(scope)
        return ""

    return draw


@_compile.register
def _for(node: ForNode, template: Template) -> Draw | str:
    # The stubs give a loop's parts the wrong types.
    loop: Any = node
    sequence = value_of(loop.sequence, template, None)
    body, empty = _all(loop.nodelist_loop, template), _all(loop.nodelist_empty, template)
    names = list(node.loopvars)

    def draw(outer: Scope) -> str:
        found = sequence(outer)
        items, scope = [] if found is None else list(found), outer.copy()
        if not items:
            return empty(scope)
        parts, parent = [], outer.get("forloop", {})
        for number, item in enumerate(reversed(items) if node.is_reversed else items):
            left = len(items) - number
            scope["forloop"] = {
                "parentloop": parent,
                "counter0": number,
                "counter": number + 1,
                "revcounter": left,
                "revcounter0": left - 1,
                "first": number == 0,
                "last": left == 1,
            }
            if len(names) == 1:
                scope[names[0]] = item
                parts.append(body(scope))
            else:
                parts.append(body(scope | dict(zip(names, item, strict=True))))
        return "".join(parts)

    return draw


@_compile.register
def _with(node: WithNode, template: Template) -> Draw | str:
    extra, body = _named(node.extra_context, template), _all(node.nodelist, template)
    return lambda scope: body(scope | extra(scope))


@_compile.register
def _include(node: IncludeNode, template: Template) -> Draw | str:
    if node.isolated_context:
        return _left_to_django(node, template)
    name, extra = value_of(node.template, template), _named(node.extra_context, template)
    language = translation.get_language()
    return lambda scope: compiled(name(scope), language)(scope | extra(scope))


@_compile.register
def _translate(node: TranslateNode, template: Template) -> Draw | str:
    draw = _left_to_django(node, template)
    fixed = _is_constant(node.filter_expression) and not (node.asvar or node.message_context)
    return draw({}) if fixed else draw


@_compile.register
def _block_translate(node: BlockTranslateNode, template: Template) -> Draw | str:
    if node.asvar or node.message_context:
        return _left_to_django(node, template)
    extra = _named(node.extra_context, template)
    singular, names = node.render_token_list(node.singular)
    plural, plural_names = node.render_token_list(node.plural or [])
    counter = node.counter and value_of(node.counter, template)
    translated, names = translation.gettext(singular), names + plural_names

    def draw(outer: Scope) -> str:
        scope, sentence = outer | extra(outer), translated
        if counter:
            count = scope[str(node.countervar)] = counter(scope)
            sentence = translation.ngettext(singular, plural, count)
        return sentence % {name: as_html(scope.get(name, "")) for name in names}

    return draw


@_compile.register
def _url(node: URLNode, template: Template) -> Draw | str:
    if node.kwargs or node.asvar:
        return _left_to_django(node, template)
    values = [value_of(each, template) for each in (node.view_name, *node.args)]
    return lambda scope: as_html(path_to(*[value(scope) for value in values]))


@_compile.register
def _simple_tag(node: SimpleNode, template: Template) -> Draw | str:
    """Our own tags only read names from their context, which a scope can do as well."""
    if node.takes_context and not node.func.__module__.startswith("companion."):
        return _left_to_django(node, template)
    values = [value_of(each, template) for each in node.args]
    if node.takes_context:
        values.insert(0, lambda scope: scope)
    named = _named(node.kwargs, template)
    function = node.func
    # As `say` is called, a hundred times a tap.
    only = values[1] if node.takes_context and len(values) == 2 and not node.kwargs else None

    def draw(scope: Scope) -> str:
        if only:
            output = function(scope, only(scope))
        else:
            output = function(*[value(scope) for value in values], **named(scope))
        if node.target_var:
            scope[node.target_var] = output
            return ""
        return output if type(output) is SafeString else conditional_escape(output)

    return draw
