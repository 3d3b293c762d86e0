"""What cannot be taken back needs more than one person, and no game gets stuck for want of one."""

import json
from datetime import timedelta

import pytest

from companion.games import GAMES
from companion.tables.seats import recovery_links
from companion.tables.seats.proposals import voting
from companion.tables.store import presence, storing
from tests.tables.people import Evening, agree

pytestmark = pytest.mark.django_db
END = "End the game now and show every secret. The result: A draw."


@pytest.fixture
def nechto():
    game = Evening("Ann", "Bob", "Cy", "Dee", game="nechto")
    game.tablet.tap("start")
    return game


def is_moving(game):
    return "move" in game.players[0].get().prompts


def as_screen(game, person):
    """The same browser, at the shared screen's address."""
    screen = game.newcomer("screen/")
    screen.client = person.client
    return screen


def screen_added_by(game, person):
    screen = game.newcomer()
    screen.path = screen.get(person.get().link("#another-screen a")).path
    return screen


@pytest.mark.parametrize("slug", GAMES)
def test_one_phone_cannot_end_the_game_and_every_screen_shows_who_wants_to(slug):
    game = Evening("Ann", "Bob", "Cy", "Dee", game=slug)
    game.tablet.tap("start")
    game.players[0].tap("end", result="draw")
    for person in (*game.players, game.tablet, game.newcomer("watch/")):
        page = person.get()
        assert page.stage == "playing"
        assert f"Ann proposes {END}" in page.text


@pytest.mark.parametrize(("players", "needed"), [(3, 2), (4, 3), (5, 3), (6, 4)])
@pytest.mark.parametrize("from_the_tablet", [False, True])
def test_ending_early_takes_more_than_half_of_the_people(players, needed, from_the_tablet):
    game = Evening(*"ABCDEF"[:players]).start()
    (game.tablet if from_the_tablet else game.players[0]).tap("end", result="draw")
    assert "approve" not in game.tablet.get().prompts
    for player in game.players[0 if from_the_tablet else 1 : needed]:
        assert game.tablet.get().stage == "playing"
        player.tap("approve", answer="yes")
    assert game.tablet.get().stage == "over"


def test_of_two_people_among_bots_both_must_agree_to_end():
    game = Evening("Ann", "Bob")
    for key in ("bots", "start"):
        game.tablet.tap(key)
    ann, bob = game.players
    assert ann.tap("end", result="draw").stage == "playing"
    assert bob.tap("approve", answer="yes").stage == "over"


def test_the_log_names_who_proposed_and_who_agreed(game):
    ann, _bob, cy = game.players
    ann.tap("end", result="draw")
    assert cy.tap("approve", answer="yes").log[:2] == [
        "Ann ended the game early: A draw",
        f"Proposed by Ann, and agreed by Cy: {END}",
    ]
    log = json.loads(cy.get(game.address + "record.json").body)["log"]
    [facts] = [entry["facts"] for entry in log if entry["kind"] == "agreed"]
    assert (facts["by"], facts["agreed"]) == (0, [2])


def test_one_refusal_cannot_stop_a_majority_and_enough_of_them_end_the_proposal(game):
    ann, bob, cy = game.players
    ann.tap("end", result="draw")
    bob.tap("approve", answer="no")
    page = cy.tap("approve", answer="no")
    assert page.log[0] == f"Proposed by Ann, and refused by Bob and Cy: {END}"
    assert "Ann proposes" not in page.text
    ann.tap("end", result="draw")
    bob.tap("approve", answer="no")
    assert cy.tap("approve", answer="yes").stage == "over"


def test_proposing_the_same_thing_is_agreeing_and_another_result_is_not(game):
    ann, bob, cy = game.players
    ann.tap("end", result="draw")
    assert ann.tap("end", result="draw").stage == "playing"
    assert bob.tap("end", result="human").stage == "playing"
    assert cy.tap("end", result="draw").stage == "over"


def test_a_changed_proposal_starts_its_count_again(nechto):
    ann, bob, cy, _dee = nechto.players
    ann.tap("end", result="draw")
    bob.tap("approve", answer="yes")
    for_a_draw = cy.get().form("approve", answer="yes")
    ann.tap("end", result="thing")
    assert cy.post(for_a_draw).status == 409
    assert cy.tap("approve", answer="yes").stage == "playing"


@pytest.mark.parametrize("how", ["taken back", "lapsed"])
def test_a_proposal_that_has_gone_cannot_be_agreed(game, later, how):
    ann, bob, _cy = game.players
    ann.tap("end", result="draw")
    form = bob.get().form("approve", answer="yes")
    if how == "lapsed":
        later(voting.LASTS)
    else:
        ann.tap("withdraw")
    page = bob.post(form)
    assert (page.status, page.stage, "Ann proposes" in page.text) == (409, "playing", False)


def test_a_proposal_sent_twice_is_made_once(nechto):
    ann = nechto.players[0]
    form = ann.get().form("skip")
    ann.post(form)
    ann.tap("withdraw")
    assert ann.post(form).error == "That tap has already counted."
    assert "approve" not in nechto.tablet.get().prompts


def test_a_player_acts_under_their_own_name_at_the_screen_s_address(game):
    ann = as_screen(game, game.players[0])
    ann.tap("fix", round="3")
    assert "Ann corrected “Round” to 3." in ann.get().log
    assert ann.tap("undo").log[0].startswith("Ann undid this")
    assert "Ann proposes" in ann.tap("end", result="draw").text
    assert "approve" not in ann.get().prompts + game.players[0].get().prompts


@pytest.mark.parametrize("second", [1, None], ids=["a phone", "the tablet"])
def test_skipping_a_wait_takes_one_more_device(nechto, second):
    ann = nechto.players[0]
    for _again in range(3):
        ann.tap("skip")
    assert is_moving(nechto)
    page = (nechto.tablet if second is None else nechto.players[second]).tap(
        "approve", answer="yes"
    )
    assert not is_moving(nechto)
    assert any(line.startswith("Ann stopped waiting") for line in page.log)


def test_a_screen_that_a_player_added_is_not_a_second_device_to_them(nechto):
    ann = nechto.players[0]
    screen = screen_added_by(nechto, ann)
    further = screen_added_by(nechto, screen)
    for device in (ann, screen, further, as_screen(nechto, ann)):
        assert "approve" not in device.tap("skip").prompts
    assert is_moving(nechto)
    nechto.players[1].tap("approve", answer="yes")
    assert not is_moving(nechto)


def test_nobody_is_skipped_while_the_clock_is_paused(nechto):
    ann, bob, *_others = nechto.players
    ann.tap("skip")
    agreeing, skipping = bob.get().form("approve", answer="yes"), bob.get().form("skip")
    nechto.tablet.tap("pause")
    assert not {"skip", "approve"} & {*bob.get().prompts}
    assert [bob.post(form).status for form in (agreeing, skipping)] == [409, 409]
    assert is_moving(nechto)


def test_agreeing_to_skip_one_wait_never_skips_the_next(nechto):
    nechto.tablet.tap("skip")
    form = nechto.players[0].get().form("approve", answer="yes")
    for player in nechto.players:
        player.tap("move", place="stay")
    assert nechto.players[0].post(form).status == 409
    assert "act" in nechto.players[0].get().prompts


def test_a_player_who_has_gone_home_is_skipped_with_nobody_s_agreement(nechto, monkeypatch):
    monkeypatch.setattr(storing, "BOT_PAUSE", timedelta())
    *here, dee = nechto.players
    dee.tap("go-home", who=3, how="skip")
    for player in here:
        player.tap("move", place="stay")
    assert any("Those who have gone home were skipped" in line for line in dee.get().log)


@pytest.mark.parametrize("on_the_tablet", [False, True])
def test_a_person_alone_with_bots_decides_alone(on_the_tablet):
    game = Evening("Ann", game="nechto")
    for key in ("bots", "start"):
        game.tablet.tap(key)
    device = game.tablet if on_the_tablet else game.players[0]
    device.tap("skip")
    assert not is_moving(game)
    assert device.tap("end", result="draw").stage == "over"


def two_left_with_no_tablet(game):
    ann, bob, cy = game.players
    cy.tap("go-home", who=2, how="skip")
    ann.tap("sign-out-screens")
    bob.tap("approve", answer="yes")
    return ann, bob


def test_of_two_people_one_cannot_send_the_other_home_to_decide_alone(game):
    ann, bob = two_left_with_no_tablet(game)
    screen_added_by(game, ann).tap("go-home", who=1, how="skip")
    ann.tap("go-home", who=1, how="skip")
    assert ann.tap("end", result="draw").stage == "playing"
    assert "come-back" not in bob.get().prompts


def test_the_last_person_can_finish_once_the_other_has_left_with_their_phone(game, later):
    ann, _bob = two_left_with_no_tablet(game)
    ann.tap("go-home", who=1, how="skip")
    later(presence.SILENCE)
    assert ann.tap("end", result="draw").stage == "over"


def test_the_server_s_link_frees_a_table_whose_other_devices_are_all_gone(game, later):
    ann, _bob, cy = game.players
    cy.tap("go-home", who=2, how="skip")
    later(presence.SILENCE)
    [(_code, link)] = recovery_links.links()
    laptop = game.newcomer()
    laptop.path = link
    laptop.tap("recover")
    ann.tap("go-home", who=1, how="skip")
    agree(laptop)
    assert ann.tap("end", result="draw").stage == "over"


def test_players_who_all_share_one_device_agree_behind_their_pins():
    game, pins = Evening(game="nechto"), ("1111", "2222", "3333", "4444")
    phone = game.newcomer()
    phone.client = game.tablet.client
    for name, pin in zip("ABCD", pins, strict=True):
        phone.tap("borrow", name=name, pin=pin, again=pin)
    game.tablet.tap("start")
    phone.tap("open-seat", 0, pin=pins[0])
    phone.tap("skip")
    phone.tap("lock-seat")
    assert "approve" not in game.tablet.get().prompts
    phone.tap("open-seat", 1, pin=pins[1])
    assert "act" in phone.tap("approve", answer="yes").prompts
