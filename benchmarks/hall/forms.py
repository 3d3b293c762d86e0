"""Reading forms out of frames and filling them in. Patterns cost a hundredth of an HTML parser."""

import random
import re
from typing import NamedTuple

Fields = dict[str, list[str]]

_FRAGMENT = re.compile(r'<div id="([a-z_]+)"(?: hx-swap-oob="morph")?>')
_FORM = re.compile(r'<form [^>]*data-prompt="([^"]+)"([^>]*)>(.*?)</form>', re.DOTALL)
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
                values.append(control.get("value", ""))
        for name, values in options.items():
            fields.setdefault(name, dice.sample(values, min(len(values), least.get(name, 1))))
        return fields


def fragments_in(frame: str) -> dict[str, str]:
    _before, *parts = _FRAGMENT.split(frame)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def forms_in(html: str) -> list[Form]:
    return [Form(key, "data-aside" in rest, inner) for key, rest, inner in _FORM.findall(html)]
