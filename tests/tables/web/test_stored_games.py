"""Other people's finished games cost nothing. SQLite's steps are counted, and nothing is timed."""

import pytest
from django.db import connection

from companion.tables.models import Seat, Status, Table
from companion.tables.seats import recovery_links
from tests.tables.people import Evening

STORED = 2000


def steps(action):
    taken = []
    connection.connection.set_progress_handler(lambda: taken.append(1), 1)
    try:
        action()
    finally:
        connection.connection.set_progress_handler(None, 0)
    return len(taken)


@pytest.mark.parametrize(
    "action",
    [
        lambda game: game.tablet.get("/"),
        lambda game: game.players[0].get("/history/"),
        lambda game: game.players[0].get(),
        lambda game: game.players[0].get(game.address + "debrief/"),
        lambda game: Evening("Dee"),
        lambda game: recovery_links.links(),
    ],
    ids=["home", "history", "table", "debrief", "new table", "watch for stranded tables"],
)
def test_nothing_reads_every_finished_game(game, action):
    game.end("human")
    before = steps(lambda: action(game))
    tables = Table.objects.bulk_create(
        Table(code=f"OLD{n}", game="nechto", status=Status.OVER, format=1) for n in range(STORED)
    )
    Seat.objects.bulk_create(Seat(table=each, position=0, name="Old") for each in tables)
    assert steps(lambda: action(game)) < before + STORED
