"""A group's finished games, their tallies and their export."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest

from companion.debrief import views
from companion.games import GAMES
from companion.tables.models import Command, LogEntry, Result, Table
from tests.debrief.finished import ended_at_once
from tests.tables.people import GAME, Evening

NAMES = ("Ann", "Bob", "Cy")


@pytest.fixture
def finish(db):
    """Adds a finished game to one tablet's history. `turned` ended on the enemy's side."""
    tablet = Evening().tablet
    screen = Table.objects.get().screens.get().digest

    def finish(result, turned=(), names=NAMES, **seating):
        row = ended_at_once(GAMES[GAME], names, result, screen=screen, **seating)
        enemy = {"infected": "win", "draw": "draw"}.get(result, "loss")
        results = Result.objects.filter(seat__table=row, seat__name__in=turned)
        results.update(final_side="infected", result=enemy)
        return row

    finish.tablet = tablet
    return finish


def rows(page, selector):
    return [" ".join(each.get_text(" ").split()) for each in page.html.select(selector)]


def exported(person, path="/history/plays.bgsplay"):
    return json.loads(person.get(path).body)


def test_wins_are_counted_by_player_side_and_game(finish):
    finish("human", turned=["Cy"])
    finish("infected", turned=["Ann"])
    finish("draw", turned=["Bob"])
    finish("nobody", names=("ANN", "Bob", "Cy"))
    page = finish.tablet.get("/history/")
    assert rows(page, "#by-player tbody tr") == [
        "ANN 2 of 4 1 1 of 3 1 of 1",
        "Bob 1 of 4 1 1 of 3 0 of 1",
        "Cy 0 of 4 1 0 of 3 0 of 1",
    ]
    assert rows(page, "#by-game h3") == ["Who Goes There? 4 games"]
    assert rows(page, ".shares li") == [
        "The humans win 1",
        "The infected win 1",
        "A draw 1",
        "Nobody wins 1",
    ]


def test_bots_are_not_ranked_and_practice_is_listed_but_not_counted(finish):
    finish("human", bots=["Cy"])
    finish("human", bots=["Bob", "Cy"])
    page = finish.tablet.get("/history/")
    assert rows(page, "#by-player tbody tr") == ["Ann 1 of 1 0 1 of 1 –", "Bob 1 of 1 0 1 of 1 –"]
    assert ["Practice" in row for row in rows(page, "#plays li")] == [True, False]
    file = exported(finish.tablet)
    assert [play["ignored"] for play in file["plays"]] == [True, False]
    assert {each["name"] for each in file["players"] if not each["isAnonymous"]} == {"Ann", "Bob"}


def test_a_history_is_for_those_who_were_there(game):
    game.end("human")
    ann, debrief = game.players[0], game.address + "debrief/?from="
    watcher = game.newcomer("watch/")
    watcher.get()
    links = [
        [link["href"] for link in person.get("/history/").html.select("#plays li a")]
        for person in (ann, game.tablet, watcher, Evening("Dee").tablet)
    ]
    assert links == [[debrief + "phone"], [debrief + "screen"], [], []]
    assert all(ann.get(path).html.select('a[href="/history/"]') for path in ("/", game.address))


def test_older_games_are_on_further_pages_and_still_count(finish, monkeypatch):
    monkeypatch.setattr(views, "PLAYS_LISTED", 2)
    oldest, *_newer = (finish("human") for _ in range(3))
    page = finish.tablet.get("/history/?page=2")
    assert [oldest.code in row for row in rows(page, "#plays li")] == [True]
    assert rows(page, "#by-player .total") == ["3 of 3"] * 3


def test_one_game_exports_its_sides_winners_and_times(game_with_host):
    game = game_with_host
    game.end("infected")
    began = datetime(2026, 3, 1, 19, tzinfo=UTC)
    Command.objects.update(created_at=began)
    LogEntry.objects.update(created_at=began + timedelta(minutes=95))
    page = game.players[1].get(game.address + "play.bgsplay")
    name = f"outpost-{game.code}.bgsplay"
    assert page.headers["Content-Disposition"] == f'attachment; filename="{name}"'
    file = json.loads(page.body)
    players = {player["id"]: player["name"] for player in file["players"]}
    (play,), (listed,), (location,) = file["plays"], file["games"], file["locations"]
    assert [
        (players[score["playerRefId"]], score["winner"], score["role"], score["team"])
        for score in play["playerScores"]
    ] == [
        ("Ann", True, "Human, then Infected", "1"),
        ("Bob", False, "Human", "0"),
        ("Cy", False, "Human", "0"),
    ]
    assert (play["playDate"], play["durationMin"]) == ("2026-03-01 19:00:00", 95)
    assert (play["gameRefId"], play["locationRefId"]) == (listed["id"], location["id"])
    assert (listed["name"], listed["bggId"]) == ("Who Goes There?", 0)
    assert players[file["userInfo"]["meRefId"]] == "Bob"


def test_a_draw_is_told_from_a_game_that_nobody_won(finish):
    finish("draw")
    finish("nobody")
    plays = exported(finish.tablet)["plays"]
    assert [play["comments"] for play in plays] == ["Nobody wins", "A draw"]
    assert not any(score["winner"] for play in plays for score in play["playerScores"])


def test_uuids_are_the_same_in_every_export(finish):
    def uuids(file):
        kinds = ("games", "players", "locations", "plays")
        return [each["uuid"] for kind in kinds for each in file[kind]]

    first = finish("human")
    alone = exported(finish.tablet, f"/t/{first.code}/play.bgsplay")
    finish("human", names=("Dee", "cy", "Ann"))
    together = uuids(exported(finish.tablet))
    assert len(together) == len(set(together)) == 1 + 4 + 1 + 2
    assert set(uuids(alone)) < set(together)
    assert alone["players"][0]["uuid"] == "FF9B5C59-38BF-5EC9-AD8A-99DAF8E9D7C8"


def test_names_stay_text(finish):
    names = ["\"'><x-0 %s&", "{{ 7|add:1 }}", "محمد"]
    finish("human", names=names)
    page = finish.tablet.get("/history/")
    assert not re.search("<x-", page.body)
    assert sorted(rows(page, "#by-player tbody th")) == sorted(names)
    assert [player["name"] for player in exported(finish.tablet)["players"]] == names
