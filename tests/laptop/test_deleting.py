import io
import re
from datetime import timedelta

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from companion.tables.models import Table
from tests.tables.people import Evening, everything_stored

pytestmark = pytest.mark.django_db


def leave_for(**time):
    Table.objects.update(changed_at=timezone.now() - timedelta(**time))


def codes():
    return set(Table.objects.values_list("code", flat=True))


def manage(*arguments):
    said = io.StringIO()
    call_command(*arguments, stdout=said)
    return said.getvalue()


@pytest.fixture
def finished(game):
    game.end("human")
    return game


def test_a_lobby_left_for_two_days_goes_when_the_next_table_opens(lobby):
    leave_for(hours=47)
    later = Evening()
    assert codes() == {lobby.code, later.code}
    leave_for(hours=49)
    later.join("Di")
    last = Evening()
    assert codes() == {later.code, last.code}
    assert lobby.players[0].get().status == 404


def test_running_and_finished_games_never_expire(finished):
    running = Evening("A", "B", "C").start()
    leave_for(days=4000)
    assert {Evening().code, running.code, finished.code} == codes()


def test_a_lobby_also_expires_when_the_server_starts(laptop, evening):
    evening.tablet.post(evening.tablet.get("/").form("new-table"), "/")
    laptop.kill()
    laptop.sql("UPDATE tables_table SET changed_at = '2020-01-01 00:00:00'")
    laptop.start()
    assert laptop.sql("SELECT code FROM tables_table") == [(evening.code,)]


def test_when_a_rematch_expires_its_game_stays_and_offers_another(finished):
    first = finished.tablet.tap("rematch").path
    leave_for(days=3)
    Evening()
    finished.tablet.path = finished.address + "screen/"
    assert not finished.tablet.get().html.select("[data-follow]")
    again = finished.tablet.tap("rematch")
    assert (again.stage, again.path == first) == ("lobby", False)


def test_deleting_a_rematch_links_the_games_on_either_side(finished):
    tablet = finished.tablet
    second = tablet.tap("rematch").path.split("/")[2]
    tablet.tap("start")
    for player in finished.players:
        player.path = f"/t/{second}/"
    finished.end("draw")
    third = tablet.tap("rematch").path
    manage("delete_table", second)
    link = tablet.get(finished.address + "screen/").html.select_one("[data-follow]")
    assert link["href"] == third


def is_anything_left():
    left = {model.__name__ for model in apps.get_models() if model.objects.exists()}
    # The last two are Django's own lists of models, which come with accounts.
    return not left <= {"Device", "Memory", "ContentType", "Permission"}


def remove_from_history(person):
    person.path = person.get().html.find("a", string="Remove it from my history")["href"]
    assert person.tap("delete").path == "/"


def test_a_game_that_one_player_removes_leaves_that_history_alone(finished):
    ann, bob, _cy = finished.players
    remove_from_history(bob)
    assert finished.code not in bob.get("/history/").text + bob.get("/").text
    assert bob.get("/history/plays.bgsplay").status == 404
    for person in (ann, finished.tablet):
        assert finished.code in person.get("/history/").text


@pytest.mark.parametrize("damage", ["state", "CAST(x'ff' AS TEXT)"], ids=["whole", "damaged"])
def test_nothing_is_left_of_a_game_once_every_device_has_removed_it(finished, damage):
    connection.cursor().execute(f"UPDATE tables_table SET state = {damage}")
    for person in (*finished.players, finished.tablet):
        assert codes() == {finished.code}
        remove_from_history(person)
    assert not is_anything_left()


def test_deleting_a_game_for_everybody_takes_more_than_half_of_its_players(finished):
    ann, bob, cy = finished.players
    finished.tablet.tap("rematch")
    ann.tap("delete-for-all")
    assert "Ann proposes Delete this game for everybody" in cy.get().text
    assert "Somebody proposes to delete it" in cy.get("/history/").text
    assert "approve" not in finished.tablet.get(finished.address + "screen/").prompts
    assert bob.tap("approve", answer="yes").path == "/"
    assert cy.get().status == 404
    assert finished.code not in codes()


def test_the_last_player_left_cannot_delete_the_game_of_those_who_went_home(game):
    ann, *others = game.players
    for seat, player in enumerate(others, 1):
        player.tap("go-home", who=seat, how="skip")
    assert ann.tap("end", result="draw").stage == "over"
    ann.tap("delete-for-all")
    assert codes() == {game.code}


def test_a_person_alone_with_bots_deletes_alone():
    game = Evening("Ann")
    for key, fields in (("bots", {}), ("start", {}), ("end", {"result": "draw"})):
        game.tablet.tap(key, **fields)
    assert game.players[0].tap("delete-for-all").path == "/"
    assert not is_anything_left()


def test_a_stranger_cannot_delete_a_game_nor_anybody_one_in_play(finished):
    running, stranger = Evening("A", "B", "C").start(), finished.newcomer("watch/")
    assert not re.search("Delete|my history", stranger.get().text + running.tablet.get().text)
    before = everything_stored()
    for person, evening, status in ((stranger, finished, 403), (running.tablet, running, 409)):
        form = person.get("/").form("new-table")
        assert person.get(evening.address + "delete/").status == status
        assert person.post(form, evening.address + "delete/").status == status
    assert finished.tablet.post({}, finished.address + "delete/").status == 403
    assert everything_stored() == before


def test_the_list_of_tables_does_not_change_with_a_secret(game):
    game.players[0].tap("draw", cause="door")
    before = manage("tables")
    leave_for(hours=1)
    game.players[0].tap("real-card", card="contaminated")
    assert manage("tables") == before
    code, slug, status, _day, _time, _zone, names = before.split(maxsplit=6)
    assert (code, slug, status, names) == (game.code, "who-goes-there", "playing", "Ann, Bob, Cy\n")


def test_the_command_deletes_a_game_in_play_only_by_force(game):
    other = Evening()
    with pytest.raises(CommandError, match=r"in play.*--force"):
        manage("delete_table", game.code)
    with pytest.raises(CommandError, match="No table has the code"):
        manage("delete_table", "OOOOO")
    manage("delete_table", game.code.lower(), "--force")
    assert codes() == {other.code}
