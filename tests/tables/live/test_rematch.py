"""A socket follows its table's rematch, against the real server."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server import Server
from tests.tables.people import evening_at


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    """Its own, since some of these leave tables that cannot be read."""
    with Server(tmp_path_factory.mktemp("rematch")) as running:
        yield running


@pytest.fixture
def game(server):
    game = evening_at(server, "Ann", "Bob", "Cy").start()
    game.end("human")
    return game


@pytest.fixture
def again(game):
    """The rematch's code. Only the tablet has gone there."""
    game.tablet.tap("rematch")
    return game.tablet.path.split("/")[2]


def make_unreadable(server, code):
    server.sql(f"UPDATE tables_table SET format = 999 WHERE code = '{code}'")


def test_every_socket_is_at_the_rematch_what_a_new_one_would_be(game, again):
    ann, stranger = game.players[0], game.newcomer()
    stranger.get()
    for person, query in ((ann, ""), (ann, "?screen"), (ann, "?watch"), (stranger, "?screen")):
        person.path = game.address
        with person.socket(query) as old:
            assert old.first.html.select_one("[data-follow]")["data-rematch"] == again
            followed = old.follow(again)
        person.path = f"/t/{again}/"
        with person.socket(query) as new:
            assert followed.body == new.first.body
        assert (followed.stage, followed.html.main["data-code"]) == ("lobby", again)
        assert ("start" in followed.prompts) == (person is ann and query != "?watch")


def test_a_socket_that_has_followed_plays_on_and_has_left_the_game_before(server, game, again):
    ann, bob, cy = game.players
    with ann.socket() as hers, bob.socket() as his, cy.socket() as stays:
        lobby = hers.follow(again)
        his.follow(again)
        assert hers.send(lobby.form("start")) is None
        assert his.until("<main")[-1].stage == "playing"
        make_unreadable(server, game.code)
        with pytest.raises(ConnectionClosed):
            stays.send({"token": "0"})
        his.connection.send('{"ping": 1}')
        assert len(his.until("pong")) == 1


def test_a_socket_follows_to_no_table_but_its_own_rematch(server, game, again):
    other = evening_at(server, "Ann", "Bob", "Cy")
    with game.players[0].socket() as socket:
        for code in (other.code, game.code, "", [again, again]):
            assert socket.send({"rematch": code})
        assert socket.follow(again).me == "Ann"
        assert socket.send({"rematch": again})


def test_a_socket_closes_if_the_rematch_cannot_be_read(server, game, again):
    with game.players[0].socket() as socket:
        make_unreadable(server, again)
        with pytest.raises(ConnectionClosed):
            socket.follow(again)
