"""Screens are announced, listed and removable, and a stranger cannot take a lobby over."""

import pytest

from companion.tables.seats import screens
from tests.tables.people import Evening
from tests.tables.seats.test_proposals import as_screen, screen_added_by

pytestmark = pytest.mark.django_db


def listed(person):
    return [" ".join(each.get_text().split()) for each in person.get().html.select(".screens p")]


def test_a_new_screen_is_announced_and_listed_on_every_device(game):
    screen_added_by(game, game.players[1])
    for person in (game.tablet, *game.players):
        assert person.get().log[0] == "Another screen was added, with the link of Bob."
        assert listed(person) == ["Screen 1 the table's own", "Screen 2 added by Bob"]


def test_a_lobby_lists_its_screens_too(lobby):
    screen_added_by(lobby, lobby.tablet)
    assert listed(lobby.players[0])[1] == "Screen 2 added from another screen"


def test_one_screen_is_removed_by_two_devices_and_its_link_dies(game):
    ann, bob, cy = game.players
    link = bob.get().link("#another-screen a")
    screen = screen_added_by(game, bob)
    ann.tap("remove-screen", 1)
    assert "next-round" in screen.get().prompts
    assert cy.tap("approve", answer="yes").log[0] == "Ann signed out a screen."
    assert (screen.get().prompts, screen.get(link).status) == ([], 403)
    assert "next-round" in game.tablet.get().prompts


def test_a_player_signs_out_alone_a_screen_that_they_added(game):
    screen = screen_added_by(game, game.players[1])
    game.players[1].tap("remove-screen", 1)
    assert screen.get().prompts == []


@pytest.mark.parametrize("how", ["leaves", "is removed"])
def test_a_seat_s_screen_rights_end_with_the_seat(lobby, how):
    eve = lobby.join("Eve")
    link = eve.get().link("#another-screen a")
    eve.get(link)
    screen = screen_added_by(lobby, eve)
    further = screen_added_by(lobby, screen)
    if how == "leaves":
        eve.tap("leave")
    else:
        lobby.tablet.tap("arrange", 3, move="remove")
    for device in (as_screen(lobby, eve), screen, further):
        assert device.get().prompts == []
    assert eve.get(link).status == 403
    assert len(listed(lobby.tablet)) == 1


def test_a_screen_follows_a_rematch_only_with_the_player_who_added_it(game):
    ann, bob, _cy = game.players
    hers, his = screen_added_by(game, ann), screen_added_by(game, bob)
    bob.tap("go-home", who=1, how="skip")
    game.end()
    again = game.tablet.tap("rematch").path
    assert ("start" in hers.get(again).prompts, his.get(again).prompts) == (True, [])
    assert listed(game.tablet)[1:] == ["Screen 2 added by Ann"]


def test_a_table_takes_only_so_many_screens(game):
    for _screen in range(screens.MOST - 1):
        screen_added_by(game, game.tablet)
    refused = game.newcomer().get(game.tablet.get().link("#another-screen a"))
    assert (refused.status, "Sign one out first" in refused.error) == (403, True)


def test_a_stranger_cannot_take_over_a_lobby_even_by_joining_twice(lobby):
    eve, eve_again = lobby.join("Eve"), lobby.join("Mal")
    strangers = (eve, eve_again, screen_added_by(lobby, eve))
    for stranger in strangers[:1] + strangers[2:]:
        stranger.tap("sign-out-screens")
        for seat in range(3):
            stranger.tap("arrange", seat, move="remove")
    for seat in range(3):
        eve_again.tap("arrange", seat, move="remove")
    for stranger in strangers * 5:
        if "approve" in stranger.get().prompts:
            stranger.tap("approve", answer="yes")
    assert lobby.seats()[:3] == ["Ann", "Bob", "Cy"]
    assert "start" in lobby.tablet.get().prompts


def test_two_who_came_earlier_show_a_stranger_out(lobby):
    eve = lobby.join("Eve")
    ann, bob, _cy = lobby.players
    bob.tap("arrange", 3, move="remove")
    assert eve.get().me == "Eve"
    ann.tap("approve", answer="yes")
    assert lobby.seats() == ["Ann", "Bob", "Cy"]


def test_a_full_table_offers_no_seat_until_somebody_leaves():
    game = Evening(*"ABCDEF")
    late = game.newcomer()
    assert ("This table is full" in late.get().text, late.get().all_prompts) == (True, ["ask-seat"])
    game.players[0].tap("leave")
    assert "join" in late.get().prompts
