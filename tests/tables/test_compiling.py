"""A compiled template draws what Django draws. tests/contract does the same on real pages."""

from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from django.template.loader import render_to_string
from django.urls import set_script_prefix
from django.utils import translation
from django.utils.crypto import salted_hmac
from django.utils.safestring import mark_safe

from companion.engine.text import gettext_noop, names
from companion.tables.common.paths import path_to
from companion.tables.common.signing import sign
from companion.tables.models import Status
from companion.tables.render.compiling import draw, tags


class Faulty:
    @property
    def broken(self):
        raise AttributeError("a fault in a view")


CONTEXT = {
    "name": "<Ann & 'Bob'>",
    "safe": mark_safe("<b>bold</b>"),
    "numbers": [0, -7, 1234567, 1.5, True, None],
    "pairs": {"items": "a key wins", "one": 1},
    "table": {"a": 1, "b": "<2>"},
    "thing": SimpleNamespace(seats=(4, 5), call=lambda: {"x": "<called>"}, none=None),
    "status": Status.OVER,
    "moment": datetime(2030, 1, 2, 3, 4, tzinfo=UTC),
    "words": gettext_noop("%(who)s is back.", who=names(0, 1)),
    "names": ("<Ann>", "{Bob} %s"),
    "faulty": Faulty(),
}
TEMPLATES = [
    "{{ name }} {{ safe }} {{ status }} {{ moment }} {{ 'text' }} {{ 3 }} {{ None }}",
    "{{ nothing }}|{{ nothing.at.all }}|{{ thing.nothing }}|{{ thing.none.x }}|{{ table.c }}",
    "{{ thing.seats.1 }}|{{ thing.seats.2 }}|{{ thing.call.x }}|{{ name.0 }}|{{ name.upper }}",
    "{{ pairs.items }}{% for key, value in table.items %}{{ key }}={{ value }}{% endfor %}",
    "{% for each in numbers reversed %}{{ each }}:{{ forloop.revcounter }}{% endfor %}{{ each }}",
    "{% for a in names %}{% for b in names %}{{ forloop.parentloop.counter0 }}"
    "{{ forloop.counter }}{{ forloop.first }}{{ forloop.last }}{% endfor %}{% endfor %}",
    "{% for each in nothing %}some{% empty %}none{% endfor %}",
    "{% if nothing > 1 %}a{% elif not nothing > 1 and 4 in thing.seats %}b{% else %}c{% endif %}",
    "{% if nothing is None or faulty.broken %}a{% endif %}{% if status != 'over' %}b{% endif %}",
    "{{ nothing|default:'<none>' }}{{ nothing|default:name }}{{ safe|lower }}{{ name|lower }}",
    "{{ names|join:'<>' }}{{ moment|date:'H' }}{{ nothing|yesno:'a,b,c' }}{{ 'a'|add:name }}",
    "{% with name=safe other=_('Log') %}{{ name }}{{ other }}{% endwith %}{{ name }}{{ other }}",
    "{% translate 'Log' %}{% translate '100%' %}{% translate name %}"
    "{% translate 'Log' as log %}{{ log }}{{ _('<Log>') }}",
    "{% blocktranslate with round=name %}Round {{ round }}{% endblocktranslate %}"
    "{% blocktranslate count cards=5 %}{{ cards }} Vulnerable card{% plural %}"
    "{{ cards }} Vulnerable cards{% endblocktranslate %}",
    "{% say words %}{% say words as said %}{{ said }}{% icon name %}",
    "{% include 'inner' with name='inside' %}{{ name }}{{ set }}{% include 'inner' only %}",
    "{% url 'rules' 'nechto' %}{% url 'rules' slug='nechto' %}{% url 'home' as home %}{{ home }}",
    "{% url 'nowhere' as a %}{% url 'rules' as b %}{{ a }}{{ b }}",
    "{% url 'rules' name as path %}{{ path }}",
    "{% get_current_language as language %}{{ language }}",
    "{% regroup numbers by real as groups %}{{ groups|length }}{% widthratio 1 4 100 %}",
    "{% regroup numbers by imag as groups %}{% regroup nothing by a as none %}{{ none|length }}"
    "{% for group in groups %}{{ group.grouper }}:{{ group.list.0 }}:{{ group.1|length }}"
    "{% endfor %}{% for key, list in groups %}{{ key }}{% endfor %}",
    "{% load static %}{% static 'a b.css' %}{% static name %}{% static 'c' as c %}{{ c }}",
]


@pytest.fixture
def template(settings):
    def install(source):
        sources = {"outer": source, "inner": "{{ name }}{% translate 'Log' as set %}{{ set }}"}
        loaders = [("django.template.loaders.locmem.Loader", sources)]
        [shipped] = settings.TEMPLATES
        settings.TEMPLATES = [shipped | {"OPTIONS": shipped["OPTIONS"] | {"loaders": loaders}}]
        return "outer"

    yield install
    tags.compiled.cache_clear()


@pytest.mark.parametrize("source", TEMPLATES)
def test_a_compiled_template_draws_what_django_draws_in_each_language(template, source):
    name, context = template(source), dict(CONTEXT)
    for language in ("en", "ru"):
        with translation.override(language):
            assert draw(name, context) == render_to_string(name, dict(CONTEXT))
    assert context == CONTEXT


def test_a_fault_in_a_view_is_not_taken_for_a_missing_name(template):
    with pytest.raises(AttributeError, match="a fault in a view"):
        draw(template("{{ faulty.broken }}"), CONTEXT)


def test_a_prefix_that_one_request_names_gets_into_no_other_link():
    set_script_prefix("/elsewhere/")
    try:
        assert path_to("phone", "CCCCC") == "/elsewhere/t/CCCCC/"
    finally:
        set_script_prefix("/")
    assert path_to("phone", "CCCCC") == "/t/CCCCC/"


def test_a_token_is_djangos_salted_hmac_under_the_present_key(settings):
    for settings.SECRET_KEY in ("one key", "another"):
        expected = salted_hmac("companion.tables.actions.forms", "7 CCCCC é 1", algorithm="sha256")
        assert sign(SimpleNamespace(id=7, code="CCCCC"), "é", 1) == expected.hexdigest()[:32]
