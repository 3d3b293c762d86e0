"""What each kind of screen is sent of a scene, and how the log is set out."""

import pytest

from companion.tables.models import Table
from companion.tables.state.entries import CameBack
from companion.tables.store import storing
from tests.tables.people import Evening

pytestmark = pytest.mark.django_db


def scenes(person):
    found = [each.section for each in person.get().html.select("#scenes template")]
    return [(each["class"][-1], str(each)) for each in found]


def a_death(evening):
    evening.start().players[0].tap("death", who="2")
    return evening


def test_the_tablet_gets_a_scene_and_a_phone_only_its_length():
    evening = a_death(Evening("Ann", "Bob", "Cy"))
    [(form, tablet)], [(phones, phone)] = scenes(evening.tablet), scenes(evening.players[1])
    assert (form, phones) == ("full", "look-up")
    assert "has died" in tablet
    assert "data-cue" in tablet
    assert "has died" not in phone
    assert "data-cue" not in phone
    assert scenes(evening.players[0]) == scenes(evening.players[1])


def test_when_the_screen_is_somebodys_hand_too_the_phones_get_the_words_and_no_sound():
    evening = Evening("Ann", "Bob")
    evening.players.append(evening.tablet)
    evening.tablet.path = evening.address
    evening.tablet.tap("join", name="Cy")
    [(form, html)] = scenes(a_death(evening).players[0])
    assert form == "short"
    assert "has died" in html
    assert "data-cue" not in html


def test_scenes_that_cannot_be_read_cost_the_table_nothing_else():
    evening = a_death(Evening("Ann", "Bob", "Cy"))
    Table.objects.update(scenes='[{"of": "a later version"}]', version=100)
    assert scenes(evening.tablet) == []
    evening.players[0].tap("death", who="1")
    assert len(scenes(evening.tablet)) == 1


def test_the_wind_rises_with_the_phase():
    evening = Evening("Ann", "Bob", "Cy").start()
    winds = []
    for number in ("2", "7", "12"):
        page = evening.tablet.tap("fix", round=number)
        winds.append(float(page.html.select_one("[data-wind]")["data-wind"]))
    assert winds[0] < winds[1] < winds[2]
    assert not evening.players[0].get().html.select("[data-wind]")


def test_a_round_is_a_heading_a_death_stands_out_and_book_keeping_does_not():
    page = a_death(Evening("Ann", "Bob", "Cy")).tablet.get()
    kinds = {
        each.get_text().lstrip("0123456789"): each.get("class")
        for each in page.html.select("#log li")
    }
    assert kinds["Round 1 begins."] == ["heading"]
    assert kinds["Cy has died."] == ["major"]
    assert kinds["Ann plays Garry."] == ["minor"]
    assert kinds["Ann leads the team."] is None


def test_the_same_line_twice_in_a_row_is_counted():
    evening = Evening("Ann", "Bob", "Cy").start()
    row = Table.objects.get()
    for _time in range(3):
        storing.announce(row, CameBack(0))
    row.version += 1
    row.save()
    newest = evening.tablet.get().html.select_one("#log li")
    assert (newest["class"], newest.select_one("[data-times]")["data-times"]) == (["again"], "3")
