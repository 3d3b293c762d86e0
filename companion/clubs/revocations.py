"""A restore takes the clubs back, and lets nobody back in whose way in has been taken away."""

from sqlite3 import Connection
from typing import Any

from companion.clubs.members import badges
from companion.tables.api import add_devices, read_if_possible
from companion.tables.common import codes
from companion.tournaments.revocations import ACCOUNTS, keep_invitations, keep_staff, paired

_CLUBS = "SELECT id, code, created_at FROM clubs_club"
_MEMBERS = "SELECT number, created_at, badge, device_id FROM clubs_member WHERE club_id = ?"


def keep(current: Connection, restored: Connection, **_signal: Any) -> None:
    clubs = paired(current, restored, _CLUBS)
    keep_invitations(current, restored, "clubs", "club", clubs)
    keep_staff(current, restored, "clubs", "club", clubs, paired(current, restored, ACCOUNTS))
    rows = read_if_possible(current, "SELECT id, link, last_number FROM clubs_club") or ()
    for now, link, last_number in rows:
        if then := clubs.get(now):
            restored.execute("UPDATE clubs_club SET link = ? WHERE id = ?", (link, then))
            if (members := read_if_possible(current, _MEMBERS, now)) is not None:
                _keep_badges(restored, then, members, last_number)


def _keep_badges(restored: Connection, club: int, members: list[Any], last_number: int) -> None:
    latest = {(number, entered): (badge, phone) for number, entered, badge, phone in members}
    phones = {phone for _badge, phone in latest.values()}
    earlier = restored.execute(_MEMBERS, (club,)).fetchall()
    add_devices(restored, phones)
    # First, since a phone is one member's at a time and may have passed to another.
    restored.execute("UPDATE clubs_member SET device_id = NULL WHERE club_id = ?", (club,))
    for number, entered, badge, phone in earlier:
        if (number, entered) in latest:
            kept = latest[number, entered]
        elif number <= last_number:
            # Removed, or merged into another.
            kept = codes.new_code(badges.LENGTH), None
        else:
            kept = badge, None if phone in phones else phone
        restored.execute(
            "UPDATE clubs_member SET badge = ?, device_id = ? WHERE club_id = ? AND number = ?",
            (*kept, club, number),
        )
