"""A hall of tables on one server: its pace, its limit, a restart, and its memory."""

import asyncio
import time
from collections.abc import Collection, Sequence
from pathlib import Path

from benchmarks.hall import loads
from benchmarks.hall.figures import Report
from benchmarks.hall.servers import resident_megabytes, running
from benchmarks.hall.sizes import Sizes
from benchmarks.hall.tables import PHONES, Game
from tests.server import Server

ROWS = ("hall", "memory", "reconnect")
MOVES_A_SHORT_GAME = 2


async def measure(
    report: Report, sizes: Sizes, roots: Sequence[Path], rows: Collection[str]
) -> None:
    paced, memory = [], []
    for version, root in zip(report.versions, roots, strict=True):
        with running(root) as server:
            async with loads.seated(games := loads.games(server, sizes.tables)):
                # This comes first, as it also takes the games past their opening moves.
                rush = await loads.run(server, games, loads.flat_out(sizes.saturation_seconds))
                report.loads.append((f"Flat out, {rush.rate:.0f} a second", version, *rush.cells()))
                if "hall" in rows:
                    paced.append(await loads.run(server, games, loads.paced(sizes.hall_seconds)))
                    report.loads.append((f"{sizes.tables} tables", version, *paced[-1].cells()))
                if "memory" in rows:
                    memory.append(await _memory(sizes, server, games))
                if "reconnect" in rows and version == "now":
                    await _reconnect(report, server, games)
    if paced:
        what = f"{sizes.tables} tables, a tap each every 2 s, p95"
        report.compare(what, 2, (run.milliseconds(0.95) for run in paced), "ms")
    if memory:
        _judge_memory(report, sizes, memory)


async def _memory(sizes: Sizes, server: Server, games: Sequence[Game]) -> list[float]:
    """Every table plays short games, and memory is read after each round of them."""
    readings = [resident_megabytes(server)]

    async def replay(game: Game) -> None:
        await game.finish(MOVES_A_SHORT_GAME)
        # As at an event's next round, so that whatever a closed socket leaves is counted.
        await game.rematch(new_sockets=True)

    for _ in range(sizes.finished_games // len(games)):
        await asyncio.gather(*map(replay, games))
        readings.append(resident_megabytes(server))
    [[finished]] = server.sql("SELECT count(*) FROM tables_table WHERE status = 'over'")
    if finished < sizes.finished_games:
        raise RuntimeError(f"Only {finished} games were finished")
    return readings


def _judge_memory(report: Report, sizes: Sizes, memory: list[list[float]]) -> None:
    sockets, readings = sizes.tables * (PHONES + 1), memory[-1]
    report.compare(
        f"Memory with {sockets} sockets, in play", 1.25, (each[0] for each in memory), "MB"
    )
    report.compare("The same, at its highest after rematches", 1.25, map(max, memory), "MB")
    # The first rounds fill the caches, which are bounded.
    settled = max(1, len(readings) // 5)
    report.judge(
        f"Memory over {sizes.finished_games:,} finished games",
        f"flat: within 5% from game {settled * sizes.tables} on",
        f"{readings[settled]:.0f} MB, then {readings[-1]:.0f} MB",
        met=readings[-1] <= 1.05 * readings[settled],
    )


async def _reconnect(report: Report, server: Server, games: Sequence[Game]) -> None:
    """After a kill, so that the server has nothing in memory."""
    for game in games:
        await game.catch_up()
        if game.tablet.form("pause"):
            await game.tap("pause")
            await game.catch_up()
    devices = [device for game in games for device in game.devices]
    before = [sorted(device.forms) for device in devices]
    server.kill()
    await asyncio.gather(*(game.hang_up() for game in games))
    server.start()
    began = time.perf_counter()
    await asyncio.gather(*(game.connect() for game in games))
    seconds = time.perf_counter() - began
    if before != [sorted(device.forms) for device in devices]:
        raise RuntimeError("A screen came back with other forms than it had")
    report.judge(
        f"{len(devices)} sockets reconnecting at once",
        "all current within 10 s",
        f"{seconds:.1f} s",
        met=seconds <= 10,
    )
