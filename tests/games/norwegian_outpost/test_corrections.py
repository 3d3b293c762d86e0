"""A correction takes back the whole mistake, and undo stays open until a secret has moved."""

import pytest

from companion.engine.log import Infected, InfectionRetracted
from companion.games.norwegian_outpost.data import Room
from tests.games.norwegian_outpost.test_proposals import in_a_fight
from tests.games.norwegian_outpost.thule import CREW, TABLET, Thule


def back(game, name):
    return game.tap(TABLET, "not-dead", who=name)


@pytest.mark.parametrize("assimilated", ["out", "join"])
@pytest.mark.parametrize("how", ["killed", "assimilated"])
def test_the_leader_leads_again_and_has_the_same_cards_when_his_death_is_taken_back(
    assimilated, how
):
    game = Thule(cards="phones", assimilated=assimilated).expose("Jonas")
    before = game.view, game.secrets("Sam")
    assert game.out("Sam", how).leader == "Juliette"
    assert back(game, "Sam").lines()[-1] == "Sam is the Leader."
    assert (game.view, game.secrets("Sam")) == before


def test_the_lead_goes_where_it_would_be_had_the_wrong_deaths_never_been_entered():
    game = Thule(*CREW[:5]).out("Juliette").out("Sam").next_round()
    assert game.leader == "Peder"
    assert back(game, "Juliette").leader == "Juliette"
    assert back(game, "Sam").leader == "Sam"


def test_a_leader_who_has_since_taken_the_token_or_been_named_keeps_the_lead():
    by_token = Thule().out("Sam").go_on_to("round-end").tap(TABLET, "round-end", holder="Peder")
    by_hand = Thule().out("Sam").tap(TABLET, "fix", leader="Peder")
    assert [back(game, "Sam").leader for game in (by_token, by_hand)] == ["Peder", "Peder"]


@pytest.mark.parametrize(
    ("aliens", "recorded"),
    [
        (["Jonas"], [Infected(0, None, "assimilation", 1), InfectionRetracted(0)]),
        # Sam's real infection, from before, must stay in the debrief.
        (["Jonas", "Sam"], []),
    ],
)
def test_a_joined_assimilation_that_is_taken_back_is_retracted_in_secret(aliens, recorded):
    game = Thule(assimilated="join", aliens=aliens).expose("Jonas").out("Sam", "assimilated")
    entries = [each.entry for each in back(game, "Sam").log]
    assert [each for each in entries if isinstance(each, Infected | InfectionRetracted)] == recorded
    assert len(game.hidden_lines()) == len(recorded)


def test_the_alien_comes_back_with_its_strength_and_its_placements():
    game = Thule(cards="phones").expose("Jonas", 3).tap(TABLET, "upkeep")
    game.place("Jonas", {"radio": 2}).move(Sam="radio")
    before = game.seen_by("Jonas")
    back(game.out("Jonas"), "Jonas")
    assert (game.view, game.secrets("Jonas")) == (before[0], before[-1])
    assert back(in_a_fight().tap(TABLET, "fight", strength=0), "Jonas").view.strength == 3


def test_a_dead_aliens_placements_strike_nobody_and_its_strength_is_not_inherited():
    game = Thule(cards="phones", aliens=["Jonas", "Peder"]).expose("Jonas", 9)
    game.tap(TABLET, "upkeep").place("Jonas", {"radio": 2}).move(Sam="radio").out("Jonas")
    assert "fight" not in game.tap(TABLET, "arrivals").keys(TABLET)
    assert game.expose("Peder").view.strength == 2


def test_the_strength_that_a_wrong_assimilation_gave_is_taken_back_with_it():
    game = in_a_fight().tap(TABLET, "fight", assimilated=["Sam"], strength=4)
    assert back(game, "Sam").tap(TABLET, "strength").view.strength == 3


def test_npcs_that_were_corrected_away_return_to_their_rooms():
    game = Thule(cards="phones")
    game.state.public.npc_rooms = [Room.ARMORY, Room.KITCHEN, Room.RADIO, Room.BOILER]
    before = game.view
    assert game.tap(TABLET, "fix", npcs=1).state.public.npc_rooms == [Room.ARMORY]
    assert game.tap(TABLET, "fix", npcs=4).view == before


def test_done_on_an_old_token_leaves_undo_open():
    game = Thule().meet(npc=["Sam"]).tap("Sam", "bag").next_round().tap("Sam", "look")
    assert game.tap(TABLET, "undo").view.round == 1


@pytest.mark.parametrize(
    "harmless",
    [
        lambda: Thule().meet(("Sam", "Peder")).tap("Sam", "call-off"),
        lambda: Thule().to_tests().tap(TABLET, "flashlight", tester="Sam").tap("Sam", "put-away"),
        lambda: Thule(cards="phones").expose("Jonas").tap(TABLET, "upkeep"),
        lambda: Thule(cards="phones").tap(TABLET, "upkeep").tap("Sam", "rest"),
        lambda: Thule(cards="phones").move(Sam="radio", Peder="radio").tap(TABLET, "arrivals"),
    ],
    ids=["calling off", "an unused Flashlight", "upkeep before the Alien", "a rest", "arrivals"],
)
def test_undo_is_open_after_a_tap_that_draws_and_shows_nothing(harmless):
    assert "undo" in harmless().keys(TABLET)
