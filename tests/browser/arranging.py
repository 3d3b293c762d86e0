"""Putting a running table into a position that a test has arranged."""

import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

from companion.engine import saves


def change_table(server, device, change, *values):
    """Edit the row of the table that this device shows."""
    code = urlsplit(device.page.url).path.split("/")[2]
    with closing(sqlite3.connect(server.folder / "data/outpost.sqlite3")) as database, database:
        database.execute(f"UPDATE tables_table SET {change} WHERE code = ?", [*values, code])


def lay_out(server, game, devices):
    # So that no decision has the number of one that the pages have already shown.
    game.match.position.opened += 10
    change_table(server, devices[0], "state = ?, version = version + 1", saves.dump(game.match))
    for device in devices:
        device.open(device.page.url)
