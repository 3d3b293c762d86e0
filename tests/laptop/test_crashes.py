"""Kills, power cuts and crowds."""

import json
import shutil
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial

from benchmarks import kills
from tests.server import ROOT, Server
from tests.tables.people import Caller, Evening

ASK_A_CONNECTION = """
import json
from django.db import connection
cursor = connection.cursor()
names = ("journal_mode", "synchronous", "fullfsync", "busy_timeout")
found = {name: cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in names}
print(json.dumps(found | {"transactions": connection.transaction_mode}))
"""

# A server that acknowledges commands, and stores only part of each.
FORGETFUL = f"""
import sys
sys.path.insert(0, {str(ROOT)!r})
import django
from django.core.management import execute_from_command_line
django.setup()
from companion.tables.models import Table
save = Table.save
def forgetful(row, **options):
    if row.version != 1:
        save(row, **options)
Table.save = forgetful
execute_from_command_line(sys.argv)
"""


def test_the_shipped_settings_survive_a_power_cut_and_queue_writers(tmp_path):
    said = Server(tmp_path).manage("shell", "--no-imports", "--command", ASK_A_CONNECTION)
    assert json.loads(said.stdout) == {
        "journal_mode": "wal",
        "synchronous": 2,  # FULL: every commit waits for the disk.
        "fullfsync": 1,
        "busy_timeout": 20_000,
        "transactions": "IMMEDIATE",
    }


def test_kills_amid_play_at_ten_tables_lose_and_double_nothing():
    command = [sys.executable, "-m", "benchmarks.kills", "2"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    counts = dict(line.split(": ") for line in done.stdout.splitlines())
    assert (counts["kills"], counts["faults"]) == ("2", "0")
    assert int(counts["commands acknowledged"]) >= 20


def test_the_kills_catch_a_server_that_stores_half_a_command(tmp_path):
    _tally, faults = kills.run(Server(tmp_path, ("-c", FORGETFUL)), kills=1, tables=1)
    assert any("the state has" in fault for fault in faults)


def test_the_audit_finds_each_kind_of_loss(laptop, evening, tmp_path):
    tokens = [token for [token] in laptop.sql("SELECT token FROM tables_command ORDER BY id")]
    told = {evening.code: tokens}
    assert kills.audit(laptop.database, told) == []
    laptop.kill()
    laptop.sql("PRAGMA wal_checkpoint")
    last = "id = (SELECT max(id) FROM tables_{})".format
    columns = "table_id, prompt, reply, token, created_at"
    for harm, fault in {
        f"DELETE FROM tables_command WHERE {last('command')}": "1 lost",
        f"INSERT INTO tables_command ({columns}) SELECT {columns} FROM tables_command "
        f"WHERE {last('command')}": "1 doubled",
        f"DELETE FROM tables_logentry WHERE {last('logentry')}": "the log and the state disagree",
        "DELETE FROM tables_table": f"{len(tokens)} lost",
    }.items():
        harmed = shutil.copy(laptop.database, tmp_path / "harmed")
        with closing(sqlite3.connect(harmed, isolation_level=None)) as database:
            database.execute(harm)
        assert fault in " ".join(kills.audit(harmed, told))


def test_ten_tables_of_eight_act_at_once_and_every_action_counts(laptop):
    evenings = [Evening(person=partial(Caller, laptop), game="card-game") for _ in range(10)]
    phones = [evening.newcomer() for evening in evenings for _seat in range(8)]
    forms = [phone.get().form("join", name=f"Player {n}") for n, phone in enumerate(phones)]
    together = threading.Barrier(len(phones))

    def act(number):
        together.wait()
        if number in sockets:
            return sockets[number].send(forms[number])
        return phones[number].post(forms[number]).error

    with ExitStack() as stack, ThreadPoolExecutor(len(phones)) as pool:
        sockets = {n: stack.enter_context(phones[n].socket()) for n in range(0, 80, 2)}
        assert list(pool.map(act, range(len(phones)))) == [None] * 80
    seated = "SELECT count(DISTINCT position) FROM tables_seat GROUP BY table_id"
    assert laptop.sql(seated) == [(8,)] * 10
    assert laptop.sql("SELECT count(*) FROM tables_command") == [(80,)]
