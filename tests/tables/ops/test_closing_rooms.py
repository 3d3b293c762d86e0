"""A room that closes does not interrupt a move that it has begun."""

from functools import partial

from tests.server import Server, eventually, patched
from tests.tables.people import Caller, Evening

# The bots' move is told to the screens only once its room has closed.
HELD = """
import asyncio
from pathlib import Path
from companion.tables.store import publishing; from companion.tables.live import rooms

publish = publishing.publish_table

async def held(table):
    if Path("hold").exists():
        Path("held").touch()
        try:
            while rooms.table_in_memory(table.code):
                await asyncio.sleep(0.02)
            await asyncio.sleep(0.1)
            await publish(table)
        except BaseException as error:
            Path("outcome").write_text(repr(error))
            raise
        Path("outcome").write_text("told")
    else:
        await publish(table)

publishing.publish_table = held
"""


def test_the_bots_move_is_published_though_the_last_page_leaves_meanwhile(tmp_path):
    outcome = tmp_path / "outcome"
    with Server(tmp_path, patched(HELD)) as server:
        tablet = Evening("Ann", person=partial(Caller, server)).tablet
        tablet.tap("bots")
        (tmp_path / "hold").touch()
        with tablet.socket() as socket:
            assert socket.send(socket.first.form("start")) is None
            eventually((tmp_path / "held").exists)
        assert eventually(lambda: outcome.exists() and outcome.read_text()) == "told"
