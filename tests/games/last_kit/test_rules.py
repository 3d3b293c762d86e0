"""The Last Kit's rules, and the guide that builds it."""

import re

import pytest

from companion.tables.models import Table
from companion.tables.state import snapshots
from tests.server import ROOT
from tests.tables.people import Evening, Person

pytestmark = pytest.mark.django_db


@pytest.fixture
def game():
    evening = Evening("Ann", "Bob", "Cy", "Dee", game="last-kit")
    evening.tablet.tap("start")
    for player in evening.players:
        player.tap("role")
    return evening


def the_thing(game):
    [seat] = [n for n, each in enumerate(game.players) if "are the Thing" in each.get().secrets]
    return seat


def vote(game, *votes):
    game.tablet.tap("talk")
    for player, who in zip(game.players, votes, strict=True):
        player.tap("vote", who=who)
    return game.tablet.get()


def test_the_humans_win_by_testing_the_thing(game):
    assert "The humans win" in vote(game, *[the_thing(game)] * 3, "nobody").text


def test_the_thing_wins_when_the_kits_are_used_up_on_a_human_and_a_tie(game):
    human = (the_thing(game) + 1) % 4
    assert "is human" in vote(game, *[human] * 4).log[0]
    assert "The Thing wins" in vote(game, *[the_thing(game), "nobody"] * 2).text


def test_each_players_friend_is_another_human(game):
    friends = snapshots.load(Table.objects.get().code).match.position.state.friends
    assert all(friend not in (seat, the_thing(game)) for seat, friend in enumerate(friends))


def test_the_home_page_does_not_offer_it():
    assert "The Last Kit" not in Person().get().text


def test_all_the_code_in_the_guide_is_the_games_own():
    folders = ("companion/games/last_kit", "templates/last-kit", "static/last-kit")
    files = [path for each in folders for path in (ROOT / each).rglob("*.*")]
    files.append(ROOT / "tests/games/last_kit/contract.py")
    source = "".join(path.read_text("utf-8") for path in files if path.suffix != ".pyc")
    guide = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
    blocks = re.findall(r"(?s)```(?:python|jinja|css)\n(.*?)```", guide)
    assert len(blocks) > 5
    assert [block for block in blocks if block not in source] == []
