"""A restore takes the games back, and leaves the seats with the devices that have them now.

Otherwise a phone that has since been lost or lent would open a hand again.
"""

import sqlite3
from typing import Any, NamedTuple

import msgspec

from companion.tables.backups import is_damage
from companion.tables.seating import Seating

_HOLDING = "device_id, pin, wrong_pins, barred_until"


class Holders(NamedTuple):
    # By name, which is unique at a table. A seat's id can be given out again after a restore.
    seats: dict[str, tuple[Any, ...]]
    screens: list[str]
    seating: str


def keep_holders(current: sqlite3.Connection, restored: sqlite3.Connection) -> None:
    restored.execute("BEGIN")
    restored.execute("UPDATE tables_seat SET open_until = NULL")
    tables = restored.execute("SELECT id, code, created_at FROM tables_table").fetchall()
    for table, code, opened in tables:
        if holders := _holders(current, code, opened):
            _reseat(restored, table, holders)
    restored.execute("COMMIT")


def _holders(current: sqlite3.Connection, code: str, opened: str) -> Holders | None:
    """None if the table is not there or cannot be read, and so only the backup knows."""
    try:
        found = current.execute(
            "SELECT id, CAST(seating AS BLOB) FROM tables_table WHERE code = ? AND created_at = ?",
            (code, opened),
        ).fetchone()
        if found is None:
            return None
        table, seating = found
        seats = current.execute(
            f"SELECT name, {_HOLDING} FROM tables_seat WHERE table_id = ? AND NOT bot", (table,)
        ).fetchall()
        screens = current.execute(
            "SELECT device_id FROM tables_table_screens WHERE table_id = ?", (table,)
        ).fetchall()
    except sqlite3.DatabaseError as error:
        # An empty or older database lacks these columns, and text that is no text has no code.
        kind = getattr(error, "sqlite_errorcode", None)
        if is_damage(error) or kind in (sqlite3.SQLITE_ERROR, None):
            return None
        raise
    held = {seat[0]: seat[1:] for seat in seats}
    return Holders(held, [device for [device] in screens], _lasting(seating))


def _lasting(stored: bytes) -> str:
    """Its counts keep cancelled links dead. Open requests and codes end with the restore."""
    try:
        now = msgspec.json.decode(stored, type=Seating)
    except (msgspec.DecodeError, UnicodeDecodeError):
        now = Seating()
    return msgspec.json.encode(msgspec.structs.replace(now, proposals=(), restored=None)).decode()


def _reseat(restored: sqlite3.Connection, table: int, holders: Holders) -> None:
    run = restored.execute
    seated = {device for device, *_lock in holders.seats.values() if device}
    for device in {*seated, *holders.screens}:
        run(
            "INSERT OR IGNORE INTO tables_device (digest, created_at) VALUES (?, datetime('now'))",
            (device,),
        )
    # Also frees a seat that has since left the lobby, if its device now holds another.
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
    run("UPDATE tables_table SET seating = ? WHERE id = ?", (holders.seating, table))
