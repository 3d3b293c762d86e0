"""The tags that a table's pages use most, as Python statements. Django draws any other."""

from collections.abc import Iterable
from functools import cache, singledispatch
from typing import Any

from django.template import Engine, Node
from django.template.base import FilterExpression, TextNode, VariableNode
from django.template.defaulttags import ForNode, IfNode, LoadNode, RegroupNode, URLNode, WithNode
from django.template.library import SimpleNode
from django.template.loader_tags import BlockNode, ExtendsNode, IncludeNode
from django.templatetags.i18n import BlockTranslateNode, GetCurrentLanguageNode, TranslateNode
from django.templatetags.static import StaticNode
from django.urls import NoReverseMatch
from django.utils import translation
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString
from django.utils.translation import trans_real

from companion.tables.common.paths import path_to
from companion.tables.render.compiling.expressions import (
    by_django,
    condition_of,
    value_of,
    values_of,
)
from companion.tables.render.compiling.lookups import Loop, as_html, context_of, grouped
from companion.tables.render.compiling.source import Draw, Source


@cache
def compiled(name: str, language: str) -> Draw:
    source = Source(Engine.get_default().get_template(name))
    with translation.override(language):
        _all(source.template.nodelist, source)
    return source.finish()


def _all(nodes: Iterable[Node], source: Source) -> None:
    for node in nodes:
        _compile(node, source)


@singledispatch
def _compile(node: Node, source: Source) -> None:
    _left_to_django(node, source)


def _left_to_django(node: Node, source: Source) -> None:
    source.put(by_django(node.render, source))


def _drawn_now(node: Node, source: Source) -> None:
    source.text(node.render(context_of({}, source.template)))


def _is_constant(expression: FilterExpression) -> bool:
    return not expression.filters and getattr(expression.var, "lookups", None) is None


@_compile.register
def _text(node: TextNode, source: Source) -> None:
    source.text(node.s)


@_compile.register
def _load(_node: LoadNode, _source: Source) -> None:
    pass


@_compile.register
def _variable(node: VariableNode, source: Source) -> None:
    source.put(source.call(as_html, value_of(node.filter_expression, source)))


@_compile.register
def _if(node: IfNode, source: Source) -> None:
    for number, (condition, nodes) in enumerate(node.conditions_nodelists):
        test = condition_of(condition, source) if condition else "True"
        with source.under(f"{'elif' if number else 'if'} {test}:"):
            _all(nodes, source)


@_compile.register
def _for(node: ForNode, source: Source) -> None:
    # The stubs give a loop's parts the wrong types.
    loop: Any = node
    source.line(f"items = {value_of(loop.sequence, source, None)}")
    source.line(f"items = [] if items is None else [*items]{'[::-1]' if node.is_reversed else ''}")
    forloop = source.call(Loop, source.scope, "len(items)")
    with source.under("if items:"), source.scoped({"forloop": forloop}):
        counter = f"{source.scope}['forloop'].counter0"
        if len(node.loopvars) == 1:
            item = f"{source.scope}[{node.loopvars[0]!r}]"
            with source.under(f"for {counter}, {item} in enumerate(items):"):
                _all(loop.nodelist_loop, source)
        else:
            with source.under(f"for {counter}, item in enumerate(items):"), source.scoped({}):
                names = ", ".join(f"{source.scope}[{name!r}]" for name in node.loopvars)
                source.line(f"{names} = item")
                _all(loop.nodelist_loop, source)
    if loop.nodelist_empty:
        with source.under("else:"), source.scoped({}):
            _all(loop.nodelist_empty, source)


@_compile.register
def _regroup(node: RegroupNode, source: Source) -> None:
    # As in Django, each item has the result's name while its key is looked up.
    named = f"{source.scope}[{node.var_name!r}]"
    source.line(f"items, keyed = {value_of(node.target, source, None)}, []")
    with source.under(f"for {named} in () if items is None else items:"):
        source.line(f"keyed.append(({value_of(node.expression, source, None)}, {named}))")
    source.line(f"{named} = {source.call(grouped, 'keyed')}")


@_compile.register
def _with(node: WithNode, source: Source) -> None:
    with source.scoped(values_of(node.extra_context, source)):
        _all(node.nodelist, source)


@_compile.register
def _include(node: IncludeNode, source: Source) -> None:
    if node.isolated_context:
        _left_to_django(node, source)
        return
    draw = source.call(compiled, value_of(node.template, source), repr(translation.get_language()))
    source.line(f"{draw}({source.wider_scope(values_of(node.extra_context, source))}, html)")


@_compile.register
def _translate(node: TranslateNode, source: Source) -> None:
    fixed = _is_constant(node.filter_expression) and not (node.asvar or node.message_context)
    (_drawn_now if fixed else _left_to_django)(node, source)


@_compile.register
def _static(node: StaticNode, source: Source) -> None:
    if not _is_constant(node.path):
        _left_to_django(node, source)
    elif node.varname:
        node.render(context := context_of({}, source.template))
        source.line(f"{source.scope}[{node.varname!r}] = {source.name_of(context[node.varname])}")
    else:
        _drawn_now(node, source)


@_compile.register
def _extends(node: ExtendsNode, source: Source) -> None:
    """Only a table's page and layouts, which extend once and use no `block.super`."""
    if not (source.template.name or "").startswith(("table/page.html", "table/layouts/")):
        _left_to_django(node, source)
        return
    source.blocks = node.blocks
    parent = Engine.get_default().get_template(str(node.parent_name).strip('"'))
    _all(parent.nodelist, source)


@_compile.register
def _block(node: BlockNode, source: Source) -> None:
    with source.scoped({}):
        _all(source.blocks.get(node.name, node).nodelist, source)


@_compile.register
def _block_translate(node: BlockTranslateNode, source: Source) -> None:
    if node.asvar or node.message_context:
        _left_to_django(node, source)
        return
    singular, names = node.render_token_list(node.singular)
    plural, plural_names = node.render_token_list(node.plural or [])
    sentence = repr(translation.gettext(singular))
    with source.scoped(values_of(node.extra_context, source)):
        if node.counter:
            count = f"{source.scope}[{node.countervar!r}]"
            source.line(f"{count} = {value_of(node.counter, source)}")
            catalog = trans_real.translation(translation.get_language())
            sentence = source.call(catalog.ngettext, repr(singular), repr(plural), count)
        blanks = (
            f"{name!r}: " + source.call(as_html, f"{source.scope}.get({name!r}, '')")
            for name in dict.fromkeys(names + plural_names)
        )
        source.put(f"{sentence} % {{{', '.join(blanks)}}}")


@_compile.register
def _url(node: URLNode, source: Source) -> None:
    if node.kwargs:
        _left_to_django(node, source)
        return
    values = [value_of(each, source) for each in (node.view_name, *node.args)]
    if node.asvar:
        source.line(f"{source.scope}[{node.asvar!r}] = {source.call(_path_if_any, *values)}")
    else:
        source.put(source.call(as_html, source.call(path_to, *values)))


def _path_if_any(route: str, *arguments: object) -> str:
    try:
        return path_to(route, *arguments)
    except NoReverseMatch:
        return ""


@_compile.register
def _current_language(node: GetCurrentLanguageNode, source: Source) -> None:
    source.line(f"{source.scope}[{node.variable!r}] = {translation.get_language()!r}")


@_compile.register
def _simple_tag(node: SimpleNode, source: Source) -> None:
    """Our own tags only read names from their context, which a scope can do as well."""
    if node.takes_context and not node.func.__module__.startswith("companion."):
        _left_to_django(node, source)
        return
    values = [source.scope] if node.takes_context else []
    values += [value_of(each, source) for each in node.args]
    values += [f"**{{{name!r}: {each}}}" for name, each in values_of(node.kwargs, source).items()]
    output = source.call(node.func, *values)
    if node.target_var:
        source.line(f"{source.scope}[{node.target_var!r}] = {output}")
    else:
        safe = f"type(it := {output}) is {source.name_of(SafeString)}"
        source.put(f"(it if {safe} else {source.call(conditional_escape, 'it')})")
