"""Events' files, and getting them in and out through the pages."""

import json
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile

from companion.games import LISTED
from companion.tables.common.codes import ALPHABET
from tests.tables.people import GAME
from tests.tournaments.organizers import Cup, signed_in

SAMPLE = Path(__file__).parent / "events" / "format-1.json"


def download(cup, name):
    response = cup.organizer.client.get(f"{cup.desk}paper/{name}")
    assert response.status_code == 200
    return response


def upload(organizer, content):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    file = SimpleUploadedFile("event.json", content)
    return organizer.upload("/events/restore/", "restore", file=file)


class Restored(Cup):
    """A cup that began as a file. `told` is what its organizer read on arriving."""

    def __init__(self, content, organizer="nauls"):
        self.organizer, self.phones = signed_in(organizer), {}
        page = upload(self.organizer, content)
        assert (page.status, page.error) == (200, None)
        self.code, self.told = page.path.split("/")[2], page.html.select_one(".told").get_text()
        self.address, self.desk = f"/e/{self.code}/", f"/e/{self.code}/desk/"


def hall(tables, size, rounds=1, game=GAME, name="P{}".format):
    """The file of an event too large to play through. Its last round has no results."""
    saved, players = json.loads(SAMPLE.read_bytes()), range(1, tables * size + 1)
    side, at = LISTED[game].sides[0].key, saved["saved_at"]
    won = {"dealt_side": side, "final_side": side, "result": "win"}
    saved["set_up"] |= {"game": game, "settings": {}, "table_size": size, "copies": None}
    saved["set_up"] |= {"round_count": rounds, "finalists": 0}
    saved |= {"apart": [], "plan": [], "rounds": [], "log": []}
    saved["players"] = [
        {
            "number": number,
            "name": name(number),
            "entered_as": name(number),
            "badge": "".join(ALPHABET[int(digit)] for digit in f"{number:08}"),
            "dropped": False,
            "checked_in": 0,
        }
        for number in players
    ]
    for round in range(1, rounds + 1):
        played = round < rounds
        seating = [
            {
                "number": table,
                "players": [
                    row * tables + (table + row * round) % tables + 1 for row in range(size)
                ],
                "source": "hand" * played,
                "standings": [won] * size * played,
                "extra_time": "P0D",
                **{
                    "locked": [],
                    "on_cardboard": False,
                    "dispute": "",
                    "revision": 0,
                    "reports": [],
                },
            }
            for table in range(1, tables + 1)
        ]
        saved["rounds"].append(
            {"number": round, "final": False, "published_at": at, "version": 3}
            | {"ends_at": None, "left": None, "tables": seating, "byes": []}
        )
        saved["log"] += [
            {"at": at, "kind": kind, "by": "garry", "reason": "", "seats": []}
            | {"facts": {"round": round, "table": table}}
            for table in range(1, tables * played + 1)
            for kind in ("reported", "reported", "result")
        ]
    return saved


def eventful():
    """A cup with some of everything: two rounds under way, and a third drafted."""
    cup = Cup(13, round_count=4, copies=2, finalists=4, points_win=7, tie_0="wins", tie_1="")
    cup.does("players/1/", "rename", do="rename", name="Зоя O’Neil")
    first = cup.publish()
    cup.play(first[1])
    cup.enter(1, 2, "infected", side_1="infected:infected", side_2="human:infected")
    cup.enter(1, 2, "nobody", reason="Misread the slip")
    cup.phone(first[1][0]).does(f"{cup.address}me/round/1/", "dispute", do="dispute", reason="No!")
    second = cup.publish()
    cup.does("", "round-clock", do="start")
    cup.does("round/2/table/1/", "judge", do="extend")
    cup.does("", "round-clock", do="pause")
    cup.does("round/2/table/1/", "judge", do="cardboard")
    reporter = cup.phone(second[1][0])
    reporter.does(f"{cup.address}me/round/2/", "report", do="report", verdict="draw", all_alike=1)
    cup.start(second[2])
    cup.does(f"players/{second[1][1]}/", "player", do="drop")
    cup.does(f"players/{second[1][2]}/", "player", do="check-in")
    cup.paste("Late Larry\nLate Lena")
    cup.organizer.post(cup.organizer.fields(cup.get(), "next") | {"do": "draft"}, cup.desk)
    cup.does("round/3/", "seats", do="lock", player=cup.tables(3)[1][0])
    cup.does("round/3/", "seats", do="apart", player=second[2][:2])
    return cup
