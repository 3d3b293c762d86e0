"""A hall of tables on one server: its pace, its limit, a restart, and its memory."""

import asyncio
import time
from collections.abc import Collection, Sequence

from benchmarks.hall import loads
from benchmarks.hall.figures import Report
from benchmarks.hall.servers import APP, FLOOR, STOCK, resident_megabytes, running
from benchmarks.hall.sizes import Sizes
from benchmarks.hall.tables import Game, Table
from tests.server import Server

ROWS = ("hall", "saturation", "reconnect", "memory")
MOVES_A_SHORT_GAME = 2
# No target, but they show at what pace a hall begins to queue.
SLOWER_PACES = (4, 10)


async def measure(report: Report, sizes: Sizes, rows: Collection[str]) -> None:
    runs: dict[str, dict[str, loads.Run]] = {}
    if "hall" in rows or "saturation" in rows:
        for name, launcher in (("stock", STOCK), ("floor", FLOOR)):
            with running(launcher) as server:
                async with loads.seated(tables := loads.broadcasts(server, sizes.tables)):
                    runs[name] = await _tap(server, tables, sizes, rows)
    with running(APP) as server:
        async with loads.seated(games := loads.games(server, sizes.tables)):
            runs["app"] = await _tap(server, games, sizes, rows)
            _judge_taps(report, sizes, runs)
            if "hall" in rows:
                await _slower(report, sizes, server, games)
            if "memory" in rows:
                await _memory(report, sizes, server, games)
            if "reconnect" in rows:
                await _reconnect(report, server, games)


async def _tap(
    server: Server, tables: Sequence[Table], sizes: Sizes, rows: Collection[str]
) -> dict[str, loads.Run]:
    # Saturation comes first, as it also takes the games past their opening moves.
    ways = {
        "saturation": loads.flat_out(sizes.saturation_seconds),
        "hall": loads.paced(sizes.hall_seconds),
    }
    return {row: await loads.run(server, tables, ways[row]) for row in ways if row in rows}


def _judge_taps(report: Report, sizes: Sizes, runs: dict[str, dict[str, loads.Run]]) -> None:
    for row, title in (("hall", f"{sizes.tables} tables"), ("saturation", "Saturation")):
        report.loads += [(title, name, *of[row].cells()) for name, of in runs.items() if row in of]
    if "hall" in runs["app"]:
        app, stock = (runs[name]["hall"].milliseconds(0.95) for name in ("app", "stock"))
        report.judge(
            f"{sizes.tables} tables, a tap each every 2 s, p95",
            "at most 1.5 times the stock broadcast",
            f"{app:.1f} ms, {app / stock:.1f} times {stock:.1f} ms",
            met=app <= 1.5 * stock,
        )
    if "saturation" in runs["app"]:
        app, floor = (runs[name]["saturation"].rate for name in ("app", "floor"))
        report.judge(
            "Saturation",
            "at least a fifth of the floor",
            f"{app:.0f} taps/s, {app / floor:.2f} of {floor:.0f}",
            met=app >= floor / 5,
        )


async def _slower(report: Report, sizes: Sizes, server: Server, games: Sequence[Game]) -> None:
    for pace in SLOWER_PACES:
        if sizes.hall_seconds >= pace:
            run = await loads.run(server, games, loads.paced(2 * sizes.hall_seconds, pace))
            report.loads.append((f"{sizes.tables} tables, every {pace} s", "app", *run.cells()))


async def _memory(report: Report, sizes: Sizes, server: Server, games: Sequence[Game]) -> None:
    """Every table plays short games, and memory is read after each round of them."""
    readings = [resident_megabytes(server)]

    async def replay(game: Game) -> None:
        await game.finish(MOVES_A_SHORT_GAME)
        # As at an event's next round, so that whatever a closed socket leaves is counted.
        await game.rematch(new_sockets=True)

    for _ in range(rounds := sizes.finished_games // len(games)):
        await asyncio.gather(*map(replay, games))
        readings.append(resident_megabytes(server))
    [[finished]] = server.sql("SELECT count(*) FROM tables_table WHERE status = 'over'")
    if finished < sizes.finished_games:
        raise RuntimeError(f"Only {finished} games were finished")
    report.judge(
        f"Memory with {sum(len(game.devices) for game in games)} sockets",
        "under 150 MB",
        f"{readings[0]:.0f} MB in play, {max(readings):.0f} MB after rematches",
        met=max(readings) < 150,
    )
    # The first rounds fill the caches, which are bounded.
    settled = max(1, rounds // 5)
    report.judge(
        f"Memory over {sizes.finished_games:,} finished games",
        f"flat: within 5% from game {settled * len(games)} on",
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
