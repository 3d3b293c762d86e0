"""Kill the server amid play at ten tables, and look for commands that were lost or doubled.

    python -m benchmarks.kills 100

Each table plays at random, one tap at a time. A tap that a kill leaves unanswered is sent again,
as a phone would send it. It uses a server and a data folder of its own, on loopback.
"""

import argparse
import http.client
import json
import os
import random
import sqlite3
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import repeat
from pathlib import Path
from typing import Any

import django
from tqdm import tqdm
from websockets.exceptions import WebSocketException

# These settings keep away from real games.
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from companion.games import LISTED  # noqa: E402
from tests.server import Server  # noqa: E402
from tests.tables.people import Caller, Page  # noqa: E402

TABLES = 10
CUT_OFF = (OSError, http.client.HTTPException, WebSocketException)
ALREADY = "That tap has already counted."
OUT_OF_DATE = "That button is out of date"

Fields = dict[str, list[str]]


def fill(form: Any, dice: random.Random) -> Fields:
    fields: Fields = {}
    for each in form.select("input[type=hidden], input[type=number], input[checked]"):
        fields.setdefault(each["name"], []).append(each["value"])
    for group in form.select("fieldset"):
        inside = group.select("[name]:not([disabled], [type=number])")
        if options := [each for each in inside if each.find_parent("fieldset") is group]:
            count = min(len(options), int(group.get("data-min", 1)))
            picked = [each["value"] for each in dice.sample(options, count)]
            fields[options[0]["name"]] = fields.get(options[0]["name"]) or picked
    return fields


class Group:
    """A tablet and its players, who play one game after another."""

    def __init__(self, server: Server, slug: str, *, by_socket: bool, seed: int) -> None:
        self.slug, self.by_socket, self.dice = slug, by_socket, random.Random(seed)
        self.devices = [Caller(server) for _ in range(LISTED[slug].players[0] + 1)]
        # The tokens that the server has said yes to, in order, by table.
        self.acknowledged: dict[str, list[str]] = {}
        self.tally: Counter[str] = Counter()
        self.faults: list[str] = []
        self.unanswered: tuple[Caller, Fields] | None = None
        self.code = ""
        # A restart pauses a running clock too.
        self.pausing = False
        self._sockets: dict[Caller, Any] = {}
        self._open = ExitStack()

    def play(self, stop: threading.Event, playing: threading.Event) -> None:
        """Until the server dies, or `stop` is set."""
        with self._open:
            self._sockets.clear()
            try:
                if self.unanswered:
                    self._send(*self.unanswered)
                while not stop.is_set():
                    self._step()
                    playing.set()
            except CUT_OFF as error:
                if not stop.is_set():
                    self.faults.append(f"{self.code}: cut off with no kill: {error!r}")
            finally:
                playing.set()

    def _step(self) -> None:
        tablet, *players = self.devices
        if not self.code:
            form = tablet.get("/").form("new-table", game=self.slug, cards="phones")
            tablet.path = tablet.post(form, "/").path
            self.code = tablet.path.split("/")[2]
            self.acknowledged[self.code] = []
            self._open.close()
            self._sockets.clear()
            for player in players:
                player.path = f"/t/{self.code}/"
        seated = len(self.acknowledged[self.code])
        if seated < len(players):
            player = players[seated]
            self._send(player, player.get().form("join", name=[f"Player {seated}"]))
        elif seated == len(players):
            self._send(tablet, tablet.get().form("start"))
        else:
            self._move()

    def _move(self) -> None:
        for device in self.dice.sample(self.devices, len(self.devices)):
            page = device.get()
            if page.stage == "over":
                self.code = ""
                self.tally["games finished"] += 1
                return
            if "approve" in page.prompts:
                self._send(device, page.form("approve", answer=["yes"]))
                return
            # A running clock would make moves that nobody here has sent.
            forms = page.html.select("[data-prompt=pause]") or page.html.select(
                "form[data-prompt]:not([data-aside])"
            )
            if forms:
                self.pausing = "pause" in page.prompts
                self._send(device, fill(self.dice.choice(forms), self.dice))
                return

    def _send(self, device: Caller, fields: Fields) -> None:
        again, self.unanswered = self.unanswered is not None, (device, fields)
        error = self._over_socket(device, fields) if self.by_socket else self._post(device, fields)
        self.unanswered = None
        if again:
            self.tally["cut off, and " + ("already stored" if error == ALREADY else "resent")] += 1
        if error is None or (again and error == ALREADY):
            self.acknowledged[self.code] += fields["token"]
        elif again and self.pausing and error.startswith(OUT_OF_DATE):
            self.tally["cut off, and done by the restart"] += 1
        elif error == ALREADY or error.startswith(OUT_OF_DATE):
            # Nobody else taps at this table, so only a lost or half-stored move can do this.
            self.faults.append(f"{self.code}: a current button was refused: {error}")
        else:
            self.tally["refused as against the rules"] += 1

    def _post(self, device: Caller, fields: Fields) -> str | None:
        error: str | None = device.post(fields).error
        return error

    def _over_socket(self, device: Caller, fields: Fields) -> str | None:
        if device not in self._sockets:
            self._sockets[device] = self._open.enter_context(device.socket().connection)
        socket = self._sockets[device]
        socket.send(json.dumps(fields))
        while not (frame := socket.recv(timeout=60)).startswith('<div id="refusal"'):
            pass
        error: str | None = Page(101, "", frame).error
        return error


def audit(database: Path, acknowledged: Mapping[str, Sequence[str]]) -> list[str]:
    """Where the disk differs from what the players were told."""
    with closing(sqlite3.connect(database)) as stored:
        faults = [each for [each] in stored.execute("PRAGMA integrity_check") if each != "ok"]
        for code, told in acknowledged.items():
            query = "SELECT id, version, recent FROM tables_table WHERE code = ?"
            table, version, recent = stored.execute(query, [code]).fetchone() or (0, 0, "{}")
            query = "SELECT token FROM tables_command WHERE table_id = ? ORDER BY id"
            kept = [token for [token] in stored.execute(query, [table])]
            if lost := Counter(told) - Counter(kept):
                faults.append(f"{code}: {lost.total()} lost")
            if doubled := Counter(kept) - Counter(told):
                faults.append(f"{code}: {doubled.total()} doubled, or never acknowledged")
            query = "SELECT count(*) FROM tables_logentry WHERE table_id = ? AND entry LIKE ?"
            [stops] = stored.execute(query, [table, '%"clock-stopped"%']).fetchone()
            if version - stops != len(kept):
                faults.append(f"{code}: the state has {version} moves, for {len(kept)} commands")
            query = "SELECT reader, count(*) FROM tables_logentry WHERE table_id = ? GROUP BY 1"
            logged = {str(reader): count for reader, count in stored.execute(query, [table])}
            if logged != {reader: lines[-1][0] for reader, lines in json.loads(recent).items()}:
                faults.append(f"{code}: the log and the state disagree")
    return faults


def run(server: Server, kills: int, tables: int = TABLES) -> tuple[Counter[str], list[str]]:
    """What was counted, and every fault."""
    dice, slugs = random.Random(0), list(LISTED)
    groups = [
        Group(server, slugs[n % len(slugs)], by_socket=n % 2 == 0, seed=n) for n in range(tables)
    ]
    # The last start is only for the answers that the last kill cut off.
    for left in tqdm(range(kills, -1, -1), disable=None, unit="start"):
        stop, playing = threading.Event(), [threading.Event() for _ in groups]
        if not left:
            stop.set()
        server.start()
        with ThreadPoolExecutor(tables) as pool:
            try:
                plays = pool.map(Group.play, groups, repeat(stop), playing)
                for each in playing:
                    each.wait()
                time.sleep(dice.random())
            finally:
                stop.set()
                server.kill()
            list(plays)
    acknowledged = {code: told for group in groups for code, told in group.acknowledged.items()}
    tally = sum((group.tally for group in groups), Counter(kills=kills))
    tally["commands acknowledged"] = sum(map(len, acknowledged.values()))
    faults = [fault for group in groups for fault in group.faults]
    faults += server.errors.read_text().splitlines()
    return tally, faults + audit(server.database, acknowledged)


def main() -> int:
    parser = argparse.ArgumentParser(description="Kill the server amid play at ten tables.")
    parser.add_argument("kills", type=int)
    kills = parser.parse_args().kills
    if kills < 1:
        parser.error("kills must be 1 or more")
    with tempfile.TemporaryDirectory() as folder:
        tally, faults = run(Server(Path(folder)), kills)
    for name, count in sorted(tally.items()):
        print(f"{name}: {count}")
    print(f"faults: {len(faults)}", *faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
