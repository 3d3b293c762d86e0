"""Filling a server's database with copies of the games that have been played on it."""

import sqlite3
from contextlib import closing
from pathlib import Path

# The rows that a finished game leaves, and how each copy's differ from them. `n` numbers the copy,
# and an `id` that is not named here is a new one. No copy is of a device that is being timed.
_STRIDE = 1000
_SEAT, _TABLE = f"seat_id + n * {_STRIDE}", f"table_id + n * {_STRIDE}"
_COPIES = {
    "tables_device": {"digest": "substr(digest, 9) || printf('%08d', n)"},
    "tables_table": {"id": f"id + n * {_STRIDE}", "code": "code || n", "rematch_id": "NULL"},
    "tables_table_screens": {
        "table_id": _TABLE,
        "device_id": "substr(device_id, 9) || printf('%08d', n)",
    },
    "tables_seat": {
        "id": f"id + n * {_STRIDE}",
        "table_id": _TABLE,
        "device_id": "substr(device_id, 9) || printf('%08d', n)",
    },
    "tables_presence": {"seat_id": _SEAT},
    "tables_result": {"seat_id": _SEAT},
    "tables_command": {"table_id": _TABLE},
    "tables_logentry": {"table_id": _TABLE},
}


def fill(path: Path, games: int) -> None:
    """While the server is stopped, and every table that it has is over."""
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA journal_mode=OFF")
        [[played]] = database.execute("SELECT count(*) FROM tables_table")
        database.execute("CREATE TEMP TABLE copies (n)")
        database.executemany("INSERT INTO copies VALUES (?)", zip(range(1, -(-games // played))))
        for table, changes in _COPIES.items():
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = [
                changes.get(each, "NULL" if each == "id" else f'"{each}"') for each in columns
            ]
            database.execute(
                f"INSERT INTO {table} SELECT {', '.join(values)} FROM copies CROSS JOIN {table}"
            )
        if broken := database.execute("PRAGMA foreign_key_check").fetchone():
            raise RuntimeError(f"A copy refers to nothing: {broken}")
