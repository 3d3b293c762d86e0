"""Measure the speed targets of docs/performance.md, and print them as that page has them."""

import argparse
import asyncio
import gc
import os
import platform
import sys
import time
from collections.abc import Collection, Sequence
from pathlib import Path

from benchmarks.hall import full_hall, one_table, painting, stored_games
from benchmarks.hall.figures import Report
from benchmarks.hall.servers import allow_many_sockets, checked_out, machine_ticks
from benchmarks.hall.sizes import TINY, Sizes
from tests.server import ROOT

ROWS = ("paint", "one-table", *full_hall.ROWS, "long-log", "stored")
# The version that the targets are set against.
BASELINE = "6356c2d"
LONGEST_SECONDS = 40 * 60


async def measure(
    report: Report, sizes: Sizes, roots: Sequence[Path], rows: Collection[str]
) -> None:
    async with asyncio.timeout(LONGEST_SECONDS):
        if "paint" in rows:
            _progress("taps in Chromium")
            await painting.measure(report, sizes, roots)
        if "one-table" in rows:
            _progress("one table")
            await one_table.taps(report, sizes, roots)
        if any(row in rows for row in full_hall.ROWS):
            _progress("a full hall")
            await full_hall.measure(report, sizes, roots, rows)
        if "long-log" in rows:
            _progress("a long log")
            await one_table.long_log(report, sizes)
        if "stored" in rows:
            _progress("stored games")
            await stored_games.measure(report, sizes)


def _progress(what: str) -> None:
    print(f"Measuring {what}...", file=sys.stderr, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.hall", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=ROWS, default=ROWS, help="default: every row")
    parser.add_argument("--against", default=BASELINE, help=f"a commit; default: {BASELINE}")
    parser.add_argument("--tiny", action="store_true", help="only show that it runs")
    options = parser.parse_args()
    if sys.platform != "linux":
        parser.error("it reads the server's memory and CPU time from /proc, so it needs Linux")
    allow_many_sockets()
    # A pause to collect this side's garbage would be timed as the server's.
    gc.set_threshold(100_000)
    report, began, busy = Report(options.against), time.monotonic(), os.getloadavg()[0]
    before = machine_ticks()
    try:
        with checked_out(options.against) as earlier:
            sizes = TINY if options.tiny else Sizes()
            asyncio.run(measure(report, sizes, (earlier, ROOT), options.only))
    finally:
        print(report)
    worked, stolen = (now - then for now, then in zip(machine_ticks(), before, strict=True))
    print(
        f"\n{os.cpu_count()} cores, Python {platform.python_version()}, load average {busy:.1f} "
        f"at the start, {time.monotonic() - began:.0f} s in all. The host withheld "
        f"{stolen / max(1, worked + stolen):.0%} of the processor time that was wanted."
    )


if __name__ == "__main__":
    main()
