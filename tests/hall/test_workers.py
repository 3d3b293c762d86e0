"""One table's devices on two servers, with a real PostgreSQL and a real Redis."""

import json
import os
import re
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed

from companion.tables.common import limits
from tests.hall.services import sql
from tests.server import Server, eventually, patched
from tests.tables.people import Caller, Evening

# So that only the layer can have brought a screen up to date.
NO_RECHECK = patched("from companion.tables.live import rooms; rooms.RECHECK_SECONDS = 3600")
IMPATIENT = patched("""
from datetime import timedelta
from companion.tables.live import attendance; from companion.tables.store import presence
from companion.tables.management.commands import serve
attendance.PATIENCE, presence.SILENCE, serve.WATCH_SECONDS = 2, timedelta(), 0.2
""")


def together(*servers):
    with ThreadPoolExecutor() as pool:
        return list(pool.map(Server.start, servers))


def move(person, server):
    """Cookies belong to a host, whatever its port."""
    person.host = f"127.0.0.1:{server.port}"
    return person


def split_game(one, other):
    """The tablet and Ann are on one server, Bob and Cy on the other."""
    evening = Evening("Ann", "Bob", "Cy", person=partial(Caller, one)).start()
    for player in evening.players[1:]:
        move(player, other)
    return evening


def health(server, query=""):
    page = Caller(server).get(f"/health/{query}")
    return page.status, json.loads(page.body)


def stored(database):
    return [token for [token] in sql(database, "SELECT token FROM tables_command ORDER BY id")]


def workers_of(server):
    listed = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,stat="], text=True)
    rows = map(str.split, listed.splitlines())
    return {
        int(pid) for pid, parent, s in rows if int(parent) == server.process.pid and s[0] != "Z"
    }


def is_closed(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", server.port)) != 0


def test_a_table_split_across_servers_loses_nothing_to_a_kill_or_to_redis(hall, redis, database):
    one, other = together(hall(NO_RECHECK), hall(NO_RECHECK))
    evening = split_game(one, other)
    tablet, (ann, bob, cy) = evening.tablet, evening.players
    told, rounds = stored(database), iter(range(2, 99))

    def everyone_sees_a_tap_of(person):
        form = person.get().form("fix", round=str(next(rounds)))
        assert sockets[person].send(form) is None
        told.extend(form["token"])
        for each in sockets.keys() - {person}:
            sockets[each].until(f"to {form['round']}")

    with ExitStack() as stack:
        sockets = {each: stack.enter_context(each.socket()) for each in (tablet, ann, bob, cy)}
        everyone_sees_a_tap_of(tablet)
        everyone_sees_a_tap_of(bob)
        assert one.errors.read_text() + other.errors.read_text() == ""

        redis.stop()
        assert health(one) == (503, {"database": "ok", "layer": "down"})
        assert health(one, "?only=database") == (200, {"database": "ok"})
        everyone_sees_a_tap_of(bob)
        with Evening("Di", person=partial(Caller, other)).tablet.socket() as opened_meanwhile:
            redis.start()
            everyone_sees_a_tap_of(tablet)
            eventually(lambda: health(one)[0] == health(other)[0] == 200)
            lobby = opened_meanwhile.connection.request.path.split("live")[0]
            Caller(one, lobby).tap("join", name="Latecomer")
            opened_meanwhile.until("Latecomer")

        everyone_sees_a_tap_of(cy)
        other.kill()
        for player in (bob, cy):
            sockets[player] = stack.enter_context(move(player, one).socket())
            assert "Round 6" in sockets[player].first.text
        everyone_sees_a_tap_of(cy)

    assert [token for token in stored(database) if token in told] == told
    assert len(stored(database)) == len(told) + len(["Di", "Latecomer"])
    assert re.fullmatch(
        r"Redis is not answering \(\S+\)\. .*\nRedis is answering again\.\n", one.errors.read_text()
    )


def test_sockets_on_both_servers_follow_a_rematch_and_see_it_start(hall):
    evening = split_game(*together(hall(NO_RECHECK), hall(NO_RECHECK)))
    tablet, (ann, bob, _) = evening.tablet, evening.players
    evening.end()
    with ann.socket() as hers, bob.socket() as his:
        tablet.tap("rematch")
        lobbies = {}
        for each in (hers, his):
            again = each.until("data-rematch")[-1].html.select_one("[data-rematch]")
            lobbies[each] = each.follow(again["data-rematch"])
        assert [lobby.me for lobby in lobbies.values()] == ["Ann", "Bob"]
        assert hers.send(lobbies[hers].form("start")) is None
        started = his.until("<main")[-1]
        assert (started.stage, started.me) == ("playing", "Bob")
        assert started.html.main["data-code"] in tablet.path


def test_play_goes_on_while_redis_hangs_and_after_postgresql_restarts(hall, redis, postgres):
    one, other = together(hall(NO_RECHECK), hall(NO_RECHECK))
    evening = split_game(one, other)
    with evening.players[1].socket() as bob:
        redis.process.send_signal(signal.SIGSTOP)
        evening.tablet.tap("next-round")
        bob.until("Round 2")
        redis.process.send_signal(signal.SIGCONT)
        eventually(lambda: health(one)[0] == health(other)[0] == 200)

        form = evening.tablet.get().form("next-round")
        postgres.stop()
        try:
            assert health(one, "?only=database") == (503, {"database": "down"})
        finally:
            postgres.start()
        assert evening.tablet.post(form).error is None
        bob.until("Round 3")


def test_taps_at_once_on_both_servers_each_count_once_and_so_do_the_bots(hall, database):
    servers = together(hall(), hall())
    evening = Evening(person=partial(Caller, servers[0]))
    phones = [move(evening.newcomer(), servers[n % 2]) for n in range(2)]
    forms = [phone.get().form("join", name=f"Player {n}") for n, phone in enumerate(phones)]

    def post(n):
        twin = Caller(servers[n % 2], evening.address)
        twin.opener = phones[n // 8].opener
        return twin.post(forms[n // 8]).error

    # More at once than a server has connections to PostgreSQL.
    with ThreadPoolExecutor(32) as pool:
        errors = list(pool.map(post, [*range(16)] * 2))
    assert (errors.count(None), errors.count("That tap has already counted.")) == (2, 30)
    assert sql(database, "SELECT position FROM tables_seat ORDER BY 1") == [(0,), (1,)]

    with phones[0].socket(), phones[1].socket():
        for key in ("bots", "bots", "start"):
            evening.tablet.tap(key)
        picks = "SELECT seat FROM tables_command WHERE prompt = 'character' ORDER BY seat"
        eventually(lambda: sql(database, picks))
        for phone in phones:
            free = phone.get().html.select_one("[name=character]:not([disabled])")["value"]
            phone.tap("character", character=free)
    assert sql(database, picks) == [(0,), (1,), (2,), (3,)]
    assert [server.errors.read_text() for server in servers] == ["", ""]


def test_polls_limits_looks_and_printed_links_work_whichever_server_is_reached(hall):
    one, other = together(hall(IMPATIENT), hall(IMPATIENT))
    evening = split_game(one, other)
    ann, live = evening.players[0], evening.address + "live/?shown="
    tag = ann.get(live).headers["Outpost-Shown"]
    evening.tablet.tap("next-round")
    assert "Round 2" in move(ann, other).get(live + tag).text

    guesser = Caller(one)
    for n in range(limits.WRONG_CODES.each_device):
        assert move(guesser, (one, other)[n % 2]).get("/t/WRONG/").status == 404
    assert [move(guesser, each).get("/t/WRONG/").status for each in (one, other)] == [429, 429]

    link = eventually(lambda: re.search(r"http://\S+/recover/\S+", one.output.read_text()))[0]
    newcomer = Caller(other, urlsplit(link).path)
    assert newcomer.get().status == 200
    one.kill()
    eventually(lambda: newcomer.get().status == 403)


def test_a_tablet_that_connects_late_to_another_server_names_only_who_has_not_looked(hall):
    one, other = together(hall(IMPATIENT), hall(IMPATIENT))
    evening = Evening("Ann", "Bob", "Cy", person=partial(Caller, one))
    with evening.players[0].socket():
        evening.tablet.tap("start")
        evening.players[0].get()
        with move(evening.tablet, other).socket() as screen:
            late = screen.until("Not looked")[-1].html.select_one(".late").get_text()
    assert [name in late for name in ("Ann", "Bob", "Cy")] == [False, True, True]


def test_a_killed_worker_is_replaced_on_the_same_port_and_the_game_goes_on(hall, database):
    server = hall(workers=2).start()
    evening = Evening("Ann", "Bob", "Cy", person=partial(Caller, server)).start()
    first = workers_of(server)
    assert len(first) == 2
    with evening.tablet.socket() as screen:
        assert screen.send(screen.first.form("next-round")) is None
        for worker in first:
            os.kill(worker, signal.SIGKILL)
        with pytest.raises(ConnectionClosed):
            screen.until("never")
    with evening.players[0].socket() as phone:
        assert "Round 2" in phone.first.text
        evening.tablet.tap("next-round")
        phone.until("Round 3")
    eventually(lambda: len(workers_of(server) - first) == 2)
    assert server.errors.read_text().count("Starting another") == 2
    assert server.output.read_text().count("is running") == 1


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_worker_outlives_its_supervisor(hall, stop):
    server = hall(workers=2).start()
    assert health(server) == (200, {"database": "ok", "layer": "ok"})
    server.process.send_signal(getattr(signal, stop))
    assert server.process.wait(60) == (-9 if stop == "SIGKILL" else 0)
    eventually(lambda: is_closed(server))
    assert server.errors.read_text() == ""
