"""The creator leaves, a tablet is lost, a player goes home."""

import json
from datetime import timedelta

import pytest

from companion.games import GAMES
from companion.tables.actions import commands
from companion.tables.models import Command
from companion.tables.store import presence, storing
from tests.tables.people import Evening, end_game

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def quick_bots(monkeypatch):
    monkeypatch.setattr(storing, "BOT_PAUSE", timedelta())


def begun(slug, **options):
    game = Evening(*("Ann", "Bob", "Cy", "Dee"), game=slug, **options)
    game.tablet.tap("start")
    return game


def record_of(game, person):
    return json.loads(person.get(game.address + "record.json").body)


@pytest.mark.parametrize("gone", ["in the lobby", "in mid-game"])
def test_the_others_start_finish_and_report_without_the_creator(gone):
    game = Evening("Bob", "Cy", "Dee")
    creator, bob = game.tablet, game.players[0]
    creator.path = game.address
    creator.tap("join", name="Ann")
    if gone == "in the lobby":
        creator.tap("leave")
    bob.tap("start")
    if gone == "in mid-game":
        bob.tap("go-home", who=3, how="skip")
        game.players[1].tap("approve", answer="yes")
    for player, character in zip(game.players, ("norris", "kinner", "clark"), strict=True):
        player.tap("character", character=character)
    bob.tap("leader")
    assert "Round 1" in bob.get().text
    end_game(game.players)
    assert {seat["result"] for seat in record_of(game, bob)["seats"]} == {"win"}


def test_a_lost_tablet_is_replaced_and_signed_out(game):
    lost, spare, ann = game.tablet, game.newcomer(), game.players[0]
    old_link, old_form = lost.get().link("#another-screen a"), lost.get().form("next-round")
    spare.path = spare.get(ann.get().link("#another-screen a")).path
    spare.tap("sign-out-screens")
    page = game.players[1].tap("approve", answer="yes")
    assert page.log[0] == "The table signed out every other screen."
    assert lost.get().all_prompts == []
    assert lost.post(old_form).status == 409
    assert lost.get(old_link).status == 403
    assert "Round 2" in spare.tap("next-round").text


def test_two_phones_can_sign_out_the_only_tablet_and_add_one_later(game):
    ann = game.players[0]
    ann.tap("sign-out-screens")
    page = game.players[1].tap("approve", answer="yes")
    assert (page.log[0], game.tablet.get().prompts) == ("Ann signed out every other screen.", [])
    assert "next-round" in game.newcomer().get(page.link("#another-screen a")).prompts


def test_a_creators_phone_stops_being_the_screen_when_its_seat_moves():
    game = Evening("Bob", "Cy")
    game.tablet.path = game.address
    game.tablet.tap("join", name="Ann")
    game.tablet.tap("start")
    game.asks_for(2)
    game.tablet.tap("approve", answer="yes")
    assert game.tablet.get(game.address + "screen/").all_prompts == []


def test_a_player_who_has_gone_is_skipped_only_once_the_others_have_answered(game):
    ann, bob, cy = game.players
    assert cy.tap("go-home", who=2, how="skip").log[0] == "Cy left, and will be skipped."
    game.to_helicopter()
    page = game.tablet.get()
    assert "Cy is away, and is skipped" in page.text
    assert "Vote on Ann. For" not in page.text
    bob.tap("vote", ballot="distrust")
    assert "Vote on Ann. For" in ann.get().text


def test_a_player_who_comes_back_is_waited_for_again(game):
    _ann, bob, cy = game.players
    cy.tap("go-home", who=2, how="skip")
    assert cy.tap("come-back").log[0] == "Cy is back."
    game.to_helicopter()
    bob.tap("vote", ballot="distrust")
    assert "vote" in cy.get().prompts


def test_it_takes_most_of_the_others_to_send_a_player_home(game):
    ann, bob, cy = game.players
    ann.tap("go-home", who=2, how="skip")
    ann.tap("go-home", who=2, how="skip")
    assert "come-back" not in cy.get().prompts
    page = bob.tap("go-home", who=2, how="skip")
    assert page.log[0] == "The table chose to play on without Cy."
    assert "come-back" in cy.get().prompts
    assert "already playing on" in ann.refused("go-home", who=2, how="skip")


def test_a_player_who_is_still_there_can_refuse(game):
    game.tablet.tap("go-home", who=2, how="skip")
    assert "come-back" not in game.players[2].tap("approve", answer="no").prompts
    assert "approve" not in game.players[0].get().prompts


def test_those_who_have_gone_do_not_hold_up_a_vote_and_can_return_on_a_new_phone(game, later):
    ann, bob, cy = game.players
    cy.tap("go-home", who=2, how="skip")
    later(presence.SILENCE)
    new_ann = game.asks_for(0)
    for device in (bob, game.tablet):
        device.tap("approve", answer="yes")
    assert (new_ann.get().me, ann.get().me) == ("Ann", None)
    new_cy = game.asks_for(2)
    for player in (new_ann, bob):
        player.tap("approve", answer="yes")
    assert (new_cy.get().me, "come-back" in new_cy.get().prompts) == ("Cy", False)


def test_nothing_is_skipped_in_an_empty_room():
    game = begun("nechto")
    for seat, player in enumerate(game.players):
        player.tap("go-home", who=seat, how="skip")
    game.tablet.get()
    assert not Command.objects.filter(prompt="skip").exists()


@pytest.mark.parametrize("cards", ["phones", "real"])
@pytest.mark.parametrize("slug", GAMES)
def test_a_bot_can_take_over_only_where_there_is_nothing_real_to_move(slug, cards):
    ann = begun(slug, cards=cards).players[0]
    page = ann.post(ann.get().form("go-home", who=0, how="bot"))
    boardless = slug == "nechto" or (slug, cards) == ("card-game", "phones")
    assert page.status == (200 if boardless else 422)


def test_a_bot_plays_until_its_player_is_back():
    game = begun("nechto")
    ann, *others = game.players
    assert "A bot is playing for you" in ann.tap("go-home", who=0, how="bot").text
    assert "A bot plays for Ann" in game.tablet.get().text
    assert [each.seat for each in Command.objects.filter(prompt="move")] == [0]
    ann.tap("come-back")
    for player in others:
        player.tap("move", place="stay")
    assert ann.get().html.select_one(".task.own [data-prompt=act]")
    assert not Command.objects.filter(prompt="act").exists()


@pytest.mark.parametrize("slug", ["card-game", "nechto"])
def test_bots_finish_the_game_and_the_record_still_names_the_people(slug):
    game = Evening("Ann", "Bob", game=slug)
    game.tablet.tap("bots")
    if slug == "card-game":
        # As printed, the first draw could end the game before anybody has left.
        game.tablet.tap("settings", fixes="on")
    game.tablet.tap("start")
    for seat, player in enumerate(game.players):
        player.tap("go-home", who=seat, how="bot")
    for _pause in range(2000):
        if commands.run_due(game.code).status == "over":
            break
    record = record_of(game, game.tablet)
    assert [seat["bot"] for seat in record["seats"][:3]] == [False, False, True]
    assert [entry["facts"] for entry in record["log"] if entry["kind"] == "went-away"] == [
        {"who": seat, "warrant": "player", "bot": True} for seat in (0, 1)
    ]
