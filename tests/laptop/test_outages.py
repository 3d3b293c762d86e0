"""Clocks on a real server that is killed, frozen, short of disk, restored or out of reach."""

import signal
import time
from functools import partial

import pytest

from tests.days import timer
from tests.laptop.test_full_disk import full, pytestmark  # noqa: F401
from tests.server import Server, eventually, patched
from tests.tables.people import Caller, Evening
from tests.tournaments.organizers import Cup, first_organizer

QUICK = """
from datetime import timedelta
from companion.tables.store import heartbeat, outages
heartbeat.BEAT_SECONDS = 0.05
"""


def nechto(server):
    evening = Evening(*"ABCD", person=partial(Caller, server), game="nechto")
    evening.tablet.tap("start")
    return evening


def running_round(server):
    cup = Cup(organizer=first_organizer(server))
    cup.does(f"round/{cup.draft()}/", "seats", do="publish")
    cup.does("", "round-clock", do="start")
    return cup


def test_after_a_kill_a_restore_or_a_full_disk_both_clocks_are_paused_and_say_why(tmp_path):
    with Server(tmp_path, patched(QUICK)) as server:
        tablet, cup = nechto(server).tablet, running_round(server)

        def both_say(at_the_table, at_the_desk):
            eventually(lambda: at_the_table in tablet.get().text)
            assert (timer(cup.get())[1], at_the_desk in cup.get().text) == ("paused", True)
            assert timer(tablet.tap("resume"))[1] == "running"
            cup.does("", "round-clock", do="start")

        server.kill()
        server.start()
        both_say("the server was stopped", "the server was stopped")
        with full(server):
            eventually(server.errors.read_text)
        both_say("disk was full", "disk was full")
        backup = tmp_path / "backup.sqlite3"
        assert [server.manage(each, backup).stderr for each in ("backup", "restore")] == ["", ""]
        both_say("a backup was restored", "a saved copy was restored")


def test_an_open_page_is_told_when_a_frozen_server_wakes(tmp_path):
    touchy = patched(QUICK + "outages.LONGEST_GAP = timedelta(seconds=2)")
    with Server(tmp_path, touchy) as server, nechto(server).players[0].socket() as socket:
        server.process.send_signal(signal.SIGSTOP)
        time.sleep(2)
        server.process.send_signal(signal.SIGCONT)
        assert "resume" in socket.until("the server was asleep")[-1].prompts


@pytest.mark.parametrize("link", ["ping", "poll"])
def test_a_table_whose_pages_stop_asking_is_paused_though_its_socket_looks_open(tmp_path, link):
    impatient = patched(QUICK + "heartbeat.LONGEST_SILENCE = timedelta(seconds=1)")
    with Server(tmp_path, impatient) as server:
        evening = nechto(server)
        with evening.tablet.socket() as socket:
            if link == "ping":
                socket.connection.send('{"ping":1}')
            else:
                evening.players[0].get(evening.address + "live/")
            assert "resume" in socket.until("no phone or screen")[-1].prompts
