"""A claim about the board that could end the game or show a secret needs a second device."""

import pytest

from tests.games.norwegian_outpost.thule import CREW, TABLET, Thule


def in_a_fight(**cast):
    game = Thule(cards="phones", **cast).expose("Jonas", 3).tap(TABLET, "upkeep")
    return game.place("Jonas", {"radio": 2}).move(Sam="radio").tap(TABLET, "arrivals")


def in_a_fight_on_the_ufo():
    game = Thule().to_the_ufo("Jonas").place("Jonas", {4: 2})
    return game.chase(Sam=4, Juliette=0, Peder=0)


def one_way_out(**cast):
    game = Thule(*CREW[:6], **cast).leave("snow-cat", "Juliette").leave("snow-cat", "Peder")
    return game.leave("base-helicopter", "Lars")


CLAIMS = {
    "The base has frozen.": (Thule, "frozen", {}),
    "The Rescue Helicopter has landed, and can take Sam.": (
        Thule,
        "escape",
        {"vehicle": "rescue-helicopter", "driver": "Sam"},
    ),
    "The Snow Cat is ready to leave with Sam and Peder.": (
        lambda **cast: Thule(**cast).meet(),
        "escape",
        {"vehicle": "snow-cat", "driver": "Sam", "invited": ["Peder"]},
    ),
    "Sam has been killed. If no Human is left": (Thule, "death", {"who": "Sam", "how": "killed"}),
    "Jonas has been killed. That Alien is out": (
        lambda **cast: Thule(**cast).expose("Jonas"),
        "death",
        {"who": "Jonas", "how": "killed"},
    ),
    "The Alien has assimilated Sam. If no Human is left": (
        lambda **cast: Thule(**cast).expose("Jonas"),
        "death",
        {"who": "Sam", "how": "assimilated"},
    ),
    "Sam was put out by mistake": (
        lambda **cast: Thule(**cast).out("Sam"),
        "not-dead",
        {"who": "Sam"},
    ),
    "The round is over, and no rifle stops the Dog's last move.": (
        lambda **cast: Thule(track="1", **cast).go_on_to("dog-runs"),
        "dog-runs",
        {},
    ),
    "Peder has a Blood Bag. Most suspected: Sam.": (
        lambda **cast: Thule(**cast).to_tests(),
        "blood",
        {"tester": "Peder", "suspects": ["Sam"]},
    ),
    "Peder has a Flashlight.": (
        lambda **cast: Thule(**cast).to_tests(),
        "flashlight",
        {"tester": "Peder"},
    ),
    "The Rescue Helicopter has left. It was the last way out": (one_way_out, "rescue-left", {}),
    "The Alien has assimilated Sam. This may": (in_a_fight, "fight", {"assimilated": ["Sam"]}),
    "The exposed Alien has been killed.": (in_a_fight, "fight", {"strength": 0}),
    "A rule or a card lets Sam draw": (lambda **cast: Thule(cards="phones", **cast), "draw", {}),
}


@pytest.mark.parametrize("claim", CLAIMS)
def test_a_claim_is_proposed_in_the_same_words_whether_or_not_sam_is_an_alien(claim):
    scene, key, fields = CLAIMS[claim]
    games = [scene(aliens=aliens) for aliens in (["Jonas"], ["Jonas", "Sam"])]
    [words] = {game.proposal("Sam", key, **fields) for game in games}
    assert words.startswith(claim)


def test_with_two_left_hidden_either_death_is_proposed_alike_though_only_one_would_end_the_game():
    games = [Thule(aliens=[alien]).out("Sam").out("Juliette") for alien in ("Jonas", "Peder")]
    [words] = {game.proposal(TABLET, "death", who="Peder", how="killed") for game in games}
    assert words
    assert [game.out("Peder").over for game in games] == [True, False]


def test_what_came_of_a_fight_on_the_ufo_is_proposed_in_full():
    game = in_a_fight_on_the_ufo()
    assert game.proposal("Jonas", "ufo-fight", strength=9, humans_miss=[4]) == (
        "Nobody was lost in the fight. The Alien's Strength is 9. The Humans take nothing in: "
        "Sector E. Tokens are then collected, and the game may end."
    )
    assert "the Humans win" in game.proposal(TABLET, "death", who="Jonas", how="killed")


@pytest.mark.parametrize(
    ("scene", "key", "fields"),
    [
        (Thule, "meetings", {}),
        (Thule, "rescue-left", {}),
        (Thule, "rifle", {"spaces": 1}),
        (Thule, "fix", {"dog": 7}),
        (Thule, "expose", {"do": "expose"}),
        (lambda: Thule().meet(), "actions", {"tests": "yes"}),
        (lambda: Thule().to_tests(), "tests-done", {}),
        (lambda: Thule().go_on_to("round-end"), "round-end", {}),
        (lambda: Thule(track="1").go_on_to("dog-runs"), "last-shot", {"spaces": 1}),
        (in_a_fight, "fight", {"strength": 4}),
    ],
)
def test_an_ordinary_move_needs_nobody_else(scene, key, fields):
    assert scene().proposal("Sam", key, **fields) is None
