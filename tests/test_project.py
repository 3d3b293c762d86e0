"""Promises about the source itself."""

import re

import pytest
from django.template import engines

from companion.games import GAMES
from tests import scheduling
from tests.server import ROOT


@pytest.mark.parametrize("slug", GAMES)
def test_nothing_outside_a_games_folders_names_it_but_the_registry(slug):
    name = re.compile(slug.replace("-", "[-_]"))
    sources = [
        path
        for folder in ("companion", "config", "templates", "static")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".html", ".css", ".js")
    ]
    outside = [path for path in sources if not name.search(path.relative_to(ROOT).as_posix())]
    naming = [path for path in outside if name.search(path.read_text("utf-8"))]
    assert naming == [ROOT / "companion/games/__init__.py"]


@pytest.mark.parametrize("slug", GAMES)
def test_every_rule_in_a_games_stylesheet_is_scoped_to_that_games_pages(slug):
    styles = (ROOT / "static" / slug / "game.css").read_text("utf-8")
    styles = re.sub(r"(?s)/\*.*?\*/|@keyframes [^\n]*|@media[^{]*\{", "", styles)
    for selectors in re.findall(r"([^{}]+)\{", styles):
        # A comma inside brackets parts no selectors.
        assert all(
            each.strip().startswith(f":where(.{slug})")
            for each in re.split(r",(?![^(]*\))", re.sub(r"(?<!:where)\([^()]*\)", "", selectors))
        ), selectors


def test_every_template_compiles():
    """Or a slip in one that is seldom shown would first be seen at a table."""
    jinja = engines["jinja2"].env
    assert len([jinja.get_template(name) for name in jinja.list_templates()]) > 250


@pytest.mark.parametrize("name", [*scheduling.QUICK, *scheduling.LONG])
def test_the_quick_checks_name_only_tests_that_exist(name):
    """Or renaming the one game in a browser would leave them with none."""
    path, _, test = name.partition("::")
    assert (ROOT / "tests" / path).exists()
    assert not test or f"def {test}" in (ROOT / "tests" / path).read_text("utf-8")
