"""A database from before PINs and memories, in a file of its own, as a user's would be."""

from functools import partial

from tests.server import Server
from tests.tables.people import Caller, Evening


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
