"""Whether stored games slow anything: two servers, one of them full, asked the same in turn."""

import shutil
import time
from collections.abc import AsyncIterator
from statistics import median

from benchmarks.hall import archive, loads, one_table
from benchmarks.hall.devices import Device
from benchmarks.hall.figures import Report
from benchmarks.hall.servers import running
from benchmarks.hall.sizes import Sizes
from benchmarks.hall.tables import Game
from companion.games import LISTED
from tests.server import Server


async def measure(report: Report, sizes: Sizes) -> None:
    with running() as few, running() as many:
        async with loads.seated(played := loads.games(few, len(LISTED))):
            for game in played:
                await game.finish(sizes.stored_moves)
        few.kill()
        many.kill()
        shutil.rmtree(many.database.parent)
        shutil.copytree(few.database.parent, many.database.parent)
        archive.fill(many.database, sizes.stored_games)
        tables = [_same_group(played[0], server.start()) for server in (few, many)]
        times: dict[str, tuple[list[float], list[float]]] = {}
        async with loads.seated(tables):
            for table in tables:
                await one_table.to_first_round(table)
            for _ in range(sizes.samples):
                for side, table in enumerate(tables):
                    async for what, seconds in _visit(table, played[0].code):
                        times.setdefault(what, ([], []))[side].append(1000 * seconds)
    ratios = {}
    for what, sides in times.items():
        before, after = map(median, sides)
        ratios[what] = after / before
        report.pages.append((what, f"{before:.1f}", f"{after:.1f}", f"{ratios[what]:.2f}"))
    worst = max(ratios, key=ratios.__getitem__)
    report.judge(
        f"{sizes.stored_games:,} stored games",
        "no page or tap more than 1.2 times slower",
        f"{ratios[worst]:.2f} times at worst ({worst.lower()})",
        met=ratios[worst] <= 1.2,
    )


def _same_group(played: Game, server: Server) -> Game:
    """These devices have a finished game on each server, for their home page and history."""
    table = one_table.repeatable(server)
    for device, earlier in zip(table.devices, played.devices, strict=True):
        device.cookie, device.csrf = earlier.cookie, earlier.csrf
    return table


async def _visit(table: Game, finished: str) -> AsyncIterator[tuple[str, float]]:
    phone = table.phones[0]
    pages = {
        "The home page": "/",
        "The history": "/history/",
        "A phone's page": f"/t/{table.code}/",
        "A finished game's log": f"/t/{finished}/log/",
        "Its debrief": f"/t/{finished}/debrief/",
        "Its record": f"/t/{finished}/record.json",
    }
    for what, path in pages.items():
        yield what, (await phone.load(path)).seconds
    stranger = Device(phone.port, lambda _frame: None)
    yield "Opening a table", (await stranger.load("/", {"game": table.slug})).seconds
    for tap in await one_table.there_and_back(table):
        yield "A tap", tap.seconds
    await phone.hang_up()
    began = time.perf_counter()
    await phone.connect(table.code)
    yield "Opening a socket", time.perf_counter() - began
