"""Each way in which a phone or the tablet could give a side away."""

import msgspec
import pytest

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.log import EVERYONE
from companion.engine.questions import Kind, calls
from companion.games.card_game import entries, hands, turns
from tests.contract.playing import Case
from tests.contract.twins import Leak, compare
from tests.games.card_game.circle import GAME, Circle


def overheard(game):
    """All that the table can see, every phone's forms included, less what shows while held."""
    forms = [
        [
            msgspec.structs.replace(each.prompt, secret=None, menu=())
            for each in game.questions(name)
        ]
        for name in (None, *game.names)
    ]
    log = [each for each in game.log if each.reader == EVERYONE]
    return game.view, calls(game.match), forms, log


def assert_alike(*games):
    for game in games[1:]:
        assert overheard(game) == overheard(games[0])


def test_everyone_hidden_is_asked_to_join_and_to_burn_whatever_they_hold():
    games = [Circle("2s 2c", bob, "3h", "4h") for bob in ("2h 2d", "2h 3c", "3s 2d")]
    for game in games:
        assert game.play("Ann", "2c", "showdown").asked == ["Bob", "Cy", "Dee"]
    assert_alike(*games)
    for game in games:
        assert game.everyone("reveal").asked == ["Bob", "Cy", "Dee"]
    assert_alike(*games)


def test_joins_come_out_together_and_nobody_is_named_as_still_deciding():
    game = Circle("2s 2c", "3s", "3h", "4h").play("Ann", "2c", "showdown")
    view, waiting, _forms, log = overheard(game)
    game.answer("Bob", "reveal", answer="yes").answer("Cy", "reveal")
    assert (game.view, calls(game.match), overheard(game)[3]) == (view, waiting, log)
    assert game.answer("Dee", "reveal").revealed == ["Ann", "Bob"]


def test_a_humans_yes_and_a_yes_with_no_diamond_look_like_a_no():
    def after(*keen):
        return Circle("2s 2c", "2h", "3h").showdown("Ann", "2c", joining=keen, firing=keen)

    assert_alike(after(), after("Bob", "Cy"))


def test_every_hand_gets_the_same_buttons_and_every_refusal_the_same_words():
    holdings = ("2h 3h 2s", "2h joker 2s", "2s 2c 2d", "2h 2c Ad")
    games = [Circle(ann, "4h", "5s", "5h", clubs={"Bob": "Kc"}) for ann in holdings]
    assert_alike(*games)
    human, infected, monster, _armed = games
    reasons = [
        human.refuses("Ann", "2s", "showdown"),
        human.refuses("Ann", "2h"),
        infected.refuses("Ann", "joker"),
        monster.refuses("Ann", "2s"),
        monster.refuses("Ann", "2d", "Cy"),
    ]
    assert all(reason == reasons[0] for reason in reasons)
    assert_alike(*games)


def test_a_forced_discard_takes_the_same_taps_and_reads_the_same_as_a_free_one():
    forced = Circle("2h joker", "3h", "2s", draws="9h 2c")
    free = Circle("2h 3s", "3h", "2s", draws="9d 2c")
    assert_alike(forced, free)
    assert_alike(forced.play("Ann", "9h"), free.play("Ann", "9d"))
    assert forced.lines() == ["Ann discards."]


def test_a_burn_is_asked_alike_of_everyone_and_the_log_names_no_suit():
    games = [
        Circle("Ah Ad", bob, "Kh", "Ks", clubs={"Bob": "Kc"}).play("Ann", "Ad", "Bob")
        for bob in ("2h 3h", "2h 2s", "2s 3s", "2h 2d")
    ]
    assert_alike(*games)
    assert_alike(*(game.skip() for game in games[:3]))
    assert games[0].lines()[-1] == "Bob gives up a card, and lives."


def test_a_hidden_monster_is_a_target_like_anyone_else():
    games = [Circle("2s 3s 2c", bob, "3h", "4h").showdown("Ann", "2c") for bob in ("2h", "4s")]
    assert_alike(*games)
    assert_alike(*(game.answer("Ann", "strike", target="Bob", with_="spade") for game in games))
    unmasked = games[1].answer("Bob", "defend")
    assert unmasked.revealed == ["Ann", "Bob"]
    assert "2s" in unmasked.hand("Ann")


def test_an_attacker_with_no_spade_left_is_still_asked():
    games = [
        Circle(ann, "2h", "3h", draws="2c").showdown("Ann", "2c") for ann in ("2s 3s", "2s 3c")
    ]
    assert_alike(*(game.attack("Ann", "Bob", spades=1) for game in games))


def test_infection_turning_and_a_cure_show_nothing_until_the_end():
    def after(hand, draws, discard):
        return Circle(hand, "3h", "4h", "5s", draws=f"{draws} Ac").play("Ann", discard)

    plain, infected = after("2h 2c", "3c", "2c"), after("2h 2c", "joker", "2c")
    turned, cured = after("2h joker", "3c", "2h"), after("2s 2c", "5h", "2c")
    assert_alike(plain, infected, turned, cured)
    assert infected.lines(reader=0) == ["Ann was infected."]
    assert turned.recorded(entries.Turned) == [entries.Turned(0)]
    assert cured.recorded(entries.Cured) == [entries.Cured(0)]


def test_the_table_cannot_tell_how_many_deals_were_thrown_in():
    deals = [moves.start(GAME, 3, {}, Chance(seed)) for seed in range(5)]
    assert len({repr(GAME.public_view(each.match.position.state)) for each in deals}) == 1
    for each in deals:
        assert [type(line.entry).__name__ for line in each.log if line.reader == EVERYONE] == [
            "Deals"
        ]


def test_nobody_can_look_up_a_discard_or_undo_a_draw():
    game = Circle("2h 7s", "3h", "2s").play("Ann", "7s")
    assert "7♠" not in " ".join(game.lines() + game.lines(reader=0))
    assert game.recorded(entries.PutDown) == [entries.PutDown(0, "7s")]
    assert Kind.UNDO not in [each.kind for each in game.questions(None)]


def test_the_drawn_card_has_no_fixed_place_for_a_thumb_to_give_away():
    places = set()
    for seed in range(40):
        game = Circle("2h", "3h 4h 5h 6h 7h", "2s", draws="2c 3c")
        skip = game.questions(None)[0]
        game.match = moves.apply(GAME, game.match, None, skip, {}, Chance(seed)).match
        places.add(game.slot("Bob", "3c"))
    assert places == {1, 2, 3, 4, 5, 6}


def test_play_going_on_shows_that_both_sides_live_but_not_how_many():
    one, two = (
        Circle("2h 2d Ad", "2s", cy, "3s", "3h", clubs={"Bob": "Kc"}) for cy in ("4h", "4s")
    )
    assert_alike(*(game.play("Ann", "Ad", "Bob").skip() for game in (one, two)))
    assert one.results is None


def tell_of_turning(monkeypatch):
    monkeypatch.setattr(hands, "confide", lambda play, _seat, entry: play.announce(entry))


def name_the_discard(monkeypatch):
    honest = hands.put_down

    def put_down(play, seat, card):
        honest(play, seat, card)
        play.announce(entries.PutDown(seat, card))

    monkeypatch.setattr(hands, "put_down", put_down)


def wait_for_monsters_differently(monkeypatch):
    honest = turns.Turn.call

    def call(step, state):
        return entries.Hissed(0).words() if state.hands[step.seat].monster else honest(step, state)

    monkeypatch.setattr(turns.Turn, "call", call)


@pytest.mark.parametrize(
    "plant", [tell_of_turning, name_the_discard, wait_for_monsters_differently]
)
def test_the_twins_catch_a_leak_in_an_ordinary_turn(plant, monkeypatch):
    game = Circle("2h 2s", "3h 3s", "4h 4s", "5s 6s", draws="7s joker")
    case = Case(GAME, 4, {"fixes": "off"})
    for seed in range(10):
        compare(case, game.match, None, seed)
    plant(monkeypatch)
    with pytest.raises(Leak):
        any(not compare(case, game.match, None, seed) for seed in range(10))
