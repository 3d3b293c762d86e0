"""Where PostgreSQL is stricter than SQLite: what text can hold, and locks that meet."""

from functools import partial

from tests.hall.test_backups import run
from tests.tables.people import Caller, Evening
from tests.tables.seats.test_where_parts_meet import write_note

REMOVE_A_NUL = """
from tests.tournaments.organizers import Cup
cup = Cup(players=0)
staff = cup.desk + "staff/"
print(cup.organizer.send(staff, "staff", remove="a\\0").status)
"""
# The desk holds the event and wants the table, while the table's last move holds it and is logged.
END_WHILE_THE_DESK_WAITS = """
import threading
from django.db import connection
from companion.tables.state import event_state as hosting
from companion.tables.actions import event_api as organizing
from companion.tournaments import journal
from tests.tables.people import end_game
from tests.tournaments.organizers import Cup
cup = Cup(players=8)
phones = cup.start(cup.publish()[1])
holding = threading.Event()
def desk(table):
    with journal.changing(cup.event):
        holding.set()
        organizing.lock([table])
    connection.close()
def meanwhile(row, **_):
    threading.Thread(target=desk, args=[row.pk]).start()
    holding.wait()
hosting.finished.connect(meanwhile)
print(end_game(phones).stage)
"""
A_CLUBS_LIFE = """
from tests.clubs.test_files import EIGHT, eventful, file_of, restored
club = restored(file_of(eventful()))
club.play(EIGHT[4:], "draw")
club.play(EIGHT[:3], "draw")
club.finish()
club.does(club.page_of("P1"), "merge", do="merge", into=club.member("Ann").number)
club.does(club.page_of("Bob"), "remove", do="remove")
club.does(club.season, "finish", do="finish")
print(club.standings()["Ann"], club.record_of("Ann").html.select_one("#victims bdi").text)
"""


def test_a_club_is_played_restored_merged_and_crowned(hall):
    with hall() as server:
        assert run(server, A_CLUBS_LIFE) == "9 Former member"


def test_a_nul_in_any_text_is_dropped_or_refused(hall):
    with hall() as server:
        evening = Evening("A\0nn", "Bob", "Cy", person=partial(Caller, server)).start()
        ann = evening.players[0]
        write_note(evening, ann, "ze\0bra")
        assert ann.get().me == "Ann"
        assert "zebra" in ann.get(evening.address + "notes/").text
        assert ann.post({"token": "a\0"}).status == 409
        assert ann.post(ann.get().form("fix", round="2\0")).status == 422
        for path in ("/t/%00/", "/join/?code=%00", "/rules/%00/", f"{evening.address}seat/%00/"):
            assert ann.get(path).status in (403, 404)
    assert run(server, REMOVE_A_NUL) == "400"


def test_a_game_can_end_while_the_desk_is_changing_its_event(hall):
    server = hall()
    server.manage("migrate")
    assert run(server, END_WHILE_THE_DESK_WAITS) == "over"
