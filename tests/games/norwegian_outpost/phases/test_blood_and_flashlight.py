import pytest

from companion.engine.refusal import Refusal
from tests.games.norwegian_outpost.thule import CREW, TABLET, Thule


def shown(game):
    return [(game.say(card.name), card.face) for card in game.view.shown]


def flashlight(game, tester):
    return game.to_tests().tap(TABLET, "flashlight", tester=tester)


def test_a_blood_test_shows_a_human_to_everyone():
    game = Thule().blood_test("Sam", "Peder")
    assert shown(game) == [("Peder", "human")]
    assert game.fate("Peder") == ""


def test_a_blood_test_exposes_an_alien_at_once():
    game = Thule().blood_test("Sam", "Jonas")
    assert (shown(game), game.fate("Jonas")) == ([("Jonas", "alien")], "exposed")


def test_the_owner_of_the_blood_bag_picks_among_the_most_suspected():
    game = Thule().to_tests().tap(TABLET, "blood", tester="Peder", suspects=["Sam", "Juliette"])
    assert game.options("Peder", "draw-blood") == ["Sam", "Juliette"]
    for less_suspected in ("Jonas", "Peder"):
        with pytest.raises(Refusal):
            game.tap("Peder", "draw-blood", target=less_suspected)


def test_the_most_suspected_may_test_their_own_blood():
    assert shown(Thule().blood_test("Sam", "Sam")) == [("Sam", "human")]


def test_the_whole_group_has_one_blood_test_a_round():
    game = Thule().blood_test("Sam", "Peder")
    assert "blood" not in game.keys(TABLET)
    assert "blood" in game.next_round().to_tests().keys(TABLET)


@pytest.mark.parametrize(("who", "key"), [("Sam", "call-off"), (TABLET, "skip"), (TABLET, "undo")])
def test_a_blood_test_that_is_not_made_is_not_used_up(who, key):
    game = Thule().to_tests().tap(TABLET, "blood", tester="Sam", suspects=["Jonas"]).tap(who, key)
    assert shown(game) == []
    assert "blood" in game.keys(TABLET)


def test_a_flashlight_with_two_cards_looks_at_two_characters_and_no_third():
    game = Thule(cards="phones", aliens=["Juliette"], fillings=["Peder"]).to_tests()
    flashlight(game.hold("Jonas", "use", "repair"), "Jonas")
    game.tap("Jonas", "shine", target="Sam", card=2)
    assert game.secrets("Jonas").cards == ("use",)
    game.tap("Jonas", "shine", target="Peder")
    assert shown(game) == [("Sam", "healthy"), ("Peder", "fillings")]
    assert not {"shine", "flashlight"} & set(game.keys("Jonas"))


def test_a_flashlight_does_not_expose_an_alien():
    game = flashlight(Thule(), "Sam").tap("Sam", "shine", target="Jonas")
    assert (shown(game), game.fate("Jonas")) == ([("Jonas", "healthy")], "")


def test_fillings_are_gone_once_their_owner_is_infected():
    game = Thule(fillings=["Peder"]).meet(npc=["Peder"]).tap("Peder", "bag", chance=[8])
    flashlight(game, "Sam").tap("Sam", "shine", target="Peder")
    assert shown(game) == [("Peder", "healthy")]


def test_a_flashlight_looks_at_anyone_including_its_owner_but_at_each_only_once():
    game = flashlight(Thule(), "Sam").tap("Sam", "shine", target="Peder")
    assert game.options("Sam", "shine") == ["Sam", "Juliette", "Jonas"]


def test_only_one_player_uses_a_flashlight_in_a_round():
    game = flashlight(Thule(), "Sam").tap("Sam", "shine", target="Peder").tap("Sam", "put-away")
    assert game.options(TABLET, "flashlight") == ["Sam"]
    assert game.next_round().to_tests().options(TABLET, "flashlight") == list(game.names)


def test_a_flashlight_put_away_unused_leaves_the_turn_to_another():
    game = flashlight(Thule(), "Sam").tap("Sam", "put-away")
    assert game.options(TABLET, "flashlight") == list(game.names)


def test_one_players_two_tests_are_on_different_characters_in_either_order():
    game = flashlight(Thule().blood_test("Sam", "Peder"), "Sam")
    assert "Peder" not in game.options("Sam", "shine")
    game = flashlight(Thule(), "Sam").tap("Sam", "shine", target="Peder").tap("Sam", "put-away")
    with pytest.raises(Refusal):
        game.blood_test("Sam", "Peder")


def test_two_players_may_test_the_same_character():
    game = flashlight(Thule().blood_test("Juliette", "Peder"), "Sam")
    assert "Peder" in game.options("Sam", "shine")


def test_the_exposed_the_dead_and_the_escaped_neither_test_nor_are_tested():
    game = Thule(*CREW[:5]).expose("Lars").out("Jonas").leave("snow-cat", "Peder").to_tests()
    for key, field in (("blood", 0), ("blood", 1), ("flashlight", 0)):
        assert game.options(TABLET, key, field) == ["Sam", "Juliette"]
    assert flashlight(game, "Sam").options("Sam", "shine") == ["Sam", "Juliette"]
