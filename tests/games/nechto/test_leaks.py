"""No phone, form or wait may mark a player."""

import msgspec
import pytest

from companion.engine.chance import Chance
from companion.engine.questions import calls
from companion.engine.refusal import Refusal
from companion.games.nechto.data import Deed, Status
from tests.games.nechto.base import Base


def known_to(game, name):
    return game.view, game.lines(), calls(game.match), game.questions(name), game.secrets(name)


def layout(game, name):
    [prompt, *_managing] = [each.prompt for each in game.questions(name)]
    return msgspec.structs.replace(prompt, secret=None, menu=())


def refusal(game, name, **fields):
    with pytest.raises(Refusal) as refused:
        game.tap(name, "act", **fields)
    return game.say(refused.value.reason)


def test_the_paralysed_confirm_both_phases_like_anybody_and_their_orders_do_nothing():
    game = Base()
    game["Dima"].paralysed_until = 1
    assert calls(game.match)[0].seats == (0, 1, 2, 3, 4)
    game.move(Dima="lab")
    assert (calls(game.match)[0].seats, game["Dima"].place) == ((0, 1, 2, 3, 4), "quarters")
    game.act(Dima=("attack", "Anna"), dice={"Dima": 10})
    assert game.report("Anna") == []


def test_nobody_can_tell_who_has_given_an_order():
    game = Base()
    before = known_to(game, "Anna"), game.questions()
    game.tap("Boris", "move", place="lab")
    game.tap("Boris", "move", place="hangar")
    assert (known_to(game, "Anna"), game.questions()) == before


def test_consent_the_needle_and_a_counterattack_ask_nobody_anything():
    game = Base()
    game.give("Anna", "gun")
    game.act(Dima=("needle", "Boris"), Boris={"deed": "wait", "consent": "Dima"})
    game.act(Anna=("shoot", "Dima"), dice={"Anna": 4})
    assert (game.match.position.opened, game.view.turn) == (5, 3)
    assert (game["Boris"].status, game["Dima"].revealed) == ("incubator", True)


def test_a_player_has_the_same_forms_whatever_he_is_and_wherever_he_stands():
    thing, human = Base(things=["Anna"]), Base()
    thing.put("hangar", "Anna")
    thing.give("Anna", "gun")
    assert layout(thing, "Anna") == layout(human, "Anna")
    thing.move()
    human.move()
    assert layout(thing, "Anna") == layout(human, "Anna")


@pytest.mark.parametrize("deed", ["infect", "attack", "needle"])
def test_a_human_who_taps_a_things_button_waits(deed):
    tried, waited = Base(), Base()
    tried.act(Anna=(deed, "Boris"), Boris={"deed": "wait", "consent": "Anna"}, dice={"Anna": 10})
    waited.act(Boris={"deed": "wait", "consent": "Anna"})
    assert known_to(tried, "Boris") == known_to(waited, "Boris")
    assert tried["Boris"].status == "healthy"


def test_a_refusal_has_one_wording_and_does_not_depend_on_what_the_target_is():
    game = Base()
    game.put("lab", "Vera")
    game.give("Anna", "fuel")
    game.move()
    orders = [("burn", "Dima"), ("burn", "Boris"), ("draw", "Vera"), ("shoot", "Boris")]
    wordings = {refusal(game, "Anna", deed=deed, target=whom) for deed, whom in orders}
    assert wordings == {refusal(game, "Anna", deed="take-gun")}


@pytest.mark.parametrize("target", ["nobody", "Boris", "Vera"])
def test_a_thing_and_a_human_have_the_same_orders_taken_and_refused(target):
    def taken(game, deed):
        game.put("lab", "Vera")
        game.move()
        try:
            game.tap("Anna", "act", deed=deed, target=target)
        except Refusal as refused:
            return game.say(refused.reason)
        return True

    for deed in Deed:
        assert taken(Base(things=["Anna"]), deed) == taken(Base(), deed), deed


def test_the_tablet_shows_no_stock_position_tank_or_damage():
    busy, idle = Base(), Base()
    busy.give("Vera", "fuel")
    busy.move(Anna="food-store", Boris="fuel-store", Vera="hangar", Gleb="generator", Dima="hangar")
    busy.act(Anna="spoil", Boris="take-fuel", Vera="pour", Gleb="break", Dima="wreck")
    idle.act()
    assert (busy.view, busy.lines(), busy.questions()) == (
        idle.view,
        idle.lines(),
        idle.questions(),
    )


def test_a_report_is_in_the_same_order_however_the_actions_fell():
    reports = set()
    for seed in range(10):
        game = Base()
        game.put("armoury", *game.names)
        game.act(chance=Chance(seed), **dict.fromkeys(game.names, "take-gun"))
        reports.add(tuple(game.report("Anna")))
    assert reports == {("Take a gun: Anna, Boris, Vera, Gleb and Dima.",)}


def test_every_phone_gets_a_fresh_report_with_its_next_order_even_an_empty_one():
    game = Base()
    game.put("lab", "Gleb")
    game.move(Boris="hangar")
    assert [game.questions(name)[0].prompt.secret for name in game.names] == [
        game.secrets(name) for name in game.names
    ]
    game.act()
    assert [game.report(name) for name in game.names] == [[]] * 5


def test_a_hidden_thing_keeps_its_count_of_turns_outdoors_its_wound_and_its_one_slot():
    games = Base(things=["Anna"]), Base()
    for game in games:
        game["Anna"].wounded = True
        game.move(Anna="ridge", Boris="ridge")
        game.wait(2)
    assert msgspec.structs.replace(games[0].secrets("Anna"), thing=False, here=None) == (
        msgspec.structs.replace(games[1].secrets("Anna"), here=None)
    )
    assert games[0].secrets("Boris") == games[1].secrets("Boris")


def test_an_unaware_incubator_has_a_healthy_players_page_until_he_turns():
    needled, drawn = Base(), Base()
    for game, deed in ((needled, "needle"), (drawn, "draw")):
        game.act(Dima=(deed, "Boris"), Boris={"deed": "wait", "consent": "Dima"})
    for _turn in range(3):
        assert known_to(needled, "Boris") == known_to(drawn, "Boris")
        needled.act()
        drawn.act()
    assert (needled.secrets("Boris").thing, drawn.secrets("Boris").thing) == (True, False)


def test_a_second_infection_looks_like_a_first_and_keeps_the_old_timer():
    again, first = Base(), Base()
    again["Boris"].status, again["Boris"].turns_at = Status.INCUBATOR, 2
    for game in (again, first):
        game.act(Dima=("infect", "Boris"))
    assert all(known_to(again, name) == known_to(first, name) for name in again.names)
    again.act()
    assert again.secrets("Boris").thing


def test_an_order_can_be_changed_until_the_last_is_in_and_never_after():
    game = Base()
    game.tap("Anna", "move", place="lab")
    game.move(Anna="hangar")
    assert game["Anna"].place == "hangar"
    assert {each.prompt.key for each in game.questions("Anna")} == {"act", "skip", "end"}


def test_the_dead_learn_nothing_more():
    game = Base()
    game.act(Dima=("attack", "Anna"), dice={"Dima": 3})
    frozen, heard = game.secrets("Anna"), [each for each in game.log if each.reader == 0]
    game.act(Dima=("infect", "Boris"))
    game.move(Vera="lab")
    assert (game.secrets("Anna"), [e for e in game.log if e.reader == 0]) == (frozen, heard)
    assert frozen.here is None


def test_play_going_on_shows_that_somebody_is_infected_but_not_how_many():
    one, three = Base(), Base(things=["Vera", "Gleb", "Dima"])
    for game in (one, three):
        game.wait(2)
    assert known_to(one, "Anna") == known_to(three, "Anna")
