"""Data folders that older versions wrote, opened by today's server."""

import json
import random
import shutil
import tarfile
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

import pytest

from tests.laptop import old_folder
from tests.laptop.old_folder.facts import record_of, seen_by, stored_facts
from tests.laptop.old_folder.playing import play_a_move
from tests.laptop.test_backups import succeeds
from tests.laptop.test_revoked import signs_in
from tests.server import Server, patched
from tests.tables.people import Caller, Evening, agree, end_game
from tests.tournaments.organizers import PASSWORD, Cup, Guest, first_organizer

GAMES_THEN = ("who-goes-there", "outpost-31", "card-game", "norwegian-outpost", "nechto")
# Parts of the old secret views that only repeated the rest, for drawing.
NO_LONGER_DRAWN = {"others", "short_row", "jobs", "last", "pips"}


def test_every_seat_is_still_its_devices_and_the_game_plays_on(tmp_path):
    server = Server(tmp_path)
    with server:
        game = Evening("Ann", "Bob", "Cy", person=partial(Caller, server)).start()
    back = server.manage("migrate", "tables", "0002")
    assert back.returncode == 0
    assert "Unapplying tables.0004_seating" in back.stdout
    with server:
        pages = [player.get() for player in game.players]
        assert [page.html.select_one(".who").get_text() for page in pages] == ["Ann", "Bob", "Cy"]
        assert all("Human" in page.secrets for page in pages)
        assert "Round 2" in game.tablet.tap("next-round").text


def test_an_early_ending_and_play_on_cardboard_keep_their_marks(tmp_path):
    server = Server(tmp_path)
    with server:
        cup = Cup(organizer=first_organizer(server))
        cup.does(f"round/{cup.draft()}/", "seats", do="publish")
    assert server.manage("migrate", "tournaments", "0002").returncode == 0
    server.sql("UPDATE tournaments_sitting SET on_cardboard = 1 WHERE number = 1")
    server.sql(
        "UPDATE tables_table SET hosting = json_set(hosting, '$.ended_early', json('true')) "
        "WHERE json_extract(hosting, '$.number') = 2"
    )
    with server:
        marks = server.sql(
            "SELECT json_extract(hosting, '$.on_cardboard'), ended_early FROM tournaments_sitting "
            "JOIN tables_table ON tables_table.id = table_id ORDER BY number"
        )
    assert marks == [(1, 0), (0, 1)]


def is_kept(old, new):
    """Today's may have more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(
            is_kept(each, new[key]) if key in new else key in NO_LONGER_DRAWN
            for key, each in old.items()
        )
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(is_kept, old, new))
    return old == new


def unpacked(folder):
    with tarfile.open(Path(old_folder.__file__).with_name("6356c2d.tar.xz")) as archive:
        archive.extractall(folder, filter="data")
    return json.loads((folder / "witness.json").read_text())


def an_hour_later(folder, witness):
    """Today's server, on a day when the lobby and the organizer's session have not expired."""
    now = datetime.fromisoformat(witness["written"]) + timedelta(hours=1)
    stop = f"import datetime; from django.utils import timezone; timezone.now = lambda: {now!r}"
    return Server(folder, patched(stop))


def returning(server, device):
    guest = Guest(server, device["path"])
    cookies = "; ".join(f"{name}={value}" for name, value in device["cookies"].items())
    guest.opener.addheaders.append(("Cookie", cookies))
    return guest


def people_at(server, table):
    return returning(server, table["tablet"]), [returning(server, each) for each in table["phones"]]


def check_every_table_is_as_it_was(server, witness):
    for table in (*witness["games"].values(), witness["finished"]):
        assert [seen_by(phone) for phone in people_at(server, table)[1]] == table["seen"]
    event, finished = witness["event"], witness["finished"]
    assert [seen_by(returning(server, phone)) for phone in event["playing"]] == event["seen"]
    assert is_kept(finished["record"], record_of(Guest(server), finished["code"]))
    tables = stored_facts(server)
    assert tables.keys() == witness["tables"].keys()
    for code, old in witness["tables"].items():
        # A clock that was running says why it is paused.
        new = tables[code] | {"log": tables[code].get("log", [])[: len(old.get("log", []))]}
        assert [key for key in old if not is_kept(old[key], new[key])] == [], code


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """Today's server on the folder that 6356c2d wrote, checked before anybody plays on."""
    folder = tmp_path_factory.mktemp("upgraded")
    witness = unpacked(folder)
    with an_hour_later(folder, witness) as server:
        check_every_table_is_as_it_was(server, witness)
        yield server, witness


@pytest.mark.parametrize("slug", GAMES_THEN)
def test_an_old_game_plays_on_to_a_record_with_its_own_settings_and_log(upgraded, slug):
    server, witness = upgraded
    table = witness["games"][slug]
    old, (tablet, phones) = witness["tables"][table["code"]], people_at(server, table)
    if table["undo"]:
        tablet.tap("undo")
    if old["settings"].get("clock"):
        # It was running, and its time passed while the server was down.
        tablet.tap("resume")
    stored = partial(server.sql, "SELECT state FROM tables_table WHERE code = ?", table["code"])
    before, chance = stored(), random.Random(slug)
    # A form may only make a proposal.
    assert any(play_a_move([tablet, *phones], chance) or stored() != before for _move in range(10))
    if tablet.get().stage == "playing":
        end_game(phones, "draw")
    record = record_of(tablet, table["code"])
    assert is_kept(old["settings"], record["settings"])
    kinds = [entry["kind"] for _reader, entry in old["log"]]
    assert [entry["kind"] for entry in record["log"][: len(kinds)]] == kinds
    assert len(record["log"]) > len(kinds)


def test_an_old_lobby_starts_as_printed(upgraded):
    server, witness = upgraded
    tablet, phones = people_at(server, witness["lobby"])
    assert tablet.get().form("settings")["fixes"] == ["off"]
    tablet.tap("start")
    end_game(phones, "draw")
    assert record_of(tablet, witness["lobby"]["code"])["settings"]["fixes"] == "off"


def test_old_pins_open_their_seats_and_an_old_request_can_be_made_again(upgraded):
    server, witness = upgraded
    table = witness["shared"]
    (_tablet, (lent, asked)), asker = people_at(server, table), returning(server, table["asker"])
    assert [each.get().me for each in (lent, asked, asker)] == [None, "Боря", None]
    assert "Wrong PIN" in lent.refused("open-seat", 1, pin=table["pin"])
    assert lent.tap("open-seat", 0, pin=table["pin"]).me == "Ann"
    asker.tap("ask-seat", who=1)
    agree(asked)
    assert asker.get().me == "Боря"


def test_an_old_event_keeps_its_organizer_and_points_and_its_next_round_is_as_printed(upgraded):
    server, witness = upgraded
    event = witness["event"]
    organizer, desk = returning(server, event["organizer"]), f"/e/{event['code']}/desk/"
    rows = organizer.get(desk + "standings/").html.select("tbody tr")
    points = {row["id"].removeprefix("rank-"): row.select_one(".total").get_text() for row in rows}
    assert points == event["standings"]
    assert signs_in(Guest(server), "garry", PASSWORD)

    end_game([returning(server, phone) for phone in event["playing"]])
    organizer.does(organizer.does(desk, "next", do="draft").path, "seats", do="publish")
    phone = returning(server, event["done"][0])
    page = phone.get(f"/e/{event['code']}/seat/")
    code = page.path.split("/")[2]
    assert (page.stage, page.me is not None, code in witness["tables"]) == ("lobby", True, False)
    [[settings]] = server.sql("SELECT settings FROM tables_table WHERE code = ?", code)
    assert json.loads(settings)["fixes"] == "off"


def test_an_old_backup_restores_into_a_new_folder(tmp_path):
    witness = unpacked(tmp_path)
    shutil.rmtree(tmp_path / "data")
    server = an_hour_later(tmp_path, witness)
    succeeds(server, "restore", tmp_path / "backup.sqlite3")
    with server:
        check_every_table_is_as_it_was(server, witness)
        tablet, phones = people_at(server, witness["games"]["nechto"])
        tablet.tap("resume")
        play_a_move(phones, random.Random(0))
        organizer = Guest(server)
        assert signs_in(organizer, "garry", PASSWORD)
        assert "Winter Cup" in organizer.get(f"/e/{witness['event']['code']}/desk/").text
