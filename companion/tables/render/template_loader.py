"""Finding a template, and reading it."""

import re
from functools import cache

from django.template import Origin
from django.template.loader import select_template
from django.template.loaders import filesystem


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        """Templates are indented for their readers, which would be a third of a socket's bytes."""
        return re.sub(r"\n\s+", "\n", super().get_contents(origin))


@cache
def own(name: str, slug: str) -> str:
    """The game's own template of this name, or else the shared one."""
    found = select_template([f"{slug}/{name}.html", f"table/{name}.html"])
    return str(found.origin.template_name)
