import copy
import json
from datetime import timedelta
from random import Random

import pytest
from django.contrib.auth.models import User
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from companion.engine.refusal import Refusal
from companion.games import LISTED
from companion.tables.common.limits import LARGEST_UPLOAD
from companion.tables.models import Seat, Status, Table
from companion.tournaments.models import Event, Happening, Place, Player, Report, Round, Sitting
from companion.tournaments.paper import reading, restoring, saving
from companion.tournaments.running import rounds
from tests.tournaments.organizers import Cup, Visitor, signed_in
from tests.tournaments.paperwork import SAMPLE, Restored, download, eventful, hall, upload

pytestmark = pytest.mark.django_db

# Rows' ids, and what belongs to one laptop.
LOCAL = {"id", "owner", "created_at", "news", "event", "device", "table", "seat"}
NAMES = {"round": "round__number", "sitting": "sitting__number", "player": "player__number"}
OF_EVENT = {
    Event: "pk",
    Player: "event",
    Round: "event",
    Sitting: "round__event",
    Place: "round__event",
    Report: "sitting__round__event",
}


def stored(event):
    """Every column, so that one which is added later must be saved too, or be named LOCAL."""
    found = {}
    for model, path in OF_EVENT.items():
        names = [NAMES.get(f.name, f.name) for f in model._meta.fields if f.name not in LOCAL]
        found[model] = sorted(model.objects.filter(**{path: event.pk}).values(*names), key=repr)
    return found


def gone(cup):
    """Its file, once this laptop has forgotten it."""
    content = download(cup, "event.json").content
    Event.objects.all().delete()
    Table.objects.all().delete()
    return content


def sample():
    return json.loads(SAMPLE.read_bytes())


def refusal(content):
    page = upload(signed_in("nauls"), content)
    assert page.status == 422
    assert not any(model.objects.exists() for model in (*OF_EVENT, Happening, Table, Seat))
    return page.error


def test_an_event_comes_back_whole_on_another_laptop():
    cup = eventful()
    before, standings, log = stored(cup.event), list(cup.standings().items()), cup.log()
    assert all(before.values())
    again = Restored(gone(cup))
    assert stored(again.event) == before
    assert list(again.standings().items()) == standings
    assert again.log()[1:] == log
    assert "restored from a file" in again.log()[0]
    assert again.event.owner.username == "nauls"
    assert cup.get().status == 404


def test_unfinished_tables_open_afresh_and_the_event_goes_on_to_its_end():
    cup = Cup(12, round_count=2, finalists=3)
    tables = cup.publish()
    cup.play(tables[1])
    cup.start(tables[2])
    badge = cup.player(tables[2][0]).badge
    again = Restored(gone(cup))
    assert "Tables without a result that have opened afresh: 1." in again.told
    assert again.stages() == ["finished", "waiting"]
    assert Visitor().scan(badge).me == f"P{tables[2][0]}"
    again.play(tables[2])
    for round in (2, 3):
        for table in again.publish():
            again.enter(round, table)
    again.does("", "next", do="finish")
    standings = again.standings()
    last = Restored(gone(again))
    assert last.event.finished
    assert last.standings() == standings
    assert not Table.objects.exists()


@pytest.mark.parametrize("game", LISTED)
def test_every_game_is_restored_with_its_settings_and_a_result_from_the_app(game):
    cup = Cup(5, game)
    cup.set_up()
    cup.play(cup.publish()[1], "draw")
    before = stored(cup.event)
    assert cup.stages() == ["finished"]
    assert stored(Restored(gone(cup)).event) == before


def test_an_event_with_nobody_in_it_is_restored():
    assert Restored(gone(Cup(0))).event.name == "Winter Cup"


def test_a_table_that_drops_have_closed_leaves_a_gap_in_the_numbers():
    cup = Cup(6, table_size=3)
    cup.does(f"players/{cup.publish()[1][0]}/", "player", do="drop")
    tables = cup.tables(1)
    assert list(tables) == [2]
    assert Restored(gone(cup)).tables(1) == tables


@pytest.mark.parametrize("seed", range(3))
def test_whatever_staff_do_the_file_that_is_saved_can_be_read(seed):
    chance = Random(seed)
    game, copies = chance.choice(list(LISTED)), chance.choice(["", 1, 2])
    cup = Cup(chance.randint(4, 10), game, round_count=2, table_size=4, finalists=4, copies=copies)
    token = cup.organizer.fields(cup.organizer.get("/events/restore/"), "restore")
    for step in range(25):
        event = cup.event
        players = list(event.players.values_list("number", flat=True))
        round = chance.choice([*event.rounds.reverse()[:2]] or [None])
        path, fields = chance.choice(
            [
                ("", {"do": chance.choice(["draft", "draft", "finish", "reopen"])}),
                (
                    f"players/{chance.choice(players)}/",
                    {"do": chance.choice(["drop", "return", "seat", "remove", "check-in"])},
                ),
                (f"round/{round}/", {"do": "publish"}),
                (f"round/{round}/", {"do": chance.choice(["swap", "take-out", "lock", "apart"])}),
                ("", {"do": chance.choice(["start", "pause", "time"]), "round": round}),
            ]
        )
        fields |= {"version": round and round.version, "player": chance.choices(players, k=2)}
        cup.organizer.post(token | fields, cup.desk + path)
        if step % 6 == 5 and not cup.event.finished:
            cup.paste(f"Late {step}")
            for number, sittings in rounds.unsettled(event).items():
                cup.enter(number, sittings[0].number, "draw")
        reading.read(saving.as_file(event))


def test_the_file_holds_no_account_phone_or_table_and_does_not_change_with_the_deal():
    cup = Cup(6)
    players = cup.publish()[1]
    for each in players:
        cup.phone(each)
    before = download(cup, "event.json").json()
    cup.start(players)
    table, response = Table.objects.get(), download(cup, "event.json")
    assert table.status == Status.PLAYING
    assert response.json() | {"saved_at": ""} == before | {"saved_at": ""}
    assert f'"{table.code}"' not in response.text
    assert cup.player(1).device_id not in response.text


def test_an_event_that_is_still_here_is_copied_under_new_codes():
    cup = Cup(6)
    cup.publish()
    before = stored(cup.event)
    twin = Restored(download(cup, "event.json").content, "garry")
    assert "a copy with a new code and new badges" in twin.told
    assert twin.code != cup.code
    assert twin.tables(1) == cup.tables(1)
    assert stored(cup.event) == before


def test_only_a_badge_whose_code_is_taken_is_replaced():
    saved, other = sample(), Cup(3)
    saved["players"][0]["badge"] = other.player(1).badge
    cup = Restored(saved)
    assert "another event here has their codes: 1." in cup.told
    kept = [cup.player(each["number"]).badge == each["badge"] for each in saved["players"]]
    assert kept == [False] + [True] * 14


@pytest.mark.parametrize(
    ("ago", "minutes", "paused"), [(10, 30, True), (60, 30, True), (60, -5, False)]
)
def test_a_clock_that_was_running_at_the_save_is_paused_where_it_was(ago, minutes, paused):
    saved, then = sample(), timezone.now() - timedelta(minutes=ago)
    left = timedelta(minutes=minutes)
    saved["saved_at"] = then.isoformat()
    saved["rounds"][1] |= {"left": None, "ends_at": (then + left).isoformat()}
    cup = Restored(saved)
    round = cup.event.rounds.get(number=2)
    assert (round.ends_at, round.left) == ((None, left) if paused else (then + left, None))
    assert ("The clock is paused" in cup.told) == paused


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_format_1_always_opens_however_an_editor_saved_it(encoding):
    text = json.dumps(sample(), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    cup = Restored(SAMPLE.read_bytes() if encoding == "utf-8" else text.encode(encoding))
    assert cup.player(1).name == "Зоя O’Neil"
    assert cup.stages() == ["reported", "waiting"]
    assert len(cup.standings()) == 15
    assert "Misread the slip" in " ".join(cup.log())


def test_a_file_of_format_2_always_opens_with_the_results_that_others_replaced():
    cup = Restored(SAMPLE.with_name("format-2.json").read_bytes())
    assert "replaced: The infected win" in cup.get("round/1/table/2/").text
    assert "ended this game early" in cup.get("round/1/table/1/").text


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "not an event’s file"),
        (b"Name\r\nAnn\r\n", "not an event’s file"),
        (b"PK\x03\x04\xff\xfe", "not an event’s file"),
        (b"[1]", "not an event’s file"),
        (b'{"format": 1, "game": "nechto"}', "not an event’s file"),
        (b'{"kind":' + b"[" * 100_000, "not an event’s file"),
        (b'{"kind": "outpost-event", "format": 1, "saved_at": "20', "cut short"),
        (b'{"kind": "outpost-event", "format": 3, "other": 1}', "newer Outpost Companion"),
        (b'{"kind": "outpost-event", "format": 1}', "damaged or edited"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_refused_with_the_reason(content, words):
    assert words in refusal(content)


def test_no_file_and_an_oversized_one_are_refused():
    organizer = signed_in("nauls")
    assert "Choose the event’s file" in organizer.cannot("/events/restore/", "restore")
    page = upload(organizer, SAMPLE.read_bytes().ljust(LARGEST_UPLOAD))
    assert (page.status, Event.objects.count()) == (413, 0)
    assert "more than 5 MB" in page.text


def test_one_device_cannot_restore_events_without_end():
    organizer = signed_in("nauls")
    errors = [upload(organizer, hall(1, 3)).error for _each in range(11)]
    assert errors[:10] == [None] * 10
    assert "Too many files" in errors[10]


def edited(saved, path, value):
    *way, last = path
    for step in way:
        saved = saved[step]
    saved[last] = value


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("set_up.game", "chess", "not on this server, so nothing was restored: chess"),
        ("set_up.table_size", 7, "set_up.table_size"),
        ("set_up.settings.colour", "red", "set_up.settings"),
        ("set_up.tie_breaks", ["lot"], "set_up.tie_breaks"),
        ("set_up.round_count", 1, "rounds[1].final"),
        ("set_up.extra", 1, "set_up"),
        ("finished", True, "rounds[2].published_at"),
        ("players.1.number", 1, "players[1].number"),
        ("players.1.name", "A\0", "players[1].name"),
        ("players.1.name", "p3", "players[2].name"),
        ("players.1.badge", "../../..", "players[1].badge"),
        ("apart", [[1, 99]], "apart"),
        ("rounds.0.number", 2, "rounds[0].number"),
        ("rounds.0.published_at", None, "rounds[0].published_at"),
        ("rounds.0.byes", list(range(1, 14)), "rounds[0]"),
        ("rounds.0.tables.0.standings", [], "rounds[0].tables[0].standings"),
        ("rounds.0.tables.0.standings.0.final_side", "dog", "rounds[0].tables[0].standings"),
        ("rounds.1.tables.0.dispute", "No", "rounds[1].tables[0].dispute"),
        ("rounds.1.tables.0.reports.0.standings", [], "rounds[1].tables[0].reports"),
        ("rounds.1.ends_at", "9999-12-31T23:59:59Z", "rounds[1]"),
        ("plan.0.byes", [1, 1], "plan[0]"),
        ("log.0.kind", "party", "log[0]"),
        ("log.0.kind", "renamed", "log[0]"),
    ],
)
def test_an_edited_file_is_refused_with_the_place_of_the_fault(path, value, words):
    saved = sample()
    edited(saved, [int(step) if step.isdigit() else step for step in path.split(".")], value)
    assert refusal(saved).endswith(words)


ODD = {
    bool: [True, False],
    int: [-1, 0, 1, 2, 3, 6, 12, 13, 800, 30_000, 10**9, 2**31, 2**70],
    str: [
        *("", "\0", "%(x)s %", "<b>\uffff", "\ud800", "x" * 100, "x" * 500, "P0D", "-P9999D"),
        *(
            "P999999999D",
            "1969-01-01T00:00:00Z",
            "0001-01-01T00:00:00+14:00",
            "2499-12-31T00:00:00Z",
        ),
    ],
}


def parts(value, path=()):
    yield path, value
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from parts(value[key], (*path, key))


def mutate(saved, chance):
    """Each kind of field is as likely as any other, however many of it the file has."""
    kinds = {}
    for path, value in list(parts(saved))[1:]:
        kinds.setdefault(tuple(step for step in path if isinstance(step, str)), []).append(
            (path, value)
        )
    alike = chance.choice(list(kinds.values()))
    path, value = chance.choice(alike)
    choices = [None, chance.choice(alike)[1], chance.choice(ODD.get(type(value), [[], {}, 1]))]
    if isinstance(value, list):
        choices += [value[1:], value[:-1], value[::-1], value + value[:1]]
    elif isinstance(value, dict):
        choices.append(dict(list(value.items())[:-1]))
    edited(saved, path, copy.deepcopy(chance.choice(choices)))


def open_every_page(cup):
    paths = ["", "players/", "set-up/", "standings/", "log/", "../", "../projector/"]
    paths += [f"paper/{each}" for each in ("", "standings/", "seats.csv", "event.xlsx")]
    paths += [f"players/{each.number}/" for each in cup.event.players.all()[:1]]
    for round in cup.event.rounds.all():
        paths.append(f"round/{round.number}/")
        if round.published_at:
            paths += [f"paper/round/{round.number}/{each}/" for each in ("list", "slips")]
            paths += [f"round/{round.number}/table/{n}/" for n in cup.tables(round.number)]
    for path in paths:
        address = (cup.desk + path).replace("desk/../", "")
        assert cup.organizer.client.get(address).status_code == 200, path


def go_on(cup):
    """Each of these may be refused, and none may fail."""
    event = cup.event
    token = cup.organizer.fields(cup.organizer.get("/events/restore/"), "restore")

    def press(path, do, **fields):
        assert cup.organizer.post(token | {"do": do, **fields}, cup.desk + path).status in (
            200,
            422,
        )

    for player in event.players.all()[:1]:
        assert cup.phone(player.number).get(f"{cup.address}me/").status == 200
        press(f"players/{player.number}/", "drop")
    for round in event.rounds.reverse()[:2]:
        press("", "start", round=round.number)
        if not round.published_at:
            press(f"round/{round.number}/", "publish", version=round.version)
    press("", "draft")
    reading.read(saving.as_file(event))


def test_a_mutated_file_is_refused_or_else_breaks_no_page():
    chance, cup, outcomes = Random(1982), Cup(0), {"refused": 0, "accepted": 0}
    while outcomes["accepted"] < 12:
        saved = sample()
        for _each in range(chance.randint(1, 4)):
            mutate(saved, chance)
        try:
            found = reading.read(json.dumps(saved).encode())
        except Refusal:
            outcomes["refused"] += 1
            continue
        if saved == sample():
            continue
        outcomes["accepted"] += 1
        with transaction.atomic():
            cup.code = restoring.restore(found, User.objects.get())[0].code
            cup.address, cup.desk, cup.phones = f"/e/{cup.code}/", f"/e/{cup.code}/desk/", {}
            open_every_page(cup)
            go_on(cup)
            transaction.set_rollback(True)
    assert outcomes["refused"] > 12


def test_the_largest_event_fits_in_a_file_that_is_restored_in_bulk():
    largest = hall(200, 4, rounds=12, name=lambda number: f"{'𠮷' * 86} {number}")
    with CaptureQueriesContext(connection) as queries:
        cup = Restored(json.dumps(largest, ensure_ascii=False).encode())
        assert len(queries) < 300
    response = download(cup, "event.json")
    assert len(response.content) < saving.LARGEST
    saved = response.json()
    for table in (table for each in largest["rounds"] for table in each["tables"]):
        table |= {"ruled": False, "ended_early": False, "replaced": []}
        table |= {"game": "", "settings": {}, "infections": []}
    assert (saved["players"], saved["rounds"]) == (largest["players"], largest["rounds"])
    assert saved["log"][:-1] == largest["log"]


def test_a_log_too_long_for_a_file_loses_its_oldest_entries_and_says_so(monkeypatch):
    cup = Restored(sample())
    whole = download(cup, "event.json")
    monkeypatch.setattr(saving, "LARGEST", len(whole.content) - 300)
    content = gone(cup)
    cut = json.loads(content)
    assert len(content) <= saving.LARGEST + 5
    assert 0 < cut["log_left_out"] < 4
    assert cut["log"] == whole.json()["log"][cut["log_left_out"] :]
    assert f"left out: {cut['log_left_out']}" in Restored(content).told
