"""What a table is told when somebody has read no rules."""

import pytest

from companion.games import LISTED
from companion.tables.models import Table
from tests.tables.people import Evening, Person

pytestmark = pytest.mark.django_db
FOUR = ("Ann", "Bob", "Cy", "Dee")


def texts(page, selector):
    return [" ".join(each.get_text().split()) for each in page.html.select(selector)]


@pytest.mark.parametrize("slug", LISTED)
def test_a_first_games_lobby_teaches_on_every_screen_and_folds_the_settings_away(slug):
    game = Evening("Ann", game=slug)
    assert texts(game.tablet.get(), ".primer, .chores, details:has([data-prompt=settings])") == []
    game.players[0].tap("first-game", answer="yes")
    for page in (game.tablet.get(), game.players[0].get()):
        titles = texts(page, ".primer li:has(svg) h2")
        assert [title.startswith("How") for title in titles] == [False, True, True, False]
        assert len(page.html.select(".chores [type=checkbox]")) > 1
        assert page.html.select_one("details:not([open]) [data-prompt=settings]")
    assert texts(game.tablet.tap("first-game", answer="no"), ".primer, .chores") == []


def test_the_set_up_follows_the_settings():
    game = Evening(game="card-game")
    assert "Shuffle a pack" not in game.tablet.tap("first-game", answer="yes").text
    assert "Shuffle a pack" in game.tablet.tap("settings", cards="real").text


@pytest.mark.parametrize(("chosen", "first", "after"), [("90", "180", "90"), ("45", "45", "45")])
def test_a_first_game_has_a_slower_clock_unless_the_table_has_chosen_one(chosen, first, after):
    tablet = Evening(game="nechto").tablet
    tablet.tap("settings", clock=chosen)
    assert tablet.tap("first-game", answer="yes").form("settings")["clock"] == [first]
    assert tablet.tap("first-game", answer="no").form("settings")["clock"] == [after]


def test_in_a_first_game_no_clock_runs_until_everybody_has_read_their_role():
    game = Evening(*FOUR, game="nechto")
    game.tablet.tap("first-game", answer="yes")
    game.tablet.tap("start")
    for player in game.players:
        assert Table.objects.get().clock_at is None
        assert "How you win" in texts(player.get(), "[data-prompt=role] [data-secret]")[0]
        player.tap("role")
    assert texts(game.tablet.get(), ".clock") == ["3:00"]


def test_a_rematch_is_not_taught_again():
    game = Evening("Ann", "Bob", "Cy")
    game.tablet.tap("first-game", answer="yes")
    game.start().end()
    lobby = game.tablet.tap("rematch")
    assert (lobby.stage, texts(lobby, ".primer, .first-game")) == ("lobby", [])


@pytest.mark.parametrize("slug", LISTED)
def test_a_rules_page_begins_with_the_goal_a_turn_and_the_set_up(slug):
    page = Person().get(f"/rules/{slug}/")
    headings = texts(page, "h2")
    assert headings[:5] == [*texts(page, ".primer h2"), "Before you start"]
    for term in page.html.select(".term"):
        meaning = page.html.select_one(f"#{term['href'].partition('#')[2]} + dd")
        assert meaning.get_text() == term["title"]


def test_the_home_page_says_what_each_game_takes():
    tiles = texts(Person().get(), ".game-tile")
    assert len(tiles) == len(LISTED)
    for words in ("players, best with", "minutes", "Bring", "Learn it"):
        assert all(words in tile for tile in tiles)


@pytest.mark.parametrize(
    ("language", "term"), [("en", "Vulnerable card"), ("ru", "карту уязвимости")]
)
def test_a_term_can_be_tapped_in_any_of_its_forms(game, language, term):
    game.tablet.get(f"/language/{language}/")
    assert term in texts(game.tablet.get(), ".tip .term")


def test_a_players_name_is_never_taken_for_a_term():
    game = Evening("Host", "Clicker", "Strike").start()
    game.tablet.tap("draw", who=0, cause="thing-attack")
    page = game.players[0].get()
    assert "for Host" in texts(page, "[data-prompt=take-card] .hint")[0]
    assert not page.html.select("bdi .term, .term bdi")


def test_a_call_names_the_players_whom_it_is_for(game):
    game.tablet.tap("draw", who=[0, 2], cause="thing-attack")
    assert texts(game.tablet.get(), ".call h2") == ["Ann and Cy, to your phones"]
