import json

import pytest
from django.db import connection
from websockets.exceptions import ConnectionClosed

from companion.engine import saves
from companion.tables.models import LogEntry, Result, Table
from tests.tables.people import Evening, everything_stored

NEWER, DAMAGED = "A newer version of the app", "damaged"
HARMS = {
    "newer format": (f"format = {saves.FORMAT + 1}", NEWER),
    "unknown game": ("game = 'a-later-game'", NEWER),
    "cut short": ("state = substr(state, 1, 50)", DAMAGED),
    "emptied": ("state = ''", DAMAGED),
    "no text": ("state = CAST(x'7bff00' AS TEXT)", DAMAGED),
    "impossible": ("state = json_set(state, '$.position.state.public.crew', json('[]'))", DAMAGED),
    "latest lines": ("recent = json_set(recent, '$.\"-1\"[0][1]', '{')", DAMAGED),
    "revisions": ("revisions = '7'", DAMAGED),
}
BY_HAND = {"result_0": "win", "final_0": "infected", "result_2": "draw"}


def harm(evening, change=HARMS["cut short"][0]):
    connection.cursor().execute(f"UPDATE tables_table SET {change} WHERE code = '{evening.code}'")


def stored_bytes(evening):
    columns = ", ".join(f"hex({name})" for name in ("state", "recent", "revisions", "format"))
    query = f"SELECT {columns} FROM tables_table WHERE code = '{evening.code}'"
    return connection.cursor().execute(query).fetchall(), list(LogEntry.objects.values())


def send_result(person, evening, **fields):
    return person.post(person.get().form("close", **fields), evening.address + "close/")


def close(person, evening, **fields):
    """The last two players send the result that this person has entered."""
    page = send_result(person, evening, **fields)
    for player in evening.players[1:] if page.status == 409 else ():
        page = send_result(player, evening)
    return page


def record_of(evening):
    return json.loads(evening.tablet.get(evening.address + "record.json").body)


@pytest.mark.parametrize(("change", "message"), HARMS.values(), ids=HARMS)
def test_an_unreadable_table_harms_no_other_and_is_closed_by_hand(game, change, message):
    tablet, other = game.tablet, Evening("Di")
    tap = tablet.get().form("next-round")
    harm(game, change)
    before = stored_bytes(game)
    for page in (tablet.get(), game.players[0].get(), tablet.post(tap)):
        assert (page.status, message in page.error) == (409, True)
    assert tablet.get("/").status == 200
    assert other.tablet.tap("bots").stage == "lobby"

    page = close(tablet, game, **BY_HAND)
    assert (page.status, page.stage, page.prompts) == (200, "over", [])
    assert [each.get_text() for each in page.html.select(".standings b")] == [
        "Wins",
        "Loses",
        "Draws",
    ]
    seats = record_of(game)["seats"]
    assert [(seat["name"], seat["result"]) for seat in seats] == [
        ("Ann", "win"),
        ("Bob", "loss"),
        ("Cy", "draw"),
    ]
    assert seats[0]["final_side"] == ("unknown" if "game =" in change else "infected")
    assert stored_bytes(game) == before
    assert tablet.get("/").status == 200


def test_its_secrets_stay_hidden_until_it_is_closed(game_with_host):
    game, bob = game_with_host, game_with_host.players[1]
    harm(game)
    for address in ("", "screen/", "watch/", "log/", "record.json"):
        page = bob.get(game.address + address)
        assert (page.status, "Round 1 begins" in page.text) == (409, True)
        assert not page.html.select(".was-secret")
        assert "was infected" not in page.text
    assert "Ann was infected" in close(bob, game).text


def test_it_takes_most_of_the_players_with_one_result_to_close_it(game):
    ann, bob, cy = game.players
    harm(game)
    for _twice in range(2):
        assert send_result(game.tablet, game).stage == "playing"
        assert send_result(ann, game, result_0="win").stage == "playing"
    assert "The result below has been sent by Ann." in bob.get().text
    assert send_result(bob, game, result_0="loss", result_1="win").stage == "playing"
    assert send_result(cy, game).stage == "over"
    assert [seat["result"] for seat in record_of(game)["seats"]] == ["loss", "win", "loss"]


def test_a_stranger_cannot_close_it(game):
    harm(game)
    stranger, before = game.newcomer(), everything_stored()
    assert stranger.get().prompts == []
    form = game.tablet.get().form("close") | stranger.get("/").form("new-table")
    assert stranger.post(form, game.address + "close/").status == 403
    assert everything_stored() == before


def test_a_table_that_opens_again_cannot_be_closed_by_an_old_form(game):
    harm(game, "format = 99")
    form = game.tablet.get().form("close")
    harm(game, f"format = {saves.FORMAT}")
    assert "can be opened" in game.tablet.post(form, game.address + "close/").error
    assert game.tablet.tap("next-round").stage == "playing"


def test_the_first_result_stands_and_a_bad_one_is_refused(game):
    harm(game)
    assert "not available for “Bob: result”" in close(game.tablet, game, result_1="tie").error
    late = game.players[0].get().form("close", result_1="win")
    close(game.tablet, game)
    assert "no game in play" in game.players[0].post(late, game.address + "close/").error
    assert list(Result.objects.values_list("result", flat=True)) == ["loss"] * 3


def test_it_stays_closed_when_an_update_makes_it_readable(game):
    harm(game, "format = 99")
    close(game.tablet, game, **BY_HAND)
    harm(game, f"format = {saves.FORMAT}")
    page = game.players[0].get()
    assert (page.status, page.stage, "entered by hand" in page.error) == (200, "over", True)
    assert record_of(game)["seats"][0]["result"] == "win"


def test_a_finished_game_keeps_its_whole_record_when_its_match_is_damaged(game_with_host):
    game_with_host.end("human")
    whole = record_of(game_with_host)
    harm(game_with_host)
    salvaged = record_of(game_with_host)
    assert salvaged == {key: whole[key] for key in ("format", "game", "settings", "seats", "log")}


def test_one_damaged_old_entry_costs_only_that_entry(game):
    LogEntry.objects.filter(pk=LogEntry.objects.first().pk).update(entry="{")
    log = game.tablet.get(game.address + "log/")
    assert (log.status, log.prompts) == (200, [])
    assert "This entry cannot be read." in log.text
    assert "Round 1 begins" in log.text
    game.tablet.tap("next-round")
    assert Table.objects.get().status == "playing"


def test_open_sockets_are_closed_with_no_fault(laptop, evening):
    form = evening.tablet.get().form("next-round")
    with evening.tablet.socket() as tablet, evening.players[0].socket() as ann:
        laptop.sql("UPDATE tables_table SET state = CAST(x'ff' AS TEXT)")
        with pytest.raises(ConnectionClosed):
            tablet.send(form)
        with pytest.raises(ConnectionClosed):
            ann.until("what never comes")
