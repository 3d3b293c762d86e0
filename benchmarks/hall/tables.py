"""Six phones and a tablet, which play a game at random and tap one at a time."""

import asyncio
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from benchmarks.hall.devices import PATIENCE, Device
from benchmarks.hall.forms import Fields, Form

PHONES = 6
RECEIPT = '<div id="refusal"'
# The server writes every screen's frame before the receipt, but they can be read in any order.
SETTLE_SECONDS = 0.005
TRIES_BEFORE_A_SKIP = 3
MOST_TRIES = 100
# How many moves come from a sheet, where anybody has one at hand.
SHEET_SHARE = 0.25
AGREE = {"answer": ["yes"]}


@dataclass
class Tap:
    """It goes on collecting its table's frames until the table next does something."""

    sent_at: float
    heard_at: float = 0.0
    size: int = 0
    refusal: str = ""
    refused_before: int = 0

    @property
    def seconds(self) -> float:
        return self.heard_at - self.sent_at


class Game:
    """It plays from the forms that it is sent, and a rematch follows each finished game."""

    def __init__(self, port: int, seed: int, slug: str) -> None:
        self.dice, self.slug, self.code = random.Random(seed), slug, ""
        self.tablet = Device(port, self._hear, "?screen")
        self.phones = [Device(port, self._hear) for _ in range(PHONES)]
        self.devices = [self.tablet, *self.phones]
        # One device that made every tap would run into the server's limit.
        self.in_turn = cycle(self.devices)
        self._tap, self._answered = Tap(0), asyncio.Event()
        self._rematch, self._is_stuck, self._fetched = "", False, 0

    async def connect(self) -> None:
        self._tap = Tap(0)
        await asyncio.gather(*(device.connect(self.code) for device in self.devices))

    async def hang_up(self) -> None:
        await asyncio.gather(*(device.hang_up() for device in self.devices))

    async def catch_up(self) -> None:
        await asyncio.gather(*(device.catch_up() for device in self.devices))

    async def send(self, device: Device, fields: Fields) -> Tap:
        self._answered.clear()
        tap = self._tap = Tap(time.perf_counter(), size=self._fetched)
        self._fetched = 0
        await device.send(fields)
        async with asyncio.timeout(PATIENCE):
            await self._answered.wait()
        await asyncio.sleep(SETTLE_SECONDS)
        for each in self.devices:
            await each.close_sheet()
        return tap

    def _hear(self, frame: str) -> None:
        self._tap.heard_at = time.perf_counter()
        self._tap.size += len(frame.encode())
        if self._is_answer(frame):
            self._answered.set()

    async def open(self, **settings: str) -> None:
        opened = await self.tablet.load("/", {"game": self.slug})
        self.code = opened.location.split("/")[2]
        await self.connect()
        # Names of their own, or what is drawn for one table would serve them all.
        for number, phone in enumerate(self.phones, 1):
            await self.tap("join", phone, name=f"Player {self.code} {number}")
        if settings:
            await self.tap("settings", **settings)
        await self.tap("start")

    @property
    def is_over(self) -> bool:
        return self.tablet.status == "over"

    async def tap(self, key: str, device: Device | None = None, **typed: str) -> Tap:
        """A form that must be there, and must be accepted."""
        device = device or self.tablet
        await device.catch_up()
        if (form := device.form(key) or await self._in_the_menu(device, key)) is None:
            raise RuntimeError(f"A table of {self.slug} has no form {key}")
        fields = form.fill(self.dice) | {name: [value] for name, value in typed.items()}
        if (tap := await self.send(device, fields)).refusal:
            raise RuntimeError(f"A table of {self.slug} refused {key}: {tap.refusal}")
        return tap

    async def move(self, among: Sequence[Device] = ()) -> Tap:
        while (tap := await self.play_on(among)) is None:
            await self.rematch()
        return tap

    async def play_on(self, among: Sequence[Device] = ()) -> Tap | None:
        """Any move of any device. These players cannot read their hands, so some are refused."""
        for refused in range(MOST_TRIES):
            if self.is_over:
                return None
            if (picked := await self._pick(refused, () if refused else among)) is None:
                await self.catch_up()
                continue
            device, form = picked
            fields = form.fill(self.dice, afresh=refused > 0)
            tap = await self.send(device, fields | AGREE if form.key == "approve" else fields)
            if not tap.refusal:
                tap.refused_before = refused
                return tap
        raise RuntimeError(f"A table of {self.slug} has no move that is accepted")

    async def _pick(self, refused: int, among: Sequence[Device]) -> tuple[Device, Form] | None:
        for device in self.devices:
            if form := device.form("approve"):
                return device, form
        self._is_stuck |= refused >= TRIES_BEFORE_A_SKIP
        # Nobody can be skipped while the clock is paused.
        if self._is_stuck and (form := self.tablet.form("resume")):
            return self.tablet, form
        is_stuck, self._is_stuck = self._is_stuck, False
        # Left running, the clock would make moves that nobody here has timed.
        if (
            form := await self._in_the_menu(self.tablet, "skip")
            if is_stuck
            else self.tablet.form("pause")
        ):
            return self.tablet, form
        opens_a_sheet = self.dice.random() < SHEET_SHARE
        for device in (*among, *self.dice.sample(self.devices, len(self.devices))):
            forms, sheets = device.forms, device.sheets_at_hand
            if sheets and opens_a_sheet:
                forms = await self._open(device, self.dice.choice(sheets))
            if forms := [form for form in forms if not form.aside]:
                return device, self.dice.choice(forms)
        return None

    async def _in_the_menu(self, device: Device, key: str) -> Form | None:
        forms = await self._open(device, "table-menu")
        return next((form for form in forms if form.key == key), None)

    async def _open(self, device: Device, sheet: str) -> list[Form]:
        """What is fetched counts towards the next tap's bytes."""
        forms, size = await device.open_sheet(sheet)
        self._fetched += size
        return forms

    async def finish(self, moves: int) -> None:
        """After this many moves, a game that is still going is ended from the menu."""
        for _ in range(moves):
            await self.play_on()
        await self.tablet.catch_up()
        if not self.is_over:
            await self.tap("end")
        for phone in self.phones:
            await phone.catch_up()
            while phone.form("approve"):
                await self.tap("approve", phone, answer="yes")
                await phone.catch_up()

    async def rematch(self, *, new_sockets: bool = False) -> None:
        await self.tap("rematch")
        self.code, self._tap = self._rematch, Tap(0)
        if new_sockets:
            await self.connect()
        else:
            await asyncio.gather(*(device.follow(self.code) for device in self.devices))
        await self.tap("start")

    def _is_answer(self, frame: str) -> bool:
        if (link := frame.find('" data-follow')) > 0:
            self._rematch = frame[frame.rfind('"', 0, link) : link].split("/")[2]
        if frame.startswith(RECEIPT) and "data-error" in frame:
            self._tap.refusal = frame
        return frame.startswith(RECEIPT)
