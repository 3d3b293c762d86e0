"""Small positions that a player could lay out with a real pack. Seats run Ann, Bob, Cy, Dee."""

import pytest

from companion.games.card_game.pack import dealt_hand
from tests.games.card_game.circle import Circle


@pytest.mark.parametrize(
    ("cards", "nature"),
    [
        ("2h 3s 4s 5s 6s", "human"),
        ("2d 3s 4s 5s 6s", "monster"),
        ("2h 3s 4s 5s joker", "infected"),
        ("2d 3d 4c 5c joker", "monster"),
    ],
)
def test_one_heart_makes_a_human_whatever_else_is_dealt(cards, nature):
    assert dealt_hand(cards.split()).nature == nature


def test_play_jumps_to_the_accused_and_goes_on_from_there():
    game = Circle("2h 2c", "3h", "4h 3c", "5s", draws="6s 7s 8s")
    assert game.play("Ann", "2c", "Cy").asked == ["Cy"]
    assert game.play("Cy", "3c", "Ann").asked == ["Ann"]
    assert game.play("Ann", "8s").asked == ["Bob"]
    assert game.in_jeopardy == ["Ann"]
    assert game.clubs("Cy") == ["2c"]


@pytest.mark.parametrize(("diamond", "hit"), [("6d", True), ("5d", False)])
def test_a_diamond_must_be_higher_than_the_lowest_club(diamond, hit):
    game = Circle("2h 5d 6d", "3h 4h", "5s", clubs={"Bob": "5c Kc"}).play("Ann", diamond, "Bob")
    assert game.questions("Bob")[0].prompt.key == ("burned" if hit else "turn")
    assert game.state.pack.discards == [diamond]


def test_whoever_kills_a_human_takes_the_clubs_and_the_jeopardy_but_not_the_turn():
    game = Circle("2h 6d", "3h 2d", "4h", "5s", clubs={"Bob": "5c"})
    game.play("Ann", "6d", "Bob").give_up("Bob", "3h")
    assert (game.dead, game.clubs("Ann"), game.in_jeopardy) == (["Bob"], ["5c"], ["Ann"])
    assert "Bob dies a human, and shows 3♥, 2♦." in game.lines()
    assert game.asked == ["Cy"]


def test_the_infected_must_discard_a_drawn_heart_and_turn_by_discarding_the_last():
    game = Circle("2h", "3s", "4h joker 2c", "5h", draws="3c 4c 9h").skip(2)
    game.refuses("Cy", "4h")
    game.refuses("Cy", "2c", "Ann")
    assert game.play("Cy", "9h").nature("Cy") == "infected"
    assert game.skip(3).play("Cy", "4h").nature("Cy") == "monster"


def test_a_human_with_nothing_but_hearts_discards_one():
    game = Circle("2h", "3h", "4s", "4h 5h 6h 7h 8h", draws="2c 3c 4c 9h").skip(3)
    assert game.play("Dee", "4h").nature("Dee") == "human"


def test_three_revealed_monsters_out_of_four_win_and_two_face_the_diamonds():
    def joined_by(*names):
        game = Circle("2s 2c", "3s", "4s", "5h").play("Ann", "2c", "showdown")
        return game.everyone("reveal", *names)

    assert joined_by("Bob", "Cy").results == ["win", "win", "win", "loss"]
    assert joined_by("Bob").asked == ["Cy", "Dee"]
    assert joined_by("Bob").questions("Cy")[0].prompt.key == "open-fire"


def test_three_spades_overcome_two_hearts():
    game = Circle("2s 3s 4s", "2h 3h 2d", "4h", "5h", draws="2c 3c").showdown("Ann", "2c")
    game.attack("Ann", "Bob", spades=3)
    assert (game.nature("Bob"), game.revealed) == ("monster", ["Ann", "Bob"])
    assert game.hand("Ann") == {"3s", "4s"}
    assert game.hand("Bob") == {"2s", "2d", "3c"}
    assert game.asked == ["Bob"], "Ann played the last card"


def test_two_spades_against_two_hearts_change_nothing():
    game = Circle("2s 3s", "2h 3h", "4h", "5h", draws="2c").showdown("Ann", "2c")
    game.attack("Ann", "Bob", spades=2).answer("Ann", "press-on", answer="no")
    assert (game.hand("Ann"), game.hand("Bob")) == ({"2s", "3s"}, {"2h", "3h"})
    assert game.asked == ["Cy"], "Bob played the last card"


def test_a_joker_discarded_with_the_deck_empty_is_the_next_card_drawn():
    game = Circle("2s joker", "2h", "3h")
    pack = game.state.pack
    pack.deck, pack.discards = [], pack.deck
    assert game.play("Ann", "joker").nature("Bob") == "infected"
    assert game.nature("Ann") == "monster"
    assert "The discards become the deck, unshuffled." in game.lines()


def test_the_infected_win_with_the_humans():
    game = Circle("2h 6d", "3s", "4h joker", clubs={"Bob": "5c"})
    assert game.play("Ann", "6d", "Bob").give_up("Bob", "3s").results == ["win", "loss", "win"]
