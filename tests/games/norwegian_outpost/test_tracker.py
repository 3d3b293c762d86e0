"""The tracks in the app: plain counters, and suspicion that names who may be tested."""

import pytest

from companion.engine.refusal import Refusal
from tests.games.norwegian_outpost.thule import TABLET, Thule


def tracked(**suspicion):
    game = Thule(tracker="on", fillings=["Juliette"])
    if suspicion:
        game.tap(TABLET, "set-counts", **{str(game.seat(n)): c for n, c in suspicion.items()})
    return game


def readings(game):
    dials = game.view.dials
    return {(game.say(d.name), game.say(e.label)): e.count for d in dials for e in d.readings}


def test_by_default_the_board_is_the_only_record():
    game = Thule()
    assert game.view.dials == []
    assert game.keys(TABLET).count("count") == 0


def test_only_the_boiler_and_the_generator_begin_with_anything():
    begun = {key: count for key, count in readings(tracked()).items() if count}
    assert begun == {("Fuel", "Boiler"): 4, ("Fuel", "Generator"): 4}


def test_one_tap_moves_one_counter_and_is_logged():
    game = tracked().tap("Sam", "count", change="radio-damage.1")
    assert readings(game)["Damage", "Radio"] == 1
    assert game.lines()[-1] == "Damage (Radio) from 0 to 1."


def test_two_people_who_mark_the_same_thing_count_it_once():
    game = tracked().tap("Sam", "count", change="boiler-fuel.3")
    with pytest.raises(Refusal):
        game.tap("Peder", "count", change="boiler-fuel.3")
    assert readings(game)["Fuel", "Boiler"] == 3


def test_no_counter_goes_below_nothing():
    with pytest.raises(Refusal):
        tracked().tap(TABLET, "count", change="food.-1")


def test_the_app_moves_no_counter_by_itself_and_no_count_ends_the_game():
    game = tracked().tap(TABLET, "set-counts", **{"boiler-fuel": 0, "boiler-damage": 30})
    before = readings(game)
    assert readings(game.next_round().next_round()) == before
    assert not game.over


def test_a_blood_test_is_for_those_highest_on_the_suspicion_track():
    game = tracked(Sam=4, Juliette=4, Peder=2).to_tests()
    assert "Most suspected: Sam and Juliette" in game.proposal(TABLET, "blood", tester="Peder")
    game.tap(TABLET, "blood", tester="Peder")
    assert game.options("Peder", "draw-blood") == ["Sam", "Juliette"]


def test_somebody_who_is_out_is_no_suspect():
    game = tracked(Sam=4, Peder=2).out("Sam").to_tests().tap(TABLET, "blood", tester="Juliette")
    assert game.options("Juliette", "draw-blood") == ["Peder"]


def test_a_human_blood_test_and_fillings_lead_to_the_green_area_and_healthy_teeth_do_not():
    game = tracked(Sam=4, Juliette=3, Peder=2).to_tests().tap(TABLET, "blood", tester="Peder")
    game.tap("Peder", "draw-blood", target="Sam").tap(TABLET, "flashlight", tester="Sam")
    game.tap("Sam", "shine", target="Juliette").tap("Sam", "shine", target="Peder")
    assert [each.suspicion for each in game.view.crew] == [0, 0, 2, 0]
