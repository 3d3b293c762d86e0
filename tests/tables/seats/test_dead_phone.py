"""A seat moves if its own device says so or, once that is silent, if most of the others do."""

from functools import partial

import pytest

from companion.tables.seats.proposals import voting
from companion.tables.store import presence
from tests.tables.people import Caller, Evening, end_game

pytestmark = pytest.mark.django_db


def approve(*players, nth=0):
    for player in players:
        player.tap("approve", nth, answer="yes")


@pytest.fixture
def phones_die(later):
    """Whoever loads no page from now on has a dead phone."""
    return partial(later, presence.SILENCE)


def code_on(person):
    return [each.get_text() for each in person.get().html.select("#seating .code")]


def test_a_player_who_loses_their_cookies_rescans_and_gets_the_seat(game_with_host, phones_die):
    game, (old, bob, cy) = game_with_host, game_with_host.players
    screen_link, old_form = old.get().link("#another-screen a"), old.get().form("next-round")
    phones_die()
    new = game.asks_for(0)
    approve(bob)
    assert not new.get().secrets
    approve(cy)

    page = new.get()
    assert (page.me, "The Host" in page.secrets) == ("Ann", True)
    assert page.log[:2] == [
        "The table moved Ann to another device, and signed the old one out.",
        "Proposed by a new device, and agreed by Bob and Cy: "
        "Move the seat of Ann to another device.",
    ]
    for route in ("", "screen/", "log/?from=phone"):
        page = old.get(game.address + route)
        assert (page.secrets, page.prompts) == ("", [])
    assert "Your seat has moved to another device" in old.get().text
    assert old.post(old_form).status == 409
    assert old.get(screen_link).status == 403
    assert len(end_game([new, bob]).html.select(".standings li")) == 3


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
def test_it_takes_more_than_half_of_the_others(players, needed, phones_die):
    game = Evening(*"ABCDEF"[:players]).start()
    phones_die()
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


def test_two_devices_that_ask_for_one_seat_show_different_codes(game, phones_die):
    phones_die()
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


def test_in_the_lobby_the_screen_gives_a_seat_back(lobby, phones_die):
    phones_die()
    new = lobby.newcomer()
    assert "If that is you, ask for it" in new.refused("join", name="Bob")
    lobby.asks_for(1, new)
    lobby.tablet.tap("arrange", 1, move="up")
    approve(lobby.tablet)
    assert (new.get().me, lobby.players[1].get().me) == ("Bob", None)
    assert lobby.seats() == ["Bob", "Ann", "Cy"]


def test_a_request_from_the_lobby_needs_the_full_vote_once_hands_are_dealt(lobby, phones_die):
    new = lobby.asks_for(0)
    form = lobby.tablet.get().form("approve", answer="yes")
    lobby.start()
    assert lobby.tablet.post(form).status == 409
    phones_die()
    approve(lobby.players[1])
    assert new.get().me is None


def test_one_player_among_bots_is_approved_by_the_screen_and_no_bot_can_be_asked_for(phones_die):
    game = Evening("Ann")
    game.tablet.tap("bots")
    game.tablet.tap("start")
    assert "not available" in game.newcomer().refused("ask-seat", who=1)
    phones_die()
    new = game.asks_for(0)
    approve(game.tablet)
    assert new.get().me == "Ann"


def test_a_request_lapses(game, later):
    new = game.asks_for(0)
    form = game.players[0].get().form("approve", answer="yes")
    later(voting.LASTS)
    assert game.players[0].post(form).status == 409
    assert (code_on(new), new.get().me) == ([], None)


def test_a_seat_whose_device_is_there_moves_only_if_that_device_agrees(game, later):
    ann, bob, cy = game.players
    thief = game.asks_for(0)
    approve(bob, cy)
    for _while in range(4):
        assert ann.get().me == "Ann"
        later(presence.SILENCE / 2)
        assert "The device of Ann is still connected" in thief.get().text
    ann.tap("approve", answer="no")
    later(presence.SILENCE * 2)
    assert (thief.get().me, ann.get().me) == (None, "Ann")


def test_a_phone_that_has_only_just_died_gives_up_its_seat_with_no_further_tap(game, phones_die):
    game.players[0].get()
    new = game.asks_for(0)
    approve(*game.players[1:])
    assert new.get().me is None
    phones_die()
    assert new.get().me == "Ann"


def test_of_two_people_one_cannot_take_the_other_s_sleeping_phone_unseen(game, phones_die):
    ann, bob, cy = game.players
    cy.tap("go-home", who=2, how="skip")
    own_screen = game.newcomer()
    own_screen.path = own_screen.get(bob.get().link("#another-screen a")).path
    phones_die()
    second_browser = game.asks_for(0)
    approve(bob)
    assert "approve" not in own_screen.get().prompts
    assert (second_browser.get().me, ann.get().me) == (None, "Ann")


def test_a_stranger_s_requests_keep_out_neither_a_real_one_nor_going_home(game, phones_die):
    _ann, bob, cy = game.players
    for number in range(12):
        game.asks_for(number % 3)
    assert len(code_on(game.tablet)) == 3 * voting.REQUESTS_A_SEAT
    phones_die()
    new = game.asks_for(0)
    approve(bob, nth=-1)
    for _device in range(12):
        game.asks_for(0)
    approve(cy, nth=code_on(cy).index(code_on(new)[0]))
    assert new.get().me == "Ann"
    assert "come-back" in cy.tap("go-home", who=2, how="skip").prompts


def test_the_screen_shows_a_new_phone_the_way_to_the_table(game):
    assert game.tablet.get().link("#another-phone a") == game.address


def test_an_open_socket_of_the_old_device_loses_the_hand_at_once(server):
    game = Evening("Ann", "Bob", "Cy", person=partial(Caller, server)).start()
    old = game.players[0]
    with old.socket() as socket:
        assert socket.first.secrets
        game.asks_for(0)
        approve(old)
        page = socket.until("the old one is signed out")[-1]
        assert (page.html.main["data-role"], page.secrets) == ("spectator", "")
        assert "can only watch" in socket.send(socket.first.form("next-round"))
