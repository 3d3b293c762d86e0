"""A restore takes the games back, and leaves the seats with the devices that have them now.

Otherwise a phone that has since been lost or lent would open a hand again.
"""

import sqlite3
from collections.abc import Iterable
from typing import Any, NamedTuple

import msgspec
from django.dispatch import Signal

from companion.tables.models import Status
from companion.tables.ops.backups import is_damage
from companion.tables.state.handover_state import Seating

_HOLDING = "device_id, pin, wrong_pins, barred_until"
_LOAN = "device_id, pin, until, wrong_pins, barred_until, locked_screens"

keeping_access = Signal()
"""Sent before a backup goes live, for other apps to carry over who may get in now.

`current` and `restored` are SQLite connections, whichever database is live. The first may be empty,
older or damaged, so ask it through `read`. The second is migrated, and in a transaction.
"""


class Holders(NamedTuple):
    # By name, which is unique at a table. A seat's id can be given out again after a restore.
    seats: dict[str, tuple[Any, ...]]
    screens: list[str]
    hidden_from: list[str]
    seating: bytes
    changed_at: str


def keep_holders(current: sqlite3.Connection, restored: sqlite3.Connection) -> None:
    restored.execute("BEGIN")
    restored.execute("UPDATE tables_seat SET open_until = NULL")
    tables = restored.execute(
        "SELECT id, code, created_at, CAST(seating AS BLOB) FROM tables_table"
    ).fetchall()
    for table, code, opened, seating in tables:
        if holders := _holders(current, code, opened):
            _reseat(restored, table, holders)
        # If the present one cannot be read, the backup's is the best that is known.
        if lasting := (holders and _lasting(holders.seating)) or _lasting(seating):
            restored.execute("UPDATE tables_table SET seating = ? WHERE id = ?", (lasting, table))
    _keep_loans(current, restored)
    keeping_access.send(sender=None, current=current, restored=restored)
    restored.execute("COMMIT")


def read(current: sqlite3.Connection, query: str, *values: object) -> list[Any] | None:
    """None if it cannot be read, and so only the backup knows."""
    try:
        return current.execute(query, values).fetchall()
    except sqlite3.DatabaseError as error:
        # An empty or older database lacks these columns, and text that is no text has no code.
        kind = getattr(error, "sqlite_errorcode", None)
        if is_damage(error) or kind in (sqlite3.SQLITE_ERROR, None):
            return None
        raise


def add_devices(restored: sqlite3.Connection, devices: Iterable[str | None]) -> None:
    restored.executemany(
        "INSERT OR IGNORE INTO tables_device (digest, created_at) VALUES (?, datetime('now'))",
        [(device,) for device in devices if device],
    )


def _holders(current: sqlite3.Connection, code: str, opened: str) -> Holders | None:
    """None if the table is not there or cannot be read."""
    found = read(
        current,
        "SELECT id, CAST(seating AS BLOB), changed_at FROM tables_table "
        "WHERE code = ? AND created_at = ?",
        code,
        opened,
    )
    if not found:
        return None
    [(table, seating, changed_at)] = found
    seats, screens, hidden_from = (
        read(current, query, table)
        for query in (
            f"SELECT name, {_HOLDING} FROM tables_seat WHERE table_id = ? AND NOT bot",
            "SELECT device_id FROM tables_table_screens WHERE table_id = ?",
            "SELECT device_id FROM tables_table_hidden_from WHERE table_id = ?",
        )
    )
    if seats is None or screens is None:
        return None
    return Holders(
        {seat[0]: seat[1:] for seat in seats},
        [device for [device] in screens],
        [device for [device] in hidden_from or ()],
        seating,
        changed_at,
    )


def _lasting(stored: bytes) -> str | None:
    """Its counts keep cancelled links dead. Proposals and codes end with the restore."""
    try:
        now = msgspec.json.decode(stored, type=Seating)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None
    return msgspec.json.encode(msgspec.structs.replace(now, proposals=(), restored=None)).decode()


def _reseat(restored: sqlite3.Connection, table: int, holders: Holders) -> None:
    run = restored.execute
    query = "SELECT status, changed_at FROM tables_table WHERE id = ?"
    status, changed_at = run(query, (table,)).fetchone()
    seated = {device for device, *_lock in holders.seats.values() if device}
    add_devices(restored, {*seated, *holders.screens, *holders.hidden_from})
    # Whoever has left the lobby since, or was shown out, has to ask for their seat. When a restore
    # is being undone, a seat that the table lacks was never taken away.
    if status == Status.LOBBY and changed_at <= holders.changed_at:
        run("UPDATE tables_seat SET device_id = NULL, pin = '' WHERE table_id = ?", (table,))
    for device in seated:
        run(
            "UPDATE tables_seat SET device_id = NULL WHERE table_id = ? AND device_id = ?",
            (table, device),
        )
    for name, holding in holders.seats.items():
        run(
            f"UPDATE tables_seat SET ({_HOLDING}) = (?, ?, ?, ?) "
            "WHERE table_id = ? AND name = ? AND NOT bot",
            (*holding, table, name),
        )
    run("DELETE FROM tables_table_screens WHERE table_id = ?", (table,))
    for device in holders.screens:
        run("INSERT INTO tables_table_screens (table_id, device_id) VALUES (?, ?)", (table, device))
    # A game that is back in play will end anew, and is then in everybody's history.
    for device in holders.hidden_from if status == Status.OVER else ():
        run(
            "INSERT OR IGNORE INTO tables_table_hidden_from (table_id, device_id) VALUES (?, ?)",
            (table, device),
        )


def _keep_loans(current: sqlite3.Connection, restored: sqlite3.Connection) -> None:
    loans = read(current, f"SELECT {_LOAN} FROM tables_loan") or []
    add_devices(restored, (device for device, *_rest in loans))
    restored.executemany(f"REPLACE INTO tables_loan ({_LOAN}) VALUES (?, ?, ?, ?, ?, ?)", loans)
    restored.execute("UPDATE tables_loan SET open_until = NULL")
