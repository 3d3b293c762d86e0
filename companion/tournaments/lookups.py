"""The queries that every phone in a hall makes at once, in SQL.

Building each with the ORM would take several times as long as running it.
"""

from typing import Any

from django.db import connection

from companion.games import GAMES
from companion.tournaments.models import Event, Player


def event_coded(code: str) -> Event | None:
    """Its other fields are fetched if they are used. The plan alone can hold 9,000 seats."""
    shown = "id, code, name, game, round_count, finalists, sign_up, finished, news"
    found = Event.objects.raw(f"SELECT {shown} FROM tournaments_event WHERE code = %s", [code])
    return next((each for each in found if each.game in GAMES), None)


def player_with(event: Event, device: str | None) -> Player | None:
    query = "SELECT * FROM tournaments_player WHERE event_id = %s AND device_id = %s"
    for player in Player.objects.raw(query, [event.pk, device]):
        player.event = event
        return player
    return None


def seat_now(seat: int) -> tuple[str, str, str | None] | None:
    """Its table's code and status, and its device."""
    found: tuple[str, str, str | None] | None = _one(
        "SELECT code, status, device_id FROM tables_seat "
        "JOIN tables_table ON tables_table.id = table_id WHERE tables_seat.id = %s",
        seat,
    )
    return found


def latest(event: Event) -> object:
    """Its count of news, and the id and time of its log's last entry."""
    return _one(
        "SELECT (SELECT news FROM tournaments_event WHERE tournaments_event.id = event_id), id, at "
        "FROM tournaments_happening WHERE event_id = %s ORDER BY id DESC LIMIT 1",
        event.pk,
    )


def _one(query: str, key: int) -> Any:
    with connection.cursor() as cursor:
        cursor.execute(query, [key])
        return cursor.fetchone()
