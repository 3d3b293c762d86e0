"""Two games that differ only in a secret must look the same to whoever does not share it."""

import msgspec
import pytest

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.log import EVERYONE
from companion.engine.questions import calls
from companion.games.outpost_31 import roster
from companion.games.outpost_31.components.terms import Condition, Machine
from tests.games.outpost_31.outpost import GAME, TABLET, Dice, Outpost
from tests.games.outpost_31.scenes import (
    bury,
    give_test,
    having,
    mark,
    melt_through,
    play_out,
    refusal,
)


def buttons(game, who):
    """A phone's prompts, less what shows only under a thumb."""
    return [
        msgspec.structs.replace(each.prompt, secret=None, menu=()) for each in game.questions(who)
    ]


def in_the_open(game):
    phones = [buttons(game, name) for name in game.names]
    log = [each.entry for each in game.log if each.reader == EVERYONE]
    return game.view, log, calls(game.match), game.questions(TABLET), phones


def known_to(game, name):
    return in_the_open(game), game.questions(name), game.secrets(name), game.lines(name)


def either_side(**holding):
    """Ann is the Thing in the first game, and Bob in the second. Cy is human in both."""
    return [Outpost(things=[name], **holding) for name in ("Ann", "Bob")]


def to_the_turning(game):
    mark(game, "missing", "blair", "nauls")
    game.melt("contamination")
    game.table("isolated")
    return "turn"


def to_the_claim(game):
    give_test(game, "blair")
    game.table("verdict")
    return "claim"


def to_the_madman(game):
    game.melt("despair")
    game.table("despair", [6], who="nauls")
    return "claim"


def to_the_launch(game):
    game.public.saucer_parts, game.public.wrecked = 2, [Machine.TRACTOR]
    game.pass_turns(3)
    game.table("launch-window", isolated=["blair", "nauls"])
    return "launch"


SEALED = pytest.mark.parametrize(
    "reach", [to_the_turning, to_the_claim, to_the_madman, to_the_launch]
)


@SEALED
def test_a_chance_for_the_things_gives_every_phone_the_same_prompt_with_a_way_to_decline(reach):
    game = Outpost(things=["Ann"], Ann=["blair"], Bob=["nauls"])
    key = reach(game)
    assert buttons(game, "Ann") == buttons(game, "Bob") == buttons(game, "Cy")
    assert game.options(key, "answer", "Cy") == ["yes", "no"]


@SEALED
def test_the_tablet_does_not_show_who_has_answered_or_what(reach):
    game = Outpost(things=["Ann"], Ann=["blair"], Bob=["nauls"])
    key = reach(game)
    waiting = game.view, game.lines(), calls(game.match), game.questions(), game.questions("Cy")
    game.tap("Ann", key, answer="yes")
    game.tap("Bob", key, answer="no")
    now = game.view, game.lines(), calls(game.match), game.questions(), game.questions("Cy")
    assert now == waiting


def test_no_phone_is_asked_for_its_card_in_a_test_or_in_bestiality():
    game = Outpost(things=["Ann"], Ann=["blair", "clark"])
    game.melt("bestiality")
    game.taps.clear()
    game.table("pairs", then="more", pair=["blair", "clark"])
    game.table("pairs")
    give_test(game, "nauls")
    game.table("verdict")
    assert {who for who, _key in game.taps} == {TABLET}
    assert game.asked() == "pass"


@pytest.mark.parametrize("reach", [to_the_claim, to_the_madman])
def test_a_second_claimer_and_a_human_who_says_yes_leave_no_trace(reach):
    crowded, alone = (Outpost(things=each, Ann=["blair"]) for each in (["Ann", "Bob"], ["Ann"]))
    for game, yes in ((crowded, ["Ann", "Bob", "Cy"]), (alone, ["Ann"])):
        game.everyone(reach(game), yes=yes)
    assert any("Ann is a Thing-Player" in line for line in alone.lines())
    assert known_to(crowded, "Cy") == known_to(alone, "Cy")


def test_the_claim_goes_by_turn_order_and_not_by_who_tapped_first():
    game = Outpost(things=["Ann", "Cy"], Ann=["blair"])
    game.end_turn()
    to_the_claim(game)
    for name in ("Ann", "Bob", "Cy"):
        game.tap(name, "claim", answer="yes")
    assert game.lines()[-1] == "Cy is a Thing-Player, and claims Blair."


def test_contamination_asks_and_tells_the_same_whether_two_are_turned_or_none_could_be():
    games = either_side(Ann=["blair", "nauls"])
    for game in games:
        mark(game, "missing", "nauls")
    for step in (
        lambda game: game.melt("contamination"),
        lambda game: game.table("isolated", isolated=["blair", "garry"]),
        lambda game: game.table("nearest", nearest="dog-1"),
        lambda game: game.table("nearest", nearest="clark"),
        lambda game: game.everyone("turn", yes=["Ann", "Bob"]),
    ):
        for game in games:
            game.public.strays[1:] = ["dog-1"]
            step(game)
        assert known_to(games[0], "Cy") == known_to(games[1], "Cy")
    assert [set(game.state.turned) for game in games] == [{"blair", "nauls"}, set()]


def test_bestiality_asks_for_every_pair_and_a_things_own_pair_looks_like_two_humans():
    games = either_side(Ann=["blair", "nauls"])
    for game in games:
        game.melt("bestiality")
        assert len(game.options("pairs", "pair")) == 19
        game.table("pairs", then="more", pair=["blair", "nauls"])
        game.table("pairs")
    assert known_to(games[0], "Cy") == known_to(games[1], "Cy")


def test_a_long_draw_that_changes_a_side_looks_like_any_other():
    long, short = Outpost(), Outpost()
    long.stack("thing", "blair", "dog-3")
    for game in (long, short):
        game.end_turn()
    assert (long.secrets("Bob").thing, short.secrets("Bob").thing) == (True, False)
    assert known_to(long, "Cy") == known_to(short, "Cy")


def test_everybody_sees_whether_a_card_was_played_or_discarded():
    game = Outpost()
    game.tap("Ann", "card", slot=1, to="middle")
    assert (game.lines()[-1], game.view.middle) == ("Ann plays a card. In the middle: 1.", 1)
    game.end_turn()
    game.tap("Bob", "card", slot=1, to="discard")
    assert (game.lines()[-1], game.view.middle) == ("Bob discards a card.", 1)


def test_a_thing_with_a_turned_man_has_the_same_buttons_as_a_human_all_through_a_turn():
    thing, human = Outpost(things=["Ann"], Ann=["blair", "dog-1"]), Outpost(things=["Bob"])
    thing.state.turned.append("blair")
    thing.deal("Ann", "radio")
    for step in (
        lambda game: None,
        lambda game: game.tap("Ann", "card", slot=1, to="discard"),
        lambda game: game.table("roll", [3]),
        lambda game: game.tap("Ann", "act", who="blair"),
    ):
        step(thing)
        step(human)
        assert in_the_open(thing) == in_the_open(human)


def test_a_refused_card_gets_one_wording_whatever_the_reason_and_nobody_else_hears():
    human, thing = Outpost(Ann=["blair"]), Outpost(things=["Ann"], Ann=["blair"])
    human.deal("Ann", "contamination")
    thing.state.turned.append("blair")
    thing.deal("Ann", "underwear")
    before = in_the_open(human), in_the_open(thing)
    wordings = {
        refusal(human, "Ann", "card", slot=1, to="middle"),
        refusal(human, "Ann", "card", slot=2, to="discard"),
        refusal(human, "Ann", "card", slot=14, to="discard"),
        refusal(thing, "Ann", "card", slot=1, to="discard"),
        refusal(thing, "Ann", "card", slot=6, to="discard"),
        refusal(thing, "Ann", "no-card"),
    }
    assert len(wordings) == 1
    assert (in_the_open(human), in_the_open(thing)) == before


def test_trying_to_show_another_players_man_does_not_tell_whether_he_is_turned():
    turned, clean = Outpost(things=["Bob"], Bob=["blair"]), Outpost(Bob=["blair"])
    turned.state.turned.append("blair")
    for game in (turned, clean):
        game.to_the_move()
    assert refusal(turned, "Ann", "burst-out", who="blair") == refusal(
        clean, "Ann", "burst-out", who="blair"
    )


def test_a_forced_discard_looks_like_a_free_one():
    forced, free = Outpost(), Outpost()
    forced.deal("Ann", "saucer")
    for game in (forced, free):
        game.tap("Ann", "card", slot=1, to="discard")
    assert known_to(forced, "Cy") == known_to(free, "Cy")


def test_skipping_a_player_does_not_show_that_he_had_a_card_to_be_rid_of():
    forced, free = Outpost(), Outpost()
    forced.deal("Ann", "saucer", "contamination")
    for game in (forced, free):
        game.table("skip")
    assert known_to(forced, "Cy") == known_to(free, "Cy")


@pytest.mark.parametrize("chance", [Dice, lambda: Chance(1), lambda: Chance(2)])
def test_a_meltdown_does_not_show_who_played_which_card_or_when(chance):
    cards = ["underwear", "wait", "axe", "blair", "shape"]
    games = Outpost(), Outpost()
    for game, order in zip(games, (cards, cards[::-1]), strict=True):
        game.play_unseen(*order)
        game.tap("Ann", "card", slot=1, to="discard")
        game.table("roll", [1])
        [start] = [each for each in game.questions() if each.prompt.key == "meltdown"]
        game.match = moves.apply(GAME, game.match, TABLET, start, {}, chance()).match
    assert in_the_open(games[0]) == in_the_open(games[1])
    games[0].table("reveal")
    assert "Meltdown! Blair, Fire Axe, Shape, Shredded Underwear, Wait" in games[0].lines()


@pytest.mark.parametrize("cards", [["shape"], ["shape", "despair"]])
def test_only_the_player_who_places_a_face_down_counter_learns_who_it_is(cards):
    games = Outpost(), Outpost()
    for game in games:
        mark(game, "missing", "blair", "nauls", "windows")
        melt_through(game, *cards)
    games[1].state.face_down[1] = "windows"

    assert known_to(games[0], "Ann") == known_to(games[1], "Ann")
    assert [game.say(game.secrets("Bob").counters[0].name) for game in games] == [
        "Blair",
        "Windows",
    ]
    assert not any("Blair" in line for line in games[0].lines())
    assert games[0].conditions("blair") == {"missing"}


def test_the_holder_of_deaths_victim_is_not_told_and_cabin_fever_still_rolls_for_him():
    games = Outpost(Cy=["blair"]), Outpost(Cy=["blair"])
    for game in games:
        mark(game, "missing", "blair", "nauls", "windows")
        melt_through(game, "shape", "despair")
    games[1].state.face_down[1] = "windows"
    for game in games:
        mark(game, "missing", "bennings")
        assert "cabin-fever" in melt_through(game, "humanity", "despair")
    assert known_to(games[0], "Cy") == known_to(games[1], "Cy")


@pytest.mark.parametrize("form", ["puddle", "split-head", "peeler", "eyeball", "pincushion"])
def test_a_claimed_monster_looks_alike_in_any_form_until_it_does_something(form):
    games = [Outpost(things=["Ann"], Ann=["blair"]) for _both in range(2)]
    for game, picked in zip(games, (form, "green-man"), strict=True):
        game.expose("blair", picked, claimed_by="Ann")
        game.end_turn([4])
    assert games[0].asked("Ann") == "rampage"
    assert known_to(games[0], "Cy") == known_to(games[1], "Cy")


def test_a_tie_with_a_claimed_monster_looks_like_its_defeat_or_it_would_show_its_strength():
    games = [Outpost(things=["Ann"], Ann=["blair"]) for _form in range(2)]
    # Garry's 2 and a 5 tie with a Strength of 6 and a 1, and beat a Strength of 4.
    for game, form in zip(games, ("chest-maw", "green-man"), strict=True):
        game.expose("blair", form, claimed_by="Ann")
        game.table("pass", [1])
        game.rampage("Ann", ["garry"], [1, 5])
        assert "Garry fends it off." in game.lines()
    tied, beaten = ([e.entry for e in game.log if e.reader == EVERYONE] for game in games)
    assert tied == beaten
    assert games[0].view == games[1].view


def test_a_positive_test_does_not_show_who_held_the_card():
    games = [Outpost(things=["Ann", "Bob"], **{name: ["blair"]}) for name in ("Ann", "Bob")]
    for game in games:
        give_test(game, "blair")
    assert known_to(games[0], "Cy") == known_to(games[1], "Cy")
    for game in games:
        game.table("verdict")
        game.everyone("claim")
    assert known_to(games[0], "Cy") == known_to(games[1], "Cy")


def test_a_man_who_burns_does_not_show_whose_he_was_or_what():
    games = Outpost(things=["Ann"], Ann=["blair"]), Outpost(things=["Ann"], Bob=["blair"])
    games[0].state.turned.append("blair")
    for game in games:
        game.arm("childs", "flamethrower")
        game.do("childs", "flame", victims=["blair"], areas=0)
        game.end_turn()
        game.to_the_move()
        game.table("act", who="copper")
    assert having(games[0], "dead") == {"blair"}
    assert known_to(games[0], "Cy") == known_to(games[1], "Cy")


def test_whether_the_tape_was_recorded_is_told_only_at_the_end():
    games = Outpost(), Outpost()
    for game, alone in zip(games, (["garry"], []), strict=True):
        game.arm("garry", "wine")
        game.melt("humanity", "solitude")
        game.table("tape", alone=alone)
        play_out(game)
    assert known_to(games[0], "Cy") == known_to(games[1], "Cy")
    assert ["Garry recorded the tape." in game.record() for game in games] == [True, False]


def draw(game):
    game.table("pass")


def roll(game):
    game.table("undo")
    game.table("roll", [4])


def blood_test(game):
    give_test(game, "blair")


def claim_equipment(game):
    game.tap("Ann", "equip", slots=[1], who="blair")


def turn_a_counter(game):
    game.table("undo")
    melt_through(game, "shape")
    game.table("act", who="blair")
    game.table("cancel")
    game.table("find")


@pytest.mark.parametrize("move", [draw, roll, blood_test, claim_equipment, turn_a_counter])
def test_nothing_can_be_undone_once_something_has_been_drawn_rolled_or_shown(move):
    game = Outpost()
    game.to_the_move()
    assert "undo" in game.keys(TABLET)
    move(game)
    assert not any("undo" in game.keys(who) for who in (TABLET, *game.names))


def test_a_pair_can_be_taken_back_only_until_the_pairs_are_looked_at():
    game = Outpost(things=["Ann"], Ann=["blair"])
    game.melt("bestiality")
    game.table("pairs", then="more", pair=["blair", "nauls"])
    assert having(game, "exposed") == set()
    game.table("pairs", then="again")
    game.table("pairs", then="more", pair=["garry", "nauls"])
    game.table("pairs")
    assert having(game, "exposed") == set()
    assert "undo" not in game.keys(TABLET)


def test_the_nearest_cannot_be_changed_once_the_things_have_had_their_chance():
    game = Outpost(things=["Ann"], Ann=["blair"])
    roster.relieve(game.public, "stray", Condition.MISSING)
    game.melt("contamination")
    game.table("isolated", isolated=["blair"])
    game.table("nearest", nearest="stray")
    game.everyone("turn", yes=["Ann"])
    assert game.state.turned == ["blair"]
    assert "undo" not in game.keys(TABLET)


def test_the_tablet_is_the_same_whatever_is_in_the_hands_the_deck_and_the_middle():
    one = Outpost(things=["Ann"], Ann=["blair"], Bob=["nauls"])
    other = Outpost(things=["Cy", "Bob"], Cy=["garry", "dog-4"])
    one.play_unseen("saucer", "wait")
    other.play_unseen("knife", "windows")
    other.state.turned.append("garry")
    other.state.deck.reverse()
    other.state.matrices.reverse()
    assert in_the_open(one) == in_the_open(other)


def test_killing_the_last_monster_shows_nothing_until_the_turn_is_over():
    last = Outpost(things=["Ann"], Ann=["blair"])
    not_last = Outpost(things=["Ann"], Ann=["blair", "nauls"])
    for game in (last, not_last):
        bury(game, "stray")
        game.arm("childs", "flamethrower")
        game.do("childs", "flame", victims=["blair"], areas=0)
    assert known_to(last, "Cy") == known_to(not_last, "Cy")
    for game in (last, not_last):
        game.end_turn()
    assert (last.results is None, not_last.results is None) == (False, True)


def test_the_tablet_does_not_change_when_the_first_phone_answers_after_a_nearest_question():
    game = Outpost(things=["Ann"], Ann=["blair"])
    game.melt("contamination")
    game.table("isolated", isolated=["blair"])
    game.table("nearest", nearest="garry")
    before = game.keys(TABLET)
    game.tap("Ann", "turn", answer="yes")
    assert game.keys(TABLET) == before
