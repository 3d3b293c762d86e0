import pytest

from companion.engine.refusal import Refusal
from tests.games.norwegian_outpost.thule import TABLET, Thule

# A draw from two tokens, of which the second may be the Alien one.
FIRST, SECOND = 0, 1


def pair(offer, draw):
    game = Thule(aliens=["Jonas"], fillings=["Sam"]).meet(("Sam", "Jonas"))
    return game.tap("Sam", "offer").tap("Jonas", "offer", offer=offer, chance=[draw, FIRST])


def test_drawing_the_alien_token_makes_an_alien_with_healthy_teeth():
    game = pair("alien", SECOND)
    assert game.identity("Sam") == ("alien", "healthy")
    assert game.secrets("Sam").began_as == "human"
    assert [token.face for token in game.look("Sam").tokens] == ["alien"]
    assert "Sam was infected by Jonas." in game.hidden_lines()


def test_drawing_the_aliens_other_token_changes_nothing():
    assert pair("alien", FIRST).identity("Sam") == ("human", "fillings")


@pytest.mark.parametrize("draw", [FIRST, SECOND])
def test_an_alien_may_offer_two_human_tokens(draw):
    assert pair("human", draw).identity("Sam") == ("human", "fillings")


def test_a_human_cannot_offer_an_alien_token():
    game = Thule().meet(("Sam", "Peder")).tap("Sam", "offer", offer="alien")
    game.tap("Peder", "offer", offer="alien", chance=[SECOND, SECOND])
    assert game.secrets("Sam").role == game.secrets("Peder").role == "human"


def test_in_a_crowd_each_draws_from_every_other():
    game = Thule().meet(("Sam", "Peder", "Jonas")).tap("Sam", "offer").tap("Peder", "offer")
    game.tap("Jonas", "offer", offer="alien", chance=[SECOND] * 6)
    assert [game.say(token.giver_name) for token in game.look("Sam").tokens] == ["Peder", "Jonas"]
    assert game.secrets("Sam").role == game.secrets("Peder").role == "alien"


def test_nobody_passes_on_what_they_caught_in_the_same_meeting():
    game = Thule().meet(("Sam", "Peder", "Jonas"))
    game.tap("Sam", "offer", offer="alien").tap("Peder", "offer")
    game.tap("Jonas", "offer", offer="alien", chance=[SECOND, SECOND, SECOND, FIRST, 0, 0])
    assert (game.secrets("Sam").role, game.secrets("Peder").role) == ("alien", "human")


def test_a_table_may_have_each_in_a_crowd_draw_from_one_of_their_choice():
    game = Thule(crowds="one").meet(("Sam", "Peder", "Jonas"))
    game.tap("Sam", "offer", **{"from": "Jonas"}).tap("Peder", "offer", **{"from": "Sam"})
    game.tap("Jonas", "offer", offer="alien", chance=[SECOND] * 3)
    assert (game.secrets("Sam").role, game.secrets("Peder").role) == ("alien", "human")


def test_two_meetings_do_not_mix():
    game = Thule().meet(("Sam", "Juliette"), ("Peder", "Jonas"))
    game.tap("Sam", "offer").tap("Juliette", "offer").tap("Peder", "offer")
    game.tap("Jonas", "offer", offer="alien", chance=[SECOND] * 4)
    assert [game.secrets(name).role for name in game.names] == ["human", "human", "alien", "alien"]


def test_a_meeting_takes_two():
    with pytest.raises(Refusal):
        Thule().meet(("Sam",))


def infections(tokens, **settings):
    """How many of the bag's tokens would turn Sam."""
    games = [Thule(**settings).meet(npc=["Sam"]).tap("Sam", "bag", chance=[n]) for n in tokens]
    return sum(game.secrets("Sam").role == "alien" for game in games)


def test_two_of_the_nine_npc_tokens_infect():
    assert infections(range(9)) == 2
    assert len(Thule().state.bag) == 9


def test_the_table_can_say_what_the_npc_bag_holds():
    assert infections(range(5), bag_humans="2", bag_aliens="3") == 3
    assert len(Thule(bag_humans="2", bag_aliens="3").state.bag) == 5


@pytest.mark.parametrize(("bag", "drawn"), [("back", "aaa"), ("out", "aha")])
def test_an_npc_token_goes_back_or_stays_out_until_the_bag_is_empty(bag, drawn):
    game = Thule(bag=bag, bag_humans="1", bag_aliens="1")
    for face in drawn:
        game.meet(npc=["Sam"]).tap("Sam", "bag", chance=[len(game.state.bag) - 1])
        assert game.look("Sam").tokens[0].face[0] == face
        game.next_round()


def test_alone_with_an_npc_kate_draws_from_the_bag_and_derek_does_not():
    game = Thule("Kate", "Derek", "Sam", "Lars", cards="phones", fillings=["Kate"])
    game.state.public.npc_rooms = game.state.public.locations[:2]
    game.move(Kate="armory", Derek="kitchen").tap(TABLET, "arrivals")
    assert game.waiting() == ["Kate"]
    game.chance.below = lambda limit: limit - 1
    assert game.tap("Kate", "bag").identity("Kate") == ("alien", "healthy")


def test_with_real_cards_derek_cannot_be_marked_as_alone_with_an_npc():
    with pytest.raises(Refusal):
        Thule("Kate", "Derek", "Sam", "Lars").meet(npc=["Derek"])


def test_a_skipped_alien_offers_two_human_tokens():
    game = Thule().meet(("Sam", "Jonas")).tap("Sam", "offer")
    assert game.tap(TABLET, "skip", chance=[SECOND, SECOND]).secrets("Sam").role == "human"


def test_a_check_sent_to_the_wrong_phones_is_called_off_before_anything_is_drawn():
    game = Thule().meet(("Sam", "Jonas")).tap("Jonas", "offer", offer="alien")
    game.tap("Sam", "call-off", chance=[])
    assert game.hidden_lines() == []
    assert game.meet(("Sam", "Peder")).waiting() == ["Sam", "Peder"]


def test_play_does_not_wait_for_anyone_to_look_at_their_token():
    game = pair("alien", SECOND).next_round()
    assert game.view.round == 2
    assert game.look("Sam").now.role == "alien"
