"""SQLite before 3.51.3 can lose pages if one connection commits while another checkpoints."""

import sqlite3
from contextlib import closing

import pytest

from companion.tables.ops import checkpoints
from companion.tables.ops.backups import connect
from config.services import LONGEST_LOG, database
from tests.server import eventually, stored_in


def opened_as_the_app_does(path):
    writer = sqlite3.connect(path, 0, isolation_level=None)
    writer.executescript(database("", path.parent)["OPTIONS"]["init_command"])
    return closing(writer)


def fill_the_log(writer):
    writer.execute("CREATE TABLE IF NOT EXISTS ballast (weight)")
    writer.execute("INSERT INTO ballast VALUES (zeroblob(?))", [2 * LONGEST_LOG])


@pytest.mark.parametrize("opened", [opened_as_the_app_does, lambda path: connect(path, "rwc")])
def test_no_commit_starts_a_checkpoint(tmp_path, opened):
    with opened(path := tmp_path / "games") as writer:
        writer.execute("PRAGMA journal_mode=WAL")
        fill_the_log(writer)
        assert path.stat().st_size < LONGEST_LOG


def test_nobody_can_commit_during_a_checkpoint(tmp_path, monkeypatch):
    refusals = []

    def commit_meanwhile(statement):
        if "wal_checkpoint" in statement:
            try:
                writer.execute("DELETE FROM ballast")
            except sqlite3.OperationalError as error:
                refusals.append(error.sqlite_errorname)

    def watched(path):
        opened = connect(path)
        opened.thing.set_trace_callback(commit_meanwhile)
        return opened

    monkeypatch.setattr(checkpoints, "connect", watched)
    with opened_as_the_app_does(path := tmp_path / "games") as writer:
        fill_the_log(writer)
        checkpoints.checkpoint_if_due(path)
        assert refusals == ["SQLITE_BUSY"]
        assert path.stat().st_size > 2 * LONGEST_LOG


def test_a_running_server_keeps_its_log_short_and_loses_nothing(laptop, evening):
    with opened_as_the_app_does(laptop.database) as writer:
        writer.execute("PRAGMA busy_timeout=20000")
        fill_the_log(writer)
    eventually(lambda: laptop.database.stat().st_size > 2 * LONGEST_LOG)
    evening.tablet.tap("next-round")
    assert laptop.database.with_name("outpost.sqlite3-wal").stat().st_size <= LONGEST_LOG
    before = stored_in(laptop.database)
    laptop.kill()
    assert stored_in(laptop.database) == before
    assert laptop.sql("PRAGMA integrity_check") == [("ok",)]
