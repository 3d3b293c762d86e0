import pytest

from companion.engine.aid import OFFERED
from companion.engine.refusal import Refusal
from tests.games.norwegian_outpost.thule import CREW, GAME, TABLET, Thule


def lit(game):
    return [phase.number for phase in game.view.phases if phase.now]


def test_with_real_cards_a_quiet_round_is_three_taps():
    game = Thule().tap(TABLET, "meetings").tap(TABLET, "actions").tap(TABLET, "round-end")
    assert (game.view.round, game.view.dog_to_go) == (2, 7)


def test_the_phases_run_in_order_and_the_third_is_skipped_while_no_alien_is_exposed():
    game = Thule()
    assert lit(game) == [1, 2, 4]
    assert lit(game.meet()) == [4, 5]
    assert lit(game.to_tests()) == [6]
    assert lit(game.go_on_to("round-end")) == [7, 8]
    assert lit(game.expose("Jonas").next_round()) == [1, 2, 3, 4]


def test_with_real_cards_the_abilities_are_shown_when_they_matter():
    game = Thule(*CREW)
    assert [game.say(each.name) for each in game.view.abilities] == ["Derek", "Kate"]
    acting = [game.say(each.name) for each in game.meet().view.abilities]
    assert acting == ["Sam Carter", "Juliette", "Peder", "Jonas", "Lars", "Dr. Sander"]


def test_whoever_has_the_leader_token_leads_and_otherwise_the_leader_stays():
    game = Thule().go_on_to("round-end").tap(TABLET, "round-end", holder="Peder")
    assert game.leader == "Peder"
    assert game.next_round().leader == "Peder"


@pytest.mark.parametrize(
    "leave",
    [
        lambda game: game.out("Peder"),
        lambda game: game.leave("snow-cat", "Peder"),
    ],
    ids=["dies", "escapes"],
)
def test_a_leader_who_leaves_hands_over_to_the_next_seat_in_play(leave):
    game = Thule(*CREW[:5], aliens=["Jonas"]).tap(TABLET, "fix", leader="Peder").expose("Jonas")
    assert leave(game).leader == "Lars"


def test_an_exposed_leader_in_the_last_seat_hands_over_to_the_first():
    assert Thule().tap(TABLET, "fix", leader="Jonas").expose("Jonas").leader == "Sam"


def test_on_a_track_of_eight_with_a_rifle_of_two_the_aliens_win_in_round_ten():
    game = Thule().tap(TABLET, "rifle", spaces=2).go_on_to("dog-runs")
    assert (game.view.round, game.over) == (10, False)
    assert game.tap(TABLET, "dog-runs").winners() == ["Jonas"]


@pytest.mark.parametrize("spaces", [1, 2, 3])
def test_a_game_allows_one_rifle(spaces):
    game = Thule(track="1").tap("Sam", "rifle", spaces=spaces)
    assert game.view.dog_to_go == 1 + spaces
    assert "rifle" not in game.keys(TABLET) + game.keys("Peder")
    assert not {"rifle", "last-shot"} & set(game.go_on_to("dog-runs").keys(TABLET))


def test_a_rifle_at_the_last_moment_buys_another_round():
    game = Thule(track="1").go_on_to("dog-runs").tap(TABLET, "last-shot", spaces=1)
    assert (game.next_round().view.round, game.over) == (2, False)


def test_only_a_dog_escape_is_remembered_for_story_mode():
    dog = Thule(track="1").go_on_to("dog-runs")
    assert not OFFERED.items() <= GAME.remembers(dog.state).items()
    assert OFFERED.items() <= GAME.remembers(dog.tap(TABLET, "dog-runs").state).items()
    assert not OFFERED.items() <= GAME.remembers(Thule().tap(TABLET, "frozen").state).items()


def test_the_table_can_correct_the_dog_the_track_and_the_rifle():
    game = Thule().tap(TABLET, "rifle", spaces=1).tap(TABLET, "fix", dog=4, track=9, rifle=3)
    assert game.view.dog_to_go == 8
    assert "The table corrected “Moves the Dog has made” to 4." in game.lines()


@pytest.mark.parametrize("fix", [{"dog": 8}, {"dog": 5, "track": 4}, {"npcs": 2, "shack": 3}])
def test_a_correction_that_cannot_be_true_is_refused(fix):
    with pytest.raises(Refusal):
        Thule(cards="phones").tap(TABLET, "fix", **fix)


def test_a_tap_that_moved_the_dog_can_be_undone():
    game = Thule().next_round().tap(TABLET, "undo")
    assert (game.view.round, game.view.dog_to_go) == (1, 8)


def test_an_alien_may_expose_itself_between_steps_but_not_during_one():
    game = Thule().meet(("Sam", "Peder"))
    assert "expose" not in game.keys("Jonas")
    assert game.tap(TABLET, "skip").expose("Jonas").fate("Jonas") == "exposed"
