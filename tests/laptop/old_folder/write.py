"""Writes 6356c2d.tar.xz: a data folder and a backup, made through that commit's own pages.

    mkdir old && git archive 6356c2d | tar -x -C old
    cp -r tests/laptop/old_folder old/tests/laptop
    cd old && DJANGO_SETTINGS_MODULE=tests.settings python -m tests.laptop.old_folder.write

The archive appears beside that copy of this file. Its `witness.json` has every device's cookies,
and what the old code showed. Its secret key and password were made for it, and open nothing else.
"""

import json
import random
import tarfile
import tempfile
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import django

django.setup()

from tests.laptop.old_folder.facts import record_of, seen_by, stored_facts  # noqa: E402
from tests.laptop.old_folder.playing import play_a_move  # noqa: E402
from tests.server import Server  # noqa: E402
from tests.tables.people import Evening  # noqa: E402
from tests.tables.seats.test_where_parts_meet import write_note  # noqa: E402
from tests.tournaments.organizers import Cup, Guest, first_organizer  # noqa: E402

NAMES = ("Ann", "Боря", "Cy", "Dee")
PIN = "4815"
# Each game's count of moves, and whether it has undo. Nechto is last, so that its clock still runs.
GAMES = {
    "who-goes-there": (18, True),
    "outpost-31": (18, True),
    "card-game": (6, False),
    "norwegian-outpost": (10, True),
    "nechto": (14, False),
}
chance = random.Random(1982)


def device(person):
    return {"path": person.path, "cookies": {each.name: each.value for each in person.jar}}


def table(evening):
    devices = {"tablet": device(evening.tablet), "phones": list(map(device, evening.players))}
    return {"code": evening.code, **devices}


def still_in_play(new_table, moves, has_undo):
    """A game that random moves have ended is deleted, and another is played."""
    while True:
        evening, played = new_table(), 0
        page = evening.tablet.tap("start")
        while page.stage == "playing":
            if played >= moves and (not has_undo or "undo" in page.prompts):
                return evening
            play_a_move([evening.tablet, *evening.players], chance)
            page, played = evening.tablet.get(), played + 1
        evening.tablet.path = evening.address + "delete/"
        evening.tablet.tap("delete")


def noted(evening):
    for number, player in enumerate(evening.players):
        write_note(evening, player, f"Note {number} at {evening.code}")
    seen = [seen_by(player) for player in evening.players]
    return table(evening) | {"seen": seen, "undo": "undo" in evening.tablet.get().prompts}


def finished(evening):
    kept = noted(evening)
    evening.tablet.tap("end", result="human")
    seen = [seen_by(player) for player in evening.players]
    return kept | {"seen": seen, "record": record_of(evening.tablet, evening.code)}


def shared(evening):
    """Ann has lent her phone to Cy, and a new device is asking for the seat of Боря."""
    phone = evening.players[0]
    phone.tap("set-pin", pin=PIN, again=PIN)
    phone.tap("borrow", name="Cy", pin=PIN[::-1], again=PIN[::-1])
    evening.tablet.tap("start")
    return table(evening) | {"pin": PIN, "asker": device(evening.asks_for(1))}


def event(server):
    """Round 1 has a table with a result, and one in play."""
    cup = Cup(players=8, game="card-game", organizer=first_organizer(server), table_size=4)
    cup.does(f"round/{cup.draft()}/", "seats", do="publish")
    phones, tables = [Guest(server) for _each in range(8)], {}
    for number, phone in enumerate(phones, 1):
        badge = cup.get(f"players/{number}/").html.select_one("#badge .code").get_text()
        tables.setdefault(phone.scan("".join(badge.split())).path, []).append(phone)
    done, playing = tables.values()
    done[0].tap("start")
    done[0].tap("end", result="human")
    playing[0].tap("start")
    return {
        "code": cup.code,
        "organizer": device(cup.organizer),
        "done": list(map(device, done)),
        "playing": list(map(device, playing)),
        "seen": [seen_by(phone) for phone in playing],
        "standings": cup.standings(),
    }


def anonymous(member):
    return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)


def write(folder):
    with Server(folder) as server:
        evening = partial(Evening, person=partial(Guest, server))
        witness = {
            "event": event(server),
            "lobby": table(evening(*NAMES, game="outpost-31")),
            "shared": shared(evening(*NAMES[:2])),
            "finished": finished(still_in_play(partial(evening, *NAMES[:3]), 8, False)),
            "games": {
                slug: noted(still_in_play(partial(evening, *NAMES, game=slug), *GAMES[slug]))
                for slug in GAMES
            },
        }
        assert server.sql("SELECT 1 FROM tables_table WHERE clock_at IS NOT NULL")
        assert server.manage("backup", folder / "backup.sqlite3").returncode == 0
    witness |= {"tables": stored_facts(server), "written": datetime.now(UTC).isoformat()}
    assert not list(folder.glob("data/*-wal"))
    (folder / "witness.json").write_text(json.dumps(witness))
    with tarfile.open(Path(__file__).with_name("6356c2d.tar.xz"), "w:xz") as archive:
        for name in ("data/outpost.sqlite3", "data/secret-key", "backup.sqlite3", "witness.json"):
            archive.add(folder / name, name, filter=anonymous)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        write(Path(temporary))
