"""Every string has its Russian, and each device reads in its own language."""

import gettext
import re

import pytest
from babel.messages.mofile import write_mo

from companion.games import GAMES
from scripts import messages
from tests.server import ROOT
from tests.tables.people import Evening, Person

CATALOG = "companion/locale/ru/LC_MESSAGES/django"
MARKS = re.compile(r"%\(\w+\)s|%%|</?\w+>")


def compiled(path):
    with path.open("rb") as file:
        return {key: text for key, text in gettext.GNUTranslations(file)._catalog.items() if key}


def test_no_string_in_the_source_is_untranslated_and_the_compiled_file_is_current(tmp_path):
    catalog, fresh = messages.updated(), tmp_path / "fresh.mo"
    assert messages.untranslated(catalog) == []
    with fresh.open("wb") as file:
        write_mo(file, catalog)
    assert compiled(fresh) == compiled(ROOT / f"{CATALOG}.mo")


def test_a_translation_keeps_the_placeholders_and_tags_and_adds_no_markup():
    for key, russian in compiled(ROOT / f"{CATALOG}.mo").items():
        if isinstance(key, str):
            assert sorted(MARKS.findall(russian)) == sorted(MARKS.findall(key)), key
        assert not set(MARKS.sub("", russian)) & set('<>"&%'), key


@pytest.mark.django_db
@pytest.mark.parametrize("slug", GAMES)
def test_no_english_is_left_on_the_pages_about_a_game(slug):
    game, reader = GAMES[slug], Person()
    reader.get("/language/ru/")
    pages = ["/", f"/rules/{slug}/"]
    pages += [f"/kit/{slug}/"] * bool(game.kit) + [f"/aid/{slug}/"] * bool(game.aid)
    names = {"English", "Certifiable", "Studios", "Pendragon", "Game", "Studio", "Letter"}
    names |= {"iOS", "Chrome", "Firefox"}
    for page in map(reader.get, pages):
        assert page.html.html["lang"] == "ru"
        assert set(re.findall("[A-Za-z]{3,}", page.text)) <= names


@pytest.mark.django_db
def test_two_phones_at_one_table_read_the_same_log_in_their_own_languages():
    game = Evening("Ann", "Bob", "Cy").start()
    ann, bob, _cy = game.players
    link = ann.get().html.select_one('.languages a[lang="ru"]')["href"]
    russian = ann.get(link)
    assert russian.path == game.address
    assert "раунд" in russian.html.select_one("#log").get_text().lower()
    assert "round" in bob.get().html.select_one("#log").get_text().lower()


@pytest.mark.django_db
def test_a_browser_that_asks_for_russian_gets_it_until_english_is_picked():
    person = Person()
    person.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "ru-RU,ru;q=0.9"
    assert person.get().html.html["lang"] == "ru"
    assert person.get("/language/en/").html.html["lang"] == "en"


@pytest.mark.parametrize(
    "back", ["//example.org/", "https://example.org/", "/\\example.org", "home"]
)
def test_picking_a_language_never_leads_off_the_site(back):
    assert Person().client.get("/language/ru/", {"next": back})["Location"] == "/"


def test_a_language_that_the_app_lacks_is_no_page():
    assert Person().get("/language/de/").status == 404
