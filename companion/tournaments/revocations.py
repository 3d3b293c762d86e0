"""A restore takes the events back, and lets nobody back in whose way in has been taken away."""

from sqlite3 import Connection
from typing import Any

from companion.tables.api import add_devices, read_if_possible
from companion.tables.common import codes
from companion.tables.models import Status
from companion.tournaments.people import badges

# An id can be given out again after a restore, so these name a row in both databases.
ACCOUNTS = "SELECT id, username, date_joined FROM auth_user"
_EVENTS = "SELECT id, code, created_at FROM tournaments_event"
_PLAYERS = (
    "SELECT number, entered_as, badge, device_id, name FROM tournaments_player WHERE event_id = ?"
)
_REMOVALS = (
    "SELECT at, json_extract(facts, '$.name') FROM tournaments_happening "
    "WHERE event_id = ? AND kind = 'removed' AND json_valid(facts)"
)


def keep(current: Connection, restored: Connection, **_signal: Any) -> None:
    accounts, events = paired(current, restored, ACCOUNTS), paired(current, restored, _EVENTS)
    _keep_passwords(current, restored, accounts)
    _keep_sessions(current, restored)
    keep_invitations(current, restored, "tournaments", "event", events)
    keep_staff(current, restored, "tournaments", "event", events, accounts)
    for now, then in events.items():
        _keep_badges(current, restored, now, then)


def paired(current: Connection, restored: Connection, query: str) -> dict[int, int]:
    """From a row's id now to its id in the backup, for those that both have."""
    then = {tuple(name): key for key, *name in restored.execute(query)}
    now = {tuple(name): key for key, *name in read_if_possible(current, query) or ()}
    return {key: then[name] for name, key in now.items() if name in then}


def _keep_passwords(current: Connection, restored: Connection, accounts: dict[int, int]) -> None:
    rows = read_if_possible(current, "SELECT id, password, is_active FROM auth_user") or ()
    restored.executemany(
        "UPDATE auth_user SET password = ?, is_active = ? WHERE id = ?",
        [(password, active, accounts[key]) for key, password, active in rows if key in accounts],
    )


def _keep_sessions(current: Connection, restored: Connection) -> None:
    """None comes from the backup. Django ties each to a password's hash, so none changes hands."""
    columns = "session_key, session_data, expire_date"
    restored.execute("DELETE FROM django_session")
    restored.executemany(
        f"INSERT INTO django_session ({columns}) VALUES (?, ?, ?)",
        read_if_possible(current, f"SELECT {columns} FROM django_session") or (),
    )


def keep_invitations(
    current: Connection, restored: Connection, app: str, model: str, hosts: dict[int, int]
) -> None:
    """None comes from the backup, which cannot say whether it has been used or cancelled."""
    table, columns = f"{app}_invitation", f"digest, {model}_id, until"
    rows = read_if_possible(current, f"SELECT {columns} FROM {table}") or ()
    restored.execute(f"DELETE FROM {table}")
    restored.executemany(
        f"INSERT INTO {table} ({columns}) VALUES (?, ?, ?)",
        [(key, hosts.get(to), until) for key, to, until in rows if to is None or to in hosts],
    )


def keep_staff(
    current: Connection,
    restored: Connection,
    app: str,
    model: str,
    hosts: dict[int, int],
    accounts: dict[int, int],
) -> None:
    """`hosts` pairs the events, or the clubs, that both databases have."""
    table, columns = f"{app}_{model}_staff", f"{model}_id, user_id"
    staff = read_if_possible(current, f"SELECT {columns} FROM {table}")
    if staff is None:
        return
    known_hosts, known_accounts = set(hosts.values()), set(accounts.values())
    earlier = restored.execute(f"SELECT {columns} FROM {table}").fetchall()
    restored.executemany(
        f"DELETE FROM {table} WHERE {model}_id = ? AND user_id = ?",
        [(of, user) for of, user in earlier if of in known_hosts and user in known_accounts],
    )
    restored.executemany(
        f"INSERT INTO {table} ({columns}) VALUES (?, ?)",
        [(hosts[of], accounts[user]) for of, user in staff if of in hosts and user in accounts],
    )


def _keep_badges(current: Connection, restored: Connection, now: int, then: int) -> None:
    rows = read_if_possible(current, _PLAYERS, now)
    if rows is None:
        return
    latest = {(number, entered): (badge, phone) for number, entered, badge, phone, _name in rows}
    phones = {phone for _badge, phone in latest.values()}
    removals = {*(read_if_possible(current, _REMOVALS, now) or ())} - {
        *restored.execute(_REMOVALS, (then,))
    }
    removed = {name for _at, name in removals}
    players = restored.execute(_PLAYERS, (then,)).fetchall()
    add_devices(restored, phones)
    # First, since a phone is one player's at a time and may have passed to another.
    restored.execute("UPDATE tournaments_player SET device_id = NULL WHERE event_id = ?", (then,))
    for number, entered, old_badge, old_phone, name in players:
        if (number, entered) in latest:
            badge, phone = latest[number, entered]
        elif name in removed:
            badge, phone = codes.new_code(badges.LENGTH), None
        else:
            badge, phone = old_badge, None if old_phone in phones else old_phone
        restored.execute(
            "UPDATE tournaments_player SET badge = ?, device_id = ? "
            "WHERE event_id = ? AND number = ?",
            (badge, phone, then, number),
        )
        if old_phone and phone != old_phone:
            _unseat(restored, then, number, old_phone)


def _unseat(restored: Connection, event: int, number: int, phone: str) -> None:
    """Before the deal a seat goes with its badge, even at a table that has since gone."""
    restored.execute(
        "UPDATE tables_seat SET device_id = NULL, pin = '' WHERE device_id = ? "
        "AND table_id IN (SELECT id FROM tables_table WHERE status = ?) "
        "AND id IN (SELECT seat_id FROM tournaments_place WHERE player_id = "
        "(SELECT id FROM tournaments_player WHERE event_id = ? AND number = ?))",
        (phone, Status.LOBBY.value, event, number),
    )
