"""A form from a page, and filling it in at random."""

import random
import re
from html import unescape
from typing import NamedTuple

from selectolax.lexbor import LexborNode

Fields = dict[str, list[str]]

_CONTROL = re.compile(r"<(input|button|fieldset) ([^>]*)>")
_ATTRIBUTE = re.compile(r'([\w-]+)(?:="([^"]*)")?')


class Form(NamedTuple):
    key: str
    aside: bool
    html: str

    def fill(self, dice: random.Random, *, afresh: bool = False) -> Fields:
        """What is preselected stays, unless `afresh`. Any other choice is made at random."""
        fields: Fields = {}
        options: Fields = {}
        least: dict[str, int] = {}
        for tag, attributes in _CONTROL.findall(self.html):
            control = dict(_ATTRIBUTE.findall(attributes))
            if tag == "fieldset":
                least[control.get("data-field", "")] = int(control.get("data-min", 1))
            elif "name" in control and "disabled" not in control:
                ticked = "checked" in control and not afresh
                given = ticked or control.get("type") in ("hidden", "number")
                values = (fields if given else options).setdefault(control["name"], [])
                values.append(unescape(control.get("value", "")))
        for name, values in options.items():
            fields.setdefault(name, dice.sample(values, min(len(values), least.get(name, 1))))
        return fields


def form_of(element: LexborNode) -> Form:
    attributes = element.attributes
    return Form(attributes["data-prompt"] or "", "data-aside" in attributes, element.html or "")
