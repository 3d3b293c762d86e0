#!/usr/bin/env python3
"""Bring the Russian catalog up to date with the source, and compile it.

Django's makemessages cannot read Jinja's syntax, and Babel can.
"""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
CATALOG = ROOT / "companion/locale/ru/LC_MESSAGES/django.po"
SOURCES = {"companion": ("**.py", "python"), "templates": ("**.html", "jinja2")}
KEYWORDS = DEFAULT_KEYWORDS | {"gettext_lazy": None}
# Or a template with a slip in it would give no messages, and lose its Russian.
OPTIONS = {"**.html": {"silent": "false"}}


def updated() -> Catalog:
    """Each message in the source, with the Russian that it has."""
    found = Catalog()
    for folder, method in SOURCES.items():
        extracted = extract_from_dir(ROOT / folder, [method], OPTIONS, KEYWORDS)
        for name, _line, message, _comments, context in extracted:
            found.add(message, locations=[(f"{folder}/{name}", 0)], context=context)
    with CATALOG.open("rb") as file:
        catalog = read_po(file)
    catalog.update(found, no_fuzzy_matching=True, update_creation_date=False)
    return catalog


def untranslated(catalog: Catalog) -> list[object]:
    return [
        each.id
        for each in catalog
        if each.id and (each.fuzzy or not each.string or "" in tuple(each.string))
    ]


def main() -> int:
    catalog = updated()
    with CATALOG.open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    with CATALOG.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalog)
    for message in (missing := untranslated(catalog)):
        print("No Russian yet:", message)
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
