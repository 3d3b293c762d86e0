"""The debrief opens with the game's few turning points."""

import pytest

from companion.engine.log import EVERYONE, NOBODY_YET, Infected, InfectionRetracted, Logged, Undone
from companion.games import GAMES, LISTED
from companion.games.who_goes_there import entries
from tests.contract.playing import NAMES, deals_of
from tests.debrief.finished import ended_at_once, played_out
from tests.tables.people import Person

pytestmark = pytest.mark.django_db


def story_at(row):
    page = Person().get(f"/t/{row.code}/debrief/")
    return [" ".join(each.get_text().split()) for each in page.html.select("#story li")]


def story_of(*log):
    logged = [Logged(NOBODY_YET if type(each) is Infected else EVERYONE, each) for each in log]
    return story_at(ended_at_once(GAMES["who-goes-there"], ["Ann", "Bob", "Cy"], "human", logged))


@pytest.mark.parametrize("game", LISTED.values(), ids=LISTED)
def test_any_game_has_at_most_six_turning_points_in_order_and_the_last_is_its_end(game):
    case = deals_of(game)[-2]
    page = Person().get(f"/t/{played_out(case, NAMES[: case.players]).code}/debrief/")
    links = page.html.select("#story li a")
    steps = [int(each["href"].split("step=")[1].split("#")[0]) for each in links]
    assert 2 <= len(steps) <= 6
    assert steps == sorted(steps)
    assert "The end" in links[-1].get_text()
    assert page.body.index('id="story"') < page.body.index('id="steps"')


def test_the_infections_and_a_death_outweigh_any_number_of_tests():
    tests = [entries.BloodTested(0, 1), entries.BloodTested(0, 2), entries.BloodTested(1, 2)]
    assert story_of(
        entries.RoundBegan(2, 1, None),
        Infected(1, None, "card", 2),
        *tests,
        entries.HostTested(0, 1),
        entries.RoundBegan(7, 2, None),
        Infected(2, 1, "trade", 7),
        entries.Died(0),
    ) == [
        "Round 2. Bob was infected.",
        "Round 2. Ann and Bob take a Blood Test.",
        "Round 2. Host Test: Ann shows their Vulnerable cards to Bob.",
        "Round 7. Bob infected Cy.",
        "Round 7. Ann has died.",
        "The end The humans win",
    ]


@pytest.mark.parametrize(
    "mistake",
    [
        (entries.Died(0), entries.NotDead(0)),
        (entries.Died(0), entries.Leads(1), Undone(1, entries.Died(0).words())),
        (Infected(0, None, "card", 1), InfectionRetracted(0)),
    ],
    ids=["corrected", "undone", "retracted"],
)
def test_a_mistake_that_was_taken_back_is_no_part_of_the_story(mistake):
    assert story_of(entries.Died(2), *mistake) == ["Cy has died.", "The end The humans win"]
