"""Promises about the source itself."""

import re
import shutil
import subprocess
import sys

import pytest

from companion.games import GAMES
from tests.server import ROOT, missing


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


def test_makemessages_finds_the_words_of_rules_and_templates(tmp_path):
    if not shutil.which("xgettext"):
        missing("GNU gettext")
    for folder in ("companion", "config", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    command = ["makemessages", "--locale=ru", "--no-wrap", "--settings=config.settings"]
    subprocess.run([sys.executable, "-m", "django", *command], cwd=tmp_path, check=True)
    catalog = (tmp_path / "companion/locale/ru/LC_MESSAGES/django.po").read_text("utf-8")
    assert 'msgid "%(who)s has died."' in catalog
    assert 'msgid_plural "%(count)s rolls"' in catalog
    assert 'msgid "Hold: secrets"' in catalog
    assert 'msgid "The leader always boards."' in catalog
