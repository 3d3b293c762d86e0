"""The players hold the printed deck, and tell the app what it needs."""

import pytest

from companion.engine import bots, moves, simulation
from companion.engine.chance import Chance
from tests.games.outpost_31.outpost import GAME, Outpost
from tests.games.outpost_31.real_table import RealTable
from tests.games.outpost_31.scenes import TWELVE, banner, bury, give_test, having, mark, refusal

THE_BOOKS_EVENTS = ("humanity", "shape", "saucer", "contamination", "despair", "special-entrance")
PLAY_ON = "The table checked for the end. Play on."


def contradictions(game):
    return [game.say(words) for words in game.view.epilogue.contradictions]


def turn_blair(game, *names):
    game.melt("norwegian-dog")
    game.table("isolated", isolated=["blair"])
    game.say_yes("real-turn", **{name: ["blair"] for name in names})


# The deal and a turn.


def test_the_phones_are_the_hands_unless_the_table_chooses_otherwise():
    state = moves.start(GAME, 3, {"fixes": "on"}, Chance(0)).match.position.state
    assert all(hand.characters for hand in state.hands)
    assert not any(hand.cards or hand.characters for hand in RealTable().state.hands)


@pytest.mark.parametrize(
    ("players", "men", "each", "spares"),
    [(3, 11, 4, 1), (4, 11, 3, 2), (5, 9, 2, 3), (6, 11, 2, 4)],
)
def test_the_tablet_says_how_to_deal_exactly_one_thing(players, men, each, spares):
    game = RealTable(players)
    game.match = moves.start(GAME, players, {"cards": "real"}, Chance(0)).match
    hint = game.say(game.prompt("next").hint)
    assert f"with {men} of the twelve men, picked unseen, and deal {each} each" in hint
    assert f"more Thing cards: {spares}." in hint


def test_a_turn_is_two_taps_and_only_a_played_card_raises_the_pile():
    game = RealTable()
    game.taps.clear()
    game.table("played", die=4)
    assert (game.view.middle, game.view.die) == (1, 4)
    game.table("pass")
    assert (len(game.taps), game.on_turn) == (2, "Bob")
    game.table("discarded", die="none")
    assert (game.view.middle, game.view.die) == (1, None)
    game.table("pass")
    game.table("roll-for-me", [5], to="middle")
    assert (game.view.middle, game.view.die) == (2, 5)


@pytest.mark.parametrize(("die", "then"), [(1, "meltdown"), (2, "pass"), ("none", "pass")])
def test_among_five_the_seventh_card_melts_down_on_a_1(die, then):
    game = RealTable(5)
    for _turn in range(6):
        game.table("played", die=1)
        game.table("pass")
    game.table("played", die=die)
    assert game.asked() == then


def test_with_the_fixes_ten_cards_among_three_melt_without_a_roll():
    game = RealTable(fixes=True)
    game.table("correct-pile", middle=9)
    game.table("played", die="none")
    assert game.asked() == "meltdown"


def test_a_wrong_card_or_roll_is_undone():
    game = RealTable()
    game.table("played", die=3)
    game.table("undo")
    assert (game.asked(), game.view.middle, game.view.die) == ("played", 0, None)


def test_correcting_the_pile_calls_a_meltdown_or_calls_it_off():
    game = RealTable()
    game.table("roll-for-me", [1], to="discard")
    game.table("correct-pile", middle=5)
    assert game.asked() == "meltdown"
    game.table("correct-pile", middle=4)
    assert game.asked() == "pass"


def test_equipment_arrives_with_the_pass_and_a_card_on_the_roster_cannot_be_played_again():
    game = RealTable()
    game.to_the_move()
    game.table("real-equip", cards=["keys", "rope", "rope-x2"], who="garry")
    assert game.gear("garry") == []
    game.table("pass")
    assert game.gear("garry") == ["keys", "rope", "rope"]
    game.to_the_move()
    assert "not available" in refusal(game, None, "real-equip", cards=["keys"], who="blair")


# Meltdowns.


def test_the_books_meltdown_goes_the_same_way_from_either_source_of_cards():
    real, phones = RealTable(5), Outpost(5, things=["Bob"], Bob=["blair"])
    for game in (real, phones):
        mark(game, "missing", "bennings", "clark")
    real.melt(*THE_BOOKS_EVENTS, equipment=["dynamite"])
    phones.melt(*THE_BOOKS_EVENTS, "dynamite")
    for game in (real, phones):
        game.table("equipment")
        game.table("next")
        game.table("isolated", isolated=["blair"])
        game.table("nearest", nearest="garry")
        game.say_yes("real-turn") if game is real else game.everyone("turn")
        game.table("next")
        game.table("next")
        game.table("despair", [3], who="fuchs")
        game.table("cabin-fever", [1] * 11)
        game.table("claim-aloud") if game is real else game.everyone("claim")
        game.table("flee")

    def story(game):
        return game.lines()[game.lines().index("Ann rolls 1.") :]

    assert "Combinations: Death, Cabin Fever." in story(real)
    assert story(real) == [
        *(line for line in story(phones) if line != "The cards in the middle are turned over."),
        "Keep out of the deck: Mini-Saucer Components, Dynamite.",
        "Shuffle these and put them under the deck: "
        "Contamination, Despair, Humanity, Shape, Special Entrance.",
    ]
    assert real.public.characters == phones.public.characters
    assert (real.asked(), real.view.middle) == ("pass", 0)


def test_several_copies_of_a_card_can_turn_up():
    game = RealTable()
    game.melt("saucer", "saucer-x2", equipment=["knife", "knife-x2", "knife-x3"])
    game.table("equipment")
    assert [each.gear for each in game.public.lying] == ["knife"] * 3
    assert game.public.saucer_parts == 2


def test_the_cards_can_be_changed_until_they_are_played_out_and_a_wrong_count_is_queried():
    game = RealTable()
    game.turn_up(events=["despair", "shape"], wheres=["wheres-blair"])
    assert "Tapped: 3. Counted in the middle: 5." in game.say(game.prompt("reveal").hint)
    game.table("change-cards")
    game.table("turned-up", events=["sterilization"], characters=["nauls", "dog-1", "dog-2"])
    assert game.view.meltdown.combinations == []
    assert game.prompt("reveal").hint is None
    game.table("reveal")
    game.table("next")
    assert having(game, "missing") == {"stray", "blair"}


def test_a_card_that_a_player_has_declared_can_still_turn_up():
    game = RealTable()
    game.declare(Bob=["blair"])
    game.melt(characters=["blair"])
    assert "Blair goes back to: Laboratory." in game.lines()


def test_a_meltdown_with_no_cards_can_be_entered_again_or_passed_over():
    game = RealTable()
    game.turn_up()
    game.table("no-cards", then="again")
    game.table("turned-up")
    game.table("no-cards", then="play-on")
    assert (game.asked(), game.view.middle) == ("pass", 0)


# Cards laid on the table.


def test_a_test_is_what_the_cards_show_whatever_was_declared_and_can_be_undone():
    game = RealTable()
    game.declare(Bob=["blair"], Ann=["nauls"])
    give_test(game, "nauls")
    game.table("card-shows", answer="yes")
    assert having(game, "exposed") == {"nauls"}
    game.table("undo")
    game.table("card-shows", answer="no")
    assert having(game, "exposed") == set()
    assert game.public.characters["nauls"].cleared == 1


def test_the_norwegian_dog_has_no_card_to_lay_and_tests_positive():
    game = RealTable()
    game.public.characters["stray"].conditions.clear()
    give_test(game, "stray")
    game.table("verdict")
    assert having(game, "exposed") == {"stray"}


def test_the_first_claimer_in_turn_order_picks_a_form_and_may_show_any_card():
    game = RealTable()
    give_test(game, "blair")
    game.table("card-shows", answer="yes")
    game.table("claim-aloud", **{"claimer-0": [2, 0]})
    assert "Ann is a Thing-Player, and claims Blair." in game.lines()
    game.tap("Ann", "matrix", matrix=1)
    game.table("fear", witnesses=[])
    game.tap("Ann", "show-card", who="nauls")
    assert game.public.characters["nauls"].master == 0
    assert [each.final for each in GAME.allegiances(game.state)] == ["thing", "thing", "human"]


def test_each_madman_has_his_own_claimer_and_the_rest_flee():
    game = RealTable()
    game.melt("humanity", "despair")
    game.table("next")
    game.table("despair", [1], who="blair")
    game.table("cabin-fever", [3] * 12)
    game.table("claim-aloud", **{"claimer-0": [2], "claimer-2": [1]})
    masters = [game.public.characters[who].master for who in ("fuchs", "nauls", "windows")]
    assert masters == [2, None, 1]
    assert game.options("flee", "blocked") == ["nauls"]


@pytest.mark.parametrize(("shows", "fate"), [("yes", "exposed"), ("no", "dead")])
def test_a_deadly_shot_kills_unless_the_cards_show_a_monster(shows, fate):
    game = RealTable(fixes=True)
    game.arm("garry", "rifle")
    game.do("garry", "shoot", [6], target="nauls")
    game.table("card-shows", answer=shows)
    assert game.conditions("nauls") == {fate}
    game.table("undo")
    assert game.conditions("nauls") == set()


@pytest.mark.parametrize("shown", [[], ["clark"], ["clark", "nauls"]])
def test_bestiality_exposes_those_whose_cards_turn_up_and_the_norwegian_dog(shown):
    game = RealTable()
    game.public.characters["stray"].conditions.clear()
    game.melt("bestiality")
    game.table("pairs", then="more", pair=["nauls", "clark"])
    game.table("pairs", pair=["garry", "stray"])
    game.table("pairs-show", shown=shown)
    assert having(game, "exposed") == {*shown, "stray"}


# Sealed answers.


@pytest.mark.parametrize(("nearest", "turned"), [("garry", []), ("blair", ["Nauls"])])
def test_contamination_spreads_from_a_character_that_another_player_turned(nearest, turned):
    game = RealTable()
    turn_blair(game, "Bob")
    game.melt("contamination")
    game.table("isolated", isolated=["nauls"])
    game.table("nearest", nearest=nearest)
    game.say_yes("real-turn", Cy=["nauls"])
    assert (game.turned("Bob"), game.turned("Cy")) == (["Blair"], turned)


def test_a_player_learns_nothing_by_naming_a_character_that_somebody_else_turned():
    rival, alone = RealTable(), RealTable()
    turn_blair(rival, "Bob")
    turn_blair(alone)
    for game in (rival, alone):
        game.declare(things=["Ann", "Bob"], Ann=["blair"], Bob=["blair"])
        assert "not turned him" in refusal(game, "Ann", "burst-out", who="blair")
        turn_blair(game, "Ann")
    assert rival.turned("Ann") == ["Blair"]
    assert rival.secrets("Ann") == alone.secrets("Ann")
    assert (rival.lines(), rival.lines("Ann")) == (alone.lines(), alone.lines("Ann"))


def test_a_turned_character_can_show_himself():
    game = RealTable(things=["Ann"])
    turn_blair(game, "Ann")
    game.tap("Ann", "burst-out", who="blair")
    assert (having(game, "exposed"), game.asked("Ann")) == ({"blair"}, "matrix")


@pytest.mark.parametrize(("pilots", "flying"), [({}, set()), ({"Bob": ["norris"]}, {"norris"})])
def test_the_saucer_takes_only_a_character_whose_player_ticks_him(pilots, flying):
    game = RealTable()
    game.declare(Bob=["blair", "norris"])
    game.public.saucer_parts, game.public.wrecked = 2, ["tractor"]
    game.pass_turns(3)
    game.table("launch-window", isolated=["blair", "norris"])
    game.say_yes("real-launch", **pilots)
    assert having(game, "leaving") == flying


# The end.


def test_while_a_monster_lives_the_table_hears_only_play_on_and_the_turn_goes_on():
    game = RealTable()
    bury(game, "stray")
    assert "No monster is known: check for the end?" in banner(game)
    game.table("played", die=3)
    before = len(game.lines())
    game.declare(Bob=["blair"], Ann=["garry"])
    assert game.lines()[before:] == [PLAY_ON]
    assert (game.asked(), game.view.die) == ("pass", 3)


def test_the_humans_win_once_no_thing_holds_a_living_character():
    game = RealTable(4)
    bury(game, "stray", "blair")
    game.declare(things=["Bob", "Dee"], Ann=["garry"])
    assert game.results is None
    game.table("score")
    assert game.results == {"Ann": "win", "Bob": "loss", "Cy": "draw", "Dee": "loss"}
    dealt = [each.dealt_side for each in GAME.outcome(game.state).seats]
    assert dealt == ["human", "thing", "human", "human"]
    assert contradictions(game) == []


def test_the_things_win_once_they_hold_every_living_man():
    game = RealTable()
    bury(game, *TWELVE[2:])
    game.declare(Bob=TWELVE[:2], Ann=["dog-1"])
    game.table("score")
    assert game.results == {"Ann": "loss", "Bob": "win", "Cy": "loss"}


def test_the_phones_are_asked_unbidden_when_every_man_is_mad():
    game = RealTable()
    mark(game, "mad", *TWELVE)
    game.end_turn()
    assert game.asked("Ann") == "declare"
    game.declare()
    game.table("score")
    assert game.view.epilogue.ending == "madness"


@pytest.mark.parametrize("holder", ["Ann", "Bob"])
def test_whoever_reaches_the_coast_is_declared_then_and_stays_human_afterwards(holder):
    game = RealTable()
    game.declare(Bob=["garry"])
    game.after_a_meltdown()
    game.arm("garry", "gasoline")
    game.do("garry", "escape-by-tractor")
    game.pass_turns(7)
    assert game.asked("Ann") == "declare"
    game.declare(**{holder: ["garry"]})
    if holder == "Bob":
        game.table("score")
        assert game.view.epilogue.ending == "escape"
    else:
        game.declare(things=["Ann", "Bob"], Ann=["garry"])
        assert game.lines().count(PLAY_ON) == 3


def test_a_slip_that_would_end_the_game_is_put_right_by_declaring_again():
    game = RealTable()
    turn_blair(game, "Bob")
    bury(game, "stray")
    game.declare(things=[], Bob=["blair"])
    game.table("score", then="again")
    game.declare(Bob=["blair"])
    assert (game.lines()[-1], game.turned("Bob")) == (PLAY_ON, ["Blair"])
    assert GAME.allegiances(game.state)[1].dealt == "thing"


def test_a_skipped_players_last_word_stands_and_the_next_check_starts_from_it():
    game = RealTable()
    bury(game, "stray")
    game.declare(Bob=["blair"])
    game.table("check-end")
    assert game.prompt("declare", "Bob").preset["mine"] == ("blair",)
    bury(game, *(who for who in TWELVE if who != "blair"))
    game.table("skip")
    game.table("skip")
    game.table("score", then="score")
    assert game.results == {"Ann": "loss", "Bob": "win", "Cy": "loss"}


def without_bob(thing):
    """The Thing holds the last monster."""
    game = RealTable(things=[thing])
    bury(game, "stray")
    game.declare_without("Bob", things=[thing], Ann=["garry"], Cy=["nauls"])
    return game


def test_skipping_a_player_in_a_check_does_not_show_whether_he_is_the_thing():
    guilty, innocent = without_bob("Bob"), without_bob("Cy")
    assert guilty.say(guilty.prompt("score").title) == "A declaration is missing"
    assert guilty.questions() == innocent.questions()
    for game in (guilty, innocent):
        game.table("score")
        assert (game.results, game.asked()) == (None, "played")
    assert (guilty.lines(), guilty.view) == (innocent.lines(), innocent.view)


def test_scoring_with_a_declaration_missing_ends_the_game_even_if_nobody_has_won():
    game = without_bob("Cy")
    game.table("score", then="score")
    assert set(game.results.values()) == {"draw"}


def test_a_player_who_was_skipped_at_the_first_check_is_shown_his_ticks_at_the_next():
    game = without_bob("Bob")
    game.table("score", then="again")
    assert not game.prompt("declare", "Bob").fields[0].folded


def test_contradictions_are_accepted_in_silence_and_listed_after_the_game():
    game = RealTable(things=["Ann", "Bob"])
    turn_blair(game, "Bob")
    game.pass_turns(3)
    give_test(game, "blair")
    game.table("card-shows", answer="no")
    before = len(game.lines())
    game.declare(things=["Ann", "Bob", "Cy"], Ann=["garry"], Cy=["garry"])
    assert game.lines()[before:] == [PLAY_ON]
    assert game.view.epilogue is None
    bury(game, "stray", "blair")
    game.declare(things=["Bob", "Cy"])
    game.table("score")
    assert contradictions(game) == [
        "One player is dealt the Thing card, but 2 said so.",
        "Round 2: more Things declared than there are cards.",
        "Round 2: Ann declared Garry, and so did somebody else.",
        "Bob turned Blair, who later tested human.",
        "Bob turned Blair, and later did not declare that card.",
        "Round 2: Cy declared Garry, and so did somebody else.",
        "Round 2: Ann had been a Thing, and declared as human.",
    ]
    assert set(contradictions(game)) <= set(game.record())


def test_a_bot_holds_no_card_and_a_table_of_them_gives_up_as_a_draw():
    game = RealTable()
    game.table("check-end")
    for seed in range(5):
        _question, reply, _applied = bots.move(GAME, game.match, 0, Chance(seed))
        assert (reply["side"], reply["mine"]) == (["human"], [])
    played = simulation.play_out(GAME, 3, {"cards": "real"}, Chance(0))
    assert {each.result for each in played.outcome.seats} == {"draw"}
