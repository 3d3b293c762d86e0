"""`manage.py` on Windows, used from outside by the benchmark's phones."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from benchmarks.hall import loads
from benchmarks.hall.servers import allow_many_sockets
from benchmarks.hall.tables import PHONES, Game
from companion.games import LISTED
from tests.tables.people import evening_at
from tests.wine.browsing import Browser
from tests.wine.windows import MANAGE

CROWD = 300
ARRIVING_AT_ONCE = 25


def test_every_game_is_played_to_a_result_and_its_rematch_starts(laptop):
    async def play():
        async with loads.seated(tables := loads.games(laptop, len(LISTED))):
            for table in tables:
                await table.finish(moves=20)
                await table.catch_up()
                assert {device.status for device in table.devices} == {"over"}
                await table.rematch()
                await table.catch_up()
                assert {device.status for device in table.devices} == {"playing"}

    asyncio.run(play())


def test_300_phones_load_their_pages_and_keep_their_sockets(laptop):
    """With six connections left open by each, they need four times what Windows allows."""
    allow_many_sockets()
    tables = [Game(laptop.port, seed, "who-goes-there") for seed in range(CROWD // PHONES)]
    door, statuses = asyncio.Semaphore(ARRIVING_AT_ONCE), []

    async def arrive(phone, table, browsers):
        async with door:
            browser = browsers.enter_context(closing(Browser(phone)))
            statuses.append(await browser.load(f"/t/{table.code}/"))
            await phone.connect(table.code)

    async def fill_the_hall(browsers):
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(ARRIVING_AT_ONCE))
        for table in tables:
            opened = await table.tablet.load("/", {"game": table.slug})
            table.code = opened.location.split("/")[2]
            await table.tablet.connect(table.code)
        began = time.monotonic()
        await asyncio.gather(
            *(arrive(phone, table, browsers) for table in tables for phone in table.phones)
        )
        print(f"{CROWD} phones loaded their pages in {time.monotonic() - began:.0f} s.")
        # These phones never reconnect, so each tap goes by the socket that came with the page.
        for table in tables:
            for number, phone in enumerate(table.phones):
                await table.tap("join", phone, name=f"Player {number}")
            await table.catch_up()
            assert len(table.tablet.page.css(".seats bdi")) == PHONES
        await asyncio.gather(*(table.hang_up() for table in tables))

    with ExitStack() as browsers:
        asyncio.run(fill_the_hall(browsers))
    print(f"Each made {len(statuses[0])} requests.")
    assert [set(each.values()) for each in statuses] == [{200}] * CROWD
    assert all(any(path.endswith("js/link.js") for path in each) for each in statuses)


def test_a_backup_to_a_network_share_brings_the_game_back_on_another_laptop(
    windows, laptop, tmp_path
):
    game = evening_at(laptop, "Ann", "Борис", "Cy").start()
    share = windows.share("nas", "games", tmp_path / "share")
    done = windows.run(laptop, windows.python, MANAGE, "backup", rf"{share}\game night.sqlite3")
    assert (done.returncode, done.stderr) == (0, "")
    assert rf"Backed up to {share}\game night.sqlite3" in done.stdout
    assert [each.name for each in (tmp_path / "share").iterdir()] == ["game night.sqlite3"]

    (tmp_path / "other").mkdir()
    other = windows.server(tmp_path / "other")
    done = windows.run(other, windows.python, MANAGE, "restore", rf"{share}\game night.sqlite3")
    assert (done.returncode, done.stderr) == (0, "")
    with other:
        boris = game.players[1]
        boris.host = f"127.0.0.1:{other.port}"
        assert boris.get().me == "Борис"
        assert "Round 1" in boris.get().text
