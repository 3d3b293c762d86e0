"""The recommended fixes are on for whatever is new, and whatever is stored keeps its setting."""

import json

import pytest

from companion.games import GAMES
from companion.tables.models import Table
from tests.tables.people import Evening
from tests.tournaments.organizers import Cup
from tests.tournaments.paperwork import Restored, download

WITH_THE_SWITCH = [slug for slug, game in GAMES.items() if "fixes" in game.default_settings]
pytestmark = [pytest.mark.django_db, pytest.mark.parametrize("game", WITH_THE_SWITCH)]
NAMES = ("Ann", "Bob", "Cy", "Dee")


def ticked(person):
    [value] = person.get().form("settings")["fixes"]
    return value


def at_the_tables():
    return {table.settings["fixes"] for table in Table.objects.all()}


def test_a_new_table_and_a_new_event_have_the_fixes(game):
    assert ticked(Evening(game=game).tablet) == "on"
    Cup(4, game).publish()
    assert at_the_tables() == {"on"}


def test_a_rematch_stays_as_printed_but_the_next_new_table_does_not(game):
    evening = Evening(*NAMES, game=game)
    evening.tablet.tap("settings", fixes="off")
    assert ticked(evening.tablet) == "off"
    evening.tablet.tap("start")
    evening.end("draw")
    evening.tablet.tap("rematch")
    assert (Table.objects.count(), at_the_tables()) == (2, {"off"})
    evening.tablet.path = "/"
    evening.tablet.tap("new-table", game=game)
    assert ticked(evening.tablet) == "on"


def test_an_event_that_is_played_as_printed_stays_so_in_later_rounds(game):
    cup = Cup(4, game, game_fixes="off")
    cup.publish()
    thing = cup.event.rules.sides[1].key
    cup.enter(1, 1, "draw", side_1=f"{thing}:{thing}")
    cup.publish()
    assert at_the_tables() == {"off"}


@pytest.mark.parametrize("fixes", ["off", "on"])
def test_an_event_that_is_restored_from_its_file_keeps_its_choice(game, fixes):
    cup = Restored(json.loads(download(Cup(4, game, game_fixes=fixes), "event.json").content))
    assert cup.organizer.fields(cup.get("set-up/"), "set-up")["game_fixes"] == [fixes]
    cup.publish()
    assert at_the_tables() == {fixes}
