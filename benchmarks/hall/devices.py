"""A phone or a tablet: a cookie, page loads, and a socket whose frames are timed as they come."""

import asyncio
import http.client
import json
import re
import secrets
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import NamedTuple
from urllib.parse import urlencode

from selectolax.lexbor import LexborHTMLParser
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidMessage
from websockets.typing import Origin

from benchmarks.hall.forms import Fields, Form, form_of

LOOPBACK = "127.0.0.1"
# Only in headers. A phone never names a loopback host, for which each page looks up the Wi-Fi's.
HOST = "outpost.test"
PATIENCE = 120
# As in link.js.
CONNECT_SECONDS = 10
RETRY_SECONDS = 0.2

_BLANK = '<main id="table">'
_SHEET = re.compile(r'<div id="[\w-]+-body"')
_CALLS = re.compile(r'data-calls="([^"]*)"')
_STATUS = re.compile(r'<main [^>]*data-status="(\w+)"')


class Loaded(NamedTuple):
    seconds: float
    location: str


class Device:
    def __init__(self, port: int, hear: Callable[[str], None], query: str = "") -> None:
        self.port, self.host, self.query, self._hear = port, f"{HOST}:{port}", query, hear
        # The server takes any well-formed keys, as it would from a browser that had been before.
        self.csrf = secrets.token_hex(16)
        self.cookie = f"outpost_device={secrets.token_urlsafe(32)}; csrftoken={self.csrf}"
        self._socket: ClientConnection | None = None
        self._unread: list[str] = []
        self._page = LexborHTMLParser(_BLANK)
        self._calls = ""
        self._sheet: asyncio.Future[str] | None = None
        self._arrived = asyncio.Event()
        self.status, self.bytes_heard = "", 0

    async def load(self, path: str, fields: dict[str, str] | None = None) -> Loaded:
        return await asyncio.to_thread(self._load, path, fields)

    def _load(self, path: str, fields: dict[str, str] | None) -> Loaded:
        headers = {
            "Host": self.host,
            "Cookie": self.cookie,
            "Accept-Encoding": "gzip",
            "Content-Type": "application/x-www-form-urlencoded",
        }
        body = fields and urlencode({**fields, "csrfmiddlewaretoken": self.csrf})
        began = time.perf_counter()
        connection = http.client.HTTPConnection(LOOPBACK, self.port, timeout=PATIENCE)
        with closing(connection):
            connection.request("POST" if fields else "GET", path, body or None, headers)
            response = connection.getresponse()
            response.read()
        if response.status != (302 if fields else 200):
            raise RuntimeError(f"{path} gave {response.status}")
        return Loaded(time.perf_counter() - began, response.getheader("Location", ""))

    async def connect(self, code: str) -> None:
        """Returns once the socket has brought the whole page."""
        await self.hang_up()
        async with asyncio.timeout(PATIENCE):
            while self._socket is None:
                try:
                    self._socket = await self._open(code)
                except (InvalidMessage, ConnectionResetError, TimeoutError):
                    await asyncio.sleep(RETRY_SECONDS)
            self._unread, self._page, self._calls = [], LexborHTMLParser(_BLANK), ""
            await self._take(str(await self._socket.recv()))
        self._reader = asyncio.create_task(self._read(self._socket))

    async def follow(self, code: str) -> None:
        """As rematch.js does. Returns once the same socket has brought the whole page."""
        self._arrived.clear()
        await self.send({"rematch": [code]})
        await asyncio.wait_for(self._arrived.wait(), PATIENCE)

    async def _open(self, code: str) -> ClientConnection:
        return await connect(
            f"ws://{self.host}/t/{code}/live/{self.query}",
            host=LOOPBACK,
            origin=Origin(f"http://{self.host}"),
            additional_headers={"Cookie": self.cookie},
            proxy=None,
            compression=None,
            ping_interval=None,
            open_timeout=CONNECT_SECONDS,
        )

    async def hang_up(self) -> None:
        if self._socket:
            await self._socket.close()
            await self._reader
            self._socket = None

    async def send(self, fields: Fields) -> None:
        assert self._socket is not None
        await self._socket.send(json.dumps(fields))

    async def catch_up(self) -> None:
        """A pong comes after every frame that the server had written before it."""
        assert self._socket is not None
        await asyncio.wait_for(await self._socket.ping(), PATIENCE)

    @property
    def page(self) -> LexborHTMLParser:
        """Frames are read only now, so that reading one never delays the timing of the next."""
        for frame in self._unread:
            for element in LexborHTMLParser(frame).css('body > [hx-swap-oob="morph"]'):
                if old := self._page.css_first(f"#{element.id}"):
                    old.replace_with(element)
        self._unread = []
        return self._page

    @property
    def forms(self) -> list[Form]:
        """Those that can be seen without opening a sheet."""
        return [form_of(each) for each in self.page.css("form[data-prompt]:not(.sheet form)")]

    @property
    def sheets_at_hand(self) -> list[str]:
        return [each.id or "" for each in self.page.css(".dock .sheet:not(.idle)")]

    async def open_sheet(self, sheet: str) -> tuple[list[Form], int]:
        """Its forms, and the bytes that it took to fetch them. Earlier versions sent them ahead."""
        await self.catch_up()
        if (body := self.page.css_first(f"#{sheet} > .sheet-body")) is None:
            return [], 0
        size = 0
        if "hx-get" in body.attributes:
            self._sheet = asyncio.get_running_loop().create_future()
            await self.send({"sheet": [sheet]})
            html = await asyncio.wait_for(self._sheet, PATIENCE)
            body, size = LexborHTMLParser(html).body, len(html.encode())
        return [form_of(each) for each in body.css("form[data-prompt]")], size

    async def close_sheet(self) -> None:
        if self._sheet:
            self._sheet = None
            await self.send({"sheet": []})

    def form(self, key: str) -> Form | None:
        return next((form for form in self.forms if form.key == key), None)

    async def _read(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            async for frame in socket:
                if self._sheet and not self._sheet.done() and _SHEET.match(str(frame)):
                    self._sheet.set_result(str(frame))
                    continue
                self._hear(str(frame))
                self.bytes_heard += len(str(frame).encode())
                await self._take(str(frame))

    async def _take(self, frame: str) -> None:
        self._unread.append(frame)
        if status := _STATUS.match(frame):
            self.status = status[1]
            if self.status == "lobby":
                self._arrived.set()
        # A page tells the server of each new call that it has shown.
        if (calls := _CALLS.search(frame)) and calls[1] != self._calls:
            self._calls = calls[1]
            if self._calls:
                await self.send({"looked": self._calls.split()})
