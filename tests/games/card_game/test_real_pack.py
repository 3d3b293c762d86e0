"""With a real pack: the deal, the checks, the marks, and what is shown afterwards."""

import pytest

from companion.debrief.infections import infections_in
from companion.debrief.story import steps_in
from companion.engine import bots
from companion.engine.chance import Chance
from companion.engine.log import NOBODY_YET, Infected
from companion.engine.questions import outcome
from companion.engine.refusal import Refusal
from companion.engine.simulation import play_out
from companion.games.card_game import pack
from companion.tables.common.translation import as_text
from tests.games.card_game.circle import GAME
from tests.games.card_game.real_table import RealTable, dealt
from tests.tables.people import Evening

HUMANS, MONSTERS = "The humans win", "The monsters win"

# The deal.


@pytest.mark.parametrize(
    ("sides", "verdict"),
    [
        ("human human monster", "play-on"),
        ("human human infected monster monster", "play-on"),
        ("human human human", "redeal"),
        ("human human infected", "redeal"),
        ("monster monster monster", "redeal"),
        ("human human monster monster", "redeal"),
        ("human infected monster", "redeal"),
        ("human human monster neither", "redeal"),
    ],
)
def test_a_deal_needs_a_minority_of_monsters_two_healthy_humans_and_a_side_for_all(sides, verdict):
    assert RealTable(len(sides.split())).deal(sides).verdict == verdict


@pytest.mark.parametrize("players", GAME.players)
def test_a_hand_that_the_phones_would_deal_is_played_with_a_real_pack_too(players):
    hands, _pack = pack.deal(players, Chance(players))
    assert RealTable(players).deal(" ".join(hand.holding for hand in hands)).verdict == "play-on"


def test_after_a_redeal_everyone_seals_afresh_and_only_the_last_deal_counts():
    game = RealTable(3).deal("monster monster human")
    assert game.asked == ["Ann", "Bob", "Cy"]
    assert GAME.secret_view(game.state, 0).side is None
    game.deal("human human monster").mark("Cy", "died-monster").check("human human")
    sides = [seat.dealt_side for seat in outcome(GAME, game.match).seats]
    assert sides == ["human", "human", "monster"]


def test_once_play_has_begun_everybody_has_a_side():
    game = dealt("human human monster").answer(None, "check")
    with pytest.raises(Refusal):
        game.answer("Ann", "seal", side="neither")


# The end.


def test_play_goes_on_while_both_sides_live():
    assert dealt("human human monster").check("infected monster monster").verdict == "play-on"


def test_the_infected_and_the_dead_humans_win_when_the_last_monster_dies():
    game = dealt("human human infected monster")
    game.mark("Ann", "died-human").mark("Dee", "died-monster")
    assert game.check("human infected").results == ["win", "win", "win", "loss"]
    assert [each.nature for each in game.view.players] == ["human", "human", "infected", "monster"]


def test_the_monsters_win_when_the_last_human_turns():
    game = dealt("human human monster").mark("Ann", "died-human").check("monster monster")
    assert (game.verdict, game.results) == (MONSTERS, ["loss", "win", "win"])
    assert game.recorded(Infected) == [Infected(1, None, "joker", 1)]


def test_as_printed_a_cure_of_the_last_monster_is_a_win_for_everybody():
    game = dealt("human human monster").check("human human human")
    assert (game.results, game.contradictions) == (["win"] * 3, [])


def test_a_revealed_monster_is_not_asked_and_keeps_the_game_going():
    game = dealt("human human monster").mark("Cy", "revealed").answer(None, "check")
    assert game.asked == ["Ann", "Bob"]
    assert game.seal("human human").open().verdict == "play-on"


@pytest.mark.parametrize(("last", "result"), [("human", "loss"), ("monster", "win")])
def test_a_showdown_with_one_player_hidden_is_won_by_every_monster(last, result):
    game = dealt("human human monster").mark("Cy", "revealed")
    assert "showdown" not in game.keys
    assert game.mark("Bob", "revealed").hiss(last).results == [result, "win", "win"]


def test_a_death_that_leaves_one_player_hidden_is_not_a_won_showdown():
    game = dealt("human human monster").mark("Cy", "revealed").mark("Bob", "died-human")
    assert game.check("human").verdict == "play-on"
    assert game.hiss("human").verdict == MONSTERS


def test_with_nobody_hidden_a_check_needs_no_seal():
    game = dealt("human human monster")
    game.mark("Cy", "revealed").mark("Bob", "revealed").mark("Ann", "died-human")
    assert game.check("").verdict == MONSTERS


# Slips.


def test_a_mark_ends_nothing_and_a_wrong_one_is_put_right():
    game = dealt("human human monster").mark("Cy", "died-monster")
    assert (game.dead, game.results) == (["Cy"], None)
    game.mark("Cy", "hidden")
    assert (game.dead, game.lines()[-1]) == ([], "A correction: Cy is alive and hidden.")
    assert game.check("human human monster").verdict == "play-on"


def test_a_mark_must_change_something_and_leave_somebody_alive():
    game = dealt("human human monster").mark("Ann", "died-human").mark("Bob", "died-human")
    for name, fate in [("Ann", "died-human"), ("Cy", "hidden"), ("Cy", "died-monster")]:
        with pytest.raises(Refusal):
            game.mark(name, fate)


def test_even_the_last_to_seal_can_take_back_a_slip():
    game = dealt("human human monster").answer(None, "check").seal("human human human")
    assert game.answer("Cy", "seal", side="monster").open().verdict == "play-on"


def test_a_check_that_is_called_off_leaves_no_seal_behind():
    game = dealt("human human monster").answer(None, "check").seal("monster monster monster")
    game.answer(None, "call-off").answer(None, "end", result="human")
    assert game.results == ["win", "win", "loss"]


def test_play_on_is_shown_again_once_a_wrong_mark_or_check_is_taken_back():
    game = dealt("human human monster")
    before = game.view
    assert game.mark("Cy", "revealed").verdict is None
    assert game.mark("Cy", "hidden").view == before
    assert (
        game.answer(None, "check").seal("human human human").answer(None, "call-off").view == before
    )


def debriefed(game):
    """Who the debrief says was infected, and at which check."""
    game.answer(None, "end", result="draw")
    steps = steps_in((each.entry, each.reader) for each in game.log)
    found = infections_in(GAME, steps, outcome(GAME, game.match).seats)
    return [(game.names[each.who], each.round) for each in found]


@pytest.mark.parametrize(
    ("seals", "infected_at"),
    [
        ("human infected human", None),
        ("human monster human", None),
        ("infected human", None),
        ("monster human", None),
        ("human monster infected", 2),
        ("human infected monster infected", 1),
        ("human infected human monster", 3),
    ],
)
def test_with_the_fixes_a_seal_that_a_later_one_puts_right_leaves_no_infection(seals, infected_at):
    first, *later = seals.split()
    game = dealt(f"{first} human human human monster", fixes=True)
    for side in later:
        game.check(f"{side} human human human monster")
    assert debriefed(game) == [("Eve", 0)] + [("Ann", infected_at)] * bool(infected_at)


def test_as_printed_a_cure_leaves_the_infection_in_the_debrief():
    game = dealt("human human monster").check("monster human monster").check("human human monster")
    assert debriefed(game) == [("Cy", 0), ("Ann", 1)]


@pytest.mark.parametrize(
    ("marks", "infected"),
    [
        (["died-human"], False),
        (["died-human", "died-monster"], True),
        (["died-human", "hidden"], True),
    ],
)
def test_a_dead_human_was_never_a_monster_unless_that_mark_is_itself_put_right(marks, infected):
    game = dealt("human human monster", fixes=True).check("monster human monster")
    for fate in marks:
        game.mark("Ann", fate)
    assert debriefed(game) == [("Cy", 0)] + [("Ann", 1)] * infected


def test_a_wrong_mark_or_a_seal_changed_in_time_leaves_no_infection():
    game = dealt("human human monster").mark("Ann", "revealed").mark("Ann", "hidden")
    game.answer(None, "check").seal("human infected monster").answer("Bob", "seal", side="human")
    assert debriefed(game.open()) == [("Cy", 0)]


# What needs a second device.


@pytest.mark.parametrize(
    ("fate", "claim"),
    [
        ("died-human", "Ann died a human."),
        ("died-monster", "Ann died a monster."),
        ("revealed", "Ann is a revealed monster."),
    ],
)
def test_a_death_or_a_revealed_monster_is_proposed_alike_whatever_was_sealed(fate, claim):
    games = [dealt(sides) for sides in ("human human monster", "monster human human")]
    [words] = {game.proposal("Cy", "mark", who="Ann", fate=fate) for game in games}
    assert words.startswith(claim)


def test_anybody_may_clear_a_mark_unless_one_seal_would_then_decide_the_game():
    game = dealt("human human monster").mark("Ann", "died-human").mark("Cy", "revealed")
    assert game.proposal("Cy", "mark", who="Cy", fate="hidden") is None
    game.mark("Bob", "died-human")
    assert "may then end the game" in game.proposal("Cy", "mark", who="Cy", fate="hidden")


def test_a_showdown_is_proposed_and_a_check_is_not():
    game = dealt("human human monster").mark("Ann", "died-human").mark("Cy", "revealed")
    assert "the monsters will win" in game.proposal("Cy", "showdown")
    assert game.proposal("Cy", "check") is None
    assert game.answer("Cy", "check").seal("human").proposal("Cy", "open-seals") is None


def test_giving_up_for_want_of_seals_is_proposed_and_playing_on_is_not():
    game = dealt("human human monster").check("away away away").check("away away away")
    game.answer(None, "check").seal("away away away")
    assert "ends in a draw" in game.proposal("Ann", "open-seals", then="draw")
    assert game.proposal("Ann", "open-seals", then="play-on") is None


# Absent players and bots.


def test_with_a_seal_missing_nobody_wins_even_on_an_older_one():
    game = dealt("human human monster").mark("Cy", "died-monster").check("human away")
    assert game.lines()[-1] == "Check 1: play on, as a seal was missing."
    assert game.check("human human").verdict == HUMANS


def test_a_skipped_player_may_still_seal_before_the_answer():
    game = dealt("human human monster").mark("Cy", "died-monster").answer(None, "check")
    assert game.seal("human away").answer("Bob", "seal", side="human").open().verdict == HUMANS


@pytest.mark.parametrize(
    ("sides", "verdict"),
    [
        ("human human away", "play-on"),
        ("away away away", "play-on"),
        ("monster monster away", "redeal"),
    ],
)
def test_with_a_seal_missing_a_deal_stands_unless_no_hand_could_save_it(sides, verdict):
    assert RealTable(3).deal(sides).verdict == verdict


def test_a_bot_makes_up_no_side():
    game = RealTable(3)
    for seed in range(10):
        assert bots.move(GAME, game.match, 0, Chance(seed))[0].prompt.key == "no-seal"


def test_bots_alone_finish_in_a_draw():
    assert play_out(GAME, 5, {"cards": "real"}, Chance(0)).outcome.headline.message == "A draw"


@pytest.mark.parametrize(("then", "verdict"), [("draw", "A draw"), ("play-on", "play-on")])
def test_after_three_checks_with_no_seal_the_table_may_stop(then, verdict):
    game = dealt("human human monster")
    for _ in range(2):
        assert game.check("away away away").verdict == "play-on"
    game.answer(None, "check").seal("away away away")
    assert game.answer(None, "open-seals", then=then).verdict == verdict


def test_the_result_names_those_whose_side_is_a_guess():
    game = dealt("human away monster").mark("Cy", "revealed").mark("Ann", "revealed").hiss("away")
    assert "missing for Bob." in as_text(game.view.real.debrief.unsealed, game.names)
    assert game.view.players[1].nature is None


# Contradictions.


def test_an_honest_game_with_an_infection_and_an_attack_shows_no_contradiction():
    game = dealt("human human human infected monster", fixes=True)
    game.mark("Eve", "revealed").mark("Ann", "revealed").check("human human infected")
    for name in ("Dee", "Eve", "Ann"):
        game.mark(name, "died-monster")
    assert (game.check("human human").verdict, game.contradictions) == (HUMANS, [])
    assert game.view.real.debrief.unsealed is None


@pytest.mark.parametrize(
    ("second", "shown"),
    [
        ("human human infected human monster", None),
        ("human human human human monster", "The deal: Cy sealed “Infected”, and “Human” later."),
        ("infected human infected human monster", "Check 1: Ann and Cy sealed “Infected”, and"),
        ("monster human infected human monster", "The deal: Ann sealed “Human”, and was a monster"),
    ],
)
def test_seals_that_one_joker_cannot_explain_are_shown_after_the_game(second, shown):
    game = dealt("human human infected human monster", fixes=True).check(second)
    assert game.view.real.debrief is None
    for name in ("Ann", "Bob", "Cy", "Eve"):
        game.mark(name, "revealed")
    game.hiss("human")
    assert len(game.contradictions) == bool(shown)
    assert all(line.startswith(shown) for line in game.contradictions)


def test_from_six_players_two_may_be_infected():
    game = dealt("human human human infected infected monster").mark("Fay", "died-monster")
    assert game.check("human human human infected infected").contradictions == []


def test_with_the_fixes_a_cure_is_believed_and_then_shown():
    game = dealt("human human monster", fixes=True).check("human human human")
    assert game.verdict == HUMANS
    assert game.contradictions == [
        "The deal: Cy sealed “Monster”, and was human later. The fixes allow no cure."
    ]


def test_a_dead_hand_that_does_not_match_its_seal_is_shown():
    game = dealt("human human human monster")
    game.mark("Ann", "died-monster").mark("Dee", "died-human").check("human human")
    assert game.contradictions == [
        "The deal: Ann sealed “Human”, but died a monster. Only a later joker explains that.",
        "The deal: Dee sealed “Monster”, but died a human. Only a later cure explains that.",
    ]


def test_a_game_ended_early_has_its_contradictions_in_the_log_and_says_which_were_put_right():
    game = dealt("human human monster").mark("Ann", "died-monster").mark("Ann", "died-human")
    *_, found, withdrawn = game.answer(None, "end", result="draw").lines(NOBODY_YET)
    assert "Ann sealed “Human”, but died a monster" in found
    assert withdrawn == f"This no longer stands. {found}"


# The setting.


@pytest.mark.django_db
@pytest.mark.parametrize(("chosen", "first"), [({}, "hand"), ({"cards": "real"}, "seal")])
def test_the_cards_are_on_the_phones_unless_the_home_page_asks_for_real_ones(chosen, first):
    evening = Evening("Ann", "Bob", "Cy", game="card-game", **chosen)
    evening.tablet.tap("start")
    assert first in evening.players[0].get().prompts
