"""One table on an idle server: how quick a tap is, and whether a long log slows it."""

from collections.abc import Sequence
from pathlib import Path
from statistics import mean, median

from benchmarks.hall import loads
from benchmarks.hall.figures import Report
from benchmarks.hall.servers import running
from benchmarks.hall.sizes import Sizes
from benchmarks.hall.tables import Game, Tap
from companion.games import LISTED
from tests.server import Server

SHORT_LOG = 20
TURNS = 4


async def taps(report: Report, sizes: Sizes, roots: Sequence[Path]) -> None:
    """The two versions take turns, so that noise falls on both."""
    totals = [loads.Run([], 0, 0)] * 2
    load = loads.one_by_one(sizes.taps // TURNS)
    with running(roots[0]) as earlier, running(roots[1]) as now:
        for seed, slug in enumerate(LISTED):
            games = {server: Game(server.port, seed, slug) for server in (earlier, now)}
            async with loads.seated(list(games.values())):
                turns = [
                    [await loads.run(server, [game], load) for server, game in games.items()]
                    for _ in range(2 * TURNS)
                ]
            # The first half compiles templates and fills caches.
            for side, runs in enumerate(zip(*turns[TURNS:], strict=True)):
                totals[side] += (run := sum(runs[1:], runs[0]))
                report.loads.append((f"One table, {slug}", report.versions[side], *run.cells()))
    report.compare("Bytes a tap over seven screens", 0.5, (run.kilobytes for run in totals), "KB")
    report.compare("Server CPU a tap", 1.25, (run.cpu_milliseconds for run in totals), "ms")


async def long_log(report: Report, sizes: Sizes) -> None:
    """Two tables in the same position take the same taps in turn, so noise falls on both."""
    with running() as server:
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
