"""What is drawn for one table's form serves every table, and holds nothing of any of them."""

from collections import OrderedDict

import pytest
from bs4 import BeautifulSoup

from companion.engine.fields import Choice, Number, Option, Pick, seat_options
from companion.engine.prompts import Prompt
from companion.engine.questions import Kind, Question
from companion.engine.text import gettext_noop as _
from companion.engine.text import names
from companion.tables.actions.forms import Form
from companion.tables.render import form_html

CREW = ("Ann", "Bob", "Cy")
WHO = Choice("who", _("Who"), seat_options(range(3)))
CARDS = Number("cards", _("Cards"), 0, 5, 1)


@pytest.fixture(autouse=True)
def kept(monkeypatch):
    monkeypatch.setattr(form_html, "_drawn", drawn := OrderedDict())
    return drawn


def shown(*fields, button=None, title="Ask", kind=Kind.OWN, crew=CREW, language="en", name="f"):
    question = Question(kind, 1, Prompt("ask", _(title), fields, button and _(button)))
    form = Form(name, f"token-{name}", "/t/CCCCC/", question, None)
    html = form_html.form_html(form, crew, "nechto", bare=False, language=language)
    assert "\0" not in html
    return BeautifulSoup(html, "html.parser")


def controls(form):
    return [(each.get("name"), each["type"]) for each in form.select("input, button")]


def test_a_form_has_its_token_then_its_fields_in_order_and_then_its_button():
    token, send = ("token", "hidden"), (None, "submit")
    assert controls(shown(button="Send")) == [token, send]
    asked = controls(shown(WHO, CARDS, button="Send"))
    assert asked == [token, *[("who", "radio")] * 3, ("cards", "number"), send]


def test_the_same_choice_is_buttons_only_where_it_ends_a_form_that_has_none():
    for fields, button, kind in (
        ((WHO,), None, "submit"),
        ((WHO,), "Send", "radio"),
        ((CARDS, WHO), None, "submit"),
        ((WHO, Choice("deed", _("What"), WHO.options)), None, "radio"),
    ):
        assert dict(controls(shown(*fields, button=button)))["who"] == kind


def test_a_new_form_draws_only_the_fields_that_are_new(monkeypatch):
    shown(CARDS, WHO, title="Turn 1")
    drawn, draw = [], form_html.draw

    def noted(template, context, language):
        drawn.append(context.get("field"))
        return draw(template, context, language)

    monkeypatch.setattr(form_html, "draw", noted)
    shown(more := Number("cards", _("Cards"), 0, 5, 2), WHO, title="Turn 2")
    assert drawn == [None, more]


def test_a_field_that_another_table_drew_has_this_tables_names_and_this_forms_id():
    shown(WHO, button="Send", title="There", name="theirs")
    form = shown(WHO, button="Send", crew=("<Dee>", "Eve", "Flo"), name="ours")
    assert [each.text for each in form.select("bdi")] == ["<Dee>", "Eve", "Flo"]
    assert [each["id"] for each in form.select("[name=who]")] == [f"ours-who-{n}" for n in "012"]


def test_a_field_is_kept_apart_for_each_language():
    english, russian = (shown(CARDS, button="Send", language=each) for each in ("en", "ru"))
    assert english.select_one("[data-step]")["aria-label"] == "One less"
    assert russian.select_one("[data-step]")["aria-label"] != "One less"


def test_nothing_is_kept_of_an_answer_being_changed_or_of_shuffled_buttons(kept):
    dropped = Pick("drop", _("Drop"), WHO.options, 0, 3, default=("1",), folded=True)
    assert shown(dropped, WHO, kind=Kind.AMEND).select_one("[checked]")["value"] == "1"
    shown(CARDS, Choice("vote", _("Vote"), WHO.options, secret=True))
    assert not kept


def test_a_form_outlasts_the_fields_that_have_made_room_for_it(kept, monkeypatch):
    whole = shown(CARDS, WHO)
    kept.clear()
    monkeypatch.setattr(form_html, "KEPT", 1)
    assert shown(CARDS, WHO) == shown(CARDS, WHO) == whole
    assert len(kept) == 1


def test_only_an_option_that_names_several_players_says_whose_seats_it_takes():
    labels = (names(0, 2), names(1), names(), _("Nobody"), 7)
    options = tuple(Option(str(number), label) for number, label in enumerate(labels))
    form = shown(Pick("pairs", _("Pairs"), options, 0, 2), button="Send")
    seats = [each.get("data-seats") for each in form.select("[name=pairs]")]
    assert seats == ["0 2", None, None, None, None]
