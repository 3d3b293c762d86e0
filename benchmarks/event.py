"""Run an event on the real server, with every game played out, and check its standings.

    python -m benchmarks.event 48 --game nechto
    python -m benchmarks.event 800 --rounds 12 --rush

The organizer pastes a list, and types no result. Each player scans a badge, follows it to a seat
and plays at random. A table outside the event taps all the while, to show what holds it up.
"""

import argparse
import asyncio
import csv
import json
import os
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

import django

# These settings keep away from real games.
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from benchmarks import rush  # noqa: E402
from benchmarks.hall.devices import Device  # noqa: E402
from benchmarks.hall.figures import markdown  # noqa: E402
from benchmarks.hall.servers import allow_many_sockets, running  # noqa: E402
from benchmarks.hall.tables import Game, Tap  # noqa: E402
from companion.games import LISTED  # noqa: E402
from tests.server import Server  # noqa: E402
from tests.tournaments.organizers import Cup, Guest, first_organizer  # noqa: E402

# The usual points, by whether the player stayed on their side. Written out, to check the app's.
POINTS = {True: {"win": 6, "draw": 2, "loss": 0}, False: {"win": 2, "draw": 1, "loss": 0}}
MOST_MOVES_AFTER_TIME = 2000
BYSTANDER_PACE_SECONDS = 0.05


class HostedGame(Game):
    """It has no tablet, so the first phone does a tablet's part."""

    def __init__(self, port: int, seed: int, slug: str, code: str, players: list[Guest]) -> None:
        super().__init__(port, seed, slug)
        self.code, self.moves = code, 0
        self.phones = self.devices = [Device(port, self._hear) for _ in players]
        self.tablet = self.phones[0]
        for phone, player in zip(self.phones, players, strict=True):
            phone.cookie = "; ".join(f"{each.name}={each.value}" for each in player.jar)

    async def open(self) -> None:
        await self.connect()
        await self.tap("start")

    async def play(self, moves: int) -> None:
        for _ in range(moves):
            if await self.play_on() is None:
                return
            self.moves += 1


class Day:
    def __init__(self, server: Server, slug: str, rounds: int) -> None:
        self.server, self.slug = server, slug
        self.cup = Cup(0, slug, first_organizer(server), round_count=rounds)
        self.bystander = Game(server.port, 0, "who-goes-there")
        self.players: list[Guest] = []
        self.points: Counter[str] = Counter()
        self.games: list[HostedGame] = []
        self.timed_out = 0
        self.steps: dict[str, list[tuple[float, float]]] = defaultdict(list)

    async def step(self, name: str, work: Callable[[], Any]) -> Any:
        began, taps = time.perf_counter(), list[Tap]()
        working = asyncio.ensure_future(asyncio.to_thread(work))
        while not working.done():
            taps.append(await self.bystander.move())
            await asyncio.wait([working], timeout=BYSTANDER_PACE_SECONDS)
        self.steps[name].append((time.perf_counter() - began, max(tap.seconds for tap in taps)))
        return working.result()

    async def fetch(self, name: str, path: str) -> str:
        page = await self.step(name, partial(self.cup.get, path))
        if page.status != 200:
            raise RuntimeError(f"{path} gave {page.status}")
        return str(page.body)

    async def enter(self, count: int) -> None:
        names = "\n".join(f"Player {number}" for number in range(1, count + 1))
        await self.step("Paste, preview and import", partial(self.cup.paste, names))
        await self.fetch("Badges to print", "paper/badges/")
        for entry in json.loads(self.cup.get("paper/event.json").body)["players"]:
            self.players.append(Guest(self.server))
            await asyncio.to_thread(self.players[-1].scan, entry["badge"])

    def _walk_to_seats(self) -> list[HostedGame]:
        tables: dict[str, list[Guest]] = defaultdict(list)
        for player in self.players:
            _root, kind, code, *_rest = player.get(self.cup.address + "seat/").path.split("/")
            if kind != "t":
                raise RuntimeError("A player was not sent to a table")
            tables[code].append(player)
        return [
            HostedGame(self.server.port, seed, self.slug, code, players)
            for seed, (code, players) in enumerate(tables.items(), len(self.games))
        ]

    async def play_round(self, moves: int) -> None:
        cup = self.cup
        number = await self.step("Seat a round", cup.draft)
        await self.step("Publish it", partial(cup.does, f"round/{number}/", "seats", do="publish"))
        await self.fetch("Slips to print", f"paper/round/{number}/slips/")
        games = await asyncio.to_thread(self._walk_to_seats)
        self.games += games
        for game in games:
            await game.open()
        await asyncio.to_thread(cup.does, "", "round-clock", do="start")
        await asyncio.gather(*(game.play(moves) for game in games))
        await self.fetch("The desk", "")
        if not all(game.is_over for game in games):
            await self.step("Call time", partial(cup.does, "", "round-clock", do="time"))
            await asyncio.gather(*(game.play(MOST_MOVES_AFTER_TIME) for game in games))
        for game in games:
            await game.hang_up()
            self._score(game)
        await self.fetch("The standings", "standings/")

    def _score(self, game: HostedGame) -> None:
        record = self.players[0].get(f"/t/{game.code}/record.json")
        if record.status != 200:
            raise RuntimeError(f"A game of {self.slug} did not end after time was called")
        found = json.loads(record.body)
        self.timed_out += any(entry["kind"] == "time-called" for entry in found["log"])
        for seat in found["seats"]:
            stayed = seat["dealt_side"] == seat["final_side"]
            self.points[seat["name"]] += POINTS[stayed][seat["result"]]

    async def finish(self) -> int:
        """Returns how many players' points differ from those in their games' records."""
        await asyncio.to_thread(self.cup.does, "", "next", do="finish")
        sheet = await self.fetch("Export the standings", "paper/standings.csv")
        await self.fetch("Save the event", "paper/event.json")
        rows = csv.DictReader(sheet.removeprefix("\ufeff").splitlines())
        shown = {row["name"]: float(row["points"]) for row in rows}
        return sum(shown.get(name) != self.points.get(name) for name in {*shown, *self.points})


async def run(server: Server, options: argparse.Namespace) -> int:
    day = Day(server, options.game, options.rounds)
    await day.bystander.open()
    await day.enter(options.players)
    for _ in range(options.rounds):
        await day.play_round(options.moves)
    wrong = await day.finish()
    await day.bystander.hang_up()
    rows = [
        (name, f"{max(s for s, _ in runs):.2f}", f"{1000 * max(tap for _, tap in runs):.0f}")
        for name, runs in day.steps.items()
    ]
    print(markdown(("Step", "Longest, s", "Slowest tap elsewhere, ms"), rows))
    print(
        f"\n{len(day.games)} games of {options.game}, {day.timed_out} with time called; "
        f"{sum(game.moves for game in day.games)} moves; {day.points.total()} points. "
        f"Players with wrong points: {wrong} of {len(day.points)}."
    )
    return wrong


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.event", description=__doc__)
    parser.add_argument("players", type=int)
    parser.add_argument("--game", choices=LISTED, default="who-goes-there")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--moves", type=int, default=100, help="at a table, before time is called")
    parser.add_argument("--rush", action="store_true", help="time a whole hall's refresh")
    options = parser.parse_args()
    allow_many_sockets()
    with running() as server:
        if options.rush:
            asyncio.run(rush.run(server, options.players, options.rounds))
            return 0
        return min(1, asyncio.run(run(server, options)))


if __name__ == "__main__":
    sys.exit(main())
