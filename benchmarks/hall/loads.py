"""Three ways to tap at tables."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from statistics import mean

from benchmarks.hall.figures import percentile
from benchmarks.hall.servers import cpu_seconds
from benchmarks.hall.tables import Game, Tap
from companion.games import LISTED
from tests.server import Server

PACE_SECONDS = 2.0

Load = Callable[[Game], Awaitable[list[Tap]]]


@dataclass
class Run:
    """Refusals are quick, and would flatter the times. Their CPU is charged to the taps."""

    taps: list[Tap]
    seconds: float
    cpu_seconds: float

    def __add__(self, other: "Run") -> "Run":
        return Run(
            self.taps + other.taps,
            self.seconds + other.seconds,
            self.cpu_seconds + other.cpu_seconds,
        )

    @property
    def rate(self) -> float:
        return len(self.taps) / self.seconds

    def milliseconds(self, share: float) -> float:
        return 1000 * percentile((tap.seconds for tap in self.taps), share)

    @property
    def cpu_milliseconds(self) -> float:
        return 1000 * self.cpu_seconds / len(self.taps)

    @property
    def kilobytes(self) -> float:
        return mean(tap.size for tap in self.taps) / 1000

    def cells(self) -> list[str]:
        return [
            str(len(self.taps)),
            str(sum(tap.refused_before for tap in self.taps)),
            ", ".join(f"{self.milliseconds(share):.1f}" for share in (0.5, 0.95, 0.99)),
            f"{self.cpu_milliseconds:.1f}",
            f"{self.kilobytes:.1f}",
        ]


def games(server: Server, count: int) -> list[Game]:
    slugs = list(LISTED)
    return [Game(server.port, seed, slugs[seed % len(slugs)]) for seed in range(count)]


@asynccontextmanager
async def seated(tables: Sequence[Game]) -> AsyncIterator[None]:
    try:
        for start in range(0, len(tables), 5):
            await asyncio.gather(*(table.open() for table in tables[start : start + 5]))
        yield
    finally:
        await asyncio.gather(*(table.hang_up() for table in tables))


async def run(server: Server, tables: Sequence[Game], load: Load) -> Run:
    began, used = time.perf_counter(), cpu_seconds(server)
    taps = [tap for taps in await asyncio.gather(*map(load, tables)) for tap in taps]
    return Run(taps, time.perf_counter() - began, cpu_seconds(server) - used)


def one_by_one(count: int) -> Load:
    async def load(table: Game) -> list[Tap]:
        return [await table.move() for _ in range(count)]

    return load


def paced(seconds: float, pace: float = PACE_SECONDS) -> Load:
    """One tap at a random moment of every `pace` seconds."""

    async def load(table: Game) -> list[Tap]:
        began, taps = time.perf_counter(), []
        for turn in range(round(seconds / pace)):
            moment = began + (turn + table.dice.random()) * pace
            await asyncio.sleep(moment - time.perf_counter())
            taps.append(await table.move())
        return taps

    return load


def flat_out(seconds: float) -> Load:
    """Every table has a tap on its way."""

    async def load(table: Game) -> list[Tap]:
        ends, taps = time.perf_counter() + seconds, []
        while time.perf_counter() < ends:
            taps.append(await table.move())
        return taps

    return load
