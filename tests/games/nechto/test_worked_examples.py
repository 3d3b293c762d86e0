"""Positions worked out from the rules and the house rulings."""

import pytest

from tests.games.nechto.base import Base


def switched_off():
    game = Base()
    game.put("generator", "Anna")
    game.act(Anna="switch-off")
    return game


def test_with_the_power_off_from_turn_1_the_humans_die_as_turn_5_ends():
    game = switched_off()
    readings = [game.view.temperature]
    for _turn in range(4):
        assert game.winners is None
        game.act()
        readings.append(game.view.temperature)
    assert (readings, game.living, game.winners) == ([10, 0, -10, -20, -30], ["Dima"], ["Dima"])


def test_switching_on_in_turn_5_saves_them_at_minus_15():
    game = switched_off()
    game.wait(3)
    game.act(Anna="switch-on")
    assert (game.view.temperature, len(game.living)) == (-15, 5)


@pytest.mark.parametrize(("card", "temperature"), [([1], -15), ([], -30)])
def test_five_turns_of_breaking_take_four_of_repair(card, temperature):
    game = Base()
    game.put("generator", "Anna", "Boris", "Dima")
    game.give("Anna", "repair", 2)
    for _turn in range(5):
        game.act(Dima="break")
    assert game.view.temperature == -20
    assert "Work to repair it: 4." in game.say(game.secrets("Anna").here.facts[0])
    game.act(Anna={"deed": "repair", "card": card}, Boris="repair")
    assert game.view.temperature == temperature


@pytest.mark.parametrize(("die", "slots"), [(3, 1), (2, 3)])
def test_a_3_with_attack_2_against_defence_1_just_wounds(die, slots):
    game = Base()
    game.give("Anna", "attack", 2)
    game.give("Anna", "gun")
    game.give("Boris", "defence", 1)
    shot = {"deed": "shoot", "target": "Boris", "card": 1}
    game.act(Anna=shot, Boris={"deed": "wait", "card": 1}, dice={"Anna": die})
    assert (game.secrets("Boris").slots, game.kit("Anna")) == (slots, ["Gun, shots: 2"])


def shot_on_turn_6(die):
    game = Base()
    game.wait(5)
    game["Anna"].items = []
    game["Boris"].items = []
    game.give("Anna", "gun")
    game.act(Anna=("shoot", "Dima"), dice={"Anna": die})
    return game


def test_a_hidden_thing_that_is_missed_stays_hidden():
    assert shot_on_turn_6(3).report("Vera") == ["Anna shot at Dima."]


def test_a_hidden_thing_hit_on_a_4_is_revealed_and_wounded_and_strikes_back():
    assert shot_on_turn_6(4).report("Vera") == [
        "Anna shot at Dima.",
        "Dima is a Thing, for all here to see!",
        "Dima was wounded.",
        "Dima attacked Anna.",
    ]


def test_a_hidden_thing_hit_on_a_9_cannot_strike_back_and_can_be_burned_for_two_turns():
    game = shot_on_turn_6(9)
    assert "Dima attacked Anna." not in game.report("Vera")
    game.give("Boris", "fuel")
    burnable = []
    for _turn in range(3):
        burnable.append((game.view.turn, "burn" in game.secrets("Boris").here.deeds))
        game.act()
    assert burnable == [(7, True), (8, True), (9, False)]


@pytest.mark.parametrize(("die", "lives"), [(4, True), (5, False)])
def test_a_thing_needs_a_5_against_defence_2_and_is_revealed_either_way(die, lives):
    game = Base()
    game.give("Anna", "defence", 2)
    game.act(Dima=("attack", "Anna"), Anna={"deed": "wait", "card": 1}, dice={"Dima": die})
    assert ("Anna" in game.living, game["Dima"].revealed) == (lives, True)


def test_the_needles_own_sample_is_clean_the_next_is_not_and_the_victim_learns_last():
    game = Base()
    game.put("lab", "Anna", "Boris", "Dima")
    game.wait(2)
    game.act(Dima=("needle", "Boris"), Boris={"deed": "wait", "consent": ["Anna", "Dima"]})
    game.act(Dima="test", Anna=("draw", "Boris"))
    assert "Dima tested the blood of Boris, from turn 3: healthy." in game.report("Anna")
    game.move(Boris="quarters")
    game.act(Anna="test")
    assert game.report("Anna") == ["Anna tested the blood of Boris, from turn 4: infected!"]
    assert (game.secrets("Boris").thing, game.report("Boris")) == (False, [])
    game.act()
    assert game.report("Boris") == [
        "You have become a Thing.",
        "A Thing like you from now on: Dima.",
    ]
    assert game.view.turn == 7


@pytest.mark.parametrize(("weather", "last_turn"), [(7, 6), (8, 8)])
def test_outdoors_from_turn_4_is_death_on_turn_6_or_if_the_sky_clears_on_turn_8(weather, last_turn):
    game = Base()
    game.wait(3)
    game.move(Anna="ridge")
    game.wait(last_turn - 4, weather=weather)
    assert "Anna" in game.living
    game.act()
    assert game.lines()[-2] == "Dead: Anna."


@pytest.mark.parametrize(
    ("weather", "winners"), [(8, ["Dima"]), (7, ["Anna", "Boris", "Vera", "Gleb"])]
)
def test_a_thing_can_fuel_and_fly_alone_by_turn_6_if_the_sky_clears(weather, winners):
    game = Base()
    for _load in range(2):
        game.move(Dima="fuel-store")
        game.act(Dima="take-fuel")
        game.move(Dima="hangar")
        game.act(Dima="pour")
    game.act(Dima="launch", weather=weather)
    assert game.winners is None
    game.act(Dima="launch")
    assert (game.state.fuel, game.winners) == (13, winners)


def test_untouched_food_leaves_6_at_the_rescue():
    game = Base()
    game.wait(20)
    assert (game.state.food, game.view.ending) == (6, "rescuers-infected")


def test_food_spoiled_every_turn_is_4_after_turn_5_and_starves_the_humans_on_turn_9():
    game = Base()
    game.put("food-store", "Dima")
    left = []
    while game.winners is None:
        game.act(Dima="spoil")
        left.append(game.state.food)
    assert (left, game.winners) == ([9, 8, 7, 6, 4, 3, 2, 1, 0], ["Dima"])


def tracked(level, goal):
    game = Base()
    game.put("lab", "Anna", "Boris")
    game.give("Anna", "tracking", level)
    game.move(Anna={"place": "stay", "track": "Boris"}, Boris=goal)
    return game


@pytest.mark.parametrize(("level", "count"), [(1, 3), (2, 6)])
def test_tracking_names_three_or_six_places_and_never_the_start_or_the_goal(level, count):
    game = tracked(level, "hangar")
    places = game["Anna"].report[-1].places
    assert (len(places), {"lab", "hangar"} & set(places), game.kit("Anna")) == (count, set(), [])


@pytest.mark.parametrize("level", [1, 2])
def test_either_tracking_card_names_the_site_outdoors(level):
    assert tracked(level, "mast").report("Anna")[-1] == "You tracked Boris to the Mast."


def test_in_the_dark_the_victim_is_told_without_a_name_and_a_bystander_nothing():
    game = Base()
    game.darken()
    game.act(Dima=("infect", "Boris"))
    assert game.report("Boris") == ["Something infected you in the dark."]
    assert game.report("Anna") == []
    assert len(game.secrets("Anna").here.others) == 4


@pytest.mark.parametrize(
    ("incubator", "winners"), [(False, ["Anna", "Boris", "Vera"]), (True, ["Vera", "Gleb"])]
)
def test_rescuers_who_find_only_a_revealed_thing_save_the_healthy(incubator, winners):
    game = Base(4, rescue=5)
    game.act(Gleb=("attack", "Anna"), dice={"Gleb": 1})
    game.wait(3)
    game.act(Gleb=("infect", "Vera") if incubator else "wait")
    assert game.winners == winners
