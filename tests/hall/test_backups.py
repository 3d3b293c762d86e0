"""One format of backup, from and into SQLite and PostgreSQL."""

import json
import sqlite3
from contextlib import closing
from functools import partial
from unittest.mock import ANY

import pytest

from tests.hall.services import sql
from tests.hall.test_workers import move
from tests.laptop.test_backups import change, fails, round_of, succeeds
from tests.laptop.test_revoked import check_that_what_was_revoked_stays_revoked
from tests.server import Server
from tests.tables.people import Caller, Evening
from tests.tables.seats.test_loans import is_shut, lend, on_the_pin_page
from tests.tables.seats.test_where_parts_meet import write_note

HOLD_AN_EVENT = """
from tests.tournaments.organizers import Cup
cup = Cup(players=8, organizer="host")
cup.play(cup.publish()[1])
cup.does("import/", "upload", pasted="Latecomer")
"""
ADD_A_USER = """
from django.contrib.auth.models import Permission, User
user = User.objects.create(username="organizer %s" % User.objects.count())
user.user_permissions.add(Permission.objects.get(codename="view_table"))
print([sorted(each.get_all_permissions()) for each in User.objects.exclude(username="host")])
"""
# A restore raises the first two, and each database has its own dates in the last.
ITS_OWN = ("version", "revisions", "django_migrations", "sqlite_sequence", "outpost_backup")


@pytest.fixture
def laptop(tmp_path):
    (tmp_path / "laptop").mkdir()
    return Server(tmp_path / "laptop")


def run(where, script):
    done = where.manage("shell", "--no-imports", "--command", f"exec({script!r}, {{}})")
    assert done.stderr == ""
    return done.stdout.strip()


def contents(backup):
    with closing(sqlite3.connect(backup)) as file:
        file.row_factory = sqlite3.Row
        names = [
            name for [name] in file.execute("SELECT name FROM sqlite_master WHERE type='table'")
        ]
        return {
            name: [
                {key: _plain(row[key]) for key in row.keys() if key not in ITS_OWN}  # noqa: SIM118
                for row in file.execute(f'SELECT * FROM "{name}" ORDER BY 1')
            ]
            for name in names
            if name not in ITS_OWN
        }


def _plain(value):
    """PostgreSQL writes JSON its own way, down to the order of keys."""
    return json.loads(value) if isinstance(value, str) and value[:1] in ("{", "[") else value


def test_every_row_of_every_app_goes_to_postgresql_and_back_and_play_goes_on(hall):
    laptop, server = hall(DATABASE_URL="", REDIS_URL=""), hall()

    with laptop:
        over = Evening("Ann", "Bob", "Cy", person=partial(Caller, laptop)).start()
        over.end("nobody")
        over.tablet.tap("rematch")
        evening = Evening("Аня", "Bob 🐕", "O'Cy\\%s", person=partial(Caller, laptop)).start()
        write_note(evening, evening.players[0], "zebra")
        hands = [player.get().secrets for player in evening.players]
    run(laptop, ADD_A_USER)
    run(laptop, HOLD_AN_EVENT)
    first = succeeds(laptop, "backup")
    assert "no games" in fails(server, "backup")

    succeeds(server, "restore", first)
    second = succeeds(server, "backup")
    before, after = contents(first), contents(second)
    for table in before["tables_table"]:
        table["seating"] = ANY
    # A backup signs nobody in, since it cannot say who has signed out.
    assert before["django_session"]
    assert after == before | {"django_session": [], "tournaments_invitation": []}
    filled = ("auth_user", "debrief_notepad", "tournaments_place", "tournaments_sheet")
    assert all(after[name] for name in filled)

    with server:
        assert [move(player, server).get().secrets for player in evening.players] == hands
        move(evening.tablet, server).tap("next-round")
        Evening("New", person=partial(Caller, server))
    run(server, HOLD_AN_EVENT)
    assert run(server, ADD_A_USER) == str([["tables.view_table"]] * 2)

    succeeds(laptop, "restore", succeeds(server, "backup"))
    with laptop:
        assert "Round 3" in move(evening.tablet, laptop).tap("next-round").text
    assert run(laptop, ADD_A_USER) == str([["tables.view_table"]] * 3)


def test_a_restore_under_a_running_server_keeps_seats_and_ends_old_buttons(hall):
    with hall() as server:
        evening = Evening("Ann", "Bob", "Cy", person=partial(Caller, server)).start()
        tablet, lost = evening.tablet, evening.players[0]
        backup = succeeds(server, "backup")
        new = evening.asks_for(0)
        lost.tap("approve", answer="yes")
        for _restore in range(2):
            old = tablet.get().form("next-round")
            tablet.post(old)
            replaced = succeeds(server, "restore", backup)
            assert "out of date" in tablet.post(old).error
            assert (round_of(tablet), lost.get().me, new.get().me) == (1, None, "Ann")
        succeeds(server, "restore", replaced)
        assert round_of(tablet) == 2


def test_what_was_revoked_stays_revoked(hall):
    with hall() as server:
        check_that_what_was_revoked_stays_revoked(server)


def test_an_older_database_is_backed_up_as_it_is_and_a_newer_one_is_refused(hall, database):
    server = hall()
    with server:
        evening = Evening("Ann", person=partial(Caller, server))
    succeeds(server, "migrate", "tables", "0002")
    backup = succeeds(server, "backup")
    assert not change(backup, "SELECT * FROM sqlite_master WHERE name = 'tables_memory'")
    succeeds(server, "restore", backup)
    assert evening.code in server.manage("tables").stdout
    sql(database, "INSERT INTO django_migrations VALUES (999, 'tables', '0999_x', now())")
    assert "newer version" in fails(server, "backup")
    assert "newer version" in fails(server, "restore", backup)


def test_a_row_that_postgresql_cannot_hold_changes_nothing_and_is_not_quoted(hall, laptop):
    with laptop:
        Evening("Ann", person=partial(Caller, laptop))
    laptop.sql("UPDATE tables_table SET state = 'kennel' || char(0)")
    with hall() as server:
        evening = Evening("Bob", "Cy", person=partial(Caller, server))
        said = fails(server, "restore", succeeds(laptop, "backup"))
        assert ("tables_table" in said, "kennel" in said) == (True, False)
        evening.join("Di")
        assert evening.seats() == ["Bob", "Cy", "Di"]


def test_a_phone_is_lent_restored_and_taken_back(hall):
    with hall() as server:
        evening = Evening("Ann", "Bob", "Cy", person=partial(Caller, server)).start()
        phone, backup = evening.players[0], succeeds(server, "backup")
        lend(phone, evening.person)
        assert "4 tries" in phone.refused("open-seat", pin="0000")
        succeeds(server, "restore", backup)
        assert is_shut(phone, evening)
        on_the_pin_page(phone, "remove")
        assert phone.get(evening.address).me == "Ann"
