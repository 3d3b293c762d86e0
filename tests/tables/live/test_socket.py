"""The socket, against the real server."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import pytest
from websockets.exceptions import InvalidStatus

from tests.server import Server
from tests.tables.people import Caller, Evening


def evening_at(server, *names):
    return Evening(*(names or ("Ann", "Bob", "Cy")), person=partial(Caller, server), cards="real")


@pytest.fixture
def game(server):
    return evening_at(server).start()


def test_each_socket_gets_what_its_viewer_may_see_and_do(game, server):
    ann, bob, _cy = game.players
    ann.tap("draw", cause="door")
    ann.tap("real-card", card="contaminated")
    spectator, stranger = game.newcomer("watch/"), game.newcomer()
    spectator.get()
    form = ann.get().form("next-round")
    expected = [
        (ann, None, "The Host", True),
        (bob, None, "Human", True),
        (game.tablet, None, None, True),
        (ann, "?screen", None, True),
        (game.tablet, "", None, False),
        (spectator, None, None, False),
        (spectator, "?screen", None, False),
        (stranger, None, None, False),
        (stranger, "?screen", None, False),
    ]
    for person, query, secret, controls in expected:
        with person.socket(query) as socket:
            page = socket.first
            assert "Ann draws a Vulnerable card" in page.text
            assert secret in page.secrets if secret else not page.secrets
            assert ("The Host" in page.body) == (secret == "The Host")
            assert bool(page.prompts) == controls
            if secret != "The Host":
                assert socket.send(form)
    assert "Round 2" not in game.tablet.get().text


@pytest.mark.parametrize("origin", [None, "null", "http://evil.example", "http://127.0.0.1:1"])
def test_a_socket_from_another_origin_is_refused(game, origin):
    with pytest.raises(InvalidStatus, match="403"), game.players[0].socket(origin=origin):
        pass


@pytest.mark.parametrize("path", ["/t/NOPE/live/", "/t/%00/live/", "/elsewhere/"])
def test_a_socket_to_no_table_is_refused(game, path):
    with pytest.raises(InvalidStatus, match="403"), game.players[0].socket(path=path):
        pass


def test_a_malformed_frame_gets_a_message_and_the_socket_lives_on(game):
    frames = ["", "{", "[]", "null", "7", b"\xff", "[" * 20_000, '{"token":"\\ud800"}']
    frames += [{}, {"token": None}, {"token": [[]]}, {"token": {"a": "b"}}, {"token": 1.5}]
    ann = game.players[0]
    before = ann.get().body
    with ann.socket() as socket:
        for frame in frames:
            assert socket.send(frame)
        assert ann.get().body == before
        assert socket.send(socket.first.form("next-round")) is None


def test_a_frame_as_htmx_writes_it_is_understood(game):
    with game.tablet.socket() as socket:
        [token] = game.tablet.get(game.tablet.path + "?sheet=sheet-draw").form("draw")["token"]
        headers = {"HX-Request": "true", "HX-Trigger-Name": None}
        assert (
            socket.send({"token": token, "who": "1", "cause": "door", "HEADERS": headers}) is None
        )
    assert "real-card" in game.players[1].get().prompts


def test_an_open_sheet_is_kept_current_and_a_shut_one_is_not_sent(game):
    with game.players[0].socket() as socket:
        assert "draw" not in socket.first.prompts
        socket.connection.send('{"sheet": "sheet-draw"}')
        old = socket.next().form("draw", cause="door")
        game.tablet.tap("next-round")
        new = socket.until("Round 2")[-1].form("draw", cause="door")
        socket.connection.send('{"sheet": ""}')
        assert socket.send(old) is not None
        socket.connection.send(json.dumps(new))
        frames = socket.until('id="refusal"')
    assert frames[-1].error is None
    assert not {"draw", "end"} & {key for each in frames for key in each.prompts}


def test_a_socket_that_comes_back_gets_its_open_sheet_with_the_page(game):
    with game.players[0].socket("?sheet=table-menu") as mine:
        assert "end" in mine.first.prompts
    with game.newcomer("watch/").socket("?watch&sheet=sheet-draw") as watching:
        assert watching.first.prompts == []


def test_a_plain_post_is_pushed_and_only_what_changed_is_sent(game):
    with game.newcomer("watch/").socket() as socket:
        game.players[0].tap("revive", partner="1")
        push = socket.next()
    [line] = push.html.find_all(recursive=False)
    assert (line.name, line["hx-swap-oob"]) == ("li", "afterbegin:#log ol")
    assert "Ann Revives Bob." in push.text


def test_the_tablet_gets_the_same_frames_whether_or_not_a_trade_infects(server):
    def frames(card):
        game = evening_at(server).start()
        ann, bob, _cy = game.players
        with game.newcomer("watch/").socket() as socket:
            ann.tap("draw", cause="door")
            ann.tap("real-card", card=card)
            ann.tap("trade-give", partner="1")
            ann.tap("clicker", setting="infected")
            bob.tap("dodge", dodge="take")
            status = bob.tap("look").secrets.partition("You are ")[2].split()[0]
            ann.tap("next-round")
            return status, [frame.body for frame in socket.until("Round 2 begins")]

    (safe, first), (caught, second) = frames("clean"), frames("contaminated")
    assert (safe, caught) == ("Human", "Infected")
    assert first == second


def test_the_tablet_cannot_tell_an_infecting_trade_by_its_log_or_by_who_is_awaited(server):
    def views(card):
        game = evening_at(server).start()
        ann, bob, _cy = game.players
        ann.tap("draw", cause="door")
        ann.tap("real-card", card=card)
        seen = []
        for player, key, fields in [
            (ann, "trade-give", {"partner": "1"}),
            (ann, "clicker", {"setting": "infected"}),
            (bob, "dodge", {"dodge": "take"}),
            (bob, "look", {}),
        ]:
            player.tap(key, **fields)
            seen.append([part.get_text() for part in game.tablet.get().html.select("#log, #calls")])
        return bob.get().secrets.partition("You are ")[2].split()[0], seen

    (safe, first), (caught, second) = views("clean"), views("contaminated")
    assert (safe, caught) == ("Human", "Infected")
    assert "to your phone" in first[0][0]
    assert first == second


def test_a_removed_player_loses_the_seat_on_an_open_socket(server):
    lobby = evening_at(server)
    with lobby.players[0].socket() as socket:
        start = socket.first.form("start")
        lobby.tablet.tap("arrange", 0, move="remove")
        assert socket.next().prompts == ["join"]
        assert socket.send(start)


def test_the_same_tap_on_five_sockets_at_once_acts_once(game):
    form = game.tablet.get().form("next-round")
    with ExitStack() as stack, ThreadPoolExecutor(5) as pool:
        sockets = [stack.enter_context(game.tablet.socket()) for _ in range(5)]
        refusals = list(pool.map(lambda socket: socket.send(form), sockets))
    assert refusals.count(None) == 1
    assert "Round 3 begins" not in game.tablet.get().text


def test_a_tap_sent_again_later_on_a_new_socket_acts_once_and_is_no_error(game):
    form = game.tablet.get().form("next-round")
    refusals = []
    for _try in range(2):
        with game.tablet.socket() as socket:
            refusals.append(socket.send(form))
        game.players[0].tap("revive", partner="1")
    assert refusals == [None, "That tap has already counted."]
    log = game.tablet.get().html.select_one("#log").get_text()
    assert (log.count("Round 2 begins"), log.count("Round 3 begins")) == (1, 0)


def test_an_undo_from_before_a_card_or_a_blood_test_was_seen_is_refused(server):
    game = Evening("Ann", "Bob", "Cy", person=partial(Caller, server), cards="phones").start()
    ann, bob, _cy = game.players
    for opening, fields, showing in [
        ("draw", {"cause": "door"}, [(ann, "take-card")]),
        ("test", {"partner": "1", "test": "blood"}, [(ann, "take-test"), (bob, "take-test")]),
    ]:
        undo = ann.tap(opening, **fields).form("undo")
        for player, key in showing:
            player.tap(key)
        seen = ann.get()
        assert "look" in seen.prompts
        assert "undo" not in seen.prompts
        assert ann.post(undo).status == 409
        assert ann.get().secrets == seen.secrets
        ann.tap("look")


def test_five_votes_posted_at_once_all_count_and_resolve_once(server):
    game = evening_at(server, *"ABCDEF").start()
    game.to_helicopter()
    ballots = [(voter, voter.get().form("vote", ballot="trust")) for voter in game.players[1:]]
    with ThreadPoolExecutor(5) as pool:
        pages = list(pool.map(lambda ballot: ballot[0].post(ballot[1]), ballots))
    assert [page.error for page in pages] == [None] * 5
    assert game.tablet.get().text.count("Vote on A. For: B, C, D, E and F.") == 1


def test_bots_answer_by_themselves_while_a_screen_is_open(server):
    evening = evening_at(server, "Ann")
    evening.tablet.tap("bots")
    with evening.tablet.socket() as socket:
        evening.tablet.tap("start")
        assert "plays" in socket.until("Bot 2</bdi> plays")[-1].text


def test_after_the_server_is_killed_play_goes_on_from_the_same_buttons(tmp_path):
    with Server(tmp_path) as server:
        ann = evening_at(server).start().players[0]
        ann.tap("draw", cause="door")
        before = ann.tap("real-card", card="contaminated")
        server.kill()
        server.start()
        assert ann.get().body == before.body
        assert ann.post(before.form("next-round")).error is None


def test_each_socket_keeps_its_language_whoever_taps(game):
    ann, bob, _cy = game.players
    with ann.socket(language="ru") as russian, bob.socket() as english:
        assert russian.send(russian.first.form("next-round")) is None
        assert not re.search("[А-я]", english.until("Round 2")[-1].body)
        assert english.send(bob.get().form("next-round")) is None
        assert "Round" not in russian.until("Раунд 3")[-1].body


def test_bots_are_named_in_the_language_of_the_socket_that_adds_them(server):
    game = evening_at(server, "Ann")
    with game.tablet.socket(language="ru") as screen, game.players[0].socket():
        assert screen.send(screen.first.form("bots")) is None
    assert game.seats() == ["Ann", "Бот 1", "Бот 2"]
