"""The Python function that a template becomes, as it is being written.

Only a template's own text gets into it, and always as a literal. What is drawn comes in its scope.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django.template import Template
from django.template.loader_tags import BlockNode

from companion.tables.render.compiling.lookups import Scope

Draw = Callable[[Scope, list[str]], None]
"""It adds its HTML to the list. It may write to the scope, as a tag with `as` does."""


class Source:
    def __init__(self, template: Template) -> None:
        self.template = template
        # The variable that holds the names now in scope.
        self.scope = "scope"
        # Those that stand in for its parent's.
        self.blocks: Mapping[str, BlockNode] = {}
        self._globals: dict[str, Any] = {}
        self._lines = ["def draw(scope, html):"]
        self._helpers: list[str] = []
        self._depth = 1
        self._text = ""
        self._pieces: list[str] = []

    def name_of(self, thing: object) -> str:
        name = f"_{id(thing):x}"
        self._globals[name] = thing
        return name

    def call(self, function: Callable[..., Any], *arguments: str) -> str:
        return f"{self.name_of(function)}({', '.join(arguments)})"

    def attempt(self, expression: str, otherwise: str) -> str:
        """An expression that falls back on another if it raises, for which Python has no syntax."""
        call = f"attempt{len(self._helpers)}({self.scope})"
        body = f" try: return {expression}\n except Exception: return {otherwise}"
        self._helpers.append(f"def {call}:\n{body}")
        return call

    def text(self, html: str) -> None:
        self._text += html

    def put(self, expression: str) -> None:
        self._end_text()
        self._pieces.append(expression)

    def line(self, statement: str) -> None:
        self._end_html()
        self._lines.append(" " * self._depth + statement)

    @contextmanager
    def under(self, heading: str) -> Iterator[None]:
        self.line(heading)
        self._depth += 1
        yield
        self.line("pass")
        self._depth -= 1

    def wider_scope(self, names: Mapping[str, str]) -> str:
        added = "".join(f", {name!r}: {value}" for name, value in names.items())
        return f"{{**{self.scope}{added}}}"

    @contextmanager
    def scoped(self, names: Mapping[str, str]) -> Iterator[None]:
        outer, inner = self.scope, f"{self.scope}_"
        self.line(f"{inner} = {self.wider_scope(names)}")
        self.scope = inner
        yield
        self.scope = outer

    def finish(self) -> Draw:
        self.line("pass")
        python = "\n".join([*self._helpers, *self._lines])
        exec(compile(python, f"<{self.template.name}>", "exec"), self._globals)
        draw: Draw = self._globals["draw"]
        return draw

    def _end_text(self) -> None:
        if self._text:
            self._pieces.append(repr(self._text))
            self._text = ""

    def _end_html(self) -> None:
        self._end_text()
        if self._pieces:
            self._lines.append(f"{' ' * self._depth}html += ({', '.join(self._pieces)},)")
            self._pieces = []
