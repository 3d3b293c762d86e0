"""A lesson, played with no script by somebody who taps whatever can be tapped."""

from datetime import timedelta

import pytest
from django.utils import timezone

from companion.games import LISTED
from companion.tables.models import Memory, Result, Table
from tests.tables.people import Evening, Person

pytestmark = pytest.mark.django_db


def learner(slug, **fields):
    person = Person(f"/learn/{slug}/")
    person.tap("learn", **fields)
    return person


def next_page(person):
    """Once the bots have played."""
    while (page := person.get()).stage == "playing" and Table.objects.exclude(due_at=None):
        Table.objects.exclude(due_at=None).update(due_at=timezone.now())
    return page


def only_move(page):
    [form] = page.html.select("form[data-prompt]:not([data-aside])")
    fields = page.form(form["data-prompt"])
    for box in form.select("[type=checkbox]:not([disabled], [checked])"):
        fields.setdefault(box["name"], []).append(box["value"])
    buttons = form.select("button[name]:not([disabled])")
    assert len(buttons) <= 1
    return fields | {each["name"]: [each["value"]] for each in buttons}


def play_through(person):
    pages = []
    while (page := next_page(person)).stage == "playing":
        pages.append(page)
        assert person.post(only_move(page)).error is None
    return pages, page


@pytest.mark.parametrize("slug", LISTED)
def test_a_lesson_coaches_every_move_and_its_learner_ends_on_the_other_side(slug):
    pages, end = play_through(person := learner(slug))
    coaching = [page.html.select_one(".coach p").get_text() for page in pages]
    assert len(set(coaching)) == len(coaching) < 20
    assert Table.objects.get().commands.count() < 60
    roles = [page.html.select_one("#my-role b").get_text() for page in pages]
    assert len(set(roles)) > 1
    mine = Result.objects.get(seat__position=0)
    assert (mine.dealt_side, mine.final_side) == tuple(side.key for side in LISTED[slug].sides)
    assert "You have played both sides" in end.text
    assert "rematch" not in end.prompts
    assert person.get(person.path + "debrief/").status == 200

    code = Table.objects.get().code
    assert code not in person.get("/history/").body + person.get("/").body
    assert person.get("/history/plays.bgsplay").status == 404
    assert not Memory.objects.exists()


def test_any_other_answer_is_refused_and_the_lesson_stays_where_it_was():
    person = learner("nechto")
    person.tap("role")
    before = next_page(person).text
    assert "not available" in person.refused("move", place="hangar")
    assert person.get().text == before


@pytest.mark.parametrize("choice", [[], "", "place", "place=moon", "%", "place=lab&place=lab"])
def test_a_panels_form_with_no_readable_choice_is_refused(choice):
    person = learner("nechto")
    person.tap("role")
    next_page(person)
    assert "Where to" in person.refused("move", choice=choice)


def test_a_lesson_that_no_longer_fits_its_game_goes_on_as_a_practice():
    person = learner("card-game")
    Table.objects.update(lesson=40)
    person.tap("hand")
    assert {"turn", "any-card", "end"} <= set(next_page(person).prompts)


def test_a_learner_may_give_a_name_even_a_bots_own():
    assert learner("nechto").get().me == "Rookie"
    assert learner("nechto", name="ada").get().me == "ada"
    names = Table.objects.last().seats.values_list("name", flat=True)
    assert list(names) == ["ada", "Boris", "Cleo", "Dario"]


def test_a_name_that_will_not_do_is_handed_back_with_the_reason():
    person = Person("/learn/nechto/")
    page = person.post(person.get().form("learn", name="<b>" + "x" * 30))
    assert (page.status, "24" in page.error) == (422, True)
    assert page.html.select_one("[name=name]")["value"].startswith("<b>x")
    assert not Table.objects.exists()


@pytest.mark.parametrize("slug", ["last-kit", "chess"])
def test_a_game_with_no_lesson_has_no_such_page(slug):
    assert Person().get(f"/learn/{slug}/").status == 404


def test_a_lesson_is_on_the_home_page_until_it_is_two_days_old_and_a_game_stays():
    person, game = learner("nechto"), Evening("Ann", "Bob", "Cy").start()
    assert "a lesson" in person.get("/").text
    Table.objects.update(changed_at=timezone.now() - timedelta(hours=49))
    Evening()
    assert person.get().status == 404
    assert game.tablet.get().stage == "playing"
