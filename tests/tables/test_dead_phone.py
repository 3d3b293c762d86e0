"""A seat moves to another device only when its player, or most of the others, say so."""

from functools import partial

import pytest

from companion.tables import votes
from tests.tables.people import Caller, Evening, everything_stored

pytestmark = pytest.mark.django_db


def approve(*players, nth=0):
    for player in players:
        player.tap("approve", nth, answer="yes")


def code_on(person):
    return [each.get_text() for each in person.get().html.select("#seating .code")]


def test_a_player_who_loses_their_cookies_rescans_and_gets_the_same_seat(game_with_host):
    game, (old, bob, cy) = game_with_host, game_with_host.players
    screen_link, old_form = old.get().link("#another-screen a"), old.get().form("next-round")
    new = game.asks_for(0)
    approve(bob)
    assert not new.get().secrets
    approve(cy)

    page = new.get()
    assert (page.me, "The Host" in page.secrets) == ("Ann", True)
    assert page.log[0] == "The table moved Ann to another device, and signed the old one out."
    for route in ("", "screen/", "log/?from=phone"):
        page = old.get(game.address + route)
        assert (page.secrets, page.prompts) == ("", [])
    assert "Your seat has moved to another device" in old.get().text
    assert old.post(old_form).status == 409
    assert old.get(screen_link).status == 403
    assert len(new.tap("end", result="human").html.select(".standings li")) == 3


def test_a_name_alone_opens_nothing(game_with_host):
    page = game_with_host.asks_for(0).get()
    assert (page.me, page.secrets, page.all_prompts) == (None, "", ["ask-seat"])
    assert "The Host" not in page.body
    assert "approve" not in game_with_host.tablet.get().prompts
    assert game_with_host.players[0].get().me == "Ann"


def test_the_old_device_approves_alone(game):
    new = game.asks_for(1)
    approve(game.players[1])
    assert (new.get().me, game.players[1].get().me) == ("Bob", None)
    assert new.get().log[0] == "Bob moved to another device, and the old one is signed out."


def test_the_old_device_refuses_alone(game):
    ann, bob, cy = game.players
    thief = game.asks_for(0)
    approve(bob)
    late = cy.get().form("approve", answer="yes")
    assert ann.tap("approve", answer="no").log[0].startswith("Ann refused a device")
    assert cy.post(late).status == 409
    assert "Your request was refused" in thief.get().text
    assert (thief.get().me, ann.get().me) == (None, "Ann")


@pytest.mark.parametrize(("players", "needed"), [(3, 2), (4, 2), (5, 3), (6, 3)])
def test_it_takes_more_than_half_of_the_others(players, needed):
    game = Evening(*"ABCDEF"[:players]).start()
    new = game.asks_for(0)
    for player in game.players[1 : needed + 1]:
        assert new.get().me is None
        approve(player)
    assert new.get().me == "A"


def test_an_approval_counts_once_however_it_is_sent(game):
    new, bob = game.asks_for(0), game.players[1]
    form = bob.get().form("approve", answer="yes")
    bob.post(form)
    bob.post(form)
    assert "approve" not in bob.get().prompts + bob.get(game.address + "screen/").prompts
    assert "Approvals: 1 of the 2 needed" in new.get().text


def test_a_request_that_can_no_longer_pass_is_refused(game):
    thief = game.asks_for(0)
    assert game.players[1].tap("approve", answer="no").log[0].startswith("The table refused")
    assert "was refused" in thief.get().text
    assert "approve" not in game.players[2].get().prompts


def test_two_devices_that_ask_for_one_seat_show_different_codes(game):
    thief, new = game.asks_for(0), game.asks_for(0)
    assert code_on(thief) != code_on(new)
    assert code_on(game.players[1]) == code_on(game.tablet) == code_on(thief) + code_on(new)
    assert code_on(game.newcomer("watch/")) == []
    approve(*game.players[1:], nth=1)
    assert (new.get().me, thief.get().me) == ("Ann", None)
    assert "approve" not in new.get().prompts


def test_asking_for_another_seat_starts_the_count_again(game):
    new = game.asks_for(0)
    approve(game.players[2])
    stale = game.players[1].get().form("approve", answer="yes")
    game.asks_for(1, new)
    assert game.players[1].post(stale).status == 409
    assert "Approvals: 0 of the 2" in new.get().text


def test_a_seated_phone_cannot_ask_for_a_second_hand(game):
    assert "ask-seat" not in game.players[0].get().all_prompts


def test_a_device_that_joins_while_it_is_asking_gets_no_second_seat(lobby):
    dee = lobby.asks_for(0)
    form = lobby.tablet.get().form("approve", answer="yes")
    dee.tap("join", name="Dee")
    assert lobby.tablet.post(form).status == 409
    assert (dee.get().me, lobby.players[0].get().me) == ("Dee", "Ann")


def test_in_the_lobby_anyone_at_the_table_gives_a_seat_back(lobby):
    new = lobby.newcomer()
    assert "If that is you, ask for it" in new.refused("join", name="Bob")
    lobby.asks_for(1, new)
    lobby.tablet.tap("arrange", 1, move="up")
    approve(lobby.tablet)
    assert (new.get().me, lobby.players[1].get().me) == ("Bob", None)
    assert lobby.seats() == ["Bob", "Ann", "Cy"]


def test_a_request_from_the_lobby_needs_the_full_vote_once_hands_are_dealt(lobby):
    new = lobby.asks_for(0)
    form = lobby.tablet.get().form("approve", answer="yes")
    lobby.start()
    assert lobby.tablet.post(form).status == 409
    approve(lobby.players[1])
    assert new.get().me is None


def test_one_player_among_bots_is_approved_by_the_screen_and_no_bot_can_be_asked_for():
    game = Evening("Ann")
    game.tablet.tap("bots")
    game.tablet.tap("start")
    assert "not available" in game.newcomer().refused("ask-seat", who=1)
    new = game.asks_for(0)
    approve(game.tablet)
    assert new.get().me == "Ann"


def test_a_request_lapses(game, later):
    new = game.asks_for(0)
    form = game.players[0].get().form("approve", answer="yes")
    later(votes.LASTS)
    assert game.players[0].post(form).status == 409
    assert (code_on(new), new.get().me) == ([], None)


def test_only_so_many_requests_can_wait(game):
    for _device in range(votes.MOST_OPEN):
        game.asks_for(0)
    before = everything_stored()
    assert "12 requests are already waiting" in game.newcomer().refused("ask-seat", who=0)
    assert everything_stored() == before


def test_an_open_socket_of_the_old_device_loses_the_hand_at_once(server):
    game = Evening("Ann", "Bob", "Cy", person=partial(Caller, server)).start()
    old, bob, cy = game.players
    with old.socket() as socket:
        assert socket.first.secrets
        game.asks_for(0)
        approve(bob, cy)
        page = socket.until("signed the old one out")[-1]
        assert (page.html.main["data-role"], page.secrets) == ("spectator", "")
        assert "can only watch" in socket.send(socket.first.form("next-round"))
