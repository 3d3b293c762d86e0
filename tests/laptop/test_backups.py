import json
import os
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from benchmarks.kills import audit
from tests.server import ROOT, Server, stored_in
from tests.tables.people import Caller, Evening

QUICK_ROOMS = f"""
import sys
sys.path.insert(0, {str(ROOT)!r})
import django
from django.core.management import execute_from_command_line
django.setup()
from companion.tables.live import rooms
rooms.RECHECK_SECONDS = 0.2
execute_from_command_line(sys.argv)
"""


def succeeds(laptop, *arguments):
    """Returns the file that the command names last."""
    done = laptop.manage(*arguments)
    assert (done.returncode, done.stderr) == (0, "")
    named = [word for word in done.stdout.split() if word.endswith(".sqlite3")]
    return Path(named[-1]) if named else None


def fails(laptop, *arguments):
    done = laptop.manage(*arguments)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    return done.stderr


def change(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


def round_of(person):
    return int(person.get().html.select_one("#board h1").get_text().split()[1])


def test_a_backup_is_private_and_never_replaces_a_file(laptop, evening, tmp_path):
    first, second = succeeds(laptop, "backup"), succeeds(laptop, "backup", tmp_path)
    assert (first.parent, second.parent) == (laptop.database.parent / "backups", tmp_path)
    assert list(first.parent.iterdir()) == [first]
    if os.name == "posix":
        assert {path.stat().st_mode & 0o777 for path in (first, second)} == {0o600}
    kept = first.read_bytes()
    evening.tablet.tap("next-round")
    assert "already exists" in fails(laptop, "backup", first)
    assert "no folder" in fails(laptop, "backup", tmp_path / "nowhere" / "file")
    assert first.read_bytes() == kept


def test_amid_play_a_backup_is_whole_and_a_restore_keeps_every_command_it_replaces(laptop, evening):
    ann, stop, told = evening.players[0], threading.Event(), []

    def play():
        while not stop.is_set():
            form = ann.get().form("revive", partner="1")
            page = ann.post(form)
            assert page.status in (200, 409)
            told.extend(form["token"] * (page.error is None))

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(play)
        try:
            backup = succeeds(laptop, "backup")
            replaced = succeeds(laptop, "restore", backup)
        finally:
            stop.set()
        playing.result()

    def tokens(path):
        return [token for [token] in change(path, "SELECT token FROM tables_command ORDER BY id")]

    assert audit(backup, {evening.code: tokens(backup)}) == []
    assert len(tokens(backup)) < len(tokens(replaced))
    assert set(told) <= {*tokens(replaced), *tokens(laptop.database)}


def test_open_screens_follow_a_restore_and_its_undoing_with_no_tap(tmp_path):
    with Server(tmp_path, ("-c", QUICK_ROOMS)) as laptop:
        evening = Evening("Ann", "Bob", "Cy", person=partial(Caller, laptop)).start()
        backup = succeeds(laptop, "backup")
        evening.tablet.tap("fix", round="9")
        later = Evening(person=partial(Caller, laptop))
        with evening.tablet.socket() as screen, later.tablet.socket() as other:
            replaced = succeeds(laptop, "restore", backup)
            assert "corrected" not in screen.until('id="log"')[-1].text
            with pytest.raises(ConnectionClosed):
                other.next()
            succeeds(laptop, "restore", replaced)
            assert "corrected" in screen.until("to 9")[-1].text
            assert later.tablet.get().stage == "lobby"


def test_no_button_from_before_a_restore_acts_or_claims_to_have_counted(laptop, evening):
    tablet = evening.tablet
    backup, old = succeeds(laptop, "backup"), []
    for _round in range(2):
        old.append(tablet.get().form("next-round"))
        tablet.post(old[-1])
    with tablet.socket() as screen:
        succeeds(laptop, "restore", backup)
        screen.connection.send(json.dumps(old[0]))
        *shown, receipt = screen.until('id="refusal"')
        assert "out of date" in receipt.error
        assert screen.send(shown[-1].form("next-round")) is None
    assert round_of(tablet) == 2
    assert "out of date" in tablet.post(old[1]).error


def test_a_restored_turn_clock_waits_to_be_started(laptop):
    evening = Evening(*"ABCD", person=partial(Caller, laptop), game="nechto")
    assert "pause" in evening.tablet.tap("start").prompts
    succeeds(laptop, "restore", succeeds(laptop, "backup"))
    assert "pause" in evening.tablet.tap("resume").prompts


def test_a_backup_at_the_second_migration_is_brought_up_to_date(laptop, evening, tmp_path):
    (tmp_path / "old" / "data").mkdir(parents=True)
    old = Server(tmp_path / "old")
    evening.tablet.tap("next-round")
    succeeds(old, "restore", succeeds(laptop, "backup"))
    succeeds(old, "migrate", "tables", "0002")
    backup = succeeds(old, "backup")
    assert not change(backup, "SELECT * FROM sqlite_master WHERE name = 'tables_memory'")
    kept = backup.read_bytes()
    evening.tablet.tap("next-round")
    succeeds(laptop, "restore", backup)
    assert round_of(evening.players[0]) == 2
    evening.tablet.tap("next-round")
    assert evening.tablet.get("/").status == 200
    assert backup.read_bytes() == kept


def test_a_newer_damaged_or_foreign_file_is_refused_and_nothing_changes(laptop, evening, tmp_path):
    backup, before, bad = succeeds(laptop, "backup"), stored_in(laptop.database), tmp_path / "bad"
    whole = backup.read_bytes()
    for content, statement, message in (
        (whole, "INSERT INTO django_migrations VALUES (999, 'tables', '0999_x', '')", "newer"),
        (whole, "UPDATE outpost_backup SET format = format + 1", "newer"),
        (whole[: len(whole) // 2], None, "damaged"),
        (whole.replace(b"kinner", b"kinnar"), None, "damaged"),
        (b"", "CREATE TABLE recipes (name)", "not a backup"),
        (b"Dear diary", None, "not a backup"),
    ):
        bad.write_bytes(content)
        if statement:
            change(bad, statement)
        assert message in fails(laptop, "restore", bad)
    assert "no file" in fails(laptop, "restore", tmp_path / "missing")
    assert stored_in(laptop.database) == before
    assert list(backup.parent.iterdir()) == [backup]


def test_a_ruined_database_is_set_aside_and_the_game_goes_on_from_a_backup(laptop, evening):
    backup = succeeds(laptop, "backup")
    laptop.kill()
    laptop.sql("PRAGMA wal_checkpoint(TRUNCATE)")
    laptop.database.write_bytes(b"ruin" * 5000)
    assert "damaged" in fails(laptop, "serve", "--host", "127.0.0.1", "--port", str(laptop.port))
    assert "damaged" in fails(laptop, "backup")
    assert f"`{sys.executable} {ROOT / 'manage.py'} restore FILE`" in fails(laptop, "tables")
    assert succeeds(laptop, "restore", backup).read_bytes() == b"ruin" * 5000
    laptop.start()
    assert evening.tablet.tap("next-round").stage == "playing"
