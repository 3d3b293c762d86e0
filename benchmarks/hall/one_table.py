"""One table on an idle server: how quick a tap is, and whether a long log slows it."""

from statistics import mean, median

from benchmarks.hall import loads
from benchmarks.hall.figures import Report
from benchmarks.hall.servers import APP, FLOOR, STOCK, running
from benchmarks.hall.sizes import Sizes
from benchmarks.hall.tables import Game, Tap
from companion.games import GAMES
from tests.server import Server

SHORT_LOG = 20


async def taps(report: Report, sizes: Sizes) -> None:
    runs: dict[str, loads.Run] = {}
    load = loads.one_by_one(sizes.taps)
    for name, launcher in (("stock", STOCK), ("floor", FLOOR)):
        with running(launcher) as server:
            async with loads.seated(tables := loads.broadcasts(server, 1)):
                await loads.run(server, tables, load)
                runs[name] = await loads.run(
                    server, tables, loads.one_by_one(sizes.taps * len(GAMES))
                )
    with running(APP) as server:
        for game in loads.games(server, len(GAMES)):
            async with loads.seated([game]):
                await loads.run(server, [game], load)
                runs[game.slug] = await loads.run(server, [game], load)
    runs["app"] = sum((runs[slug] for slug in GAMES), loads.Run([], 0, 0))
    report.loads += [("One table", name, *run.cells()) for name, run in runs.items()]
    app, floor = runs["app"].milliseconds(0.95), runs["floor"].milliseconds(0.95)
    report.judge(
        "One table, p95",
        "at most 5 times the floor",
        f"{app:.1f} ms, {app / floor:.1f} times {floor:.1f} ms",
        met=app <= 5 * floor,
    )


async def long_log(report: Report, sizes: Sizes) -> None:
    """Two tables in the same position take the same taps in turn, so noise falls on both."""
    with running(APP) as server:
        young, old = tables = [repeatable(server), repeatable(server)]
        async with loads.seated(tables):
            for table, entries in ((young, SHORT_LOG), (old, sizes.log_entries)):
                await to_first_round(table)
                while _entries(server, table) < entries:
                    await there_and_back(table)
            early: list[Tap] = []
            late: list[Tap] = []
            for _ in range(sizes.samples // 2):
                early += await there_and_back(young)
                late += await there_and_back(old)
    before, after = (1000 * median(tap.seconds for tap in each) for each in (early, late))
    small, large = (mean(tap.size for tap in each) / 1000 for each in (early, late))
    report.judge(
        f"A tap after {sizes.log_entries:,} log entries",
        f"within 1.2 times one after {SHORT_LOG}, in time and bytes",
        f"{after / before:.2f} times {before:.1f} ms, {large / small:.2f} times {small:.1f} KB",
        met=after <= 1.2 * before and large <= 1.2 * small,
    )


def repeatable(server: Server) -> Game:
    return Game(server.port, 0, "who-goes-there")


async def to_first_round(table: Game) -> None:
    while not table.tablet.form("next-round"):
        await table.move()


async def there_and_back(table: Game) -> list[Tap]:
    """Two taps that change every screen and write to the log, and that can go on for ever."""
    return [await table.tap(key, next(table.in_turn)) for key in ("next-round", "undo")]


def _entries(server: Server, table: Game) -> int:
    query = "SELECT count(*) FROM tables_logentry JOIN tables_table t ON t.id = table_id"
    return int(server.sql(f"{query} WHERE code = ?", table.code)[0][0])
