"""The socket's address over plain HTTP, against the real server."""

import sqlite3
import time
from contextlib import closing
from functools import partial

import pytest

from tests.tables.live.test_socket import evening_at
from tests.tables.people import Caller, Evening


@pytest.fixture
def game(server):
    return evening_at(server).start()


class Polls:
    """A page that has no socket, and keeps the tag of what it shows."""

    def __init__(self, person, place=None):
        code, own_place = person.path.split("/")[2:4]
        self.person, self.tag = person, ""
        self.address = f"/t/{code}/live/?{own_place if place is None else place}"
        self.first = self.next()

    def next(self):
        reply = self.person.get(f"{self.address}&shown={self.tag}")
        self.tag = reply.headers["Outpost-Shown"]
        return reply

    def until(self, words):
        deadline = time.monotonic() + 30
        while words not in (reply := self.next()).text:
            assert time.monotonic() < deadline
            time.sleep(0.1)
        return reply

    def post(self, fields):
        return self.person.post(fields, self.address)


def test_each_poll_gets_what_a_socket_would(game):
    ann, bob, _cy = game.players
    ann.tap("draw", cause="door")
    ann.tap("real-card", card="contaminated")
    stranger = game.newcomer()
    stranger.get()
    form = ann.get().form("next-round")
    for person in (ann, bob, game.tablet, stranger):
        for place in ("", "screen", "watch"):
            polls, is_host = Polls(person, place), (person, place) == (ann, "")
            with person.socket(f"?{place}") as socket:
                assert polls.first.body == socket.first.body
            assert ("The Host" in polls.first.body) == is_host
            if not is_host:
                assert polls.post(form).status == 409


def test_an_unchanged_page_is_not_sent_and_a_changed_one_comes_whole(game):
    polls = Polls(game.tablet)
    reply = polls.next()
    assert (reply.status, reply.body) == (204, "")
    game.players[0].tap("next-round")
    assert polls.until("Round 2").body.startswith("<main")
    assert polls.next().status == 204


def test_a_reply_that_was_lost_on_its_way_is_sent_again(game):
    polls = Polls(game.tablet)
    old = polls.tag
    game.players[0].tap("next-round")
    polls.until("Round 2")
    polls.tag = old
    assert "Round 2" in polls.next().text


def test_a_private_tap_changes_nothing_in_anybody_elses_reply(server):
    game = evening_at(server, *"ABCD").start()
    game.to_helicopter()
    # The first answer closes undo, which everybody sees. The second is private.
    game.players[1].tap("vote", ballot="trust")
    phones = [Polls(player) for player in game.players]
    for polls in phones:
        # So that the tablet will not change to name somebody who has not looked.
        [calls] = polls.first.html.select("[data-calls]")
        polls.person.get(f"{polls.address}&looked={calls['data-calls']}")
    own = phones.pop(2)
    others = [*phones, Polls(game.tablet)]

    def replies():
        for reply in (polls.next() for polls in others):
            headers = {name: value for name, value in reply.headers.items() if name != "Date"}
            # All but the cookie's date of expiry.
            headers["Set-Cookie"] = headers["Set-Cookie"].split(";")[0]
            yield reply.status, reply.body, headers

    before = list(replies())
    assert own.post(own.first.form("vote", ballot="distrust")).error is None
    assert own.next().status == 200
    assert list(replies()) == before


def test_a_post_gets_the_page_and_a_receipt_with_the_status_of_a_plain_post(game):
    polls = Polls(game.players[0])
    form = polls.first.form("next-round")
    replies = [polls.post(game.players[0].get().form("revive", partner="9")), polls.post(form)]
    replies += [polls.post(form), polls.post({"token": "old"})]
    assert [(reply.status, bool(reply.error)) for reply in replies] == [
        (422, True),
        (200, False),
        (200, True),
        (409, True),
    ]
    assert "Round 2" in replies[1].text
    assert "Round 3 begins" not in replies[-1].text


def test_nonsense_in_a_poll_is_ignored_and_an_unknown_table_is_explained(game):
    ann = game.players[0]
    assert ann.get(f"{game.address}live/?shown=%00%ff&looked=x&looked=-1").stage == "playing"
    reply = ann.get("/t/NOPE/live/")
    assert (reply.status, "No table has that code" in reply.error) == (404, True)


def test_bots_answer_while_a_screen_only_polls(server):
    evening = evening_at(server, "Ann")
    evening.tablet.tap("bots")
    polls = Polls(evening.tablet)
    polls.post(polls.first.form("start"))
    assert "Bot 1 plays" in polls.until("Bot 2 plays").text


def test_the_clock_runs_out_while_a_screen_only_polls(server):
    evening = Evening(*"ABCD", person=partial(Caller, server), game="nechto")
    evening.tablet.tap("start")
    assert "act" not in evening.players[0].get().prompts
    with closing(sqlite3.connect(server.folder / "data/outpost.sqlite3")) as database, database:
        change = "UPDATE tables_table SET clock_at = '2001-01-01 00:00:00' WHERE code = ?"
        database.execute(change, [evening.code])
    polls = Polls(evening.players[0])
    deadline, reply = time.monotonic() + 30, polls.first
    while "act" not in reply.prompts:
        assert time.monotonic() < deadline
        time.sleep(0.1)
        reply = polls.next()
