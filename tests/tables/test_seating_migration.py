import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from companion.tables import snapshots
from companion.tables.seating import Seating
from companion.tables.viewers import Place, viewer_of

BEFORE_PINS = [("tables", "0003_memory")]


@pytest.mark.django_db(transaction=True)
def test_a_seat_from_before_there_were_pins_is_still_its_devices():
    latest = MigrationExecutor(connection).loader.graph.leaf_nodes()
    try:
        old = MigrationExecutor(connection).migrate(BEFORE_PINS).apps
        row = old.get_model("tables", "Table").objects.create(code="CDFHJ", game="nechto", format=2)
        device = old.get_model("tables", "Device").objects.create(digest="phone")
        row.seats.create(position=0, name="Ann", device=device)
    finally:
        MigrationExecutor(connection).migrate(latest)
    table = snapshots.load("CDFHJ")
    assert viewer_of(table, "phone", Place.PHONE).seat == 0
    assert (table.seating, table.bots, table.skipped) == (Seating(), set(), set())
