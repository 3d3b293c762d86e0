"""A hall of phones that all refresh at once, late in a long event. benchmarks.event runs it.

The event is restored from a file with every round but its last played. Each phone listens on its
own page, and fetches it the moment that it hears, where a real one waits up to 1.5 s.
"""

import asyncio
import gzip
import json
import re
import secrets
import time
import urllib.request
from collections.abc import Awaitable, Callable
from functools import partial
from random import Random
from typing import Any

from websockets.asyncio.client import connect
from websockets.typing import Origin

from benchmarks.hall.devices import LOOPBACK, PATIENCE, Device
from benchmarks.hall.figures import markdown
from benchmarks.hall.servers import cpu_seconds, peak_megabytes
from benchmarks.hall.tables import Game, Tap
from tests.server import Server
from tests.tournaments.organizers import Guest, first_organizer
from tests.tournaments.paperwork import hall

TABLE_SIZE = 5
# Between the taps of a table outside the event.
PACE_SECONDS = 0.25
SIDES = {"side_1": "infected:infected", "side_2": "human:infected"}


class Phone(Device):
    async def fetch(self, path: str, *headers: str) -> str:
        """Without a thread, since hundreds of them ask together."""
        reader, writer = await asyncio.open_connection(LOOPBACK, self.port)
        sent = (f"Host: {self.host}", f"Cookie: {self.cookie}", "Accept-Encoding: gzip", *headers)
        writer.write("\r\n".join((f"GET {path} HTTP/1.0", *sent, "", "")).encode())
        head, _blank, body = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        if head.split()[1] != b"200":
            raise RuntimeError(f"{path} gave {head[:40]!r}")
        return gzip.decompress(body).decode()

    async def listen(self, address: str) -> None:
        self.bell = await connect(
            f"ws://{self.host}{address}live/",
            host=LOOPBACK,
            origin=Origin(f"http://{self.host}"),
            additional_headers={"Cookie": self.cookie},
            proxy=None,
            ping_interval=None,
        )
        await self.bell.recv()

    async def refresh(self, address: str) -> str:
        news = await self.bell.recv()
        page = await self.fetch(address + "me/", "HX-Request: true")
        if f'name="seen" value="{news!s}"' not in page:
            raise RuntimeError("A player's page was out of date")
        return page


def _late_event(players: int, rounds: int) -> dict[str, Any]:
    saved: dict[str, Any] = hall(players // TABLE_SIZE, TABLE_SIZE, rounds, name="Player {}".format)
    chance = Random(0)
    del saved["rounds"][-1]
    for table in (table for each in saved["rounds"] for table in each["tables"]):
        table["standings"] = [
            seat | {"result": chance.choice(("win", "draw", "loss"))} for seat in table["standings"]
        ]
    return saved


def _restore(organizer: Guest, server: Server, saved: dict[str, Any]) -> None:
    [token] = organizer.fields(organizer.get("/events/restore/"), "restore")["csrfmiddlewaretoken"]
    edge = secrets.token_hex(8)
    part = 'Content-Disposition: form-data; name="file"; filename="event.json"'
    body = f"--{edge}\r\n{part}\r\n\r\n{json.dumps(saved)}\r\n--{edge}--\r\n"
    headers = {"Content-Type": f"multipart/form-data; boundary={edge}", "X-CSRFToken": token}
    address = f"http://{LOOPBACK}:{server.port}/events/restore/"
    organizer.opener.open(urllib.request.Request(address, body.encode(), headers)).close()


async def run(server: Server, players: int, rounds: int) -> None:
    saved, organizer = _late_event(players, rounds), first_organizer(server)
    address = f"/e/{saved['code']}/"
    desk = partial(asyncio.to_thread, organizer.does)
    await asyncio.to_thread(_restore, organizer, server, saved)
    phones = [Phone(server.port, lambda _frame: None) for _each in saved["players"]]
    for phone, player in zip(phones, saved["players"], strict=True):
        await phone.load(f"/p/{player['badge']}/", {"do": "claim"})
        await phone.listen(address)
    await desk(address + "desk/", "next", do="draft")
    bystander, rows = Game(server.port, 0, "who-goes-there"), []
    await bystander.open()

    async def step(name: str, *work: Awaitable[Any]) -> list[Any]:
        began, cpu, taps = time.perf_counter(), cpu_seconds(server), list[Tap]()
        working = asyncio.ensure_future(asyncio.wait_for(asyncio.gather(*work), PATIENCE))
        while not working.done():
            taps.append(await bystander.move())
            await asyncio.wait([working], timeout=PACE_SECONDS)
        figures = time.perf_counter() - began, cpu_seconds(server) - cpu
        slowest = 1000 * max(tap.seconds for tap in taps)
        rows.append((name, *(f"{each:.1f}" for each in figures), f"{slowest:.0f}"))
        return working.result()

    def everybody(look: Callable[[Phone], Awaitable[str]]) -> list[Awaitable[str]]:
        return [look(phone) for phone in phones]

    def refreshing() -> list[Awaitable[str]]:
        return everybody(lambda phone: phone.refresh(address))

    last = f"{address}desk/round/{rounds}/"
    *pages, _desk = await step("Publish", *refreshing(), desk(last, "seats", do="publish"))
    seated = sum("data-follow" in page for page in pages)
    result = desk(last + "table/1/", "result", do="enter", verdict="infected", **SIDES)
    *pages, _desk = await step("A result", *refreshing(), result)
    waiting = sum("No result yet" in page for page in pages)
    pages = await step("Everybody's standings", *everybody(lambda phone: phone.fetch(address)))
    [ranked] = {len(re.findall('id="rank-', page)) for page in pages}
    await asyncio.gather(bystander.hang_up(), *(phone.bell.close() for phone in phones))
    heads = "After", "Every page current, s", "Server's CPU, s", "Slowest tap elsewhere, ms"
    print(markdown(heads, rows))
    print(
        f"\n{len(phones)} phones. Sent to a table: {seated}. Shown the result: "
        f"{len(phones) - waiting}. In the standings: {ranked}. "
        f"Most memory: {peak_megabytes(server):.0f} MB."
    )
